"""A worker process: its plan and sizes arrive on stdin, its reports leave on stdout, and it ends when stdin does."""

import asyncio
import contextlib
import os
import pickle
import sys
import threading
from collections.abc import Callable

import uvloop

from hollownode.client.kubeconfig import PinnedCluster
from hollownode.errors import HollownodeError
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.processes.report import Report
from hollownode.fleet.processes.shard import Shard
from hollownode.logs import log_to_stderr
from hollownode.tasks import first_of

# Not sys.stdin: if a thread is reading that when Python exits after a crash, Python aborts.
_ORDERS = open(0, "rb", closefd=False)  # noqa: SIM115


def _send(message: Report | HollownodeError) -> None:
    data = pickle.dumps(message)
    try:
        sys.stdout.buffer.write(len(data).to_bytes(4) + data)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        os._exit(0)


def _take_orders(resize: Callable[[range], object]) -> None:
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            resize(pickle.load(_ORDERS))
    os._exit(0)  # nothing needs saving, as all state is in the cluster


async def _work(plan: Plan, cluster: PinnedCluster, number: int) -> None:
    loop, sizes = asyncio.get_running_loop(), asyncio.Queue[range]()

    def put(indexes: range) -> None:
        loop.call_soon_threadsafe(sizes.put_nowait, indexes)

    threading.Thread(target=_take_orders, args=(put,), daemon=True).start()

    async def follow(shard: Shard) -> None:
        while True:
            plan.resize(await sizes.get())
            await shard.resize(plan.options.indexes)

    try:
        shard = Shard(plan, cluster.load(), number)
        await first_of(shard.run(_send), follow(shard))
    except HollownodeError as error:
        _send(HollownodeError(str(error)))
        await asyncio.Future()


if __name__ == "__main__":
    log_level, job = pickle.load(_ORDERS)
    log_to_stderr(log_level)
    uvloop.run(_work(*job))

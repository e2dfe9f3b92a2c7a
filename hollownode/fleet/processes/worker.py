"""A worker process: its plan arrives on stdin, its reports leave on stdout, and it ends when stdin does."""

import asyncio
import os
import pickle
import sys
import threading

import uvloop

from hollownode.client.kubeconfig import PinnedCluster
from hollownode.errors import HollownodeError
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.processes.report import Report
from hollownode.fleet.processes.shard import Shard
from hollownode.logs import log_to_stderr


def _send(message: Report | HollownodeError) -> None:
    data = pickle.dumps(message)
    try:
        sys.stdout.buffer.write(len(data).to_bytes(4) + data)
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        os._exit(0)


def _end_with_parent() -> None:
    while os.read(sys.stdin.fileno(), 1):
        pass
    os._exit(0)  # nothing needs saving, as all state is in the cluster


async def _work(plan: Plan, cluster: PinnedCluster, number: int) -> None:
    try:
        await Shard(plan, cluster.load(), number).run(_send)
    except HollownodeError as error:
        _send(HollownodeError(str(error)))
        await asyncio.Future()


if __name__ == "__main__":
    log_level, job = pickle.load(sys.stdin.buffer)
    log_to_stderr(log_level)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    uvloop.run(_work(*job))

"""Spreads the nodes over worker processes, and replaces any that dies or hangs. The new one takes its nodes back."""

import asyncio
import contextlib
import logging
import pickle
import sys
from collections.abc import Callable
from typing import NoReturn

from hollownode.client.kubeconfig import PinnedCluster
from hollownode.client.retry import Backoff
from hollownode.errors import HollownodeError
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.processes.report import Report, combine
from hollownode.tasks import first_of

log = logging.getLogger(__name__)
# Seconds without a report. DOUBT_AFTER is longer than the longest garbage collection. REPLACE_AFTER lets a new worker
# renew the Leases within the node controller's grace period. START_WITHIN applies to a worker's first report.
DOUBT_AFTER, REPLACE_AFTER, START_WITHIN = 8, 20, 60


class Supervisor:
    def __init__(self, plan: Plan, cluster: PinnedCluster) -> None:
        self._workers = [_SupervisedWorker(plan, cluster, number) for number in range(plan.options.workers)]

    async def run(self, publish: Callable[[Report], None]) -> None:
        await first_of(self._keep_reporting(publish), *(worker.keep_running() for worker in self._workers))

    async def resize(self, indexes: range) -> None:
        """Returns once the nodes outside these indexes have stopped. A new worker has them from the plan."""
        for worker in self._workers:
            worker.resize(indexes)
        while not all(worker.has_resized for worker in self._workers):
            await asyncio.sleep(0.05)

    async def _keep_reporting(self, publish: Callable[[Report], None]) -> NoReturn:
        while True:
            await asyncio.sleep(1)
            publish(combine(report for worker in self._workers for report in (worker.departed, worker.latest)))


class _SupervisedWorker:
    """One share of the nodes, and the processes that run it one after the other."""

    def __init__(self, plan: Plan, cluster: PinnedCluster, number: int) -> None:
        self._job, self._number = (plan, cluster, number), number
        self._start_within = START_WITHIN + plan.options.workers  # all workers start at once, which slows each of them
        self._has_run = False
        self._silence: int | None = None  # seconds since this process's last report
        self._plan = plan
        self._orders: asyncio.StreamWriter | None = None  # while a process runs
        self.latest = Report(nodes=self._share, starting=self._share, silent_workers=1)
        self.departed = Report()
        """What dead workers counted, so that counters never fall."""

    @property
    def _share(self) -> int:
        return len(self._plan.options.indexes[self._number :: self._plan.options.workers])

    @property
    def has_resized(self) -> bool:
        return self._orders is None or (self.latest.own.wanted == self._share and not self.latest.silent_workers)

    def resize(self, indexes: range) -> None:
        if self._orders and not self._orders.is_closing():
            self._orders.write(pickle.dumps(indexes))

    async def keep_running(self) -> NoReturn:
        backoff = Backoff(0.5, 30, reset=120)
        while True:
            try:
                await self._run_once()
            except HollownodeError as error:
                if not self._has_run:
                    raise
                log.warning("Worker %d failed (%s); starting another.", self._number, error)
            self.departed.meter.add(self.latest.meter)
            self.departed.meter.restarts["worker"] += 1
            self.latest = Report(nodes=self.latest.nodes, silent_workers=1)
            await backoff.wait()

    async def _run_once(self) -> None:
        pipe, self._silence = asyncio.subprocess.PIPE, None
        command = (sys.executable, "-P", "-m", "hollownode.fleet.processes.worker")
        try:
            process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, start_new_session=True)
        except OSError as error:
            raise HollownodeError(f"cannot start a worker process: {error.strerror}") from None
        try:
            await first_of(self._listen(process), self._until_hung())
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()
            self._orders = None

    async def _listen(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout
        # The job is pickled again for each worker, because the cluster's tokens may have been refreshed.
        process.stdin.write(pickle.dumps((log.getEffectiveLevel(), self._job)))
        self._orders = process.stdin
        with contextlib.suppress(asyncio.IncompleteReadError):
            while True:
                size = int.from_bytes(await process.stdout.readexactly(4))
                message = pickle.loads(await process.stdout.readexactly(size))
                if isinstance(message, HollownodeError):
                    raise message
                self.latest, self._silence, self._has_run = message, 0, True
        log.warning("Worker %d ended with status %d; starting another.", self._number, await process.wait())

    async def _until_hung(self) -> None:
        """Return when the worker hangs. This counts sleeps, not clock time, so a paused machine is not a hang."""
        for _ in range(self._start_within):
            if self._silence is not None:
                break
            await asyncio.sleep(1)
        while self._silence is not None and self._silence < REPLACE_AFTER:
            await asyncio.sleep(1)
            self._silence += 1
            if self._silence == DOUBT_AFTER:
                log.warning("Worker %d has not reported for %d s.", self._number, DOUBT_AFTER)
                self.latest = Report(nodes=self.latest.nodes, silent_workers=1, meter=self.latest.meter)
        log.warning("Worker %d hangs; ending it and starting another.", self._number)

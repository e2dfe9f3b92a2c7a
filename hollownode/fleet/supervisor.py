"""Spreads the nodes over worker processes, and restarts any that dies. The new one takes its nodes back."""

import asyncio
import contextlib
import logging
import pickle
import sys
from collections.abc import Callable
from typing import NoReturn

from hollownode.api.limits import Backoff
from hollownode.errors import HollownodeError
from hollownode.fleet.plan import Plan
from hollownode.fleet.report import Report, combine
from hollownode.tasks import first_of

log = logging.getLogger(__name__)


class Supervisor:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._latest = [self._blank(number) for number in range(plan.options.workers)]
        self._departed = Report()  # what dead workers counted, so that counters never fall

    async def run(self, publish: Callable[[Report], None]) -> None:
        await first_of(self._keep_reporting(publish), *map(self._keep_running, range(len(self._latest))))

    def _blank(self, number: int) -> Report:
        options = self._plan.options
        return Report(nodes=len(options.indexes[number :: options.workers]))

    async def _keep_reporting(self, publish: Callable[[Report], None]) -> NoReturn:
        while True:
            await asyncio.sleep(1)
            publish(combine([self._departed, *self._latest]))

    async def _keep_running(self, number: int) -> NoReturn:
        backoff = Backoff(0.5, 30, reset=120)
        while True:
            status = await self._run_once(number)
            log.warning("Worker %d ended with status %d; starting another.", number, status)
            self._departed.meter.add(self._latest[number].meter)
            self._latest[number] = self._blank(number)
            await backoff.wait()

    async def _run_once(self, number: int) -> int:
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "hollownode.fleet.worker"), stdin=pipe, stdout=pipe, start_new_session=True
        )
        assert process.stdin and process.stdout
        try:
            process.stdin.write(pickle.dumps((self._plan, number)))
            with contextlib.suppress(asyncio.IncompleteReadError):
                while True:
                    size = int.from_bytes(await process.stdout.readexactly(4))
                    message = pickle.loads(await process.stdout.readexactly(size))
                    if isinstance(message, HollownodeError):
                        raise message
                    self._latest[number] = message
            return await process.wait()
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.wait()

"""Unexpected errors in our own code. Each is counted, and the work that it ended is restarted, as under systemd."""

import asyncio
import logging
import traceback
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from hollownode.client.meter import ProcessMeter
from hollownode.client.retry import Backoff
from hollownode.errors import HollownodeError
from hollownode.tasks import Tasks, task_that_raised

log = logging.getLogger(__name__)
FIRST_DELAY, LONGEST_DELAY, STABLE_SECONDS = 1, 30, 300


def on_loop_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Ignore uvloop's fatal error about flushing TLS to a just-closed socket. Its owner learns of the close."""
    transport = context.get("transport")
    if not (isinstance(context.get("exception"), RuntimeError) and transport and transport.is_closing()):
        loop.default_exception_handler(context)


class Crashes:
    def __init__(self, meter: ProcessMeter) -> None:
        self._meter = meter
        self._told: set[tuple[str, int | None]] = set()

    def report(self, where: str, error: BaseException) -> None:
        """Count the error, and log one traceback for each line of code, since a bug may strike every node.

        `where` is used only if the name of the failed task is unknown.
        """
        where = task_that_raised(error) or where
        self._meter.crashes += 1
        self._meter.last_crash = f"{where}: {error if isinstance(error, HollownodeError) else type(error).__name__}"
        places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)[-1:]]
        if not self._told.issuperset(places) and not isinstance(error, HollownodeError):
            self._told.update(places)
            log.error("Internal error in %s; please report it.", where, exc_info=error)
        else:
            log.debug("Internal error in %s", self._meter.last_crash)

    def tasks(self, owner: str) -> Tasks:
        """A group of tasks whose crashes are reported, but restart nothing."""
        return Tasks(owner, partial(self.report, owner))

    async def restart_on_crash(self, kind: str, name: str, work: Callable[[], Awaitable[None]]) -> None:
        """Do the work again after each crash, until it ends by itself. `kind` labels the count of restarts."""
        backoff = Backoff(FIRST_DELAY, LONGEST_DELAY, reset=STABLE_SECONDS)
        while True:  # not `retry`, whose frames and closures every node would keep for life
            try:
                return await work()
            except Exception as error:
                self.report(f"{kind} {name}", error)
            await backoff.wait()
            self._meter.restarts[kind] += 1

"""Time-outs of one length share one timer. Almost none expires, so a timer for each request is wasted work."""

import asyncio
from collections import OrderedDict


class Deadlines:
    __slots__ = ("_due", "_loop", "_seconds", "_timer")

    def __init__(self, seconds: float) -> None:
        self._seconds, self._loop = seconds, asyncio.get_running_loop()
        self._due: OrderedDict[asyncio.Timeout, float] = OrderedDict()  # the earliest first
        self._timer: asyncio.TimerHandle | None = None

    def add(self, timeout: asyncio.Timeout) -> None:
        """`timeout` has been entered, with no deadline of its own. Discard it before it is left."""
        self._due[timeout] = self._loop.time() + self._seconds
        self._timer = self._timer or self._loop.call_later(self._seconds, self._expire)

    def discard(self, timeout: asyncio.Timeout) -> None:
        self._due.pop(timeout, None)

    def _expire(self) -> None:
        now, self._timer = self._loop.time(), None
        while self._due:
            timeout, due = next(iter(self._due.items()))
            if due > now:
                self._timer = self._loop.call_at(due, self._expire)
                return
            del self._due[timeout]
            timeout.reschedule(now)

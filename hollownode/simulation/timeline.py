"""Timers and multi-step work on a clock that the caller advances: real time in a node, virtual time in a test."""

import heapq
import math
from collections.abc import Callable, Generator
from itertools import count
from typing import TypeVar

T = TypeVar("T")
Steps = Generator[float, None, T]
"""A generator for work that takes time. It yields the time at which it wants to be resumed."""

_order = count()


class Timer:
    __slots__ = ("callback",)

    def __init__(self, callback: Callable[[], None]) -> None:
        self.callback: Callable[[], None] | None = callback

    def cancel(self) -> None:
        self.callback = None


class Timeline:
    __slots__ = ("_queue", "_sweep_at", "now")

    def __init__(self, now: float) -> None:
        self.now = now
        self._queue: list[tuple[float, int, Timer]] = []
        self._sweep_at = 64

    def at(self, moment: float, callback: Callable[[], None]) -> Timer:
        timer = Timer(callback)
        if moment < math.inf:
            heapq.heappush(self._queue, (moment, next(_order), timer))
        if len(self._queue) > self._sweep_at:  # far-off timers that were cancelled would pile up under churn
            self._queue = sorted(entry for entry in self._queue if entry[2].callback)
            self._sweep_at = 64 + 2 * len(self._queue)
        return timer

    @property
    def next_moment(self) -> float:
        while self._queue and not self._queue[0][2].callback:
            heapq.heappop(self._queue)
        return self._queue[0][0] if self._queue else math.inf

    def advance(self, now: float) -> None:
        """Fire each due timer with the clock at that timer's time, so that a late call has the same outcome."""
        while self.next_moment <= now:
            moment, _, timer = heapq.heappop(self._queue)
            self.now = max(self.now, moment)
            callback, timer.callback = timer.callback, None
            assert callback
            callback()
        self.now = max(self.now, now)


class StepRunner:
    """Runs `Steps` on a timeline."""

    __slots__ = ("_steps", "_timeline", "_timer", "done")

    def __init__(self, timeline: Timeline, steps: Steps[None]) -> None:
        self._timeline, self._steps, self.done = timeline, steps, False
        self._timer = timeline.at(timeline.now, self._resume)

    def wake(self) -> None:
        """Resume the steps now. This is the only way to end an open-ended wait (`yield math.inf`)."""
        self._timer.cancel()
        self._timer = self._timeline.at(self._timeline.now, self._resume)

    def cancel(self) -> None:
        self._timer.cancel()
        self.done = True

    def _resume(self) -> None:
        moment = None
        try:
            moment = next(self._steps, None)
        finally:
            self.done |= moment is None
        if moment is not None and not self.done:
            self._timer = self._timeline.at(moment, self._resume)


def next_tick(after: float, origin: float, period: float) -> float:
    """The first of `origin + n * period` that is later than `after`."""
    return after if after == math.inf else origin + (math.floor((after - origin) / period + 1e-4) + 1) * period

"""Spreads the pods' work over turns of the event loop. A thousand pods in one turn would hold Leases for a second."""

import asyncio
import time
from collections import deque
from collections.abc import Callable

SECONDS_PER_TURN = 0.025


class Turns:
    def __init__(self) -> None:
        self._backlog: deque[Callable[[], None]] = deque()
        self._spent: float | None = None  # in this turn

    def take(self, work: Callable[[], None]) -> None:
        """Do the work now or, if this turn has had enough, in a later one. It must not raise."""
        self._backlog.append(work)
        self._work()

    def _work(self) -> None:
        if self._spent is None:
            self._spent = 0
            asyncio.get_running_loop().call_soon(self._next_turn)
        while self._backlog and self._spent < SECONDS_PER_TURN:
            began = time.monotonic()
            self._backlog.popleft()()
            self._spent += time.monotonic() - began

    def _next_turn(self) -> None:
        self._spent = None
        if self._backlog:
            self._work()

"""Paces the first boot of a fleet, so that it goes as fast as the apiserver answers and no faster."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

FEWEST, MOST, SLOWDOWN = 16, 256, 1.5


class BootLimit:
    """More nodes may boot at once for as long as that hardly slows them, as with a large or distant control plane."""

    def __init__(self) -> None:
        self._free, self._slots, self._fastest = asyncio.Semaphore(FEWEST), FEWEST, math.inf

    @asynccontextmanager
    async def slot(self, booted: Callable[[], bool]) -> AsyncIterator[None]:
        """A boot that a fault or a refusal has cut short says nothing of the control plane's speed."""
        await self._free.acquire()
        clock = asyncio.get_running_loop().time
        began, change = clock(), 0
        try:
            yield
            if booted():
                self._fastest = min(self._fastest, seconds := clock() - began)
                wanted = self._slots + (1 if seconds < SLOWDOWN * self._fastest else -1)
                change = min(max(wanted, FEWEST), MOST) - self._slots
        finally:
            self._slots += change
            for _ in range(1 + change):
                self._free.release()

"""Paces the first boot of a fleet, so that it goes as fast as the apiserver answers and no faster."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

FEWEST, MOST, SLOWDOWN = 16, 256, 1.5
QUICK_SECONDS = 3
"""A boot is nine requests or more, one after another, so in this time each stays well within the API's 1 s SLO."""
GROWTH = 0.5
"""The most for one boot. Those under way have yet to show a slowdown, so faster growth would overshoot."""


class BootLimit:
    """More nodes may boot at once for as long as each boots quickly, or hardly slower than the fastest did.

    That pays even when the control plane's cores are full, as etcd then commits more writes at a time.
    """

    def __init__(self) -> None:
        self._free, self._slots, self._fastest = asyncio.Semaphore(FEWEST), float(FEWEST), math.inf

    @asynccontextmanager
    async def slot(self, booted: Callable[[], bool]) -> AsyncIterator[None]:
        """A boot that a fault or a refusal has cut short says nothing of the control plane's speed."""
        await self._free.acquire()
        clock = asyncio.get_running_loop().time
        began, freed = clock(), 1
        try:
            yield
            if booted():
                self._fastest = min(self._fastest, seconds := clock() - began)
                spare = 1 - seconds / max(QUICK_SECONDS, SLOWDOWN * self._fastest)
                before, step = self._slots, min(max(spare, -1), GROWTH)
                self._slots = min(max(before + step, FEWEST), MOST)
                freed += int(self._slots) - int(before)
        finally:
            for _ in range(freed):
                self._free.release()

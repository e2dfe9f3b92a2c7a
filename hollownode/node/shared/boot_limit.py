"""Paces the first boot of a fleet, so that it goes as fast as the apiserver answers and no faster."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

FEWEST, MOST, SLOWDOWN = 16, 256, 1.5
GROWTH = 0.25
"""For each quick boot. Those under way have yet to show a slowdown, so faster growth would overshoot."""
LIGHT_SECONDS = 3
"""A light boot is nine requests, so in this time each stays well within the API's 1 s SLO."""


class BootLimit:
    """More nodes may boot at once for as long as that hardly slows them, as with a large or distant control plane.

    `light` nodes may slow each other further, as a full control plane then spends less on each of their writes. With a
    kubelet's traffic that gains next to nothing.
    """

    def __init__(self, *, light: bool = False) -> None:
        self._light = light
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
                before, step = self._slots, GROWTH if seconds < SLOWDOWN * self._fastest else -1
                if self._light:
                    step = max(step, min(1 - seconds / LIGHT_SECONDS, 2 * GROWTH))
                self._slots = min(max(before + step, FEWEST), MOST)
                freed += int(self._slots) - int(before)
        finally:
            for _ in range(freed):
                self._free.release()

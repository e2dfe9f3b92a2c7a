"""Machines that have been launched, and have no kubelet yet."""

import asyncio
import math


class Launches:
    def __init__(self) -> None:
        self.booting = 0
        self.failed = 0
        """Those that will never join."""

    async def wait(self, seconds: float) -> None:
        """Sit out one machine's boot time, which is infinite if its launch has failed."""
        fails = seconds == math.inf
        self.booting, self.failed = self.booting + (not fails), self.failed + fails
        try:
            await asyncio.sleep(min(seconds, 1e8))
        finally:
            self.booting, self.failed = self.booting - (not fails), self.failed - fails

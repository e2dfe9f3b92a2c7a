"""Rate limits as client-go has them, and the pacing that keeps heartbeats first."""

import asyncio
import time
from collections import deque

REQUESTS_PER_TURN = 32
NAP_SECONDS, QUIET_SECONDS = 0.025, 0.05


class TokenBucket:
    __slots__ = ("_burst", "_qps", "_tokens", "_updated")

    def __init__(self, qps: float, burst: int) -> None:
        self._qps, self._burst = qps, burst
        self._tokens, self._updated = float(burst), time.monotonic()

    def reserve(self) -> float:
        """Take a token. Returns how long to wait before using it."""
        now = time.monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._updated) * self._qps) - 1
        self._updated = now
        return max(0.0, -self._tokens / self._qps)


class Pacer:
    """Lets only so many ordinary requests start in each turn of the event loop.

    Turns then stay short however much work is queued, so heartbeats, which skip the pacer, leave on time. The number
    of requests in flight is not limited: that would shield the apiserver from load that real nodes cause.
    """

    def __init__(self) -> None:
        self._started = 0
        self._napping, self._worked_at = False, 0.0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._serving = asyncio.Lock()

    def heartbeat(self) -> None:
        """If the process is otherwise idle, block the event loop briefly, so that one turn handles several heartbeats.

        If the process woke for each one, it would spend as long refilling the processor's caches as working.
        """
        if not self._napping and time.monotonic() - self._worked_at > QUIET_SECONDS:
            self._napping = True
            asyncio.get_running_loop().call_soon(self._nap)

    def _nap(self) -> None:
        time.sleep(NAP_SECONDS)
        self._napping = False

    async def turn(self, is_watch: bool) -> None:
        if not is_watch:
            self._worked_at = time.monotonic()
        loop = asyncio.get_running_loop()
        if not self._started:
            loop.call_soon(self._next_turn)
        if self._started < REQUESTS_PER_TURN and not self._waiting:
            self._started += 1
            return
        self._waiting.append(waiter := loop.create_future())
        await waiter

    async def turn_to_serve(self) -> None:
        """Let one scrape or handshake run in each turn. They block the event loop, so a burst would delay Leases."""
        async with self._serving:
            self._worked_at = time.monotonic()
            await asyncio.sleep(0)

    def _next_turn(self) -> None:
        self._started = min(REQUESTS_PER_TURN, len(self._waiting))
        for _ in range(self._started):
            if not (waiter := self._waiting.popleft()).done():
                waiter.set_result(None)
        if self._started:
            asyncio.get_running_loop().call_soon(self._next_turn)

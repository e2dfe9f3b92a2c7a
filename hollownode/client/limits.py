"""Rate limits as client-go has them, and the pacing that keeps heartbeats first."""

import asyncio
import time
from collections import deque
from functools import cache

from hollownode.client.deadlines import Deadlines

REQUESTS_PER_TURN = 32
NAP_SECONDS, QUIET_SECONDS = 0.025, 0.05
SHORTEST_NAP, NAP_SHARE = 0.002, 0.2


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
        self._napping, self._woke_at, self._worked_at, self._served_at = False, 0.0, 0.0, 0.0
        self._latency = 0.0  # a moving average, of the requests since the process was last quiet
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._serving = asyncio.Lock()
        self.deadlines = cache(Deadlines)
        """By the length of the time-out."""

    def heartbeat(self) -> None:
        """If the process is otherwise idle, block the event loop briefly, so that one turn handles several heartbeats.

        If the process woke for each one, it would spend as long refilling the processor's caches as working.
        """
        if time.monotonic() - max(self._worked_at, self._served_at) > QUIET_SECONDS:
            self._woke_at = time.monotonic()
            self._plan_nap(NAP_SECONDS)

    async def turn(self, is_watch: bool) -> None:
        if not is_watch:
            self._batch_while_slow()
        loop = asyncio.get_running_loop()
        if not self._started:
            loop.call_soon(self._next_turn)
        if self._started < REQUESTS_PER_TURN and not self._waiting:
            self._started += 1
            return
        self._waiting.append(waiter := loop.create_future())
        await waiter

    def answered(self, seconds: float) -> None:
        """An ordinary request has taken this long."""
        self._latency += (min(seconds, NAP_SECONDS / NAP_SHARE) - self._latency) / 16

    async def turn_to_serve(self) -> None:
        """Let one scrape or handshake run in each turn. They block the event loop, so a burst would delay Leases."""
        async with self._serving:
            self._served_at = time.monotonic()
            await asyncio.sleep(0)

    def _batch_while_slow(self) -> None:
        """A steady flow of requests is batched as well, but only by a fraction of what the apiserver takes for each."""
        now = time.monotonic()
        if now - self._worked_at > QUIET_SECONDS:
            self._latency = 0
        self._worked_at = now
        if (seconds := NAP_SHARE * self._latency) > SHORTEST_NAP and now - self._served_at > QUIET_SECONDS:
            self._plan_nap(seconds)

    def _plan_nap(self, seconds: float) -> None:
        if not self._napping:
            self._napping = True
            asyncio.get_running_loop().call_soon(self._nap, seconds)

    def _nap(self, seconds: float) -> None:
        """Sleep out the rest of that time since the last nap, so that a process with enough to do never sleeps."""
        if (rest := seconds - (time.monotonic() - self._woke_at)) > 0 and not self._waiting:
            time.sleep(rest)
        self._napping, self._woke_at = False, time.monotonic()

    def _next_turn(self) -> None:
        self._started = min(REQUESTS_PER_TURN, len(self._waiting))
        for _ in range(self._started):
            if not (waiter := self._waiting.popleft()).done():
                waiter.set_result(None)
        if self._started:
            asyncio.get_running_loop().call_soon(self._next_turn)

"""A program that reads an answer more slowly than it arrives.

Nothing is buffered: the bytes are handled at once, and the server is told of them only when they would have been read.
It then sees what it would from a real slow reader, a flow-control window that stays shut.
"""

import asyncio
from collections.abc import Callable

ACKNOWLEDGE_SECONDS = 0.25


class SlowReader:
    """One HTTP/2 stream's reader. It calls `on_read` with each count of bytes that it has got through."""

    __slots__ = ("_loop", "_on_read", "_rate", "_timer", "_unacknowledged", "_until")

    def __init__(self, rate: float, on_read: Callable[[int], None]) -> None:
        self._rate, self._on_read, self._loop = rate, on_read, asyncio.get_running_loop()
        self._unacknowledged, self._until = 0, 0.0
        self._timer: asyncio.TimerHandle | None = None

    def receive(self, count: int) -> None:
        self._unacknowledged += count
        self._until = max(self._until, self._loop.time()) + count / self._rate
        self._timer = self._timer or self._loop.call_later(ACKNOWLEDGE_SECONDS, self._acknowledge)

    async def finish(self) -> None:
        """Wait until all that has arrived would have been read."""
        self.close()
        await asyncio.sleep(self._until - self._loop.time())

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _acknowledge(self) -> None:
        unread = min(self._unacknowledged, max(0, int((self._until - self._loop.time()) * self._rate)))
        read, self._unacknowledged = self._unacknowledged - unread, unread
        if read:
            self._on_read(read)
        self._timer = self._loop.call_later(ACKNOWLEDGE_SECONDS, self._acknowledge) if unread else None

"""What SPDY and WebSocket connections share: streams, back-pressure in both directions, and the idle timeout."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.server.streams.limits import CHUNK, IDLE_SECONDS, MAX_UNREAD
from hollownode.tasks import first_of, wait

PROBE_SECONDS = 5
PARTING_SECONDS = 1
QUEUED_MESSAGES = 4


class Carrier(Protocol):
    """A connection after its upgrade."""

    async def receive(self) -> bytes | None:
        """None once the client has closed it."""

    async def send(self, data: bytes) -> None: ...

    async def part(self) -> None:
        """Wait until the client has had everything and agrees to close."""


class ByteStream:
    """One SPDY stream, or one channel of a WebSocket. Unless it is `readable`, what arrives for it is dropped."""

    def __init__(self, owner: "Multiplexer", number: int, readable: bool, headers: Mapping[str, str]) -> None:
        self._owner, self.number, self.headers = owner, number, headers
        self._unread, self._arrived = bytearray(), asyncio.Event()
        self._ended, self._writable = not readable, True

    def deliver(self, data: bytes, last: bool = False) -> None:
        if not self._ended:
            self._unread += data
            self._owner.count_unread(len(data))
            self._ended = last
            self._arrived.set()

    def reset(self) -> None:
        self._writable = False
        self.deliver(b"", last=True)

    async def read(self) -> bytes:
        """Empty at the end."""
        while not self._unread and not self._ended:
            self._arrived.clear()
            await self._arrived.wait()
        return self._take(CHUNK)

    def stop_reading(self) -> None:
        self.deliver(b"", last=True)
        self._take(len(self._unread))

    def _take(self, most: int) -> bytes:
        data = bytes(self._unread[:most])
        del self._unread[:most]
        self._owner.count_unread(-len(data))
        return data

    async def write(self, data: bytes) -> None:
        for start in range(0, len(data), CHUNK):
            if not self._writable:
                raise ConnectionResetError("the stream is closed")
            await self._owner.send(self._owner.frame(self.number, data[start : start + CHUNK]))

    async def close(self) -> None:
        self.stop_reading()
        self._owner.streams.pop(self.number, None)
        writable, self._writable = self._writable, False
        if writable and (last := self._owner.last_frame(self.number)):
            await self._owner.send(last)


class Multiplexer(ABC):
    """Each frame waits for a turn of the pacer, so a busy connection does not delay Leases."""

    def __init__(self, carrier: Carrier, pacer: Pacer) -> None:
        self._carrier, self._pacer = carrier, pacer
        self.streams: dict[int, ByteStream] = {}
        self._outgoing: asyncio.Queue[bytes] = asyncio.Queue(QUEUED_MESSAGES)
        self._unread, self._has_room = 0, asyncio.Event()
        self._active_at = time.monotonic()

    @abstractmethod
    def frame(self, number: int, data: bytes) -> bytes: ...

    @abstractmethod
    def last_frame(self, number: int) -> bytes | None:
        """What tells the client that a stream has ended, if the protocol has such a thing."""

    @abstractmethod
    async def _see(self, data: bytes) -> bool:
        """Act on what has arrived. Returns whether the client goes on."""

    @abstractmethod
    async def _probe(self) -> None:
        """Send something that means nothing."""

    async def _part(self) -> None:
        await self._carrier.part()

    async def serve(self, work: Callable[[], Awaitable[None]]) -> None:
        """Carry the streams until the work is done or the client leaves. An idle connection raises TimeoutError."""

        async def work_and_flush() -> None:
            await work()
            for stream in list(self.streams.values()):
                await stream.close()
            await self._outgoing.join()

        await first_of(work_and_flush(), self._receive(), self._transmit(), self._expire())
        await first_of(self._part(), self._expire())

    async def send(self, message: bytes) -> None:
        await self._outgoing.put(message)

    def count_unread(self, change: int) -> None:
        self._unread += change
        if self._unread < MAX_UNREAD:
            self._has_room.set()

    async def _transmit(self) -> None:
        """One task does the writing, so that a stream's writer can be cancelled without harm to the others."""
        while True:
            await self._carrier.send(await self._outgoing.get())
            self._active_at = time.monotonic()
            self._outgoing.task_done()
            await self._pacer.turn_to_serve()

    async def _receive(self) -> None:
        while (data := await self._carrier.receive()) is not None:
            self._active_at = time.monotonic()
            if not await self._see(data):
                break
            while self._unread >= MAX_UNREAD:
                self._has_room.clear()
                if not await wait(self._has_room, PROBE_SECONDS):
                    await self._probe()  # while we do not read, only a write can show that the client is gone
        for stream in self.streams.values():
            stream.deliver(b"", last=True)
        await asyncio.sleep(PARTING_SECONDS)  # what the client sent last may still be on its way to a port

    async def _expire(self) -> None:
        while (left := self._active_at + IDLE_SECONDS - time.monotonic()) > 0:
            await asyncio.sleep(max(left, 1))
        raise TimeoutError("the connection is idle")

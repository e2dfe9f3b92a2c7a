"""The server's side of a SPDY connection, on which only the client opens streams."""

import asyncio
from collections.abc import Callable, Mapping

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.server.streams import spdy_frames as frames
from hollownode.node.kubelet.server.streams.limits import MAX_STREAMS
from hollownode.node.kubelet.server.streams.multiplexer import ByteStream, Carrier, Multiplexer

STREAM_TYPE = "streamtype"
_READ = ("stdin", "data")
_OUR_PING = 2  # a server's are even


class SpdyConnection(Multiplexer):
    """The streams whose headers `wanted` accepts appear in `opened`. The others are refused."""

    def __init__(self, carrier: Carrier, pacer: Pacer, wanted: Callable[[Mapping[str, str]], bool]) -> None:
        super().__init__(carrier, pacer)
        self._reader, self._replies, self._wanted = frames.SpdyReader(), frames.SpdyReplies(), wanted
        self._newest = 0
        self.opened: asyncio.Queue[ByteStream] = asyncio.Queue()

    def frame(self, number: int, data: bytes) -> bytes:
        return frames.data_frame(number, data)

    def last_frame(self, number: int) -> bytes:
        return frames.data_frame(number, b"", fin=True)

    async def _see(self, data: bytes) -> bool:
        for frame in self._reader.feed(data):
            match frame:
                case frames.SynStream():
                    await self._open(frame)
                case frames.StreamData(number, content, fin) if number in self.streams:
                    self.streams[number].deliver(content, fin)
                case frames.RstStream(number) if number in self.streams:
                    self.streams[number].reset()
                case frames.SpdyPing(number) if number % 2:
                    await self.send(frames.control_frame(frames.PING, number))
                case frames.GoAway():
                    return False
            await self._pacer.turn_to_serve()
        return True

    async def _open(self, asked: frames.SynStream) -> None:
        number, headers = asked.stream, asked.headers
        if number <= self._newest or number % 2 == 0:
            await self.send(frames.control_frame(frames.RST_STREAM, number, frames.PROTOCOL_ERROR))
            return
        self._newest = number
        if len(self.streams) >= MAX_STREAMS or not self._wanted(headers):
            await self.send(frames.control_frame(frames.RST_STREAM, number, frames.REFUSED_STREAM))
            return
        await self.send(self._replies.accepting(number))
        stream = self.streams[number] = ByteStream(self, number, headers.get(STREAM_TYPE) in _READ, headers)
        stream.deliver(b"", asked.fin)
        self.opened.put_nowait(stream)

    async def _probe(self) -> None:
        await self._carrier.send(frames.control_frame(frames.PING, _OUR_PING))

    async def _part(self) -> None:
        await self._carrier.send(frames.control_frame(frames.GOAWAY, self._newest, 0))
        await super()._part()

"""Kubernetes' channel protocols for WebSocket, in which each message begins with the number of its channel."""

import base64
import binascii
from collections.abc import Sequence

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.server.streams.limits import FramingError
from hollownode.node.kubelet.server.streams.multiplexer import ByteStream, Multiplexer
from hollownode.node.kubelet.server.streams.upgrade import WebSocketCarrier

V4, V4_BASE64, V5 = "v4.channel.k8s.io", "v4.base64.channel.k8s.io", "v5.channel.k8s.io"
_CLOSE = 255
_ZERO = ord("0")


class ChannelConnection(Multiplexer):
    """It has one channel for each item of `readable`, which says whether the client's messages on it are kept."""

    _carrier: WebSocketCarrier

    def __init__(self, carrier: WebSocketCarrier, pacer: Pacer, readable: Sequence[bool]) -> None:
        super().__init__(carrier, pacer)
        self.streams = {number: ByteStream(self, number, reads, {}) for number, reads in enumerate(readable)}

    def frame(self, number: int, data: bytes) -> bytes:
        return bytes([_ZERO + number]) + base64.b64encode(data) if self._carrier.base64 else bytes([number]) + data

    def last_frame(self, number: int) -> None:
        """Only a client ever closes a single channel."""

    async def _see(self, data: bytes) -> bool:
        if data:
            number, content, last = self._parse(data[0], data[1:])
            if number in self.streams:
                self.streams[number].deliver(content, last)
        await self._pacer.turn_to_serve()
        return True

    def _parse(self, first: int, rest: bytes) -> tuple[int, bytes, bool]:
        if self._carrier.base64:
            try:
                return first - _ZERO, base64.b64decode(rest), False
            except binascii.Error:
                raise FramingError("a message that is not base64") from None
        if first != _CLOSE or self._carrier.protocol != V5:
            return first, rest, False
        if len(rest) != 1:
            raise FramingError("a close signal that does not name one channel")
        return rest[0], b"", True

    async def _probe(self) -> None:
        await self._carrier.ping()

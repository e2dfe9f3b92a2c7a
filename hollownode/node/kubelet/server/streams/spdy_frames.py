"""The frames of SPDY/3.1 that Kubernetes uses, as a server reads and writes them. This does no I/O."""

import struct
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from hollownode.node.kubelet.server.streams.limits import MAX_FRAME, MAX_HEADERS, FramingError
from hollownode.node.kubelet.server.streams.spdy_dictionary import DICTIONARY

SYN_STREAM, SYN_REPLY, RST_STREAM, PING, GOAWAY, HEADERS = 1, 2, 3, 6, 7, 8
PROTOCOL_ERROR, REFUSED_STREAM = 1, 3
_CONTROL, _VERSION_3, _FIN = 1 << 31, 0x8003, 1
_LEAST_BYTES = {SYN_STREAM: 10, SYN_REPLY: 4, RST_STREAM: 8, PING: 4, GOAWAY: 8, HEADERS: 4}
_TWO_WORDS = struct.Struct(">II")


class SynStream(NamedTuple):
    stream: int
    headers: dict[str, str]
    fin: bool


class StreamData(NamedTuple):
    stream: int
    data: bytes
    fin: bool


class RstStream(NamedTuple):
    stream: int


class SpdyPing(NamedTuple):
    id: int


class GoAway(NamedTuple):
    pass


SpdyFrame = SynStream | StreamData | RstStream | SpdyPing | GoAway


class SpdyReader:
    """Takes a connection's bytes, cut anywhere."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._inflater = zlib.decompressobj(zdict=DICTIONARY)  # all of a connection's headers are one zlib stream

    def feed(self, data: bytes) -> Iterator[SpdyFrame | None]:
        """None stands for a frame that means nothing here. Kubernetes ignores SPDY's settings and windows too."""
        self._buffer += data
        while len(self._buffer) >= 8:
            first, second = _TWO_WORDS.unpack_from(self._buffer)
            fin, length = bool(second >> 24 & _FIN), second & 0xFFFFFF
            if first & _CONTROL and first >> 16 != _VERSION_3:
                raise FramingError("not SPDY/3")
            if length > (MAX_HEADERS if first & _CONTROL else MAX_FRAME):
                raise FramingError(f"a frame of {length} bytes")
            if len(self._buffer) < 8 + length:
                return
            body = bytes(self._buffer[8 : 8 + length])
            del self._buffer[: 8 + length]
            yield self._control(first & 0xFFFF, fin, body) if first & _CONTROL else StreamData(first, body, fin)

    def _control(self, kind: int, fin: bool, body: bytes) -> SpdyFrame | None:
        if len(body) < _LEAST_BYTES.get(kind, 0):
            raise FramingError(f"a control frame of type {kind} is too short")
        word = int.from_bytes(body[:4])
        stream = word & ~_CONTROL
        if kind == SYN_STREAM:
            return SynStream(stream, _headers(self._inflate(body[10:])), fin)
        if kind in (SYN_REPLY, HEADERS):
            self._inflate(body[4:])  # later headers may refer back to these
            return StreamData(stream, b"", fin)
        if kind == RST_STREAM:
            return RstStream(stream)
        if kind == PING:
            return SpdyPing(word)
        return GoAway() if kind == GOAWAY else None

    def _inflate(self, packed: bytes) -> bytes:
        try:
            block = self._inflater.decompress(packed, MAX_HEADERS + 1)
        except zlib.error as error:
            raise FramingError(f"headers that cannot be decompressed: {error}") from None
        if len(block) > MAX_HEADERS:
            raise FramingError("headers that are too large")
        if self._inflater.eof:  # zlib would keep whatever followed
            raise FramingError("the compression of headers has ended")
        return block


def _headers(block: bytes) -> dict[str, str]:
    texts, at = [], 4
    while at < len(block):
        end = at + 4 + int.from_bytes(block[at : at + 4])
        texts.append(block[at + 4 : end].decode("latin-1"))
        at = end
    if at != len(block) or len(texts) != 2 * int.from_bytes(block[:4]):
        raise FramingError("headers whose lengths do not add up")
    return {name.lower(): values.partition("\0")[0] for name, values in zip(texts[::2], texts[1::2], strict=True)}


class SpdyReplies:
    """Makes SYN_REPLY frames, which must be sent in the order in which they are made."""

    def __init__(self) -> None:
        # The replies have no headers, so the smallest compressor will do.
        self._deflater = zlib.compressobj(wbits=11, memLevel=1, zdict=DICTIONARY)

    def accepting(self, stream: int) -> bytes:
        packed = self._deflater.compress(bytes(4)) + self._deflater.flush(zlib.Z_SYNC_FLUSH)
        return control_frame(SYN_REPLY, stream, rest=packed)


def control_frame(kind: int, *words: int, rest: bytes = b"") -> bytes:
    body = b"".join(word.to_bytes(4) for word in words) + rest
    return _TWO_WORDS.pack(_VERSION_3 << 16 | kind, len(body)) + body


def data_frame(stream: int, data: bytes, fin: bool = False) -> bytes:
    return _TWO_WORDS.pack(stream, fin << 24 | len(data)) + data

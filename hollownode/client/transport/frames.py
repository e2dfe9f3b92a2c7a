"""HTTP/2 frames (RFC 9113) and response headers (RFC 7541), with no I/O.

A general HTTP/2 library spends most of a lease renewal decoding headers that we never read, and keeps state for
every closed stream. This is the client's half alone: no push, no priorities, no trailers.
"""

import struct
from collections import deque
from enum import IntEnum
from functools import lru_cache

from hpack import HPACKError
from hpack.hpack import decode_integer, encode_integer
from hpack.huffman_table import decode_huffman
from hpack.table import HeaderTable

from hollownode.client.errors import TransportError

PREFACE = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"
MAX_FRAME = 16384
END_STREAM = ACK = 0x1
END_HEADERS, PADDED, PRIORITY = 0x4, 0x8, 0x20
REFUSED_STREAM, CANCEL = 0x7, 0x8
PATH, CONTENT_LENGTH = b"\x04", b"\x0f\x0d"  # entries 4 and 28 of the static table, as names of an unindexed literal

_HEADER = struct.Struct(">IBI")  # 24 bits of length and 8 of type; flags; stream


class Frame(IntEnum):
    DATA = 0
    HEADERS = 1
    RST_STREAM = 3
    SETTINGS = 4
    PING = 6
    GOAWAY = 7
    WINDOW_UPDATE = 8
    CONTINUATION = 9


class Setting(IntEnum):
    HEADER_TABLE_SIZE = 1
    ENABLE_PUSH = 2
    MAX_CONCURRENT_STREAMS = 3
    INITIAL_WINDOW_SIZE = 4


def frame(kind: int, flags: int, stream: int, payload: bytes = b"") -> bytes:
    return _HEADER.pack(len(payload) << 8 | kind, flags, stream) + payload


def literal(name: bytes, value: str) -> bytes:
    """A header that is not added to the table."""
    data = value.encode()
    return name + (len(data).to_bytes() if len(data) < 127 else encode_integer(len(data), 7)) + data


def unpadded(flags: int, payload: bytes) -> bytes:
    if not flags & PADDED:
        return payload
    if not payload or payload[0] >= len(payload):
        raise TransportError("HTTP/2 padding is longer than its frame")
    return payload[1 : len(payload) - payload[0]]


class FrameReader:
    """Cuts bytes, arriving in any pieces, into (type, flags, stream, payload)."""

    __slots__ = ("_rest",)

    def __init__(self) -> None:
        self._rest = b""

    def keep(self, data: bytes) -> None:
        """Hold bytes back until the next `feed`."""
        self._rest += data

    def feed(self, data: bytes) -> list[tuple[int, int, int, bytes]]:
        data, start, frames = self._rest + data, 0, []
        while len(data) - start >= 9:
            length_and_kind, flags, stream = _HEADER.unpack_from(data, start)
            length = length_and_kind >> 8
            if length > MAX_FRAME:
                raise TransportError(f"an HTTP/2 frame of {length} bytes is over the agreed {MAX_FRAME}")
            end = start + 9 + length
            if end > len(data):
                break
            frames.append((length_and_kind & 0xFF, flags, stream & 0x7FFFFFFF, data[start + 9 : end]))
            start = end
        self._rest = data[start:]
        return frames


_WANTED = frozenset([":status", "content-encoding", "retry-after"])
_TableEntry = tuple[str, str] | None  # None stands for any header that is not wanted
_STATIC: list[_TableEntry] = [
    (name.decode(), value.decode()) if name.decode() in _WANTED else None for name, value in HeaderTable.STATIC_TABLE
]


class HeaderDecoder:
    """Reads the few response headers that we act on, and steps over the others without decoding them.

    The dynamic table is indexed from its newest entry, so a reader need not know the entries' sizes: it is enough to
    keep as many as could ever fit.
    """

    __slots__ = ("_dynamic",)

    def __init__(self) -> None:
        self._dynamic: deque[_TableEntry] = deque(maxlen=HeaderTable.DEFAULT_SIZE // 32)

    def decode(self, block: bytes) -> dict[str, str]:
        try:
            return self._decode(block)
        except (HPACKError, IndexError):
            raise TransportError("the server sent malformed HTTP/2 headers") from None

    def _decode(self, block: bytes) -> dict[str, str]:
        headers, at = {}, 0
        while at < len(block):
            first = block[at]
            if 0x80 < first < 0xFF:  # nearly every header is one byte, an index into a table
                index, at = first - 0x81, at + 1
                entry = _STATIC[index] if index < len(_STATIC) else self._dynamic[index - len(_STATIC)]
            elif first & 0x80:
                index, at = _integer(block, at, 7)
                entry = self._entry(index)
            elif first & 0xE0 == 0x20:  # the table was resized
                _, at = _integer(block, at, 5)
                continue
            else:
                entry, at = self._literal(block, at, 6 if first & 0x40 else 4)
                if first & 0x40:
                    self._dynamic.appendleft(entry)
            if entry:
                headers[entry[0]] = entry[1]
        return headers

    def _entry(self, index: int) -> _TableEntry:
        if index == 0:
            raise IndexError
        return _STATIC[index - 1] if index <= len(_STATIC) else self._dynamic[index - len(_STATIC) - 1]

    def _literal(self, block: bytes, at: int, prefix_bits: int) -> tuple[_TableEntry, int]:
        index, at = _integer(block, at, prefix_bits)
        if index:
            named = self._entry(index)
            name = named[0] if named else ""
        else:
            raw, huffman, at = _string(block, at)
            name = _text(raw, huffman)
        raw, huffman, at = _string(block, at)
        return (name, _text(raw, huffman)) if name in _WANTED else None, at


def _integer(block: bytes, at: int, prefix_bits: int) -> tuple[int, int]:
    mask = (1 << prefix_bits) - 1
    if block[at] & mask < mask:
        return block[at] & mask, at + 1
    value, length = decode_integer(block[at : at + 6], prefix_bits)
    return value, at + length


def _string(block: bytes, at: int) -> tuple[bytes, bool, int]:
    length, start = _integer(block, at, 7)
    if start + length > len(block):
        raise IndexError
    return block[start : start + length], block[at] > 0x7F, start + length


@lru_cache(maxsize=256)
def _text(raw: bytes, huffman: bool) -> str:
    return (decode_huffman(raw) if huffman else raw).decode("latin-1")

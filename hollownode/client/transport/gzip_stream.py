"""Decompresses a watch as it arrives. An apiserver may gzip one, and so may a proxy."""

import zlib
from collections.abc import Mapping

from hollownode.client.errors import TransportError
from hollownode.client.transport.exchange import OnData

GZIP = 16 + zlib.MAX_WBITS
PIECE = 1 << 20  # bounds each piece of output, as a small input can expand enormously


def decoding(on_data: OnData, headers: Mapping[str, str]) -> OnData:
    """Wrap `on_data` so that it gets plain bytes if these headers say that the body is gzipped."""
    if headers.get("content-encoding") != "gzip":
        return on_data
    member = None  # an idle watch is between two gzip files, and needs no decompressor

    def feed(data: bytes) -> None:
        nonlocal member
        while True:
            member = member or zlib.decompressobj(GZIP)
            try:
                plain = member.decompress(data, PIECE)
            except zlib.error:
                raise TransportError("the server's answer is not valid gzip") from None
            data = member.unused_data if member.eof else member.unconsumed_tail
            if member.eof:  # a stream may be many gzip files in a row
                member = None
            if plain:
                on_data(plain)
            if not data and (not member or len(plain) < PIECE):
                return

    return feed

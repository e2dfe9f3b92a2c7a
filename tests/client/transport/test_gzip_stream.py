"""Watches that arrive gzipped, over both HTTP versions."""

import gzip
import ssl
import zlib
from random import Random

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from yarl import URL

from hollownode.client.errors import TransportError
from hollownode.client.transport.gzip_stream import GZIP, PIECE, decoding
from hollownode.client.transport.http1 import Http1Pool
from tests.client.transport.test_http2 import Peer, pieces

GZIPPED = {"content-encoding": "gzip"}
EVENTS = [b"first", bytes(3 * PIECE), b"last"]


def flushed(events):
    stream = zlib.compressobj(wbits=GZIP)
    return [stream.compress(event) + stream.flush(zlib.Z_SYNC_FLUSH) for event in events]


@pytest.mark.parametrize("chunks", [flushed(EVENTS), list(map(gzip.compress, EVENTS))], ids=["flushed", "members"])
@pytest.mark.parametrize("seed", range(5))
def test_each_event_is_passed_on_once_it_has_arrived_in_any_pieces(chunks, seed):
    random, received = Random(seed), []
    feed = decoding(received.append, GZIPPED)
    for count, chunk in enumerate(chunks, 1):
        for piece in pieces(chunk, random):
            feed(piece)
        assert b"".join(received) == b"".join(EVENTS[:count])
    assert max(map(len, received)) <= PIECE


def test_members_that_arrive_together_are_all_read():
    received = []
    decoding(received.append, GZIPPED)(gzip.compress(b"a") + gzip.compress(b"b"))
    assert received == [b"a", b"b"]


def test_damage_ends_the_watch():
    with pytest.raises(TransportError, match="not valid gzip"):
        decoding(print, GZIPPED)(b"plain text")


async def test_over_http2():
    peer, received = Peer(), []
    await peer.ask(on_data=received.append)
    peer.server.send_headers(1, [(":status", "200"), *GZIPPED.items()])
    peer.server.send_data(1, flushed([b"event"])[0])
    peer.pump()
    assert received == [b"event"]


async def test_over_http1():
    async def answer(_):
        return web.Response(body=gzip.compress(b"event"), headers=GZIPPED)

    async with RawTestServer(answer) as server:
        pool, received = Http1Pool(URL(server.make_url("")), None, ssl.create_default_context()), []
        await pool.exchange("GET", "/", (), b"", received.append)
        await pool.close()
    assert received == [b"event"]

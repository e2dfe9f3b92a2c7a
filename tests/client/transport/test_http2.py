"""Our HTTP/2 against the h2 library as the server, joined in memory, with the bytes cut and damaged at random."""

import asyncio
from collections import defaultdict
from random import Random

import h2.config
import h2.connection
import h2.events
import hpack
import pytest
from h2.settings import SettingCodes

from hollownode.client.errors import NotProcessedError, TransportError
from hollownode.client.transport import http2
from hollownode.client.transport.frames import END_HEADERS, END_STREAM, MAX_FRAME, PADDED, Frame, HeaderDecoder, frame

seeds = pytest.mark.parametrize("seed", range(8))
OK = b"\x88"  # `:status: 200`


def pieces(data, random):
    at = 0
    while at < len(data):
        size = random.choice([1, 2, 8, 9, 10, 100, 5000, 70000])
        yield data[at : at + size]
        at += size


class Peer:
    """The server, and the transport that our connection writes to."""

    def __init__(self, seed=0, settings=None):
        self.random, self.written, self.aborted = Random(seed), b"", False
        self.server = h2.connection.H2Connection(h2.config.H2Configuration(client_side=False, header_encoding="utf-8"))
        self.server.initiate_connection()
        self.headers, self.bodies, self.complete, self.events = {}, defaultdict(bytes), [], []
        self.connection = http2.Connection("cluster:6443")
        self.connection.data_received(self.server.data_to_send())  # before `start`, as with the end of a handshake
        self.connection.start(self)
        self.pump()
        self.server.update_settings(settings or {})
        self.pump()

    def write(self, data):
        assert not self.aborted
        self.written += data

    def abort(self):
        self.aborted = True

    def is_closing(self):
        return self.aborted

    def read(self):
        written, self.written = self.written, b""
        for event in self.server.receive_data(written):
            self.events.append(event)
            if isinstance(event, h2.events.RequestReceived):
                self.headers[event.stream_id] = event.headers
            elif isinstance(event, h2.events.DataReceived):
                self.bodies[event.stream_id] += event.data
                self.server.acknowledge_received_data(event.flow_controlled_length, event.stream_id)
            elif isinstance(event, h2.events.StreamEnded):
                self.complete.append(event.stream_id)

    def send(self, data):
        for piece in pieces(data, self.random):
            self.connection.data_received(piece)

    def pump(self):
        self.read()
        while data := self.server.data_to_send():
            self.send(data)
            self.read()

    async def ask(self, method="GET", path="/", headers=(), body=b"", on_data=None):
        task = asyncio.create_task(self.connection.exchange(method, path, headers, body, on_data))
        await asyncio.sleep(0)
        self.pump()
        return task

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


async def outcome(task):
    """The answer or the TransportError, which must be there by now."""
    for _ in range(3):
        await asyncio.sleep(0)
    return task.exception() if isinstance(task.exception(), TransportError) else task.result()


def text(random, *sizes):
    size = random.choice(sizes)
    return random.randbytes(size).hex()[:size]


@seeds
async def test_requests_arrive_as_sent(seed):
    """Header blocks are reused while tokens rotate and the table fills, shifts and shrinks."""
    random = Random(seed)
    peer = Peer(seed, {SettingCodes.INITIAL_WINDOW_SIZE: random.choice([1000, 65535, 1 << 20])})
    tokens = [text(random, 0, 20, 900, 2040, 2100, 5000, 20000) for _ in range(4)]
    for turn in range(120):
        if turn == 60:
            peer.server.update_settings({SettingCodes.HEADER_TABLE_SIZE: [0, 100, 1500, 4096][seed % 4]})
            peer.pump()
        method, path = random.choice(["GET", "PUT", "PATCH"]), "/" + text(random, 5, 125, 126, 127, 400)
        headers = (("user-agent", "kubelet"), ("authorization", random.choice(tokens)))
        body = random.randbytes(random.choice([0, 0, 1, 300, MAX_FRAME, MAX_FRAME + 1, 70000]))
        task = await peer.ask(method, path, headers, body)
        number = peer.complete.pop()
        length = [("content-length", str(len(body)))] if body else []
        pseudo = [(":authority", "cluster:6443"), (":method", method), (":scheme", "https"), (":path", path)]
        assert (peer.headers[number], peer.bodies[number]) == ([*pseudo, *headers, *length], body)
        peer.server.send_headers(number, [(":status", "204")], end_stream=True)
        peer.pump()
        assert (await outcome(task)).status == 204


@seeds
async def test_interleaved_answers_arrive_as_sent(seed):
    random, peer = Random(seed), Peer(seed)
    tasks = {1 + 2 * index: await peer.ask() for index in range(60)}
    expected, unsent = {}, {}
    for number in random.sample(list(tasks), len(tasks)):
        if random.random() < 0.2:
            peer.server.send_headers(number, [(":status", "103")])
        wanted = {":status": random.choice(["200", "201", "404", "429"]), "retry-after": str(random.randrange(4))}
        noise = [(f"x-{random.randrange(9)}", text(random, 0, 1, 36, 500, 30000)) for _ in range(random.randrange(3))]
        peer.server.send_headers(number, [*wanted.items(), *noise])
        unsent[number] = random.randbytes(random.choice([0, 1, 5000, 50000]))
        expected[number] = (int(wanted[":status"]), wanted, unsent[number])
    while unsent:
        number, size = random.choice(list(unsent)), random.choice([0, 10, 9000])
        piece, unsent[number] = unsent[number][:size], unsent[number][size:]
        peer.server.send_data(number, piece, not unsent[number], pad_length=random.choice([None, 0, 255]))
        if not unsent[number]:
            del unsent[number]
    peer.pump()
    assert {number: await outcome(task) for number, task in tasks.items()} == expected
    assert peer.connection.idle


@seeds
def test_headers_decode_as_hpack_encodes_them(seed):
    random, encoder, decoder = Random(seed), hpack.Encoder(), HeaderDecoder()
    for _ in range(500):
        if random.random() < 0.01:
            encoder.header_table_size = random.choice([0, 200, 4096])
        wanted = {":status": str(random.randrange(200, 230)), "content-encoding": random.choice(["gzip", ""])}
        headers = [*wanted.items(), *((text(random, 1), text(random, 0, 1)) for _ in range(random.randrange(9)))]
        random.shuffle(headers)
        block = encoder.encode([(*one, random.random() < 0.1) for one in headers], huffman=random.random() < 0.5)
        assert decoder.decode(block) == wanted


async def answered(seed):
    """A request in flight, and its whole answer as bytes."""
    peer = Peer(seed)
    task = await peer.ask()
    peer.server.send_headers(1, [(":status", "200"), ("retry-after", "1"), ("audit-id", "abc")])
    peer.server.ping(b"12345678")
    peer.server.increment_flow_control_window(10)
    peer.server.update_settings({SettingCodes.MAX_CONCURRENT_STREAMS: 50})
    peer.server.send_data(1, b"first", pad_length=3)
    peer.server.send_data(1, b"second", end_stream=True)
    return peer, task, peer.server.data_to_send()


async def test_a_truncated_answer_is_never_taken_for_a_whole_one():
    peer, task, whole = await answered(0)
    peer.send(whole)
    assert (await outcome(task)).body == b"firstsecond"
    for length in range(len(whole)):
        peer, task, whole = await answered(length)
        peer.send(whole[:length])
        peer.connection.connection_lost(None)
        assert isinstance(await outcome(task), TransportError)


@seeds
async def test_damage_ends_in_an_answer_or_a_transport_error(seed):
    random = Random(seed)
    for _ in range(100):
        peer, task, whole = await answered(seed)
        damaged = bytearray(whole)
        for _ in range(random.randint(1, 4)):
            damaged[random.randrange(len(whole))] = random.choice([0, 1, 3, 7, 9, 0x7F, 0xFF, random.randrange(256)])
        peer.send(bytes(damaged))
        peer.connection.connection_lost(None)
        result = await outcome(task)
        assert isinstance(result, TransportError) or result.status >= 200


BROKEN = {
    "oversized frame": (frame(Frame.DATA, 0, 1, bytes(MAX_FRAME + 1))[:9], "over the agreed"),
    "endless headers": (frame(Frame.HEADERS, 0, 1, OK) + frame(Frame.CONTINUATION, 0, 1, OK * MAX_FRAME) * 64, "1 MiB"),
    "padding": (frame(Frame.DATA, PADDED, 1, b"\x05abc"), "padding"),
    "index past the table": (frame(Frame.HEADERS, END_HEADERS, 1, b"\xf0"), "malformed"),
    "endless integer": (frame(Frame.HEADERS, END_HEADERS, 1, b"\xff" * 100), "malformed"),
    "string past the block": (frame(Frame.HEADERS, END_HEADERS, 1, b"\x08\x7f\xff\xff\x03200"), "malformed"),
    "data before headers": (frame(Frame.DATA, END_STREAM, 1, b"{}"), "without a status"),
    "short reset": (frame(Frame.RST_STREAM, 0, 1, b"\0"), "malformed"),
    "HTTP/1.1": (b"HTTP/1.1 400 Bad Request\r\n\r\n", "over the agreed"),
}


@pytest.mark.parametrize("name", BROKEN)
async def test_a_broken_peer_is_dropped_at_once(name):
    data, message = BROKEN[name]
    peer = Peer()
    task = await peer.ask()
    peer.send(data)
    assert message in str(await outcome(task))
    assert peer.aborted and not peer.connection.has_room


async def test_a_watch_outlasts_its_windows(monkeypatch):
    monkeypatch.setattr(http2, "STREAM_WINDOW", 100_000)
    monkeypatch.setattr(http2, "CONNECTION_WINDOW", 300_000)
    peer, received = Peer(), []
    await peer.ask(on_data=received.append)
    peer.server.send_headers(1, [(":status", "200")])
    for _ in range(100):
        peer.server.send_data(1, bytes(MAX_FRAME))  # raises if we have not made room
        peer.pump()
    assert received == [bytes(MAX_FRAME)] * 100


async def test_goaway_spares_accepted_streams_and_marks_the_rest_as_safe_to_repeat():
    peer = Peer()
    accepted, late = await peer.ask(), await peer.ask()
    peer.send(frame(Frame.GOAWAY, 0, 0, (1).to_bytes(4) + bytes(4)))
    assert isinstance(await outcome(late), NotProcessedError)
    assert not peer.connection.has_room and not peer.aborted
    peer.send(frame(Frame.HEADERS, END_HEADERS, 1, OK) + frame(Frame.DATA, END_STREAM, 1, b"still here"))
    assert (await outcome(accepted)).body == b"still here"
    assert peer.aborted


@pytest.mark.parametrize("goodbye", [frame(Frame.GOAWAY, 0, 0, bytes(8)), None], ids=["GOAWAY", "closed"])
async def test_a_connection_that_ends_with_its_handshake_takes_no_request(goodbye):
    connection = http2.Connection("cluster")
    connection.data_received(goodbye) if goodbye else connection.connection_lost(None)
    connection.start(Peer())
    assert isinstance(
        await outcome(asyncio.create_task(connection.exchange("GET", "/", (), b"", None))), NotProcessedError
    )


async def test_cancelled_watches_free_their_streams():
    peer = Peer(settings={SettingCodes.MAX_CONCURRENT_STREAMS: 2})
    await peer.ask()
    for _ in range(10):
        assert peer.connection.has_room
        watch = await peer.ask()
        assert not peer.connection.has_room
        watch.cancel()
        await asyncio.wait([watch])
    peer.pump()
    assert len(peer.seen(h2.events.StreamReset)) == 10


async def test_a_quiet_connection_is_pinged_and_a_silent_one_closed(monkeypatch):
    monkeypatch.setattr(http2, "PING_AFTER", 0.02)
    monkeypatch.setattr(http2, "PING_TIMEOUT", 0.02)
    peer = Peer()
    watch = await peer.ask()
    while len(peer.seen(h2.events.PingReceived)) < 3:
        await asyncio.sleep(0)
        peer.pump()
    assert not watch.done()
    with pytest.raises(TransportError, match="went silent"):
        await watch


async def test_nothing_is_written_to_a_transport_that_is_already_lost():
    peer = Peer()
    watch = await peer.ask()
    peer.abort()
    watch.cancel()
    with pytest.raises(asyncio.CancelledError):
        await watch
    assert not peer.written


async def test_the_end_of_the_servers_bytes_fails_open_requests():
    peer = Peer()
    request = await peer.ask()
    peer.connection.eof_received()
    with pytest.raises(TransportError, match="the server closed the connection"):
        await request
    assert not peer.connection.accepting

"""Streams over a connection that the test scripts, on virtual time: limits, back-pressure and timeouts."""

import asyncio
import base64
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import pytest

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.server.streams.channels import V4, V4_BASE64, V5, ChannelConnection
from hollownode.node.kubelet.server.streams.limits import CHUNK, IDLE_SECONDS, MAX_STREAMS, MAX_UNREAD, FramingError
from hollownode.node.kubelet.server.streams.port_forward import pair_up
from hollownode.node.kubelet.server.streams.spdy import SpdyConnection
from tests.node.kubelet.server.streams.spdy_client import Opener, data, parse, ping, reset
from tests.virtual import on_virtual_time

pytestmark = on_virtual_time


class Client:
    def __init__(self, *messages, protocol=V4):
        self.protocol, self.base64 = protocol, protocol == V4_BASE64
        self.unsent, self.received, self.reads, self.pings = asyncio.Queue(), [], asyncio.Event(), 0
        self.reads.set()
        self.say(*messages)

    def say(self, *messages):
        for message in messages:
            self.unsent.put_nowait(message)

    @property
    def frames(self):
        return parse(b"".join(self.received))

    async def receive(self):
        return await self.unsent.get()

    async def send(self, message):
        await self.reads.wait()
        self.received.append(message)

    async def ping(self):
        self.pings += 1

    async def part(self):
        pass


def spdy(client):
    return SpdyConnection(client, Pacer(), lambda headers: "unwanted" not in headers)


async def for_ever():
    await asyncio.Event().wait()


async def read_all(stream):
    content = b""
    while more := await stream.read():
        content += more
    return content


async def test_streams_are_accepted_or_refused_and_all_is_sent_before_the_goodbye():
    opener = Opener()
    client = Client(opener(1, streamtype="stdin"), opener(3, unwanted=""), opener(3), opener(4), ping(7), ping(2))
    client.say(data(3, b"lost"), data(1, b"hi", fin=True), data(1, b"late"))
    connection = spdy(client)

    async def shout():
        stream = await connection.opened.get()
        await stream.write((await read_all(stream)).upper())

    await connection.serve(shout)
    assert client.frames[0][:2] == ("reply", 1)
    assert client.frames[1:] == [
        *(("reset", stream, status.to_bytes(4)) for stream, status in ((3, 3), (3, 1), (4, 1))),
        ("ping", 7, b""),
        ("data", 1, b"HI"),
        ("fin", 1, b""),
        ("goaway", 3, bytes(4)),
    ]


async def test_streams_beyond_the_limit_are_refused_until_one_is_closed(tasks):
    opener, last = Opener(), 2 * MAX_STREAMS + 1
    connection = spdy(client := Client(b"".join(map(opener, range(1, last + 1, 2)))))
    tasks.start("connection", connection.serve(for_ever))
    await asyncio.sleep(1)
    await (await connection.opened.get()).close()
    client.say(opener(last + 2))
    await asyncio.sleep(1)
    assert [kind for kind, *_ in client.frames] == ["reply"] * MAX_STREAMS + ["reset", "fin", "reply"]


async def test_unread_input_stops_the_reading_and_the_client_is_probed_meanwhile(tasks):
    client = Client(*[b"\0" + bytes(MAX_UNREAD // 4), b"\1" + bytes(MAX_UNREAD)] * 10)
    connection = ChannelConnection(client, Pacer(), [True, False])
    tasks.start("connection", connection.serve(for_ever))
    await asyncio.sleep(11)
    assert (client.unsent.qsize(), client.pings) == (13, 2)
    client.say(None)
    assert len(await read_all(connection.streams[0])) == MAX_UNREAD // 4 * 10


async def test_a_client_that_does_not_read_stops_the_writer_until_it_resets_the_stream(tasks):
    connection, written = spdy(client := Client(Opener()(1))), 0
    client.reads.clear()

    async def flood():
        nonlocal written
        stream = await connection.opened.get()
        with suppress(ConnectionResetError):
            while True:
                await stream.write(bytes(CHUNK))
                written += 1

    serving = tasks.start("connection", connection.serve(flood))
    await asyncio.sleep(60)
    assert 0 < written < 8
    client.say(reset(1))
    client.reads.set()
    await serving
    assert [kind for kind, *_ in client.frames] == ["reply", *["data"] * written, "goaway"]


async def test_a_connection_ends_four_hours_after_its_last_frame_and_leaves_no_task():
    loop, client, before = asyncio.get_running_loop(), Client(), asyncio.all_tasks()
    loop.call_later(1000, client.say, ping(1))
    began = loop.time()
    with pytest.raises(TimeoutError):
        await spdy(client).serve(for_ever)
    assert loop.time() - began == pytest.approx(1000 + IDLE_SECONDS, abs=1)
    assert asyncio.all_tasks() == before


async def test_half_a_pair_is_closed_after_30_seconds_and_two_of_a_kind_at_once(tasks):
    opener = Opener()
    client = Client(*(opener(2 * n + 1, streamtype="error", port="80", requestid=id) for n, id in enumerate("abb")))
    connection = spdy(client)
    tasks.start("connection", connection.serve(lambda: pair_up(SimpleNamespace(), connection)))
    await asyncio.sleep(29)
    assert list(connection.streams) == [1]
    assert ("data", 3, b"error processing stream for request b: error stream already assigned") in client.frames
    await asyncio.sleep(2)
    assert client.frames[-2:] == [("data", 1, b"(request=a) timed out waiting for streams"), ("fin", 1, b"")]


@pytest.mark.parametrize("protocol", [V4, V4_BASE64, V5])
async def test_each_channel_gets_its_own_bytes_whatever_else_arrives(protocol):
    for seed in range(30):
        random, client, meant, closed = Random(seed), Client(protocol=protocol), [b"", b"", b""], set()
        for _ in range(20):
            channel, content = random.choice([0, 1, 2, 2, 9]), random.randbytes(random.randrange(9))
            if random.random() < 0.1:
                client.say(b"", bytes([255, channel]) if not client.base64 else b"!")
                closed |= {channel} if protocol == V5 else set()
                continue
            client.say(b"%d%s" % (channel, base64.b64encode(content)) if client.base64 else bytes([channel]) + content)
            if channel in {0, 2} - closed:
                meant[channel] += content
        client.say(None)
        connection = ChannelConnection(client, Pacer(), [True, False, True])
        await connection.serve(for_ever)
        assert [await read_all(stream) for stream in connection.streams.values()] == meant, seed


@pytest.mark.parametrize(("protocol", "message"), [(V5, b"\xff"), (V5, b"\xff\0\0"), (V4_BASE64, b"0a")])
async def test_a_malformed_message_ends_the_connection(protocol, message):
    with pytest.raises(FramingError):
        await ChannelConnection(Client(message, protocol=protocol), Pacer(), [True]).serve(for_ever)


async def test_frames_in_any_order_never_get_data_for_a_stream_that_was_not_accepted():
    for seed in range(40):
        random, opener, client = Random(seed), Opener(), Client()
        for step in range(30):
            stream, fin = random.randrange(step + 1), random.random() < 0.3
            kind = random.choice(["data", "error"])
            others = [data(stream, b"x", fin), data(stream, b"y"), reset(stream), ping(stream)]
            client.say(opener(step, fin, streamtype=kind) if random.random() < 0.4 else random.choice(others))
        client.say(None)
        connection = spdy(client)

        async def echo(connection=connection):
            while stream := await connection.opened.get():
                with suppress(ConnectionResetError):
                    await stream.write(await stream.read())
                await stream.close()

        await connection.serve(echo)
        live = set()
        for kind, stream, _ in client.frames:
            assert kind not in ("data", "fin") or stream in live, seed
            live = live | {stream} if kind == "reply" else live - {stream} if kind == "fin" else live
        assert client.frames[-1][0] == "goaway" and not connection.streams

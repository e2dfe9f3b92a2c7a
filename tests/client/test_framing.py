"""Protobuf envelopes and watch streams, cut and damaged at random."""

from random import Random

import pytest

from hollownode.client import protobuf
from hollownode.client.errors import TransportError
from hollownode.client.messages import CLASSES

seeds = pytest.mark.parametrize("seed", range(8))


def pod(random, size):
    metadata = {
        "name": f"pod-{random.randrange(999)}",
        "creationTimestamp": "2025-01-02T03:04:05Z",
        "annotations": {"note": "é" * size},
    }
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"nodeName": "node"}}


def framed(change, value):
    event = CLASSES["WatchEvent"](type=change, object={"raw": protobuf.encode(value)}).SerializeToString()
    return len(event).to_bytes(4) + event


def read(decoder, data):
    return [(change, item.decode()["metadata"]) for change, item in decoder.feed(data)]


@seeds
def test_events_do_not_depend_on_where_the_stream_is_cut(seed):
    random, decoder = Random(seed), protobuf.WatchDecoder()
    sent = [(random.choice(["ADDED", "DELETED"]), pod(random, random.choice([0, 100, 40000]))) for _ in range(40)]
    stream, received, at = b"".join(framed(*event) for event in sent), [], 0
    while at < len(stream):
        size = random.choice([0, 1, 3, 4, 5, 200, 16384])
        received += read(decoder, stream[at : at + size])
        at += size
    assert received == [(change, value["metadata"]) for change, value in sent]


def test_a_truncated_event_is_held_back():
    value = pod(Random(0), 10)
    event = framed("ADDED", value)
    for length in range(len(event)):
        decoder = protobuf.WatchDecoder()
        assert read(decoder, event + event[:length]) == [("ADDED", value["metadata"])]
        assert read(decoder, event[length:]) == [("ADDED", value["metadata"])]


def test_an_oversized_event_is_refused_before_it_arrives():
    assert protobuf.WatchDecoder().feed(protobuf.MAX_WATCH_FRAME.to_bytes(4)) == []
    for start in ((protobuf.MAX_WATCH_FRAME + 1).to_bytes(4), b'{"type":"ADDED"'):
        with pytest.raises(TransportError, match="over 16 MiB"):
            protobuf.WatchDecoder().feed(start)


def test_a_truncated_object_is_refused():
    body = protobuf.encode(pod(Random(0), 10))
    after_type, after_object = body.index(b"Pod") + 3, len(body) - 4  # protobuf may end after any field
    for length in set(range(after_object)) - {after_type}:
        with pytest.raises(TransportError):
            protobuf.unwrap(body[:length]).decode()


@seeds
def test_damage_raises_nothing_but_transport_errors(seed):
    random, refused = Random(seed), 0
    for _ in range(1000):
        damaged = bytearray(framed("ADDED", pod(random, 5)))
        for _ in range(random.randint(1, 3)):
            damaged[random.randrange(4, len(damaged))] = random.choice([0, 0x80, 0xFF, random.randrange(256)])
        try:
            for _, item in protobuf.WatchDecoder().feed(bytes(damaged)):
                item.decode()
        except TransportError:
            refused += 1
    assert refused > 300


@pytest.mark.parametrize("seconds", [2**40, 2**62, -(2**62)])
def test_an_impossible_time_is_a_transport_error(seconds):
    raw = CLASSES["Pod"](metadata={"creationTimestamp": {"seconds": seconds}}).SerializeToString()
    with pytest.raises(TransportError, match="malformed Pod"):
        protobuf.Encoded("Pod", raw).decode()

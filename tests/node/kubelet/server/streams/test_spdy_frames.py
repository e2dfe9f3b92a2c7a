"""SPDY's framing, with seeded random cases."""

import zlib
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from hollownode.node.kubelet.server.streams.limits import MAX_FRAME, MAX_HEADERS, FramingError
from hollownode.node.kubelet.server.streams.spdy_dictionary import DICTIONARY
from hollownode.node.kubelet.server.streams.spdy_frames import (
    GoAway,
    RstStream,
    SpdyPing,
    SpdyReader,
    SpdyReplies,
    StreamData,
    SynStream,
)
from tests.node.kubelet.server.streams.spdy_client import Opener, control, data, header_block, parse, ping, reset


def conversation(random):
    """Pairs of a frame's bytes and its meaning."""
    opener = Opener()
    for _ in range(random.randrange(1, 20)):
        stream, fin, content = random.randrange(1, 2**31), random.random() < 0.3, random.randbytes(random.randrange(99))
        headers = {f"h{index}": random.randbytes(random.randrange(9)).hex() for index in range(random.randrange(4))}
        match random.randrange(7):
            case 0:
                yield opener(stream, fin, **headers), SynStream(stream, headers, fin)
            case 1:
                packed = opener.pack(header_block(headers))
                yield control(8, stream.to_bytes(4) + packed, fin), StreamData(stream, b"", fin)
            case 2:
                yield data(stream, content, fin), StreamData(stream, content, fin)
            case 3:
                yield reset(stream), RstStream(stream)
            case 4:
                yield ping(stream), SpdyPing(stream)
            case 5:
                yield control(7, bytes(8)), GoAway()
            case 6:
                yield control(random.choice([4, 9, 77]), content), None


def read(sent, random=None):
    """The frames up to an error, each with its type, since tuples of different types can be equal."""
    cuts = sorted(random.choices(range(len(sent) + 1), k=random.randrange(30))) if random else []
    reader, frames = SpdyReader(), []
    with suppress(FramingError):
        for start, end in pairwise([0, *cuts, len(sent)]):
            for frame in reader.feed(sent[start:end]):
                frames.append((type(frame), frame))
        return frames
    return [*frames, FramingError]


def test_the_dictionary_has_the_checksum_by_which_clients_name_it():
    assert zlib.adler32(DICTIONARY) == 0xE3C6A7C2


def test_frames_mean_the_same_however_they_are_cut():
    for seed in range(200):
        sent, meant = zip(*conversation(random := Random(seed)), strict=True)
        assert read(b"".join(sent), random) == [(type(frame), frame) for frame in meant], seed


def test_damage_causes_no_error_but_ours_and_spares_the_frames_before_it():
    refused = 0
    for seed in range(600):
        sent, meant = zip(*conversation(random := Random(seed)), strict=True)
        whole = random.randrange(len(sent))
        rest = bytearray(b"".join(sent[whole:]))
        for _ in range(random.randrange(1, 4)):
            at = random.randrange(len(rest) + 1)
            rest[at : at + random.randrange(3)] = random.randbytes(random.randrange(3))
        frames = read(b"".join(sent[:whole]) + rest, random)
        assert frames[:whole] == [(type(frame), frame) for frame in meant[:whole]], seed
        refused += FramingError in frames
    assert 100 < refused < 600


def test_damaged_headers_are_refused_unless_they_still_add_up():
    for seed in range(300):
        random, block = Random(seed), bytearray(header_block({"streamtype": "data", "port": "80"}))
        block[at := random.randrange(len(block))] ^= random.randrange(1, 256)
        is_length = at < 8 or 18 <= at < 22 or 26 <= at < 30 or 34 <= at < 38
        assert (read(Opener()(1, block=bytes(block))) == [FramingError]) == is_length, seed


@pytest.mark.parametrize(
    "sent",
    [
        pytest.param(b"\0\0\0\1\0" + (MAX_FRAME + 1).to_bytes(3), id="a data frame, before its body arrives"),
        pytest.param(control(4, bytes(MAX_HEADERS + 1))[:8], id="a control frame, before its body arrives"),
        pytest.param(Opener()(1, big="a" * MAX_HEADERS), id="headers that are small until decompressed"),
        pytest.param(control(8, bytes(4) + Opener().pack(bytes(10**6))), id="the same in a frame that we skip"),
        pytest.param(Opener()(1, block=b"\xff\xff\xff\xff"), id="four billion headers"),
        pytest.param(control(1, bytes(10) + zlib.compress(bytes(4))), id="an end of compression"),
        pytest.param(control(3, bytes(4)), id="too short"),
        pytest.param(b"\x80\2" + ping(1)[2:], id="SPDY/2"),
    ],
)
def test_what_is_refused(sent):
    assert read(sent) == [FramingError]


def test_the_largest_frames_pass():
    frames = read(data(1, bytes(MAX_FRAME)) + Opener()(3, big="a" * (MAX_HEADERS - 15)))
    assert [kind for kind, _ in frames] == [StreamData, SynStream]


def test_replies_are_one_zlib_stream_of_empty_headers():
    replies, inflater = SpdyReplies(), zlib.decompressobj(zdict=DICTIONARY)
    frames = parse(b"".join(map(replies.accepting, (1, 3, 5))))
    assert [(kind, stream, inflater.decompress(packed)) for kind, stream, packed in frames] == [
        ("reply", stream, bytes(4)) for stream in (1, 3, 5)
    ]

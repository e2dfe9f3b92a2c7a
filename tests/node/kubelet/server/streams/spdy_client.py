"""The frames that a SPDY client writes and reads, made without the server's code."""

import struct
import zlib

from hollownode.node.kubelet.server.streams.spdy_dictionary import DICTIONARY

NAMES = {2: "reply", 3: "reset", 6: "ping", 7: "goaway"}


def control(kind, body, flags=0):
    return struct.pack(">HHB", 0x8003, kind, flags) + len(body).to_bytes(3) + body


def data(stream, content=b"", fin=False):
    return struct.pack(">IB", stream, fin) + len(content).to_bytes(3) + content


def ping(number):
    return control(6, number.to_bytes(4))


def reset(stream):
    return control(3, struct.pack(">II", stream, 5))


def header_block(headers):
    texts = (text.encode() for pair in headers.items() for text in pair)
    return len(headers).to_bytes(4) + b"".join(len(text).to_bytes(4) + text for text in texts)


class Opener:
    def __init__(self):
        self._deflater = zlib.compressobj(zdict=DICTIONARY)

    def pack(self, block):
        return self._deflater.compress(block) + self._deflater.flush(zlib.Z_SYNC_FLUSH)

    def __call__(self, stream, fin=False, block=None, **headers):
        packed = self.pack(header_block(headers) if block is None else block)
        return control(1, struct.pack(">IIH", stream, 0, 0) + packed, fin)


def parse(sent):
    """What a server has sent, as (kind, stream, content)."""
    frames = []
    while sent:
        first, length = int.from_bytes(sent[:4]), int.from_bytes(sent[5:8])
        body, fin, sent = sent[8 : 8 + length], sent[4], sent[8 + length :]
        if first >> 31:
            frames.append((NAMES[first & 0xFFFF], int.from_bytes(body[:4]), body[4:]))
        else:
            frames.append(("fin" if fin else "data", first, body))
    return frames

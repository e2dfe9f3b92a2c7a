"""One HTTP/2 connection to the apiserver."""

import asyncio
import struct
import threading
from dataclasses import dataclass, field
from functools import partial
from typing import cast

from hpack import Encoder, NeverIndexedHeaderTuple

from hollownode.client.errors import ClosedError, NotProcessedError, TransportError
from hollownode.client.transport import frames
from hollownode.client.transport.exchange import Headers, OnData, Response
from hollownode.client.transport.frames import ACK, END_HEADERS, END_STREAM, MAX_FRAME, Frame, Setting, frame
from hollownode.client.transport.gzip_stream import decoding
from hollownode.client.transport.slow_reading import SlowReader

# These values match Go's HTTP/2 transport as client-go configures it.
STREAM_WINDOW = 4 << 20
CONNECTION_WINDOW = 1 << 30
PING_AFTER, PING_TIMEOUT = 30, 15
MAX_HEADER_BLOCK = 1 << 20
LAST_STREAM = 2**31 - 1
_DATA, _HEADERS = int(Frame.DATA), int(Frame.HEADERS)  # an enum is slow to look up


class _Scratch(threading.local):
    """One read buffer for all connections of an event loop. Without it, every read would allocate 256 KiB."""

    def __init__(self) -> None:
        self.buffer = memoryview(bytearray(256 << 10))


_SCRATCH = _Scratch()


@dataclass(slots=True)
class _Stream:
    done: asyncio.Future[Response]
    on_data: OnData | None
    unsent: bytes
    send_window: int
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    pieces: list[bytes] = field(default_factory=list)
    received: int = 0
    slow_reader: SlowReader | None = None


class Connection(asyncio.BufferedProtocol):
    def __init__(self, authority: str) -> None:
        self._authority = authority
        self.read_rate: float | None = None
        """The bytes a second at which each answer is read."""
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport | None = None
        self._health_check: asyncio.TimerHandle | None = None
        self._reader, self._decoder, self._encoder = frames.FrameReader(), frames.HeaderDecoder(), Encoder()
        self._blocks: dict[tuple[str, Headers], tuple[bytes, bytes]] = {}
        self._streams: dict[int, _Stream] = {}
        self._next_stream, self._max_streams = 1, 100
        self._send_window = self._initial_send_window = 65535
        self._received = 0
        self._header_block, self._header_flags = b"", 0
        self._last_read = self._loop.time()
        self.accepting = True
        """False once it is closed, or only finishing its streams."""

    def start(self, transport: asyncio.BaseTransport) -> None:
        """Call once TLS has agreed on HTTP/2."""
        if not self.accepting:
            return
        self._transport = cast(asyncio.Transport, transport)
        settings = struct.pack(">HIHI", Setting.ENABLE_PUSH, 0, Setting.INITIAL_WINDOW_SIZE, STREAM_WINDOW)
        window = _window_update(0, CONNECTION_WINDOW)
        self._write(frames.PREFACE + frame(Frame.SETTINGS, 0, 0, settings) + window)
        self._health_check = self._loop.call_later(PING_AFTER, self._check_health)
        self.data_received(b"")

    @property
    def has_room(self) -> bool:
        return self.accepting and len(self._streams) < self._max_streams

    @property
    def idle(self) -> bool:
        return not self._streams

    async def exchange(self, method: str, path: str, headers: Headers, body: bytes, on_data: OnData | None) -> Response:
        if not self.accepting:  # the connection closed right after its handshake
            raise NotProcessedError("the server closed the connection")
        number = self._next_stream
        self._next_stream += 2
        self.accepting &= self._next_stream <= LAST_STREAM
        stream = self._streams[number] = _Stream(self._loop.create_future(), on_data, body, self._initial_send_window)
        block = self._encode_headers(method, path, headers, len(body))
        self._write(_header_frames(number, block, not body) + self._data_frames(number, stream))
        if self.read_rate:
            stream.slow_reader = SlowReader(self.read_rate, partial(self._acknowledge, number))
        try:
            response = await stream.done
            if stream.slow_reader:
                await stream.slow_reader.finish()
            return response
        finally:
            if stream.slow_reader:
                stream.slow_reader.close()
            del stream  # it holds any error, which would be in a reference cycle with its own traceback
            self._abandon(number)
            if not self.accepting and not self._streams:
                self.close()

    def close(self, failure: str = "") -> None:
        self.accepting = False
        if self._health_check:
            self._health_check.cancel()
            self._health_check = None
        if self._transport:
            self._transport.abort()
            # Break the reference cycle, or the TLS state would stay until a full garbage collection.
            self._transport = None
        for number in list(self._streams):
            self._fail(number, TransportError(failure) if failure else ClosedError("the connection was closed"))

    # Sending.

    def _write(self, data: bytes) -> None:
        # We hear of a lost connection a turn or two late, and the event loop logs writes made meanwhile.
        if self._transport and not self._transport.is_closing():
            self._transport.write(data)

    def _encode_headers(self, method: str, path: str, headers: Headers, length: int) -> bytes:
        """Only the path and content-length vary. They stay out of the HPACK table, so the rest can be cached."""
        parts = self._blocks.get((method, headers))
        if parts is None:
            table = self._encoder.header_table
            newest = table.dynamic_entries[0] if table.dynamic_entries else None
            resized = table.resized
            before = [(":authority", self._authority), (":method", method), (":scheme", "https")]
            after = [NeverIndexedHeaderTuple(*header) if len(header[1]) > 2048 else header for header in headers]
            parts = self._encoder.encode(before, huffman=False), self._encoder.encode(after, huffman=False)
            if resized or (table.dynamic_entries[0] if table.dynamic_entries else None) is not newest:
                self._blocks.clear()  # new entries have shifted every index
            else:
                self._blocks[method, headers] = parts
        varying = frames.literal(frames.PATH, path)
        return parts[0] + varying + parts[1] + (frames.literal(frames.CONTENT_LENGTH, str(length)) if length else b"")

    def _data_frames(self, number: int, stream: _Stream) -> bytes:
        """As much of the body as flow control allows."""
        out = b""
        while stream.unsent and (size := min(len(stream.unsent), stream.send_window, self._send_window, MAX_FRAME)) > 0:
            piece, stream.unsent = stream.unsent[:size], stream.unsent[size:]
            stream.send_window -= size
            self._send_window -= size
            out += frame(_DATA, 0 if stream.unsent else END_STREAM, number, piece)
        return out

    def _resume_sending(self) -> None:
        for number, stream in self._streams.items():
            if stream.unsent:
                self._write(self._data_frames(number, stream))

    def _acknowledge(self, number: int, count: int) -> None:
        self._write(_window_update(number, count))

    def _abandon(self, number: int) -> None:
        if self._streams.pop(number, None):
            self._write(frame(Frame.RST_STREAM, 0, number, frames.CANCEL.to_bytes(4)))

    def _fail(self, number: int, error: Exception) -> None:
        stream = self._streams.pop(number, None)
        if stream and not stream.done.done():
            stream.done.set_exception(error)

    def _check_health(self, pinged_at: float | None = None) -> None:
        now = self._loop.time()
        if pinged_at is not None and self._last_read < pinged_at:
            self.close("the connection went silent")
        elif (wait := self._last_read + PING_AFTER - now) > 0.01:
            self._health_check = self._loop.call_later(wait, self._check_health)
        else:
            self._write(frame(Frame.PING, 0, 0, bytes(8)))
            self._health_check = self._loop.call_later(PING_TIMEOUT, self._check_health, now)

    # Receiving.

    def eof_received(self) -> None:
        self.connection_lost(None)

    def connection_lost(self, exc: Exception | None) -> None:
        self.close(f"the connection was lost: {exc}" if exc else "the server closed the connection")

    def get_buffer(self, sizehint: int) -> memoryview:
        return _SCRATCH.buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.data_received(bytes(_SCRATCH.buffer[:nbytes]))

    def data_received(self, data: bytes) -> None:
        self._last_read = self._loop.time()
        if not self._health_check:
            self._reader.keep(data)  # the server's SETTINGS can arrive with the end of the handshake
            return
        try:
            for kind, flags, number, payload in self._reader.feed(data):
                if self._health_check and (handle := _HANDLERS.get(kind)):
                    handle(self, flags, number, payload)
        except TransportError as error:
            self.close(str(error))
        except struct.error:
            self.close("the server sent a malformed HTTP/2 frame")

    def _on_data(self, flags: int, number: int, payload: bytes) -> None:
        self._received += len(payload)
        if self._received > CONNECTION_WINDOW // 2:
            self._write(_window_update(0, self._received))
            self._received = 0
        if not (stream := self._streams.get(number)):
            return
        stream.received += len(payload)
        if stream.slow_reader:
            stream.slow_reader.receive(len(payload))
        elif stream.received > STREAM_WINDOW // 2:
            self._acknowledge(number, stream.received)
            stream.received = 0
        data = frames.unpadded(flags, payload)
        if stream.status != 200 or not stream.on_data:
            stream.pieces.append(data)
        elif not stream.done.done():
            try:
                stream.on_data(data)
            except Exception as error:
                stream.done.set_exception(error)  # `exchange` then resets the stream
        if flags & END_STREAM:
            self._finish(number, stream)

    def _on_headers(self, flags: int, number: int, payload: bytes) -> None:
        self._header_block, self._header_flags = b"", flags
        self._on_continuation(flags, number, frames.unpadded(flags, payload)[5 if flags & frames.PRIORITY else 0 :])

    def _on_continuation(self, flags: int, number: int, payload: bytes) -> None:
        self._header_block += payload
        if len(self._header_block) > MAX_HEADER_BLOCK:
            raise TransportError("the server sent over 1 MiB of headers")
        if not flags & END_HEADERS:
            return
        # Decode even for an abandoned stream, to keep the HPACK table in step with the server's.
        headers, self._header_block = self._decoder.decode(self._header_block), b""
        if stream := self._streams.get(number):
            if stream.status < 200:
                status = headers.get(":status", "")
                if not (status.isdecimal() and len(status) == 3):
                    raise TransportError("the server sent a response without a status")
                stream.status, stream.headers = int(status), headers
                stream.on_data = stream.on_data and decoding(stream.on_data, headers)
            if self._header_flags & END_STREAM:
                self._finish(number, stream)

    def _finish(self, number: int, stream: _Stream) -> None:
        if stream.status < 200:
            raise TransportError("the server sent a response without a status")
        if not stream.unsent:
            del self._streams[number]
        if not stream.done.done():
            stream.done.set_result(Response(stream.status, stream.headers, b"".join(stream.pieces)))

    def _on_reset(self, flags: int, number: int, payload: bytes) -> None:
        (code,) = struct.unpack(">I", payload)
        failure = NotProcessedError if code == frames.REFUSED_STREAM else TransportError
        self._fail(number, failure(f"the server reset the stream (code {code})"))

    def _on_settings(self, flags: int, number: int, payload: bytes) -> None:
        if flags & ACK:
            return
        for setting, value in struct.iter_unpack(">HI", payload):
            if setting == Setting.MAX_CONCURRENT_STREAMS:
                self._max_streams = value
            elif setting == Setting.HEADER_TABLE_SIZE and value < self._encoder.header_table_size:
                self._encoder.header_table_size = value
                self._blocks.clear()
            elif setting == Setting.INITIAL_WINDOW_SIZE:
                for stream in self._streams.values():
                    stream.send_window += value - self._initial_send_window
                self._initial_send_window = value
        self._write(frame(Frame.SETTINGS, ACK, 0))
        self._resume_sending()

    def _on_ping(self, flags: int, number: int, payload: bytes) -> None:
        if not flags & ACK:
            self._write(frame(Frame.PING, ACK, 0, payload))

    def _on_goaway(self, flags: int, number: int, payload: bytes) -> None:
        """Streams that the server has accepted, watches among them, carry on here. New ones go elsewhere."""
        (last,) = struct.unpack_from(">I", payload)
        self.accepting = False
        for unprocessed in [one for one in self._streams if one > last]:
            self._fail(unprocessed, NotProcessedError("the server is closing the connection"))
        if not self._streams:
            self.close()

    def _on_window_update(self, flags: int, number: int, payload: bytes) -> None:
        (increment,) = struct.unpack(">I", payload)
        if not number:
            self._send_window += increment
        elif stream := self._streams.get(number):
            stream.send_window += increment
        self._resume_sending()


_HANDLERS = {
    int(Frame.DATA): Connection._on_data,
    int(Frame.HEADERS): Connection._on_headers,
    int(Frame.CONTINUATION): Connection._on_continuation,
    int(Frame.RST_STREAM): Connection._on_reset,
    int(Frame.SETTINGS): Connection._on_settings,
    int(Frame.PING): Connection._on_ping,
    int(Frame.GOAWAY): Connection._on_goaway,
    int(Frame.WINDOW_UPDATE): Connection._on_window_update,
}


def _window_update(number: int, increment: int) -> bytes:
    return frame(Frame.WINDOW_UPDATE, 0, number, increment.to_bytes(4))


def _header_frames(number: int, block: bytes, end_stream: bool) -> bytes:
    out, kind, flags = b"", _HEADERS, END_STREAM if end_stream else 0
    while len(block) > MAX_FRAME:
        out += frame(kind, flags, number, block[:MAX_FRAME])
        block, kind, flags = block[MAX_FRAME:], Frame.CONTINUATION, 0
    return out + frame(kind, flags | END_HEADERS, number, block)

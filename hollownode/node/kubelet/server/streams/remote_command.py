"""The protocol of exec and attach: standard streams, and one more on which the outcome is sent."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import orjson
from aiohttp import web

from hollownode.kube.objects import Json
from hollownode.node.kubelet.server.streams.call import StreamCall
from hollownode.node.kubelet.server.streams.channels import V4, V4_BASE64, V5, ChannelConnection
from hollownode.node.kubelet.server.streams.limits import CREATION_SECONDS
from hollownode.node.kubelet.server.streams.multiplexer import ByteStream
from hollownode.node.kubelet.server.streams.spdy import STREAM_TYPE, SpdyConnection
from hollownode.node.kubelet.server.streams.upgrade import is_websocket, to_spdy, to_websocket, websocket_protocols

V1, V2, V3 = "channel.k8s.io", "v2.channel.k8s.io", "v3.channel.k8s.io"
_CHANNELS = ("stdin", "stdout", "stderr", "error", "resize")
_PARAMETERS = {"stdin": "input", "stdout": "output", "stderr": "error"}


class StreamOptions(NamedTuple):
    names: list[str]
    """The standard streams that the client wants."""
    tty: bool


def stream_options(request: web.BaseRequest) -> StreamOptions:
    tty = request.query.get("tty") == "1"
    asked = (name for name, parameter in _PARAMETERS.items() if request.query.get(parameter) == "1")
    if not (names := [name for name in asked if not (tty and name == "stderr")]):
        raise web.HTTPBadRequest(text="you must specify at least 1 of stdin, stdout, stderr")
    return StreamOptions(names, tty)


@dataclass(frozen=True, slots=True)
class Stdio:
    """The client's end of a process. Text keeps bytes that are not UTF-8 as surrogates."""

    streams: Mapping[str, ByteStream]
    tty: bool

    @property
    def stdin(self) -> ByteStream | None:
        return self.streams.get("stdin")

    async def write(self, text: str, stderr: bool = False) -> None:
        if stream := self.streams.get("stderr" if stderr and not self.tty else "stdout"):
            await stream.write(as_bytes(text.replace("\n", "\r\n") if self.tty else text))


def as_bytes(text: str) -> bytes:
    try:
        return text.encode(errors="surrogateescape")
    except UnicodeEncodeError:
        return text.encode(errors="replace")


async def remote_command(
    call: StreamCall, options: StreamOptions, process: Callable[[Stdio], Awaitable[int]]
) -> web.StreamResponse:
    """Upgrade the connection, and report the exit code that `process` returns."""

    async def run(streams: Mapping[str, ByteStream], protocol: str) -> None:
        code = await process(Stdio({name: streams[name] for name in options.names}, options.tty))
        status = _status(code, call.request.query.getall("command", []))
        structured = protocol in (V4, V4_BASE64, V5)
        await streams["error"].write(orjson.dumps(status) if structured else status.get("message", "").encode())

    return await (_over_channels if is_websocket(call.request) else _over_spdy)(call, options, run)


_Run = Callable[[Mapping[str, ByteStream], str], Awaitable[None]]


async def _over_spdy(call: StreamCall, options: StreamOptions, run: _Run) -> web.StreamResponse:
    carrier = await to_spdy(call.request, [V4, V3, V2, V1])
    missing = {"error", *options.names, *(["resize"] if options.tty and carrier.protocol in (V3, V4) else [])}
    count = len(missing)

    def wanted(headers: Mapping[str, str]) -> bool:
        found = (name := headers.get(STREAM_TYPE, "")) in missing
        missing.discard(name)
        return found

    async def work() -> None:
        async with asyncio.timeout(CREATION_SECONDS):
            opened = [await connection.opened.get() for _ in range(count)]
        await run({stream.headers[STREAM_TYPE]: stream for stream in opened}, carrier.protocol)

    connection = SpdyConnection(carrier, call.pacer, wanted)
    await call.serve(connection, work)
    return carrier.response


async def _over_channels(call: StreamCall, options: StreamOptions, run: _Run) -> web.StreamResponse:
    translated = call.host.kubelet.translates_websockets and V5 in websocket_protocols(call.request)
    carrier = await to_websocket(call.request, [V5] if translated else ["", V1, f"base64.{V1}", V4, V4_BASE64])
    connection = ChannelConnection(carrier, call.pacer, ["stdin" in options.names, False, False, False, False])
    streams = dict(zip(_CHANNELS, connection.streams.values(), strict=True))

    async def work() -> None:
        # An empty message on the first channel that we may write to tells the client that all is set up.
        first = next((name for name in options.names if name != "stdin"), "error")
        await connection.send(connection.frame(streams[first].number, b""))
        await run(streams, carrier.protocol)

    await call.serve(connection, work)
    return carrier.response


def _status(code: int, argv: list[str]) -> Json:
    if not code:
        return {"metadata": {}, "status": "Success"}
    cause = f"error executing command [{' '.join(argv)}], exit code {code}"
    return {
        "metadata": {},
        "status": "Failure",
        "message": f"command terminated with non-zero exit code: {cause}",
        "reason": "NonZeroExitCode",
        "details": {"causes": [{"reason": "ExitCode", "message": str(code)}]},
    }

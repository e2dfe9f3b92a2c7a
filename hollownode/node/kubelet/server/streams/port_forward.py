"""`/portForward`: each forwarded connection has a stream for its data and one for an error."""

import asyncio
import contextlib
import time
from collections.abc import Mapping
from functools import partial

from aiohttp import web

from hollownode.node.kubelet.server.streams.call import StreamCall
from hollownode.node.kubelet.server.streams.channels import V4, V4_BASE64, ChannelConnection
from hollownode.node.kubelet.server.streams.limits import CREATION_SECONDS, MAX_PORTS
from hollownode.node.kubelet.server.streams.multiplexer import ByteStream
from hollownode.node.kubelet.server.streams.pod_port import forward
from hollownode.node.kubelet.server.streams.spdy import STREAM_TYPE, SpdyConnection
from hollownode.node.kubelet.server.streams.upgrade import (
    SPDY,
    is_websocket,
    to_spdy,
    to_websocket,
    websocket_protocols,
)

PROTOCOL = "portforward.k8s.io"
TUNNEL = f"{SPDY}+{PROTOCOL}"


async def port_forward(call: StreamCall, uid: str) -> web.StreamResponse:
    request = call.request
    if uid not in ("", call.pod.spec.uid):
        raise web.HTTPNotFound(text="pod not found")
    if not call.pod.sandbox_ready(time.time()):
        raise web.HTTPInternalServerError(text=f'pod not found ("{call.full_name}")')
    tunnelled = call.host.kubelet.translates_websockets and TUNNEL in websocket_protocols(request)
    if is_websocket(request) and not tunnelled:
        return await _over_channels(call, _ports(request))
    carrier = await (to_websocket(request, [TUNNEL]) if is_websocket(request) else to_spdy(request, [PROTOCOL]))
    connection = SpdyConnection(carrier, call.pacer, _is_half_of_a_pair)
    await call.serve(connection, partial(pair_up, call, connection))
    return carrier.response


def _port(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 and 0 < int(text) < 2**16 else None


def _ports(request: web.BaseRequest) -> list[int]:
    texts = [text for listed in request.query.getall("port", ()) for text in listed.split(",")]
    if not texts:
        raise web.HTTPBadRequest(text='query parameter "port" is required')
    if len(texts) > MAX_PORTS:
        raise web.HTTPBadRequest(text=f"at most {MAX_PORTS} ports can be forwarded over one WebSocket")
    if wrong := [text for text in texts if not _port(text)]:
        raise web.HTTPBadRequest(text=f'unable to parse "{wrong[0]}" as a port')
    return list(map(int, texts))


async def _over_channels(call: StreamCall, ports: list[int]) -> web.StreamResponse:
    """The older form, which the Python client uses. It makes one connection to each port."""
    carrier = await to_websocket(call.request, ["", V4, V4_BASE64])
    connection = ChannelConnection(carrier, call.pacer, [True, False] * len(ports))

    async def work() -> None:
        streams = list(connection.streams.values())
        for stream in streams:
            await stream.write(ports[stream.number // 2].to_bytes(2, "little"))
        async with asyncio.TaskGroup() as group:
            for port, data, errors in zip(ports, streams[::2], streams[1::2], strict=True):
                group.create_task(_carry(call, port, data, errors), name="a forwarded connection")

    await call.serve(connection, work)
    return carrier.response


def _is_half_of_a_pair(headers: Mapping[str, str]) -> bool:
    return headers.get(STREAM_TYPE) in ("data", "error") and bool(_port(headers.get("port", "")))


async def pair_up(call: StreamCall, connection: SpdyConnection) -> None:
    awaited: dict[str, asyncio.Future[ByteStream]] = {}

    async def with_partner(first: ByteStream, request_id: str, partner: asyncio.Future[ByteStream]) -> None:
        await asyncio.wait([partner], timeout=CREATION_SECONDS)
        if not partner.done():
            del awaited[request_id]
            await _end(f"(request={request_id}) timed out waiting for streams", first)
            return
        data, errors = sorted((first, partner.result()), key=lambda stream: stream.headers[STREAM_TYPE])
        if (kind := data.headers[STREAM_TYPE]) == errors.headers[STREAM_TYPE]:
            await _end(
                f"error processing stream for request {request_id}: {kind} stream already assigned", data, errors
            )
        else:
            await _carry(call, int(data.headers["port"]), data, errors)

    async with asyncio.TaskGroup() as group:
        while True:
            stream = await connection.opened.get()
            # A client that gives no request ID opens the data stream right after the error stream.
            implied = stream.number - 2 * (stream.headers[STREAM_TYPE] == "data")
            request_id = stream.headers.get("requestid") or str(implied)
            if request_id in awaited:
                awaited.pop(request_id).set_result(stream)
            else:
                partner = awaited[request_id] = asyncio.get_running_loop().create_future()
                group.create_task(with_partner(stream, request_id, partner), name="a forwarded connection")


async def _carry(call: StreamCall, port: int, data: ByteStream, errors: ByteStream) -> None:
    if problem := await forward(call, port, data):
        with contextlib.suppress(ConnectionError):
            pod = call.pod.spec
            await errors.write(f"error forwarding port {port} to pod {pod.name}, uid {pod.uid}: {problem}".encode())
    await data.close()
    await errors.close()


async def _end(message: str, *streams: ByteStream) -> None:
    for stream in streams:
        if stream.headers[STREAM_TYPE] == "error":
            with contextlib.suppress(ConnectionError):
                await stream.write(message.encode())
        await stream.close()

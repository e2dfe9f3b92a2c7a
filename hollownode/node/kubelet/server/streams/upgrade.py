"""Turns an HTTP request into a WebSocket, or into a bare connection for SPDY. A refusal is raised as a response."""

import asyncio
from collections.abc import Sequence

from aiohttp import WSMsgType, hdrs, web

from hollownode.node.kubelet.server.streams.limits import CHUNK, IDLE_SECONDS, MAX_FRAME

SPDY = "SPDY/3.1"
_VERSION = "X-Stream-Protocol-Version"


def is_websocket(request: web.BaseRequest) -> bool:
    return request.headers.get(hdrs.UPGRADE, "").lower() == "websocket"


def websocket_protocols(request: web.BaseRequest) -> list[str]:
    return _listed(request, hdrs.SEC_WEBSOCKET_PROTOCOL)


def _listed(request: web.BaseRequest, header: str) -> list[str]:
    return [word.strip() for line in request.headers.getall(header, ()) for word in line.split(",") if word.strip()]


def _require_upgrade(request: web.BaseRequest) -> None:
    if "upgrade" not in map(str.lower, _listed(request, hdrs.CONNECTION)):
        raise web.HTTPInternalServerError(text="Upgrade request required\n")


class WebSocketCarrier:
    def __init__(self, socket: web.WebSocketResponse, protocol: str) -> None:
        self.response, self.protocol, self.base64 = socket, protocol, "base64" in protocol

    async def receive(self) -> bytes | None:
        message = await self.response.receive()
        if message.type is WSMsgType.TEXT:  # the Python client sends text on the binary protocols too
            return str(message.data).encode()
        return bytes(message.data) if message.type is WSMsgType.BINARY else None

    async def send(self, data: bytes) -> None:
        await self.response.send_frame(data, WSMsgType.TEXT if self.base64 else WSMsgType.BINARY)

    async def ping(self) -> None:
        await self.response.ping()

    async def part(self) -> None:
        await self.response.close()


async def to_websocket(request: web.BaseRequest, accepted: Sequence[str]) -> WebSocketCarrier:
    """The client's order of preference counts. The empty name stands for a client that names no protocol."""
    _require_upgrade(request)
    protocol = next((one for one in websocket_protocols(request) or [""] if one in accepted), None)
    if protocol is None:
        raise web.HTTPForbidden(text="")
    socket = web.WebSocketResponse(
        protocols=[protocol], timeout=IDLE_SECONDS, autoclose=False, compress=False, max_msg_size=MAX_FRAME
    )
    if protocol:  # aiohttp looks only at the first line of the request's header
        socket.headers[hdrs.SEC_WEBSOCKET_PROTOCOL] = protocol
    await socket.prepare(request)
    return WebSocketCarrier(socket, protocol)


class BareCarrier(asyncio.StreamReaderProtocol):
    """Takes a connection over from aiohttp, which can upgrade only to WebSocket."""

    def __init__(self, transport: asyncio.Transport, response: web.StreamResponse, protocol: str) -> None:
        self.response, self.protocol = response, protocol
        self._http, self._reader = transport.get_protocol(), asyncio.StreamReader()
        super().__init__(self._reader)
        transport.set_protocol(self)
        self.connection_made(transport)
        self._writer = asyncio.StreamWriter(transport, self, self._reader, asyncio.get_running_loop())

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(None)
        self._http.connection_lost(exc)  # it cancels the request's handler, and forgets the connection

    async def receive(self) -> bytes | None:
        return await self._reader.read(2 * CHUNK) or None

    async def send(self, data: bytes) -> None:
        self._writer.write(data)
        await self._writer.drain()

    async def part(self) -> None:
        while await self.receive():
            pass


async def to_spdy(request: web.BaseRequest, accepted: Sequence[str]) -> BareCarrier:
    _require_upgrade(request)
    if not (offered := _listed(request, _VERSION)):
        raise web.HTTPBadRequest(text=f"unable to upgrade: header {_VERSION} is required\n")
    if not (protocol := next((one for one in offered if one in accepted), None)):
        both = f"client supports [{' '.join(offered)}], server accepts [{' '.join(accepted)}]"
        raise web.HTTPForbidden(
            text=f"unable to upgrade: unable to negotiate protocol: {both}\n".encode(errors="replace").decode(),
            headers=[("X-Accepted-Stream-Protocol-Versions", one) for one in accepted],
        )
    if SPDY.lower() not in request.headers.get(hdrs.UPGRADE, "").lower():
        raise web.HTTPBadRequest(text="unable to upgrade: missing upgrade headers in request\n")
    if not request.transport:
        raise ConnectionResetError
    response = web.StreamResponse(status=101, headers={"Connection": "Upgrade", "Upgrade": SPDY, _VERSION: protocol})
    response.force_close()
    carrier = BareCarrier(request.transport, response, protocol)
    await response.prepare(request)
    return carrier

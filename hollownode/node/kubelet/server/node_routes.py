"""The routes of one node's kubelet API."""

import time
from collections.abc import Callable

from aiohttp import web

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.kubelet import Kubelet
from hollownode.node.kubelet.server.auth import WebhookAuth
from hollownode.node.kubelet.server.logs import container_logs
from hollownode.node.kubelet.server.reports import report
from hollownode.node.kubelet.server.streams import STREAM_ROUTES, serve_stream
from hollownode.node.kubelet.server.streams.http_server import http_server


class NodeRoutes:
    """`find` returns the node's kubelet, or None while that is down."""

    __slots__ = ("_auth", "_find", "_pacer", "server")

    def __init__(self, find: Callable[[], Kubelet | None], pacer: Pacer) -> None:
        self._find, self._pacer = find, pacer
        self._auth: WebhookAuth | None = None
        self.server = http_server(self._handle)

    def close(self) -> None:
        for connection in self.server.connections:
            if connection.transport:
                connection.transport.abort()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if not (kubelet := self._find()):  # the connection has outlived its kubelet
            self.close()
            raise web.HTTPServiceUnavailable
        self._auth = self._auth or WebhookAuth(kubelet.machine.name, kubelet.machine.kubelet.fine_grained_authorization)
        await self._auth.admit(request, kubelet.client)
        path = request.path.rstrip("/")
        first, *rest = path[1:].split("/")
        if first in STREAM_ROUTES:
            return await serve_stream(request, first, rest, kubelet.pods, self._pacer, lambda: self._find() is kubelet)
        if request.method not in ("GET", "HEAD"):
            raise web.HTTPMethodNotAllowed(request.method, ["GET"])
        if first == "containerLogs" and len(rest) == 3:
            return await container_logs(request, kubelet.pods.manager, rest, lambda: self._find() is kubelet)
        if path in ("/healthz", "/healthz/ping", "/healthz/log", "/healthz/syncloop"):
            return web.Response(text="ok")
        await self._pacer.turn_to_serve()
        return report(request, path, kubelet, time.time())

"""One node's HTTP server. To save memory, the aiohttp server is created only when someone connects."""

import asyncio
import logging
import time
from collections.abc import Callable

from aiohttp import web
from aiohttp.http import HttpProcessingError

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.kubelet import Kubelet
from hollownode.node.kubelet.server.auth import WebhookAuth
from hollownode.node.kubelet.server.logs import container_logs
from hollownode.node.kubelet.server.reports import report

IDLE_SECONDS = 90
_STREAMS = {"exec": "exec", "run": "exec", "attach": "attach", "portForward": "port-forward"}


def _is_our_fault(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))


log = logging.getLogger(__name__)
log.addFilter(_is_our_fault)


class NodeServer:
    __slots__ = ("_auth", "_find", "_pacer", "_server", "hosts")

    def __init__(self, hosts: tuple[str, ...], find: Callable[[], Kubelet | None], pacer: Pacer) -> None:
        self.hosts, self._find, self._pacer = hosts, find, pacer
        self._server: web.Server | None = None
        self._auth: WebhookAuth | None = None

    @property
    def kubelet(self) -> Kubelet | None:
        """The running kubelet, or None until it has booted and listed its pods."""
        kubelet = self._find()
        return kubelet if kubelet and kubelet.booted else None

    def protocol(self) -> asyncio.Protocol:
        self._server = self._server or web.Server(
            self._handle, access_log=None, logger=log, keepalive_timeout=IDLE_SECONDS, handler_cancellation=True
        )
        return self._server()

    def close(self) -> None:
        for connection in self._server.connections if self._server else ():
            if connection.transport:
                connection.transport.abort()

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if not (kubelet := self.kubelet):  # the connection has outlived its kubelet
            self.close()
            raise web.HTTPServiceUnavailable
        self._auth = self._auth or WebhookAuth(kubelet.machine.name, kubelet.machine.kubelet.fine_grained_authorization)
        await self._auth.admit(request, kubelet.client)
        path = request.path.rstrip("/")
        first, *rest = path[1:].split("/")
        if first in _STREAMS:
            return _not_supported(_STREAMS[first])
        if request.method not in ("GET", "HEAD"):
            raise web.HTTPMethodNotAllowed(request.method, ["GET"])
        if first == "containerLogs" and len(rest) == 3:
            return await container_logs(request, kubelet.pods.manager, rest, lambda: self.kubelet is kubelet)
        if path in ("/healthz", "/healthz/ping", "/healthz/log", "/healthz/syncloop"):
            return web.Response(text="ok")
        await self._pacer.turn_to_serve()
        return report(request, path, kubelet, time.time())


def _not_supported(verb: str) -> web.Response:
    """Answer with a Status object, whose message the apiserver passes on to kubectl."""
    message = f"{verb} is not supported on a hollow node: its containers are simulated, and nothing runs in them"
    status = {"kind": "Status", "apiVersion": "v1", "status": "Failure", "message": message, "code": 501}
    return web.json_response(status, status=501)

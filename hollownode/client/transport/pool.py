"""One client's connections: normally a single HTTP/2 one, and more past the server's stream limit."""

import asyncio
import ssl
from typing import TYPE_CHECKING, cast

from python_socks import ProxyError

from hollownode.client.credentials import Credential
from hollownode.client.errors import NotProcessedError, unreachable
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.transport.exchange import Headers, OnData, Response
from hollownode.client.transport.http2 import Connection
from hollownode.client.transport.tls import BorrowedContext
from hollownode.client.transport.tunnel import through_proxy

if TYPE_CHECKING:
    from hollownode.client.transport.http1 import Http1Pool

DIAL_TIMEOUT, HANDSHAKE_TIMEOUT = 30, 10


class ConnectionPool:
    __slots__ = ("_config", "_connections", "_dialling", "_http1", "_tls", "read_rate")

    def __init__(self, config: ClusterConfig, read_rate: float | None = None) -> None:
        self._config, self.read_rate = config, read_rate
        self._tls: ssl.SSLContext | BorrowedContext | None = None
        self._connections: list[Connection] = []
        self._dialling = asyncio.Lock()
        self._http1: Http1Pool | None = None

    async def exchange(
        self, credential: Credential, method: str, path: str, headers: Headers, body: bytes, on_data: OnData | None
    ) -> Response:
        credential.tls = tls = credential.tls or self._config.tls_context(credential.pair)
        if tls is not self._tls:
            self._tls = tls
            await self.close()  # as a kubelet does when its certificate rotates
        connection = self._with_room() or await self._connect(tls)
        connection.read_rate = self.read_rate
        return await connection.exchange(method, path, headers, body, on_data)

    def close_idle(self) -> None:
        for connection in self._connections:
            if connection.idle:
                connection.close()

    async def close(self) -> None:
        connections, http1, self._connections, self._http1 = self._connections, self._http1, [], None
        for connection in connections:
            connection.close()
        if http1:
            await http1.close()

    def _with_room(self) -> "Connection | Http1Pool | None":
        for connection in self._connections:
            if connection.has_room:
                return connection
        return self._http1

    async def _connect(self, tls: ssl.SSLContext | BorrowedContext) -> "Connection | Http1Pool":
        async with self._dialling:
            if ready := self._with_room():
                return ready
            if self._config.http2 and (connection := await self._dial(tls)):
                if tls is not self._tls:
                    connection.close()
                    raise NotProcessedError("the certificate was renewed during the handshake")
                self._connections = [one for one in self._connections if one.accepting or not one.idle] + [connection]
                return connection
            from hollownode.client.transport.http1 import Http1Pool  # aiohttp is large, and most servers speak HTTP/2

            self._config.http2 = False
            if isinstance(tls, BorrowedContext):  # aiohttp needs a real SSLContext
                tls = self._config.tls_context(tls.pair)
            tls.set_alpn_protocols(["http/1.1"])
            self._http1 = Http1Pool(self._config.server, self._config.proxy, tls, self._config.tls_server_name)
            return self._http1

    async def _dial(self, tls: ssl.SSLContext | BorrowedContext) -> Connection | None:
        """None when the server declines HTTP/2."""
        config, loop = self._config, asyncio.get_running_loop()
        host, port = config.server.raw_host or "", config.server.port or 443
        try:
            async with config.handshakes, asyncio.timeout(DIAL_TIMEOUT):
                if config.proxy:
                    transport, connection = await through_proxy(config, tls, HANDSHAKE_TIMEOUT)
                else:
                    transport, connection = await loop.create_connection(
                        lambda: Connection(config.server.raw_authority),
                        host,
                        port,
                        ssl=cast(ssl.SSLContext, tls),
                        server_hostname=config.tls_server_name or host,
                        ssl_handshake_timeout=HANDSHAKE_TIMEOUT,
                    )
        except (OSError, EOFError, ProxyError) as error:
            raise unreachable(config.server, error, config.proxy) from None
        if connection.accepting and transport.get_extra_info("ssl_object").selected_alpn_protocol() != "h2":
            transport.abort()
            return None
        connection.start(transport)
        return connection

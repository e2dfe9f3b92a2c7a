"""An HTTP/2 connection through a proxy."""

import asyncio
import ssl
from typing import Any, cast

from python_socks import ProxyType
from python_socks.async_.asyncio import Proxy
from python_socks.async_.asyncio.v2 import Proxy as StreamProxy
from yarl import URL

from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.transport.http2 import Connection
from hollownode.client.transport.proxy import login_of
from hollownode.client.transport.tls import BorrowedContext, ProxiedContext


class _NestedConnection(Connection):
    stream: Any
    """The connection to an https proxy, which would close if nothing referred to it."""


async def through_proxy(
    config: ClusterConfig, tls: ssl.SSLContext | BorrowedContext, handshake_timeout: float
) -> tuple[asyncio.Transport, Connection]:
    loop, url, server = asyncio.get_running_loop(), URL(config.proxy or ""), config.server
    kind = ProxyType.SOCKS5 if url.scheme == "socks5" else ProxyType.HTTP
    # Python-socks encodes the login as Latin-1, which restores the original bytes.
    proxy = (kind, url.raw_host, url.port, *login_of(url, "latin-1"))
    options: dict[str, Any] = {
        "server_hostname": config.tls_server_name or server.raw_host,
        "ssl_handshake_timeout": handshake_timeout,
    }
    if url.scheme != "https":
        tunnel = await Proxy(*proxy, rdns=True).connect(server.raw_host, server.port)
        return await loop.create_connection(
            lambda: Connection(server.raw_authority), sock=tunnel, ssl=cast(ssl.SSLContext, tls), **options
        )
    context, connection = ProxiedContext.around(tls, config.tls_server_name), _NestedConnection(server.raw_authority)
    connection.stream = await StreamProxy(*proxy, proxy_ssl=context).connect(server.raw_host, server.port)
    outer = connection.stream.writer.transport
    try:
        if not (transport := await loop.start_tls(outer, connection, context, **options)):
            raise EOFError
    except BaseException:
        outer.abort()
        raise
    return transport, connection

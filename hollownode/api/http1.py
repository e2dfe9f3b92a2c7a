"""HTTP/1.1, for a server or proxy that offers no HTTP/2. Every open watch then takes a connection."""

import ssl

import aiohttp
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from yarl import URL

from hollownode.api.errors import TransportError, unreachable
from hollownode.api.exchange import Headers, OnData, Response
from hollownode.api.kubeconfig import ClusterConfig

_UNREACHABLE = (
    aiohttp.ClientConnectorError,
    aiohttp.ConnectionTimeoutError,
    ProxyConnectionError,
    ProxyError,
    ProxyTimeoutError,
)


class Http1Pool:
    def __init__(self, config: ClusterConfig, tls: ssl.SSLContext) -> None:
        self._origin, self._tls, self._server_name = str(config.server.origin()), tls, config.tls_server_name
        self._config = config
        connector = ProxyConnector.from_url(config.proxy, limit=0) if config.proxy else aiohttp.TCPConnector(limit=0)
        # aiohttp's default limits on connections and on total time would break watches.
        self._session = aiohttp.ClientSession(
            connector=connector, timeout=aiohttp.ClientTimeout(sock_connect=30), auto_decompress=False
        )

    async def exchange(self, method: str, path: str, headers: Headers, body: bytes, on_data: OnData | None) -> Response:
        try:
            async with self._session.request(
                method,
                URL(self._origin + path, encoded=True),
                headers=headers,
                data=body or None,
                ssl=self._tls,
                server_hostname=self._server_name,
                allow_redirects=False,
            ) as answer:
                if on_data and answer.status == 200:
                    async for data in answer.content.iter_any():
                        on_data(data)
                return Response(answer.status, answer.headers, await answer.read())
        except _UNREACHABLE as error:
            cause = error.__cause__ if isinstance(error.__cause__, OSError) else error
            raise unreachable(self._config.server, cause, proxied=bool(self._config.proxy)) from None
        except (aiohttp.ClientError, OSError) as error:
            # Not `error` itself: aiohttp's messages can quote the request's headers.
            raise TransportError(f"the connection to {self._origin} failed ({type(error).__name__})") from None

    async def close(self) -> None:
        await self._session.close()

"""HTTP/1.1, for a server or proxy that offers no HTTP/2. Every open watch then takes a connection."""

import asyncio
import ssl
from typing import Any

import aiohttp
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from yarl import URL

from hollownode.client.credentials import basic
from hollownode.client.errors import TransportError, unreachable
from hollownode.client.transport.exchange import Headers, OnData, Response
from hollownode.client.transport.gzip_stream import decoding
from hollownode.client.transport.proxy import login_of
from hollownode.client.transport.tls import ProxiedContext

_UNREACHABLE = (
    aiohttp.ClientConnectorError,
    aiohttp.ConnectionTimeoutError,
    ProxyConnectionError,
    ProxyError,
    ProxyTimeoutError,
)


class Http1Pool:
    def __init__(self, server: URL, proxy: str | None, tls: ssl.SSLContext, server_name: str | None = None) -> None:
        self._origin, self._server, self._proxy = str(server.origin()), server, proxy
        self._options: dict[str, Any] = {"ssl": tls, "server_hostname": server_name, "allow_redirects": False}
        self._headers: Headers = ()
        self.read_rate: float | None = None
        """The bytes a second at which each answer is read."""
        socks = proxy if proxy and proxy.startswith("socks5") else None
        if proxy:
            self._options["ssl"] = ProxiedContext.around(tls, server_name)
        if proxy and not socks:
            self._use_http_proxy(URL(proxy))
        self._session = aiohttp.ClientSession(
            # aiohttp's default limits on connections and on total time would break watches.
            connector=ProxyConnector.from_url(socks, limit=0) if socks else aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(sock_connect=30),
            auto_decompress=False,
            skip_auto_headers=["accept-encoding"],
        )

    def _use_http_proxy(self, proxy: URL) -> None:
        """As in Go, https goes through a CONNECT tunnel, and an http request is handed to the proxy whole."""
        self._options["proxy"] = proxy.with_user(None)
        if any(login := login_of(proxy)):
            header = ("proxy-authorization", basic(*login))
            if self._server.scheme == "https":
                self._options["proxy_headers"] = dict([header])
            else:
                self._headers = (header,)

    async def exchange(self, method: str, path: str, headers: Headers, body: bytes, on_data: OnData | None) -> Response:
        url = URL(self._origin + path, encoded=True)
        try:
            async with self._session.request(
                method, url, headers=headers + self._headers, data=body or None, **self._options
            ) as answer:
                if on_data and answer.status == 200:
                    feed = decoding(on_data, answer.headers)
                    async for data in answer.content.iter_any():
                        feed(data)
                        await self._take_time_over(data)
                await self._take_time_over(rest := await answer.read())
                return Response(answer.status, answer.headers, rest)
        except aiohttp.ClientHttpProxyError as error:
            raise unreachable(self._server, OSError(f"{error.status} {error.message}"), self._proxy) from None
        except _UNREACHABLE as error:
            cause = error.__cause__ if isinstance(error.__cause__, OSError) else error
            raise unreachable(self._server, cause, self._proxy) from None
        except ssl.SSLCertVerificationError as error:  # aiohttp wraps it, but not behind a SOCKS proxy
            raise unreachable(self._server, error, self._proxy) from None
        except (aiohttp.ClientError, OSError) as error:
            # `error` is not quoted, because aiohttp's messages can include the request's headers.
            raise TransportError(f"the connection to {self._origin} failed ({type(error).__name__})") from None

    async def _take_time_over(self, data: bytes) -> None:
        if self.read_rate:
            await asyncio.sleep(len(data) / self.read_rate)

    async def close(self) -> None:
        await self._session.close()

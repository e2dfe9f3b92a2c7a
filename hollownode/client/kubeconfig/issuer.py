"""Trades an OIDC refresh token for new tokens. The `kubernetes` package would skip TLS checks unless given a CA."""

import asyncio
import re
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import quote_plus, urlencode

import orjson
from yarl import URL

from hollownode.client.credentials import basic
from hollownode.client.errors import CredentialError, TransportError
from hollownode.client.kubeconfig.entries import OidcEntry
from hollownode.client.transport.exchange import Headers, Response
from hollownode.client.transport.proxy import ProxyEnvironment
from hollownode.client.transport.tls import client_context

TIMEOUT = 20
MAX_REDIRECTS = 10


async def refresh(entry: OidcEntry, proxies: ProxyEnvironment) -> tuple[str, str]:
    """The ID token and the refresh token of the answer. Either may be empty."""
    try:
        async with asyncio.timeout(TIMEOUT):
            issuer = _Issuer(entry, proxies)
            answer = await issuer.trade(await issuer.token_endpoint())
    except TimeoutError:
        cause = f"the issuer did not answer within {TIMEOUT} s"
    except OSError as error:
        cause = f"cannot read {error.filename}: {error.strerror}"
    except (TransportError, ValueError) as error:
        cause = str(error).partition("; ")[0]  # drop the advice after the semicolon, which is about apiservers
    else:
        return str(answer.get("id_token") or ""), str(answer.get("refresh_token") or "")
    raise CredentialError(
        f"the OIDC id-token cannot be renewed: {cause}; check idp-issuer-url and idp-certificate-authority"
    )


class _Issuer:
    def __init__(self, entry: OidcEntry, proxies: ProxyEnvironment) -> None:
        self._entry, self._proxies = entry, proxies
        self._url = URL(entry.idp_issuer_url.removesuffix("/") + "/.well-known/openid-configuration")
        file = entry.idp_certificate_authority
        ca = entry.idp_certificate_authority_data or (Path(file).read_bytes() if file else b"")
        self._tls: ssl.SSLContext = client_context(ca.decode("ascii", "ignore") or None, "idp-certificate-authority")

    async def token_endpoint(self) -> URL:
        url = self._url
        for _ in range(MAX_REDIRECTS):
            response = await self._ask("GET", url)
            if response.status not in (301, 302, 303, 307, 308):
                break
            url = url.join(URL(response.headers.get("location", "")))
        if response.status != 200 or not isinstance(endpoint := _fields(response).get("token_endpoint"), str):
            raise ValueError(f"the issuer names no token_endpoint (HTTP {response.status})")
        return URL(endpoint)

    async def trade(self, endpoint: URL) -> dict[str, Any]:
        """Issuers differ in where they want the client's name and secret. Like Go, try the header and then the form."""
        entry = self._entry
        grant = {"grant_type": "refresh_token", "refresh_token": entry.refresh_token}
        client = {"client_id": entry.client_id} | (
            {"client_secret": entry.client_secret} if entry.client_secret else {}
        )
        login = ("authorization", basic(quote_plus(entry.client_id), quote_plus(entry.client_secret)))
        form = ("content-type", "application/x-www-form-urlencoded")
        for headers, fields in (((form, login), grant), ((form,), grant | client)):
            response = await self._ask("POST", endpoint, headers, urlencode(fields).encode())
            if response.status < 300 and not _fields(response).get("error"):
                return _fields(response)
        # Report only the OAuth error code, because the description may quote the token.
        code = str(_fields(response).get("error"))
        reason = code if re.fullmatch("[a-z]+(_[a-z]+)+", code) else f"HTTP {response.status}"
        raise CredentialError(f"the OIDC issuer refused the refresh-token ({reason}); log in again")

    async def _ask(self, method: str, url: URL, headers: Headers = (), body: bytes = b"") -> Response:
        from hollownode.client.transport.http1 import Http1Pool  # aiohttp is large

        if not url.host or url.scheme not in ("https", "http"):
            raise ValueError("the issuer's address is not a URL")
        if url.scheme == "http" and self._url.scheme == "https":
            raise ValueError("the issuer points from https:// to http://")
        pool = Http1Pool(url, self._proxies.proxy_for(url), self._tls)
        try:
            return await pool.exchange(method, url.raw_path_qs, headers, body, None)
        finally:
            await pool.close()


def _fields(response: Response) -> dict[str, Any]:
    try:
        fields = orjson.loads(response.body)
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}

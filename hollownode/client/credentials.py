"""A client's token or certificate, cached and renewed before it expires."""

import asyncio
import base64
import logging
import math
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from ssl import PROTOCOL_TLS_CLIENT, SSLContext
from typing import ClassVar

from hollownode.client.errors import CredentialError
from hollownode.client.transport.tls import BorrowedContext, load_pair
from hollownode.errors import HollownodeError
from hollownode.key_pair import KeyPair

log = logging.getLogger(__name__)
RETRY_SECONDS = 2


@dataclass(slots=True)
class Credential:
    authorization: str = field(default="", repr=False)
    pair: KeyPair | None = None
    renew_at: float = math.inf
    expires: float = math.inf
    tls: SSLContext | BorrowedContext | None = None
    """Made on first use, and shared by every client that has this credential."""


def bearer(token: str) -> str:
    if not (token := token.strip()).isprintable():
        raise CredentialError("the token has a line break or a control character in it; renew it")
    return f"Bearer {token}" if token else ""


def basic(user: str, password: str) -> str:
    return f"Basic {base64.b64encode(f'{user}:{password}'.encode()).decode()}"


def checked_pair(certificate: bytes | None, key: bytes | None) -> KeyPair | None:
    """Check the pair as it is read, so that a half-finished rotation leaves the last good credential in use."""
    if certificate is None:
        return None
    load_pair(SSLContext(PROTOCOL_TLS_CLIENT), pair := KeyPair(certificate, key or b""))
    return pair


class Credentials:
    """Caches one source's credential. It is renewed in the background, so no request waits while it is valid."""

    __slots__ = ("_current", "_fetch", "_not_before", "_renewal")
    quiet_until: ClassVar[float] = 0

    def __init__(self, fetch: Callable[[], Awaitable[Credential]]) -> None:
        self._fetch = fetch
        self._current: Credential | None = None
        self._renewal: asyncio.Task[HollownodeError | None] | None = None
        self._not_before = 0.0

    @property
    def at_hand(self) -> bool:
        return self._current is not None and time.time() < self._current.expires

    async def get(self) -> Credential:
        current, now = self._current, time.time()
        if current and now < current.renew_at:
            return current
        if not self._renewal or (self._renewal.done() and now >= self._not_before):
            self._renewal = asyncio.create_task(self._renew(), name="the renewal of a credential")
        if current and now < current.expires:
            return current
        if failure := await asyncio.shield(self._renewal):
            raise CredentialError(str(failure))
        assert self._current
        return self._current

    def reject(self, credential: Credential) -> None:
        """The server answered 401: ask the source again before the next request."""
        credential.renew_at = credential.expires = 0

    async def _renew(self) -> HollownodeError | None:
        try:
            fresh = await self._fetch()
        except HollownodeError as error:
            if self._current:
                _warn(error)
            return error
        finally:
            self._not_before = time.time() + RETRY_SECONDS
        if self._current and self._current.pair == fresh.pair:
            fresh.tls = self._current.tls  # only the token changed, so connections can stay
        self._current = fresh
        return None


def _warn(error: HollownodeError) -> None:
    """Warn at most once a minute, because one outage fails the renewal of every node."""
    if time.monotonic() >= Credentials.quiet_until:
        Credentials.quiet_until = time.monotonic() + 60
        log.warning("cannot renew a credential: %s", error)

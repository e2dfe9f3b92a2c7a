"""`auth-provider: oidc`: an ID token, renewed with a refresh token that the issuer may accept only once."""

import asyncio
import base64
import math
import os
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import orjson

from hollownode.client.errors import CredentialError
from hollownode.client.kubeconfig.entries import OidcEntry
from hollownode.client.kubeconfig.issuer import refresh
from hollownode.client.kubeconfig.token_store import TokenStore
from hollownode.client.transport.proxy import ProxyEnvironment
from hollownode.errors import HollownodeError

# Seconds before expiry at which we renew. kubectl's margin is 10, so it finds the token renewed and does not race us.
MARGIN = 30


@dataclass(slots=True, repr=False)
class OidcLogin:
    entry: OidcEntry
    """Holds the newest tokens, so that a copy sent to a new process has them too."""
    store: TokenStore
    proxies: ProxyEnvironment

    @classmethod
    def pin(cls, entry: OidcEntry, user: str, file: Path, proxies: ProxyEnvironment) -> Self:
        if ca := entry.idp_certificate_authority:  # unlike the other paths, kubectl finds it from the working directory
            entry = entry.model_copy(update={"idp_certificate_authority": os.path.abspath(ca)})
        return cls(entry, TokenStore(file, user), proxies)

    def token(self, *, patient: bool) -> tuple[str, float, float]:
        """Return the ID token, when to renew it and when it expires. This blocks.

        If `patient`, a token that cannot be renewed is still returned while it is valid.
        """
        try:
            if not patient or _is_due(self.entry):
                self._renew()
        except HollownodeError:
            if not patient or _expiry(self.entry) <= time.time():
                raise
        expires = _expiry(self.entry)
        return self.entry.id_token, expires - MARGIN, expires

    def _renew(self) -> None:
        with self.store.turn():
            stored = self.store.read()
            is_ours = stored is not None and self._take_over(stored)
            if not _is_due(self.entry):
                return
            for name in ("refresh_token", "idp_issuer_url", "client_id"):
                if not getattr(self.entry, name):
                    raise _stuck(f"the kubeconfig has no {name.replace('_', '-')}; log in again")
            if not is_ours:
                raise _stuck(f"{self.store.path} is not a file that holds this login; start again from one that is")
            with self.store.prepared() as save:
                id_token, refresh_token = asyncio.run(refresh(self.entry, self.proxies))
                fresh = _with_tokens(self.entry, id_token, refresh_token)
                save(fresh.id_token, fresh.refresh_token)
            if not id_token:
                self.entry = fresh
                raise _stuck("the issuer's answer has no id_token; log in again with the scope openid")
            if _person(self.entry) not in (None, _person(fresh)):
                raise _stuck("the refresh-token was another person's; start again to be that person")
            self.entry = fresh

    def _take_over(self, stored: OidcEntry) -> bool:
        """Return whether the stored login is the same as ours. If so, take any newer tokens from it.

        kubectl or another of our processes may have saved them.
        """
        ours = self.entry
        if (stored.idp_issuer_url, stored.client_id) != (ours.idp_issuer_url, ours.client_id):
            return False
        if _person(ours) is None or _person(stored) != _person(ours):
            return stored.refresh_token == ours.refresh_token
        if _expiry(stored) >= _expiry(ours):
            self.entry = _with_tokens(ours, stored.id_token, stored.refresh_token)
        return True


def _stuck(reason: str) -> CredentialError:
    return CredentialError(f"the OIDC id-token cannot be renewed, as {reason}")


def _with_tokens(entry: OidcEntry, id_token: str, refresh_token: str) -> OidcEntry:
    tokens = {"id_token": id_token or entry.id_token, "refresh_token": refresh_token or entry.refresh_token}
    return entry.model_copy(update=tokens)


def _is_due(entry: OidcEntry) -> bool:
    return _expiry(entry) - MARGIN <= time.time()


def _expiry(entry: OidcEntry) -> float:
    """When the ID token expires. One with no readable expiry is used until the apiserver rejects it."""
    try:
        return float(_claims(entry).get("exp", math.inf)) if entry.id_token else 0
    except (TypeError, ValueError):
        return math.inf


def _person(entry: OidcEntry) -> tuple[Any, Any] | None:
    claims = _claims(entry)
    return (claims.get("iss"), claims["sub"]) if "sub" in claims else None


def _claims(entry: OidcEntry) -> dict[str, Any]:
    """The ID token's claims. They are not verified here, as the apiserver checks the signature."""
    try:
        claims = orjson.loads(base64.urlsafe_b64decode(entry.id_token.split(".")[1] + "=="))
    except (IndexError, ValueError):
        return {}
    return claims if isinstance(claims, dict) else {}

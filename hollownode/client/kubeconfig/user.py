"""Chooses among a kubeconfig user's credentials in client-go's order, and reads them again as they rotate."""

import asyncio
import logging
import math
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self
from urllib.parse import quote

from yarl import URL

from hollownode.client.credentials import Credential, basic, bearer, checked_pair
from hollownode.client.errors import CredentialError
from hollownode.client.kubeconfig.entries import ClusterEntry, UserEntry
from hollownode.client.kubeconfig.oidc import OidcLogin
from hollownode.client.kubeconfig.plugin import CredentialPlugin
from hollownode.client.transport.exchange import Headers
from hollownode.client.transport.proxy import ProxyEnvironment
from hollownode.errors import InputError

log = logging.getLogger(__name__)
REREAD_SECONDS = 60
_SUCCESSORS = {"gcp": "gke-gcloud-auth-plugin", "azure": "kubelogin"}


@dataclass(frozen=True, slots=True, repr=False)
class PinnedUser:
    """A certificate, and at most one source of an Authorization header."""

    entry: UserEntry = field(default_factory=UserEntry)
    token: str = ""
    token_file: str = ""
    password_header: str = ""
    login: OidcLogin | None = None
    plugin: CredentialPlugin | None = None

    def at(self, server: URL) -> Self:
        """In Go, a user and password in the server's URL beat every other source."""
        if server.user is None and server.password is None:
            return self
        header = basic(server.user or "", server.password or "")
        return replace(self, token="", token_file="", password_header=header, login=None, plugin=None)


def pin_user(entry: UserEntry, name: str, file: Path, proxies: ProxyEnvironment) -> PinnedUser:
    """Choose the user's credential. Where kubectl would refuse a combination, use one and warn about the other."""
    provider, has_certificate = entry.auth_provider, bool(entry.client_certificate or entry.client_certificate_data)
    user, unused = PinnedUser(entry), ""
    if entry.token or entry.token_file:
        user = replace(user, token=entry.token, token_file=entry.token_file)
        unused = "username and password, as it has a token" if entry.username or entry.password else ""
    elif entry.username:
        user = replace(user, password_header=basic(entry.username, entry.password))
    elif provider and provider.name == "oidc" and (provider.config.id_token or not entry.exec):
        user = replace(user, login=OidcLogin.pin(provider.config, name, file, proxies))
        unused = "exec, as it has an auth-provider" if entry.exec else ""
    elif provider and provider.config.id_token:
        user = replace(user, token=provider.config.id_token)
    elif entry.exec and not has_certificate:
        user = replace(user, plugin=CredentialPlugin(entry.exec, file.parent))
    elif provider and not has_certificate:
        successor = _SUCCESSORS.get(provider.name, "a credential plugin")
        raise InputError(
            f"the kubeconfig's auth-provider {provider.name!r} is not supported; use exec with {successor}"
        )
    elif entry.password and not has_certificate:
        raise InputError(f"the user {name!r} in the kubeconfig {file} has a password but no username; add one")
    if provider and (provider.name != "oidc" or user.plugin):
        unused = f"auth-provider {provider.name!r}, as it has another credential"
    if unused:
        log.warning("The kubeconfig's user %r is used without its %s.", name, unused)
    return user


def impersonation(entry: UserEntry) -> Headers:
    headers = [("user", entry.as_user), ("uid", entry.as_uid), *(("group", group) for group in entry.as_groups)]
    headers = [header for header in headers if header[1]]
    for key, values in entry.as_user_extra.items():
        headers += [(f"extra-{quote(key, safe='').lower()}", value) for value in values or ()]
    return tuple((f"impersonate-{name}", value) for name, value in headers)


class CredentialSource:
    """Fetches the pinned user's credential. It rereads that user's files, but never switches to another user."""

    def __init__(self, user: PinnedUser, cluster: ClusterEntry) -> None:
        self._user, self._cluster = user, cluster
        self._first, self._stand_in = True, user.token

    async def fetch(self) -> Credential:
        if self._user.plugin:
            return await self._user.plugin.run(self._cluster)
        # A thread is not cancelled, so even at Ctrl-C a renewed refresh token reaches the kubeconfig.
        credential = await asyncio.to_thread(self._read)
        self._first = False
        return credential

    def _read(self) -> Credential:
        user, entry = self._user, self._user.entry
        certificate = entry.client_certificate_data or _contents(entry.client_certificate)
        key = None if certificate is None else entry.client_key_data or _contents(entry.client_key)
        credential = Credential(user.password_header or bearer(self._token()), checked_pair(certificate, key))
        if user.login:
            token, credential.renew_at, credential.expires = user.login.token(patient=self._first)
            credential.authorization = bearer(token)
        rotates = user.token_file or entry.client_certificate or entry.client_key
        credential.renew_at = min(credential.renew_at, time.time() + REREAD_SECONDS if rotates else math.inf)
        return credential

    def _token(self) -> str:
        """The token from the token file. The kubeconfig's inline token is used until the file has first held one."""
        user = self._user
        try:
            if (data := _contents(user.token_file)) is None:
                return user.token
            if not (token := data.decode("utf-8-sig").strip()):
                # The file may only be in the middle of a rewrite.
                raise CredentialError(f"the token file {user.token_file} is empty; renew it")
        except UnicodeError:
            raise CredentialError(f"the token file {user.token_file} is not UTF-8 text; save it again") from None
        except CredentialError:
            if self._stand_in:
                return self._stand_in
            raise
        self._stand_in = ""
        return token


def _contents(name: str) -> bytes | None:
    try:
        return Path(name).read_bytes() if name else None
    except OSError as error:
        raise CredentialError(f"cannot read {name}: {error.strerror}; check the kubeconfig's user") from None

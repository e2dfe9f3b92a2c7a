"""Serving certificates, made when someone connects, and the authority that callers' certificates must come from."""

import asyncio
import logging
import ssl
import time

from hollownode.client.client import JSON, Client, decode
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.transport.tls import load_pair
from hollownode.key_pair import KeyPair
from hollownode.kube.errors import ApiError
from hollownode.kube.resources import CONFIG_MAPS
from hollownode.pki import Authority

log = logging.getLogger(__name__)

CLIENT_CA = CONFIG_MAPS.within("kube-system").named("extension-apiserver-authentication")
REREAD_SECONDS, RETRY_SECONDS = 600, 10
KEPT_CONTEXTS = 32


class Certificates:
    """Serving certificates, signed by the sandbox's CA or else by our own, as a kubelet's are by default."""

    def __init__(self, config: ClusterConfig, client: Client) -> None:
        self._sandbox, self._client = config.sandbox, client
        self._authority: Authority | None = None
        self._client_ca, self._read_at, self._warned = "", 0.0, False
        self._contexts: dict[tuple[str, ...], ssl.SSLContext] = {}
        self._lock = asyncio.Lock()

    async def context(self, *hosts: str) -> ssl.SSLContext:
        async with self._lock:
            if time.monotonic() >= self._read_at:
                await self._read_client_ca()
            context = self._contexts.pop(hosts, None) or self._build(hosts)
            self._contexts[hosts] = context
            if len(self._contexts) > KEPT_CONTEXTS:
                del self._contexts[next(iter(self._contexts))]
            return context

    async def _read_client_ca(self) -> None:
        try:
            if self._sandbox:
                text = (self._sandbox / "ca.crt").read_text()
            else:
                found = decode(await self._client.request("GET", CLIENT_CA, accept=JSON, timeout=5))
                text = found.get("data", {}).get("client-ca-file", "")
        except (ApiError, OSError) as error:
            if not self._warned and not self._client_ca:
                log.warning("the kubelet API takes only tokens until the cluster's client CA can be read: %s", error)
            self._read_at, self._warned = time.monotonic() + RETRY_SECONDS, True
            return
        if text != self._client_ca:
            self._contexts.clear()
        self._client_ca, self._read_at = text, time.monotonic() + REREAD_SECONDS

    def _build(self, hosts: tuple[str, ...]) -> ssl.SSLContext:
        self._authority = self._authority or self._load_authority()
        pair = self._authority.issue(hosts[-1], hosts=hosts)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.num_tickets = 0
        load_pair(context, pair)
        if self._client_ca:
            context.load_verify_locations(cadata=self._client_ca)
            context.verify_mode = ssl.CERT_OPTIONAL
            context.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN  # as in Go, an intermediate may be the root of trust
        return context

    def _load_authority(self) -> Authority:
        if self._sandbox and (self._sandbox / "ca.key").exists():
            return Authority(KeyPair(*((self._sandbox / name).read_bytes() for name in ("ca.crt", "ca.key"))))
        return Authority.create("hollownode-kubelet-ca")

"""The chosen cluster. A PinnedCluster can be sent to another process; a ClusterConfig serves one process's clients."""

import asyncio
import ssl
from dataclasses import dataclass, field
from pathlib import Path

from yarl import URL

from hollownode.client.credentials import Credentials
from hollownode.client.kubeconfig.entries import ClusterEntry
from hollownode.client.kubeconfig.user import CredentialSource, PinnedUser
from hollownode.client.transport.exchange import Headers
from hollownode.client.transport.tls import BorrowedContext, client_context, load_pair
from hollownode.key_pair import KeyPair


@dataclass(frozen=True, slots=True)
class PinnedCluster:
    """All that was read from the kubeconfig and the environment. Pickle it to give another process the same cluster."""

    server: URL
    cluster: ClusterEntry
    user: PinnedUser = field(repr=False)
    impersonate: Headers = field(repr=False)
    proxy: str | None = field(repr=False)
    sandbox: Path | None

    def load(self) -> "ClusterConfig":
        cluster = self.cluster
        return ClusterConfig(
            server=self.server,
            credentials=Credentials(CredentialSource(self.user, cluster).fetch),
            pinned=self,
            ca=ca.decode("ascii", "ignore") if (ca := cluster.certificate_authority_data) else None,
            verify=not cluster.insecure_skip_tls_verify,
            tls_server_name=cluster.tls_server_name or None,
            proxy=self.proxy,
            impersonate=self.impersonate,
            sandbox=self.sandbox,
            compression=not cluster.disable_compression,
            http2=self.server.scheme == "https",
        )


@dataclass(slots=True)
class ClusterConfig:
    server: URL
    credentials: Credentials = field(compare=False)
    pinned: PinnedCluster = field(repr=False)
    ca: str | None = field(default=None, repr=False)
    verify: bool = True
    tls_server_name: str | None = None
    proxy: str | None = field(default=None, repr=False)
    impersonate: Headers = field(default=(), repr=False)
    sandbox: Path | None = None
    """The sandbox's folder, when the cluster is one of ours."""
    compression: bool = True
    http2: bool = field(default=True, compare=False)
    """Turns False once the server has declined HTTP/2."""
    handshakes: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(64), compare=False)
    """Limits concurrent TLS handshakes. Thousands at once would all time out together, and then all start again."""
    _lent: ssl.SSLContext | None = field(default=None, compare=False)

    def tls_context(self, pair: KeyPair | None) -> ssl.SSLContext:
        context = client_context(self.ca, "certificate-authority", verify=self.verify)
        context.set_alpn_protocols(["h2", "http/1.1"] if self.http2 else ["http/1.1"])
        if pair:
            load_pair(context, pair)
        return context

    def borrowed_tls(self, pair: KeyPair) -> BorrowedContext:
        self._lent = self._lent or self.tls_context(None)
        return BorrowedContext(self._lent, pair)

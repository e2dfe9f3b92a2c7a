"""Finds the cluster and its credentials as kubectl does. The only module that imports `kubernetes`."""

import asyncio
import base64
import math
import os
import ssl
import tempfile
import time
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml
from yarl import URL

from hollownode.api.credentials import Credential, CredentialError, Credentials
from hollownode.api.exchange import Headers
from hollownode.errors import InputError
from hollownode.pki import KeyPair

SANDBOX_EXTENSION = "hollownode.io/sandbox"
REREAD_SECONDS = 60


@dataclass(slots=True)
class ClusterConfig:
    server: URL
    credentials: Credentials
    ca: str | None = field(default=None, repr=False)
    verify: bool = True
    tls_server_name: str | None = None
    proxy: str | None = field(default=None, repr=False)
    impersonate: Headers = ()
    sandbox: Path | None = None
    """The sandbox's folder, when the cluster is one of ours."""
    http2: bool = True
    """Turns False once the server has declined HTTP/2."""
    handshakes: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(64))
    """Thousands of TLS handshakes at once would all time out together, and then all start again."""

    def tls_context(self, pair: KeyPair | None) -> ssl.SSLContext:
        # Not create_default_context: its strict mode refuses many cluster CAs that Go accepts.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.set_alpn_protocols(["h2", "http/1.1"] if self.http2 else ["http/1.1"])
        try:
            if not self.verify:
                context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
            elif self.ca:
                context.load_verify_locations(cadata=self.ca)
            else:
                context.load_default_certs()
            if pair:
                with tempfile.NamedTemporaryFile(buffering=0) as file:  # ssl reads keys from files only
                    file.write(pair.certificate + b"\n" + pair.key)
                    context.load_cert_chain(file.name, password="")
        except (ssl.SSLError, TypeError) as error:
            raise InputError(f"the kubeconfig's CA, certificate or key is not valid PEM ({error}); renew it") from None
        return context


def load_config(kubeconfig: str | None = None, context: str | None = None) -> ClusterConfig:
    if kubeconfig and not os.path.exists(os.path.expanduser(kubeconfig)):
        raise InputError(f"the kubeconfig {kubeconfig} does not exist; check the path, or use --sandbox")
    listed = [kubeconfig] if kubeconfig else (os.environ.get("KUBECONFIG") or "~/.kube/config").split(os.pathsep)
    paths = [path for path in map(os.path.expanduser, listed) if os.path.exists(path) and os.path.getsize(path)]
    if paths:
        return _from_files(paths, context)
    if "KUBERNETES_SERVICE_HOST" in os.environ and not kubeconfig:
        return _in_cluster()
    raise InputError("no kubeconfig was found; pass --kubeconfig FILE, or use --sandbox for a local control plane")


def _in_cluster() -> ClusterConfig:
    from kubernetes.config.incluster_config import SERVICE_CERT_FILENAME, SERVICE_TOKEN_FILENAME

    host, port = os.environ["KUBERNETES_SERVICE_HOST"], os.environ.get("KUBERNETES_SERVICE_PORT", "443")
    cluster = {
        "server": str(URL.build(scheme="https", host=host, port=int(port))),
        "certificate-authority": SERVICE_CERT_FILENAME,
    }
    try:
        return _build(_Entry(cluster, Path()), _Entry({"tokenFile": SERVICE_TOKEN_FILENAME}, Path()))
    except OSError as error:
        raise InputError(f"cannot read {error.filename}; mount a service account token or pass --kubeconfig") from None


@dataclass(frozen=True, slots=True)
class _Entry:
    """A cluster, user or context, with the folder that its relative paths start from."""

    values: dict[str, Any]
    folder: Path

    def file_or_data(self, key: str) -> bytes | None:
        if data := self.values.get(f"{key}-data"):
            return base64.b64decode(data)
        return (self.folder / self.values[key]).read_bytes() if self.values.get(key) else None


def _from_files(paths: list[str], context: str | None) -> ClusterConfig:
    from kubernetes.config.config_exception import ConfigException
    from kubernetes.config.kube_config import KubeConfigMerger

    where = os.pathsep.join(paths)

    def entry(kind: str, name: str) -> _Entry:
        for item in merger.config.value[f"{kind}s"]:
            if item["name"] == name:
                return _Entry(item.value[kind] or {}, Path(item.path).absolute().parent)
        known = ", ".join(str(item["name"]) for item in merger.config.value[f"{kind}s"]) or "none"
        raise InputError(f"the kubeconfig {where} has no {kind} {name!r}; it has: {known}")

    try:
        merger = KubeConfigMerger(where)
        # The library takes the last file's current-context; kubectl takes the first.
        name = context or next(filter(None, (merger.config_files[path].get("current-context") for path in paths)), None)
        if not name:
            raise InputError(f"the kubeconfig {where} has no current-context; pass --context NAME")
        chosen = entry("context", name).values
        user = entry("user", chosen["user"]) if chosen.get("user") else _Entry({}, Path())
        return _build(entry("cluster", chosen["cluster"]), user)
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}; check the kubeconfig {where}") from None
    except (ConfigException, yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError):
        # The parser's own message quotes the file, and so may quote a credential.
        raise InputError(f"{where} is not a valid kubeconfig; check it with `kubectl config view`") from None


def _build(cluster: _Entry, user: _Entry) -> ClusterConfig:
    values, ca = cluster.values, cluster.file_or_data("certificate-authority")
    server = URL(values["server"] if "://" in values["server"] else f"https://{values['server']}")
    proxy = values.get("proxy-url")
    if proxy and URL(proxy).scheme not in ("http", "socks5"):
        raise InputError("the kubeconfig's proxy-url must begin with http:// or socks5://")
    extensions = {item["name"]: item["extension"] for item in values.get("extensions") or []}
    impersonate = [("impersonate-group", group) for group in user.values.get("as-groups") or []]
    return ClusterConfig(
        server=server,
        credentials=Credentials(lambda: asyncio.to_thread(_read_credential, cluster, user)),
        ca=ca.decode() if ca else None,
        verify=not values.get("insecure-skip-tls-verify"),
        tls_server_name=values.get("tls-server-name"),
        proxy=proxy,
        impersonate=(("impersonate-user", user.values["as"]), *impersonate) if user.values.get("as") else (),
        sandbox=Path(extensions[SANDBOX_EXTENSION]["directory"]) if SANDBOX_EXTENSION in extensions else None,
        http2=server.scheme == "https",
    )


def _read_credential(cluster: _Entry, user: _Entry) -> Credential:
    values = user.values
    try:
        certificate, key = user.file_or_data("client-certificate"), user.file_or_data("client-key")
        token = (user.folder / values["tokenFile"]).read_text() if values.get("tokenFile") else values.get("token")
    except (OSError, ValueError) as error:
        raise CredentialError(f"cannot read the kubeconfig's credential: {error}") from None
    token = token or (values.get("auth-provider") or {}).get("config", {}).get("id-token")
    if values.get("exec") and not token and not certificate:
        return _run_plugin(cluster, user)
    from_file = values.get("tokenFile") or values.get("client-certificate")
    return Credential(
        authorization=f"Bearer {str(token).strip()}" if token else "",
        pair=KeyPair(certificate, key) if certificate and key else None,
        renew_at=time.time() + REREAD_SECONDS if from_file else math.inf,
    )


def _run_plugin(cluster: _Entry, user: _Entry) -> Credential:
    from kubernetes.config.config_exception import ConfigException
    from kubernetes.config.exec_provider import ExecProvider
    from kubernetes.config.kube_config import ConfigNode

    plugin = user.values["exec"]
    try:
        status = ExecProvider(ConfigNode("exec", plugin), user.folder, ConfigNode("cluster", cluster.values)).run()
        expiry = status.get("expirationTimestamp")
        expires = datetime.fromisoformat(expiry).timestamp() if expiry else math.inf
    except (ConfigException, OSError, AttributeError, TypeError, ValueError) as error:
        raise CredentialError(
            f"the credential plugin {plugin.get('command')} failed ({error}); make sure that kubectl works"
        ) from None
    certificate, key, now = status.get("clientCertificateData"), status.get("clientKeyData"), time.time()
    return Credential(
        authorization=f"Bearer {status['token']}" if status.get("token") else "",
        pair=KeyPair(certificate.encode(), key.encode()) if certificate and key else None,
        renew_at=now + 0.8 * (expires - now),
        expires=expires,
    )

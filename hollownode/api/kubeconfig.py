"""Finds the cluster and its credentials as kubectl does. The only module that imports `kubernetes`."""

import asyncio
import base64
import io
import math
import os
import ssl
import time
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml
from yarl import URL

from hollownode.api.credentials import Credential, Credentials
from hollownode.api.errors import CredentialError
from hollownode.api.exchange import Headers
from hollownode.api.proxy import proxy_for
from hollownode.api.tls import BorrowedContext, load_pair
from hollownode.errors import InputError
from hollownode.pki import KeyPair

SANDBOX_EXTENSION = "hollownode.io/sandbox"
REREAD_SECONDS = 60


@dataclass(slots=True)
class ClusterConfig:
    server: URL
    credentials: Credentials = field(compare=False)
    pinned: "PinnedCluster"
    ca: str | None = field(default=None, repr=False)
    verify: bool = True
    tls_server_name: str | None = None
    proxy: str | None = field(default=None, repr=False)
    impersonate: Headers = ()
    sandbox: Path | None = None
    """The sandbox's folder, when the cluster is one of ours."""
    http2: bool = field(default=True, compare=False)
    """Turns False once the server has declined HTTP/2."""
    handshakes: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(64), compare=False)
    """Thousands of TLS handshakes at once would all time out together, and then all start again."""
    _lent: ssl.SSLContext | None = field(default=None, compare=False)

    def tls_context(self, pair: KeyPair | None) -> ssl.SSLContext:
        # Not create_default_context: its strict mode refuses many cluster CAs that Go accepts.
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.set_alpn_protocols(["h2", "http/1.1"] if self.http2 else ["http/1.1"])
        if not self.verify:
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        elif self.ca is None:
            context.load_default_certs()
        else:
            try:
                context.load_verify_locations(cadata=self.ca)
            except (ssl.SSLError, ValueError):
                raise InputError("the kubeconfig's certificate-authority is not a PEM certificate; renew it") from None
        if pair:
            load_pair(context, pair)
        return context

    def borrowed_tls(self, pair: KeyPair) -> BorrowedContext:
        self._lent = self._lent or self.tls_context(None)
        return BorrowedContext(self._lent, pair)


@dataclass(frozen=True, slots=True)
class PinnedCluster:
    """All that was read from the kubeconfig and the environment. Pickle it to give another process the same cluster."""

    server: URL = field(repr=False)
    cluster: "_Entry" = field(repr=False)
    user: "_Entry" = field(repr=False)
    ca: bytes | None = field(repr=False)
    proxy: str | None = field(repr=False)
    sandbox: Path | None

    def load(self) -> ClusterConfig:
        values, secure = self.cluster.values, self.server.scheme == "https"
        secrets = self.user if secure else _Entry({})  # kubectl sends no credential in the clear
        return ClusterConfig(
            server=self.server,
            credentials=Credentials(lambda: asyncio.to_thread(_read_credential, self.cluster, secrets)),
            pinned=self,
            ca=None if self.ca is None else self.ca.decode("ascii", "ignore"),
            verify=values.get("insecure-skip-tls-verify") is not True,
            tls_server_name=values.get("tls-server-name") or None,
            proxy=self.proxy,
            impersonate=_impersonation(self.user.values) if self.user.values.get("as") else (),
            sandbox=self.sandbox,
            http2=secure,
        )


def load_config(kubeconfig: str | None = None, context: str | None = None) -> ClusterConfig:
    if kubeconfig and not os.path.exists(os.path.expanduser(kubeconfig)):
        raise InputError(f"the kubeconfig {kubeconfig} does not exist; check the path, or use --sandbox")
    listed = [kubeconfig] if kubeconfig else (os.environ.get("KUBECONFIG") or "~/.kube/config").split(os.pathsep)
    paths = [Path(path) for path in map(os.path.expanduser, listed) if os.path.exists(path)]
    if files := [file for file in map(_read_file, paths) if file.values]:
        return _from_files(files, context)
    if kubeconfig:
        raise InputError(f"the kubeconfig {kubeconfig} is empty; check the path, or use --sandbox")
    if os.environ.get("KUBERNETES_SERVICE_HOST") and not context:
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
        return _build(_Entry(cluster), _Entry({"tokenFile": SERVICE_TOKEN_FILENAME}))
    except OSError as error:
        raise InputError(f"cannot read {error.filename}; mount a service account token or pass --kubeconfig") from None


@dataclass(frozen=True, slots=True)
class _Entry:
    """A kubeconfig, or one of its clusters, users and contexts."""

    values: dict[str, Any]
    file: Path = Path("kubeconfig")

    def path(self, relative: str) -> Path:
        return self.file.absolute().parent / relative

    def file_or_data(self, key: str) -> bytes | None:
        if data := self.values.get(f"{key}-data"):
            try:
                return base64.b64decode(data)
            except ValueError:
                raise InputError(f"{key}-data in the kubeconfig {self.file} is not base64; copy it again") from None
        return self.path(self.values[key]).read_bytes() if self.values.get(key) else None


def _read_file(path: Path) -> _Entry:
    from kubernetes.config.config_exception import ConfigException
    from kubernetes.config.kube_config import KubeConfigMerger

    try:
        data = path.read_bytes()
        # As bytes, so that YAML finds the encoding. It would refuse the tabs that JSON allows.
        values = KubeConfigMerger(io.BytesIO(data.expandtabs() if data.startswith(b"{") else data)).config
    except ConfigException:
        values = {}  # no more than comments
    except OSError as error:
        raise InputError(f"cannot read the kubeconfig {path}: {error.strerror}; check the path") from None
    except yaml.MarkedYAMLError as error:
        raise _invalid(str(path), f" (line {error.problem_mark.line + 1})" if error.problem_mark else "") from None
    except (yaml.YAMLError, ValueError):
        values = None
    if not isinstance(values, dict):
        raise _invalid(str(path))
    return _Entry(values, path)


def _invalid(where: str, place: str = "") -> InputError:
    # Never the parser's own message: it quotes the file, and so may quote a credential.
    return InputError(f"{where} is not a valid kubeconfig{place}; check it with `kubectl config view`")


def _from_files(files: list[_Entry], context: str | None) -> ClusterConfig:
    """The first file to define a thing wins. The library's own merging would take the last current-context."""
    where = os.pathsep.join(str(file.file) for file in files)

    def entry(kind: str, name: object) -> _Entry:
        items = [(item, file.file) for file in files for item in file.values.get(f"{kind}s") or []]
        for item, path in items:
            if str(item["name"]) == str(name):
                return _Entry({**(item.get(kind) or {})}, path.absolute())
        known = ", ".join(str(item["name"]) for item, _ in items) or "none"
        raise InputError(f"the kubeconfig {where} has no {kind} {name!r}; it has: {known}")

    name = context or next(filter(None, (file.values.get("current-context") for file in files)), None)
    if not name:
        raise InputError(f"the kubeconfig {where} has no current-context; pass --context NAME")
    try:
        chosen = entry("context", name).values
        user = entry("user", chosen["user"]) if chosen.get("user") else _Entry({})
        return _build(entry("cluster", chosen["cluster"]), user)
    except OSError as error:
        raise InputError(f"cannot read {error.filename}: {error.strerror}; check the kubeconfig {where}") from None
    except (AttributeError, KeyError, TypeError, ValueError):
        raise _invalid(where) from None


def _build(cluster: _Entry, user: _Entry) -> ClusterConfig:
    values, ca = cluster.values, cluster.file_or_data("certificate-authority")
    server = URL(values["server"] if "://" in values["server"] else f"https://{values['server']}")
    if server.scheme not in ("http", "https") or not server.host:
        raise InputError("the kubeconfig's server must look like https://HOST:PORT")
    extensions = {item["name"]: item["extension"] for item in values.get("extensions") or []}
    sandbox = Path(extensions[SANDBOX_EXTENSION]["directory"]).absolute() if SANDBOX_EXTENSION in extensions else None
    return PinnedCluster(server, cluster, user, ca, proxy_for(server, values.get("proxy-url")), sandbox).load()


def _impersonation(user: dict[str, Any]) -> Headers:
    named = {"user": [user["as"]], "uid": [user.get("as-uid")], "group": user.get("as-groups") or []}
    return tuple((f"impersonate-{name}", str(value)) for name, values in named.items() for value in values if value)


def _read_credential(cluster: _Entry, user: _Entry) -> Credential:
    values = user.values
    try:
        certificate, key = user.file_or_data("client-certificate"), user.file_or_data("client-key")
        token = values.get("token") or ((values.get("auth-provider") or {}).get("config") or {}).get("id-token")
        if (file := values.get("tokenFile")) and not (token := user.path(file).read_text("utf-8-sig").strip()):
            raise CredentialError(f"the token file {user.path(file)} is empty; renew it")  # or is being rewritten
    except OSError as error:
        raise CredentialError(f"cannot read {error.filename}: {error.strerror}; check the kubeconfig's user") from None
    except (AttributeError, TypeError, ValueError):
        raise CredentialError("the kubeconfig's user is not valid; check it with `kubectl config view`") from None
    if values.get("exec") and not token and not certificate:
        return _run_plugin(cluster, user)
    from_file = file or values.get("client-certificate")
    return _credential(token, certificate, key, time.time() + REREAD_SECONDS if from_file else math.inf)


def _credential(
    token: object, certificate: bytes | None, key: bytes | None, renew_at: float, expires: float = math.inf
) -> Credential:
    """Checked here, so that a rotation caught half-way leaves the last good credential in use."""
    token = str(token or "").strip()
    if not token.isprintable():
        raise CredentialError("the token has a line break or a control character in it; renew it")
    pair = KeyPair(certificate, key or b"") if certificate is not None else None
    if pair:
        load_pair(ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), pair)
    return Credential(f"Bearer {token}" if token else "", pair, renew_at, expires)


def _run_plugin(cluster: _Entry, user: _Entry) -> Credential:
    from kubernetes.config.config_exception import ConfigException
    from kubernetes.config.exec_provider import ExecProvider
    from kubernetes.config.kube_config import ConfigNode

    plugin = user.values["exec"]
    command = str(plugin.get("command")) if isinstance(plugin, dict) else ""
    try:
        found = {**plugin, "command": str(user.path(command)) if os.sep in command else command}
        status = ExecProvider(ConfigNode("exec", found), None, ConfigNode("cluster", cluster.values)).run()
        expiry = status.get("expirationTimestamp")
        expires = datetime.fromisoformat(expiry).timestamp() if expiry else math.inf
        certificate, key = (status.get(f"client{part}Data", "").encode() or None for part in ("Certificate", "Key"))
        if not status.get("token") and not certificate:
            raise ValueError("it printed no token and no certificate")
    except FileNotFoundError:
        hint = " ".join(str(plugin.get("installHint") or "install it, or put it on PATH").split())
        raise CredentialError(f"the credential plugin {command} was not found; {hint}") from None
    except (ConfigException, OSError, AttributeError, TypeError, ValueError) as error:
        # On a terminal the plugin has said why itself, and the library trips over the missing text.
        cause = "" if isinstance(error, AttributeError) else f" ({' '.join(str(error).split())})"
        raise CredentialError(f"the credential plugin {command} failed{cause}; make sure that kubectl works") from None
    now = time.time()
    return _credential(status.get("token"), certificate, key, now + 0.8 * (expires - now), expires)

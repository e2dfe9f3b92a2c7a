"""Choosing the files, the context, the cluster and the user. This happens once, however long a fleet runs."""

import os
import textwrap
from pathlib import Path
from typing import Any

from yarl import URL

from hollownode.client.kubeconfig.cluster import ClusterConfig, PinnedCluster
from hollownode.client.kubeconfig.entries import ClusterEntry, ContextEntry, UserEntry
from hollownode.client.kubeconfig.parsing import KubeconfigFile, invalid, named_items, read_file
from hollownode.client.kubeconfig.user import PinnedUser, impersonation, pin_user
from hollownode.client.transport.proxy import ProxyEnvironment, checked_proxy
from hollownode.errors import InputError

SANDBOX_EXTENSION = "hollownode.io/sandbox"


def load_config(kubeconfig: str | None = None, context: str | None = None) -> ClusterConfig:
    if kubeconfig and not os.path.exists(os.path.expanduser(kubeconfig)):
        raise InputError(f"the kubeconfig {kubeconfig} does not exist; check the path, or use --sandbox")
    listed = [kubeconfig] if kubeconfig else (os.environ.get("KUBECONFIG") or "~/.kube/config").split(os.pathsep)
    paths = [Path(path) for path in map(os.path.expanduser, listed) if os.path.exists(path)]
    if files := [file for file in map(read_file, paths) if file.values]:
        return _from_files(files, context).load()
    if kubeconfig:
        raise InputError(f"the kubeconfig {kubeconfig} is empty; check the path, or use --sandbox")
    if os.environ.get("KUBERNETES_SERVICE_HOST") and not context:
        return _in_cluster().load()
    raise InputError("no kubeconfig was found; pass --kubeconfig FILE, or use --sandbox for a local control plane")


def _in_cluster() -> PinnedCluster:
    from kubernetes.client import Configuration
    from kubernetes.config import ConfigException
    from kubernetes.config.incluster_config import SERVICE_CERT_FILENAME, SERVICE_TOKEN_FILENAME, InClusterConfigLoader

    found, environment = Configuration(), {"KUBERNETES_SERVICE_PORT": "443", **os.environ}
    try:
        InClusterConfigLoader(SERVICE_TOKEN_FILENAME, SERVICE_CERT_FILENAME, environ=environment).load_and_set(found)
    except (ConfigException, OSError, ValueError) as error:
        cause = str(error).rstrip(".")
        raise InputError(f"cannot use the pod's service account ({cause}); mount it or pass --kubeconfig") from None
    token = Path(SERVICE_TOKEN_FILENAME)
    cluster = ClusterEntry.read({"server": found.host, "certificate-authority": found.ssl_ca_cert}, "the pod", token)
    return _pin(cluster, UserEntry.read({"tokenFile": str(token)}, "the pod", token), "", token)


def _from_files(files: list[KubeconfigFile], context_name: str | None) -> PinnedCluster:
    """The first file to define a thing wins. The library's own merging would take the last current-context."""
    where = os.pathsep.join(str(file.path) for file in files)

    def find(kind: str, name: str) -> tuple[Any, str, Path]:
        items = [(*item, file.path) for file in files for item in named_items(file, kind)]
        for its_name, values, path in items:
            if its_name == name:
                return values, f"the {kind} {name!r}", path
        known = textwrap.shorten(", ".join(item[0] for item in items), 1000) or "none"
        raise InputError(f"the kubeconfig {where} has no {kind} {name!r}; it has: {known}")

    name = context_name or next(filter(None, (file.values.get("current-context") for file in files)), None)
    if not name:
        raise InputError(f"the kubeconfig {where} has no current-context; pass --context NAME")
    if isinstance(name, dict | list):
        raise invalid(where, " (current-context is not a name)")
    context = ContextEntry.read(*find("context", str(name)))
    cluster = ClusterEntry.read(*find("cluster", context.cluster))
    values: object = {}
    title, path = "", files[0].path
    try:
        if context.user:
            values, title, path = find("user", context.user)
    except InputError:
        if "://" in cluster.server and not cluster.server.startswith("http://"):
            raise  # kubectl prompts for a missing user's password only over https, so only there is this an error
    return _pin(cluster, UserEntry.read(values, title, path), context.user, path)


def _pin(cluster: ClusterEntry, user: UserEntry, user_name: str, user_file: Path) -> PinnedCluster:
    proxies, ca = ProxyEnvironment.read(), cluster.certificate_authority_data
    if cluster.certificate_authority and not ca:
        try:
            ca = Path(cluster.certificate_authority).read_bytes()
        except OSError as error:
            raise InputError(f"cannot read {error.filename}: {error.strerror}; check certificate-authority") from None
    server = _server(cluster.server, wants_tls=bool(ca or cluster.insecure_skip_tls_verify or user.model_fields_set))
    secure = server.scheme == "https"
    if not secure:  # kubectl then sends no credential, and checks an https proxy against the system's authorities
        cluster, ca = cluster.model_copy(update={"insecure_skip_tls_verify": False, "tls_server_name": ""}), b""
    cluster = cluster.model_copy(update={"certificate_authority_data": ca})
    proxy = checked_proxy(cluster.proxy_url, "the kubeconfig's proxy-url") or proxies.proxy_for(server)
    pinned_user = pin_user(user, user_name, user_file.absolute(), proxies) if secure else PinnedUser()
    return PinnedCluster(
        server.with_user(None), cluster, pinned_user.at(server), impersonation(user), proxy, _sandbox(cluster)
    )


def _server(text: str, wants_tls: bool) -> URL:
    try:
        server = URL(text if "://" in text else f"{'https' if wants_tls else 'http'}://{text}")
        if server.scheme in ("http", "https") and server.host:
            return server
    except ValueError:
        pass
    raise InputError("the kubeconfig's server must look like https://HOST:PORT")


def _sandbox(cluster: ClusterEntry) -> Path | None:
    match cluster.extension(SANDBOX_EXTENSION):
        case None:
            return None
        case {"directory": str(directory)}:
            return Path(directory).absolute()
    raise InputError(f"the kubeconfig's extension {SANDBOX_EXTENSION} names no directory; remove it")

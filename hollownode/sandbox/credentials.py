"""The sandbox's keys, certificates and kubeconfigs."""

import base64
import ipaddress
import secrets
from collections.abc import Sequence
from pathlib import Path

import yaml

from hollownode.files import write_file
from hollownode.pki import Authority
from hollownode.sandbox import egress, lasting_keys, metrics_server
from hollownode.sandbox.options import SERVICE_CIDR

CONTEXT = "hollownode-sandbox"
EXTENSION = "hollownode.io/sandbox"
FRONT_PROXY_USER = "front-proxy-client"
_LOOPBACK = ("127.0.0.1", "localhost")


def write_pki(directory: Path) -> Authority:
    """Write the keys and certificates that the components' flags name, and return the cluster's authority.

    As with kubeadm, etcd and the aggregation layer have authorities of their own. Otherwise any node's certificate
    could pass for the apiserver's with them.
    """
    cluster, etcd, front_proxy = (
        lasting_keys.authority(directory, name, f"{CONTEXT}-{name}") for name in ("ca", "etcd-ca", "front-proxy-ca")
    )
    lasting_keys.ensure_token_key(directory)
    service = [str(ipaddress.ip_network(SERVICE_CIDR)[1]), "kubernetes", "kubernetes.default", "kubernetes.default.svc"]
    pairs = {
        "serving": cluster.issue("kube-apiserver", hosts=[*_LOOPBACK, *service]),
        "kubelet-client": cluster.issue("kube-apiserver-kubelet-client", ["system:masters"]),
        "admin": cluster.issue("admin", ["system:masters"]),
        "metrics-server": cluster.issue(metrics_server.PROGRAM, hosts=[*_LOOPBACK, metrics_server.HOST]),
        "etcd": etcd.issue("etcd", hosts=_LOOPBACK),
        "etcd-client": etcd.issue("kube-apiserver-etcd-client"),
        "front-proxy-client": front_proxy.issue(FRONT_PROXY_USER),
    }
    for name, pair in pairs.items():
        write_file(directory / f"{name}.crt", pair.certificate)
        write_file(directory / f"{name}.key", pair.key, private=True)
    return cluster


def write_relay_password(directory: Path, port: int) -> str:
    """Returns the URL of the relay as a proxy, which has the password in it."""
    password = secrets.token_hex(16)
    write_file(directory / egress.PASSWORD_FILE, password, private=True)
    return f"http://{egress.USER}:{password}@127.0.0.1:{port}"


def write_kubeconfig(
    path: Path, server: str, authority: Authority, user: str, groups: Sequence[str], proxy: str | None = None
) -> None:
    pair = authority.issue(user, groups)
    cluster = {
        "server": server,
        "certificate-authority-data": _encode(authority.pair.certificate),
        "extensions": [{"name": EXTENSION, "extension": {"directory": str(path.parent)}}],
        **({"proxy-url": proxy} if proxy else {}),
    }
    credentials = {"client-certificate-data": _encode(pair.certificate), "client-key-data": _encode(pair.key)}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": CONTEXT,
        "clusters": [{"name": CONTEXT, "cluster": cluster}],
        "users": [{"name": CONTEXT, "user": credentials}],
        "contexts": [{"name": CONTEXT, "context": {"cluster": CONTEXT, "user": CONTEXT}}],
    }
    write_file(path, yaml.safe_dump(config, sort_keys=False), private=True)


def _encode(data: bytes) -> str:
    return base64.b64encode(data).decode()

"""The sandbox's keys, certificates and kubeconfigs."""

import base64
import ipaddress
from collections.abc import Sequence
from pathlib import Path

import yaml
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from hollownode.pki import Authority, KeyPair
from hollownode.sandbox.options import SERVICE_CIDR

CONTEXT = "hollownode-sandbox"
EXTENSION = "hollownode.io/sandbox"
FRONT_PROXY_USER = "front-proxy-client"
_LOOPBACK = ("127.0.0.1", "localhost")


def write_pki(directory: Path) -> Authority:
    """Write what the components' flags name, and return the cluster's authority.

    As with kubeadm, etcd and the aggregation layer have authorities of their own, or any node could speak to them
    as the apiserver.
    """
    cluster, etcd, front_proxy = (_authority(directory, name) for name in ("ca", "etcd-ca", "front-proxy-ca"))
    service = [str(ipaddress.ip_network(SERVICE_CIDR)[1]), "kubernetes", "kubernetes.default", "kubernetes.default.svc"]
    pairs = {
        "serving": cluster.issue("kube-apiserver", hosts=[*_LOOPBACK, *service]),
        "kubelet-client": cluster.issue("kube-apiserver-kubelet-client", ["system:masters"]),
        "admin": cluster.issue("admin", ["system:masters"]),
        "etcd": etcd.issue("etcd", hosts=_LOOPBACK),
        "etcd-client": etcd.issue("kube-apiserver-etcd-client"),
        "front-proxy-client": front_proxy.issue(FRONT_PROXY_USER),
    }
    for name, pair in pairs.items():
        _write_pair(directory, name, pair)
    if not (directory / "sa.key").exists():
        # RSA as in real clusters: it sets the size of a token and the cost of signing one.
        key = rsa.generate_private_key(65537, 2048).private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL, serialization.NoEncryption()
        )
        _write_private(directory / "sa.key", key)
    return cluster


def write_kubeconfig(path: Path, server: str, authority: Authority, user: str, groups: Sequence[str]) -> None:
    pair = authority.issue(user, groups)
    cluster = {
        "server": server,
        "certificate-authority-data": _encode(authority.pair.certificate),
        "extensions": [{"name": EXTENSION, "extension": {"directory": str(path.parent)}}],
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
    _write_private(path, yaml.safe_dump(config, sort_keys=False).encode())


def _authority(directory: Path, name: str) -> Authority:
    certificate, key = directory / f"{name}.crt", directory / f"{name}.key"
    if not key.exists():
        _write_pair(directory, name, Authority.create(f"{CONTEXT}-{name}").pair)
    return Authority(KeyPair(certificate.read_bytes(), key.read_bytes()))


def _write_pair(directory: Path, name: str, pair: KeyPair) -> None:
    (directory / f"{name}.crt").write_bytes(pair.certificate)
    _write_private(directory / f"{name}.key", pair.key)


def _write_private(path: Path, data: bytes) -> None:
    path.touch(0o600)
    path.write_bytes(data)


def _encode(data: bytes) -> str:
    return base64.b64encode(data).decode()

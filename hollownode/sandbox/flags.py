"""Each component's command line and configuration files. Paths are relative to the sandbox's directory."""

from dataclasses import dataclass
from typing import Any

from hollownode.sandbox import egress
from hollownode.sandbox.binaries import Version
from hollownode.sandbox.credentials import FRONT_PROXY_USER
from hollownode.sandbox.directory import ETCD_DATA
from hollownode.sandbox.options import CLUSTER_CIDR, SERVICE_CIDR, SandboxOptions

QPS, BURST = 500, 1000
_TALLIED_LOG = ["--audit-log-maxsize=200", "--audit-log-maxbackup=1"]
_OPEN_PATHS = "--authorization-always-allow-paths=/healthz,/readyz,/livez,/metrics"


@dataclass(frozen=True, slots=True)
class Ports:
    apiserver: int
    controller_manager: int
    scheduler: int
    etcd: int
    etcd_peer: int
    etcd_metrics: int
    metrics_server: int
    relay: int


def etcd(ports: Ports) -> list[str]:
    peer = f"https://127.0.0.1:{ports.etcd_peer}"
    return [
        f"--data-dir={ETCD_DATA}",
        "--quota-backend-bytes=8000000000",
        f"--listen-client-urls=https://127.0.0.1:{ports.etcd}",
        f"--advertise-client-urls=https://127.0.0.1:{ports.etcd}",
        f"--listen-peer-urls={peer}",
        f"--initial-advertise-peer-urls={peer}",
        f"--initial-cluster=default={peer}",
        f"--listen-metrics-urls=http://127.0.0.1:{ports.etcd_metrics}",
        "--enable-grpc-gateway=false",
        *(
            f"--{side}{flag}"
            for side in ("", "peer-")
            for flag in ("cert-file=etcd.crt", "key-file=etcd.key", "trusted-ca-file=etcd-ca.crt", "client-cert-auth")
        ),
    ]


def apiserver(ports: Ports, options: SandboxOptions, etcd_version: Version) -> list[str]:
    flags = [
        *_serving(ports.apiserver),
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",  # Endpoints may not hold a loopback address
        f"--etcd-servers=https://127.0.0.1:{ports.etcd}",
        "--etcd-cafile=etcd-ca.crt",
        "--etcd-certfile=etcd-client.crt",
        "--etcd-keyfile=etcd-client.key",
        "--client-ca-file=ca.crt",
        "--enable-bootstrap-token-auth",
        "--authorization-mode=Node,RBAC",
        "--enable-admission-plugins=NodeRestriction",
        "--allow-privileged",
        f"--service-cluster-ip-range={SERVICE_CIDR}",
        "--service-account-issuer=https://kubernetes.default.svc",
        "--service-account-key-file=sa.key",
        "--service-account-signing-key-file=sa.key",
        "--egress-selector-config-file=egress.yaml",
        "--kubelet-preferred-address-types=InternalIP",
        "--kubelet-client-certificate=kubelet-client.crt",
        "--kubelet-client-key=kubelet-client.key",
        "--proxy-client-cert-file=front-proxy-client.crt",
        "--proxy-client-key-file=front-proxy-client.key",
        "--requestheader-client-ca-file=front-proxy-ca.crt",
        f"--requestheader-allowed-names={FRONT_PROXY_USER}",
        "--requestheader-username-headers=X-Remote-User",
        "--requestheader-group-headers=X-Remote-Group",
        "--requestheader-extra-headers-prefix=X-Remote-Extra-",
    ]
    if options.audit_log:
        flags += [
            "--audit-policy-file=audit-policy.yaml",
            f"--audit-log-path={options.audit_log.absolute()}",
            *(_TALLIED_LOG if options.audit_is_tallied else ["--audit-log-maxsize=2000"]),
        ]
    if not reports_watch_progress(etcd_version):
        flags.append("--feature-gates=WatchList=false")  # or a watch without a resourceVersion fails
    return flags


def reports_watch_progress(etcd_version: Version) -> bool:
    return etcd_version >= (3, 5, 13) or (3, 4, 31) <= etcd_version < (3, 5)


def controller_manager(ports: Ports) -> list[str]:
    return [
        *_controller("kube-controller-manager", ports.controller_manager),
        "--use-service-account-credentials",
        "--controllers=*,bootstrapsigner,tokencleaner",
        "--service-account-private-key-file=sa.key",
        "--root-ca-file=ca.crt",
        "--cluster-signing-cert-file=ca.crt",
        "--cluster-signing-key-file=ca.key",
        "--allocate-node-cidrs",
        f"--cluster-cidr={CLUSTER_CIDR}",
        f"--service-cluster-ip-range={SERVICE_CIDR}",
        "--flex-volume-plugin-dir=flexvolume",  # otherwise it would create its default, under /usr/libexec
    ]


def scheduler(ports: Ports) -> list[str]:
    return _controller("kube-scheduler", ports.scheduler)


def metrics_server(ports: Ports) -> list[str]:
    return [
        *_serving(ports.metrics_server, "metrics-server"),
        # Its kubelet client takes the CA and the proxy from this kubeconfig. Unlike HTTPS_PROXY, such a proxy has no
        # exceptions, whatever NO_PROXY says.
        *(f"--{use}kubeconfig=metrics-server.conf" for use in ("", "authentication-", "authorization-")),
        _OPEN_PATHS,
        "--kubelet-preferred-address-types=InternalIP",
        "--kubelet-use-node-status-port",
        "--metric-resolution=15s",
    ]


def _controller(name: str, port: int) -> list[str]:
    return [
        *_serving(port),
        f"--kubeconfig={name}.conf",
        _OPEN_PATHS,
        "--leader-elect=false",
        f"--kube-api-qps={QPS}",
        f"--kube-api-burst={BURST}",
    ]


def _serving(port: int, pair: str = "serving") -> list[str]:
    return [
        "--bind-address=127.0.0.1",
        f"--secure-port={port}",
        f"--tls-cert-file={pair}.crt",
        f"--tls-private-key-file={pair}.key",
    ]


def egress_selector() -> dict[str, Any]:
    connection = {"proxyProtocol": "HTTPConnect", "transport": {"uds": {"udsName": egress.SOCKET}}}
    return {
        "apiVersion": "apiserver.k8s.io/v1beta1",
        "kind": "EgressSelectorConfiguration",
        "egressSelections": [{"name": "cluster", "connection": connection}],
    }

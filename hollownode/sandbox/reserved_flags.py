"""The few flags that --flag may not set, and why."""

import re

from hollownode.sandbox.options import SandboxOptions

_PORTS = "the sandbox listens only on loopback, on ports that it picks"
_KEYS = "the sandbox's parts know each other by certificates that it issues"
_EXITS = "the component would exit without serving"
_SERVERS = {
    "bind-address|secure-port": _PORTS,
    "tls-cert-file|tls-private-key-file": _KEYS,
    "h|help|version|write-config-to": _EXITS,
}
_CLIENTS = _SERVERS | {"kubeconfig|master": "the component must talk to the sandbox, and to no other cluster"}
_RESERVED = {
    "etcd": {
        "listen-(client|client-http|peer|metrics)-urls|advertise-client-urls|initial-advertise-peer-urls": _PORTS,
        "name|initial-cluster|discovery.*|proxy": "the sandbox's etcd is a cluster of one member",
        "(peer-)?(cert-file|key-file|trusted-ca-file|client-cert-auth)": _KEYS,
        "data-dir": "the data lies in the sandbox's directory; choose that with --sandbox-dir",
        "config-file": "etcd would then ignore the sandbox's own flags; pass each setting with --flag",
        "h|help|version": _EXITS,
    },
    "kube-apiserver": _SERVERS
    | {
        "egress-selector-config-file": "it keeps the apiserver from dialling the nodes' made-up addresses",
        "kubelet-preferred-address-types": "the sandbox finds a hollow node by its InternalIP",
        "etcd-servers": "the apiserver must use the sandbox's own etcd",
        "client-ca-file|etcd-(ca|cert|key)file|kubelet-client-(certificate|key)": _KEYS,
    },
    "kube-controller-manager": _CLIENTS,
    "kube-scheduler": _CLIENTS,
}


def why_reserved(component: str, name: str, options: SandboxOptions) -> str | None:
    if (component, name) == ("kube-apiserver", "audit-log-path") and options.audit_log:
        return "--audit-log names that file already"
    return next((reason for names, reason in _RESERVED[component].items() if re.fullmatch(names, name)), None)

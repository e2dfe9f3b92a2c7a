"""Internal. The kubelet's HTTPS API: container logs, metrics, stats and the pod list, with TLS and webhook auth."""

from hollownode.node.kubelet.server.kubelet_api import KubeletApi

__all__ = ["KubeletApi"]

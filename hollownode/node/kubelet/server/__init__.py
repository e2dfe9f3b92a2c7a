"""The kubelet's HTTPS API."""

from hollownode.node.kubelet.server.kubelet_api import KubeletApi

__all__ = ["KubeletApi"]

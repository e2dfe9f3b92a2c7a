"""The kubelet's HTTPS API."""

from hollownode.server.kubelet_api import KubeletApi

__all__ = ["KubeletApi"]

"""Internal. A real control plane on loopback: etcd, kube-apiserver, kube-controller-manager and kube-scheduler.

It also runs a metrics-server, if there is one.
"""

from hollownode.sandbox.control_plane import LocalControlPlane
from hollownode.sandbox.options import SandboxOptions

__all__ = ["LocalControlPlane", "SandboxOptions"]

"""What the other programs on a machine can see of its pods. Like the container runtime, it outlives a kubelet."""

from collections.abc import Callable, Collection

from hollownode.client.protobuf import Encoded
from hollownode.simulation.pod.spec import PodSpec
from hollownode.simulation.pod.state import Pod


class RunningPods:
    """The kubelet fills it in, and the agents read it. Everything is by the pod's UID."""

    __slots__ = ("needs_token", "node", "on_change", "pods", "tokens")

    def __init__(self, needs_token: Callable[[PodSpec], object]) -> None:
        self.needs_token = needs_token
        self.pods: dict[str, Pod] = {}
        self.tokens: dict[str, str] = {}
        """The ServiceAccount token that is mounted, for only the pods that need it."""
        self.node: Encoded | None = None
        self.on_change: Callable[[str], None] | None = None

    def see(self, pod: Pod) -> None:
        """Its sandbox or a container has started, or has been given a time at which to end."""
        if pod.terminated:
            self.forget(pod.spec.uid)
        else:
            self.pods[pod.spec.uid] = pod
            self._changed(pod.spec.uid)

    def mount_token(self, uid: str, token: str) -> None:
        self.tokens[uid] = token
        self._changed(uid)

    def forget(self, uid: str) -> None:
        self.tokens.pop(uid, None)
        if self.pods.pop(uid, None):
            self._changed(uid)

    def keep_only(self, uids: Collection[str]) -> None:
        for uid in (self.pods.keys() | self.tokens.keys()) - set(uids):
            self.forget(uid)

    def _changed(self, uid: str) -> None:
        if self.on_change:
            self.on_change(uid)

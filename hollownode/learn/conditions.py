"""Resets node conditions to their healthy state, whatever state they were in when the dump was taken."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from hollownode.learn.observation import Observation
from hollownode.profile.loading import defaults

FIELDS = ("status", "reason", "message")

_ALSO_HEALTHY = {
    "OutOfDisk": ("False", "KubeletHasSufficientDisk", "kubelet has sufficient disk space available"),
    "NetworkUnavailable": ("False", "RouteCreated", "RouteController created a route"),
    "KernelDeadlock": ("False", "KernelHasNoDeadlock", "kernel has no deadlock"),
    "ReadonlyFilesystem": ("False", "FilesystemIsNotReadOnly", "Filesystem is not read-only"),
}


def reset_conditions(nodes: Sequence[Observation]) -> None:
    """Give each unhealthy condition the status, reason and message that it usually has on healthy nodes."""
    seen: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for node in nodes:
        for kind in types(node):
            seen[kind][tuple(node.values["conditions", kind, field] for field in FIELDS)] += 1
    stock = _ALSO_HEALTHY | {
        kind: (spec.get("status", "False"), spec["reason"], spec["message"])
        for kind, spec in defaults()["conditions"].items()
    }
    healthy = {}
    for kind, states in seen.items():
        true, false = (sum(count for state, count in states.items() if state[0] == s) for s in ("True", "False"))
        # Most conditions name a problem, but some, such as EtcdIsVoter or KernelReady, are True when all is well.
        usual = "True" if true > false or (true and kind.endswith(("Ready", "Healthy"))) else "False"
        fallback = stock.get(kind, (usual, *states.most_common(1)[0][0][1:]))
        healthy[kind] = next((state for state, _ in states.most_common() if state[0] == fallback[0]), fallback)
    for node in nodes:
        for kind in types(node):
            if node.values["conditions", kind, "status"] != healthy[kind][0]:
                node.values.update(zip((("conditions", kind, field) for field in FIELDS), healthy[kind], strict=True))


def types(node: Observation) -> list[str]:
    return [path[1] for path in node.values if path[0] == "conditions" and path[2] == "status"]

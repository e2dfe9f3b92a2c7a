"""Faults: the Node annotation that asks for them, and what they do to a node's conditions."""

import math
from collections.abc import Collection, Mapping
from datetime import datetime

from hollownode.kube.timestamps import timestamp
from hollownode.machine.machine import Condition
from hollownode.profile.faults import GPU_UNHEALTHY, kind_of, without_count

Faults = Mapping[str, float]
"""Maps each kind of fault to the time at which it ends."""

OUTAGES = ("shutdown", "reboot", "kubelet-restart")
"""No kubelet runs during these faults. The most severe comes first."""
USUAL_SECONDS = {"kubelet-restart": 2, "reboot": 30}
ALL_GPUS = 2**63
PRESSURES = {
    "memory-pressure": Condition(
        "MemoryPressure", "True", "KubeletHasInsufficientMemory", "kubelet has insufficient memory available"
    ),
    "disk-pressure": Condition("DiskPressure", "True", "KubeletHasDiskPressure", "kubelet has disk pressure"),
    "pid-pressure": Condition(
        "PIDPressure", "True", "KubeletHasInsufficientPID", "kubelet has insufficient PID available"
    ),
}
RUNTIME_DOWN = Condition("Ready", "False", "KubeletNotReady", "container runtime is down")
SHUTTING_DOWN = Condition("Ready", "False", "KubeletNotReady", "node is shutting down")
NETWORK_FINE = Condition("NetworkUnavailable", "False", "RouteCreated", "RouteController created a route")

_PROBLEMS = {
    "NetworkUnavailable": ("NoRouteCreated", "RouteController failed to create a route"),
    "KernelDeadlock": ("DockerHung", "task docker:20744 blocked for more than 120 seconds."),
    "ReadonlyFilesystem": ("FilesystemIsReadOnly", "Remounting filesystem read-only"),
}


def parse_faults(annotation: str) -> dict[str, float]:
    """Parse a comma-separated list of `KIND` or `KIND@END`. A fault with no readable end lasts forever."""
    faults = {}
    for entry in annotation.split(","):
        kind, _, end = (part.strip() for part in entry.partition("@"))
        try:
            faults[kind] = datetime.fromisoformat(end).timestamp()
        except (ValueError, OverflowError):
            faults[kind] = math.inf
    faults.pop("", None)
    return faults


def annotation_problems(annotation: str, known: Collection[str]) -> list[str]:
    entries = [[part.strip() for part in entry.split("@", 1)] for entry in annotation.split(",") if entry.strip()]
    ends = parse_faults(annotation)
    unknown = [
        f"{kind!r} needs GPUs, and the node has none"
        if without_count(kind) == GPU_UNHEALTHY
        else f"{kind!r} is none of its faults ({', '.join(known)})"
        for kind, *_ in entries
        if without_count(kind) not in known
    ]
    unread = [end[0] for kind, *end in entries if end and ends.get(kind) == math.inf]
    return unknown + [f"{end!r} is not a time such as 2027-01-01T12:00:00Z" for end in unread]


def format_faults(faults: Faults) -> str | None:
    entries = (kind if end > 1e11 else f"{kind}@{timestamp(math.ceil(end))}" for kind, end in faults.items())
    return ",".join(entries) or None


def unhealthy_gpus(kinds: Collection[str]) -> int:
    """How many of a node's GPUs these faults strike. All strike the same ones first, so the largest counts."""
    counts = (kind.partition(":")[2] for kind in kinds if without_count(kind) == GPU_UNHEALTHY)
    return max((int(count or ALL_GPUS) for count in counts), default=0)


def condition_during(healthy: Condition, kinds: Collection[str]) -> Condition:
    """Return the healthy condition, flipped to its problem state if the matching fault is among `kinds`."""
    if kind_of(healthy.type) not in kinds:
        return healthy
    reason, message = _PROBLEMS.get(healthy.type, (healthy.type, f"{healthy.type} was detected"))
    return Condition(healthy.type, "False" if healthy.status == "True" else "True", reason, message)

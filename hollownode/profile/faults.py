"""The `faults` section of a profile: the kinds of fault, and those that strike by themselves."""

import re
from collections.abc import Iterable

from hollownode.profile.behaviour import Durations
from hollownode.profile.values import Interval, Section

KINDS = (
    *("shutdown", "reboot", "kubelet-restart", "unreachable", "not-ready"),
    *("memory-pressure", "disk-pressure", "pid-pressure", "network-unavailable"),
)
GPU_UNHEALTHY = "gpu-unhealthy"
"""It strikes all of a node's GPUs, and `gpu-unhealthy:2` strikes two."""
_SOME_GPUS = re.compile(rf"{GPU_UNHEALTHY}:[1-9][0-9]{{0,5}}")
KUBELET_CONDITIONS = ("OutOfDisk", "MemoryPressure", "DiskPressure", "PIDPressure", "Ready")


def kind_of(condition_type: str) -> str:
    """`KernelDeadlock` is asked for as `kernel-deadlock`."""
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z0-9]+", "-", condition_type)
    return words.lower()


def kinds_for(condition_types: Iterable[str], has_gpus: bool) -> list[str]:
    """The faults that a node with these conditions can have."""
    flipped = (kind_of(one) for one in condition_types if one not in KUBELET_CONDITIONS)
    return list(dict.fromkeys([*[GPU_UNHEALTHY] * has_gpus, *KINDS, *flipped]))


def without_count(kind: str) -> str:
    return GPU_UNHEALTHY if _SOME_GPUS.fullmatch(kind) else kind


class FaultRate(Section):
    kind: str
    """Any kind that `hollownode fault` takes: a built-in one, or one that follows from a condition of this profile."""
    mean_time_between: Interval
    """For one node. A fleet of 1,000 with `1000m` sees one such fault a minute."""
    duration: Durations | None = None
    """Left out, a restart or reboot takes its usual time and any other fault lasts until it is cleared."""

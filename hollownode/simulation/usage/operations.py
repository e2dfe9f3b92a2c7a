"""The operations that a kubelet times, and how long each takes. Those with a fixed time are from kubelet 1.34."""

from functools import cache
from typing import NamedTuple

from hollownode.simulation.pod import runtime
from hollownode.simulation.pod.host import RELIST_PERIOD
from hollownode.simulation.pod.probes import EXEC_SECONDS
from hollownode.simulation.pod.spec import PodVolume


class Operation(NamedTuple):
    kind: str
    names: tuple[str, ...]
    seconds: float


def timed(kind: str, seconds: float, *names: str) -> Operation:
    """The time is rounded to two digits, so that there are few distinct operations to count."""
    return Operation(kind, names, float(f"{seconds:.2g}"))


ROUTINE = {
    timed("relist", 0.003): RELIST_PERIOD,
    Operation("relist interval", (), RELIST_PERIOD + 0.003): RELIST_PERIOD,
    timed("runtime", 0.0013, "list_containers"): 2 / 3,
    timed("runtime", 0.0015, "list_podsandbox"): 2 / 3,
    timed("runtime", 0.0016, "status"): 5,
    timed("runtime", 0.0022, "version"): 10,
    timed("runtime", 0.011, "list_images"): 30,
    timed("cgroup", 0.0009, "update"): 30,
}
"""What a kubelet does with or without pods, and every how many seconds."""

_CONTAINER_STATUS, _SANDBOX_STATUS = (
    timed("runtime", 0.0009, "container_status"),
    timed("runtime", 0.0017, "podsandbox_status"),
)
SYNC = timed("worker", 0.004, "sync")
EXEC_PROBE = timed("runtime", EXEC_SECONDS, "exec_sync")
CONTAINER_REMOVAL = timed("runtime", 0.01, "remove_container")

# What comes with each step of a pod's life.
ADMISSION = (timed("cgroup", 0.007, "create"),)
SANDBOX_START = timed("runtime", runtime.SANDBOX_START, "run_podsandbox"), _SANDBOX_STATUS
CONTAINER_START = (
    timed("runtime", 0.0035, "image_status"),
    timed("runtime", runtime.CREATE, "create_container"),
    timed("runtime", runtime.START, "start_container"),
    _CONTAINER_STATUS,
    _SANDBOX_STATUS,
    SYNC,
)
CONTAINER_STOP = timed("runtime", runtime.STOP, "stop_container"), _CONTAINER_STATUS
SANDBOX_STOP = timed("runtime", runtime.SANDBOX_STOP, "stop_podsandbox"), _SANDBOX_STATUS
TERMINATION = timed("cgroup", 0.002, "destroy"), timed("worker", 0.3, "terminated")

_STORAGE_SECONDS = {"verify_controller_attached_volume": 0.0003, "volume_mount": 0.013, "volume_unmount": 0.013}
REMOUNTED = "configmap", "projected", "secret"
"""The plugins whose volumes each sync sets up again."""


@cache
def storage(name: str, plugin: str) -> Operation:
    return timed("storage", _STORAGE_SECONDS[name], name, plugin)


def plugin_of(volume: PodVolume) -> str:
    """A node keeps too little of a pod to tell other volumes, such as a hostPath, from an emptyDir."""
    if volume.claim:
        return "csi"
    if volume.tokens or len(volume.sources) > 1:
        return "projected"
    return volume.sources[0].kind if volume.sources else "empty-dir"

"""Which extended resources and DRA drivers stand for GPUs, and what unhealthy GPUs do to a Node's allocatable."""

import re
from collections.abc import Mapping
from functools import lru_cache

from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount, format_decimal
from hollownode.machine.marks import HEALTHY_GPUS_ANNOTATION

_RESOURCE = re.compile(r".+/gpu(\.shared)?|nvidia\.com/mig-.+|gpu\.intel\.com/(i915|xe)|habana\.ai/gaudi")
_RECORD = re.compile(r"([^,=]+)=([0-9]{1,18})(?:,|$)")


@lru_cache(maxsize=256)
def is_gpu_resource(name: str) -> bool:
    return bool(_RESOURCE.fullmatch(name))


def is_gpu_driver(name: str) -> bool:
    """NVIDIA, AMD and Intel all name theirs so."""
    return name.startswith("gpu.")


def gpus_in(resources: Mapping[str, str]) -> dict[str, int]:
    """The GPUs of device plugins in a capacity or an allocatable, by resource."""
    return {name: amount(name, text) for name, text in resources.items() if is_gpu_resource(name)}


def recorded_gpus(metadata: Json) -> dict[str, str]:
    """What was allocatable before a fault, of the GPUs that someone else gave the Node."""
    record = metadata.get("annotations", {}).get(HEALTHY_GPUS_ANNOTATION)
    return {name: count for name, count in _RECORD.findall(record) if is_gpu_resource(name)} if record else {}


def healthy_status(node: Json) -> Json:
    """The Node's status with its recorded GPUs allocatable again."""
    status: Json = node["status"]
    if not (recorded := recorded_gpus(node["metadata"])):
        return status
    allocatable = {name: recorded.get(name, text) for name, text in status.get("allocatable", {}).items()}
    return {**status, "allocatable": allocatable}


def with_unhealthy(status: Json, unhealthy: int) -> Json:
    """A device plugin's unhealthy devices count towards capacity, but not towards allocatable."""
    if not unhealthy or not (gpus := gpus_in(status.get("allocatable", {}))):
        return status
    left = {name: format_decimal(max(count - unhealthy, 0)) for name, count in gpus.items()}
    return {**status, "allocatable": status["allocatable"] | left}


def gpu_record(healthy: Json, own: Mapping[str, str]) -> str | None:
    """The annotation that lets any later process undo a fault. The profile itself tells of the node's `own` GPUs."""
    gpus = gpus_in(healthy.get("allocatable", {}))
    return ",".join(f"{name}={count}" for name, count in sorted(gpus.items()) if name not in own) or None

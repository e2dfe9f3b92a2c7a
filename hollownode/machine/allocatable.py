"""From an instance type and a reservation rule to a node's capacity and allocatable."""

import math
import re
import struct
from collections.abc import Mapping
from dataclasses import dataclass, replace

from hollownode.errors import InputError
from hollownode.kube.quantity import amount, canonical, format_amount, format_bytes, format_decimal
from hollownode.machine.reservations import Deduction, ReservationBasis
from hollownode.profile.hardware import Hardware
from hollownode.profile.instance_types import InstanceType, find_instance_type
from hollownode.profile.schema import Profile

MI = 2**20
STORAGE = "ephemeral-storage"
_DISK_STEP = 10 * 2**30
# The kernel reports the nominal memory times a share, minus some MiB. These pairs are fitted to real nodes.
_VISIBLE_MEMORY = {"aws": (0.970, 110), "other": (0.984, 100)}
# m7i-flex.large is of the family m7i-flex, and n2d-standard-8 of n2d.
_NAME_PARTS = re.compile(r"(?P<family>(?P<category>[a-z]+)(?P<generation>\d*)(?:[^.]*(?=\.)|[^-]*))[-.](?P<size>.+)")
_PAGE_SIZES = {"amd64": ("1Gi", "2Mi"), "arm64": ("1Gi", "2Mi", "32Mi", "64Ki")}
_GPU_RESOURCES = {"nvidia": "nvidia.com/gpu", "amd": "amd.com/gpu", "habana": "habana.ai/gaudi"}


@dataclass(frozen=True, slots=True)
class Resources:
    instance: InstanceType
    capacity: Mapping[str, str]
    allocatable: Mapping[str, str]
    deductions: tuple[Deduction, ...]


def resources(profile: Profile, instance_type: str) -> Resources:
    hardware = profile.machine
    instance = _instance(hardware, instance_type)
    capacity = _capacity(hardware, instance)
    deductions = _deductions(profile, instance, capacity)
    allocatable = dict(capacity)
    for resource in dict.fromkeys(line.resource for line in deductions):
        left = amount(resource, capacity[resource]) - sum(d.amount for d in deductions if d.resource == resource)
        if left < 0 and resource not in hardware.allocatable:
            raise InputError(
                f"{instance.name or 'the machine'} has {capacity[resource]} of {resource}, which is less than the "
                "profile reserves; choose a larger machine, or --set reserved=none"
            )
        # The kubelet's storage figure takes on the decimal format of its eviction threshold.
        decimal = resource == STORAGE and profile.reserved.eviction_storage_percent
        allocatable[resource] = format_decimal(max(left, 0)) if decimal else format_amount(resource, max(left, 0))
    for resource, text in hardware.allocatable.items():
        allocatable[resource] = canonical(text)
        if resource in capacity:
            deductions = [line for line in deductions if line.resource != resource]
            if held := amount(resource, capacity[resource]) - amount(resource, text):
                deductions.append(Deduction(resource, "held back", held, "the profile gives allocatable itself"))
    return Resources(instance, capacity, dict(sorted(allocatable.items())), tuple(deductions))


def disk_of(filesystem: int) -> int:
    """Guess the disk's size from its filesystem's. Disks come in round sizes, and the filesystem gets a little less."""
    return math.ceil(filesystem / _DISK_STEP) * _DISK_STEP


def _instance(hardware: Hardware, name: str) -> InstanceType:
    """The instance type, with the profile's own figures in place of the table's."""
    known = find_instance_type(name)
    instance = known or InstanceType(name, "other", 2, 8192)
    cpu = hardware.cpu or (None if known else hardware.capacity.get("cpu"))
    memory = hardware.memory or (None if known else hardware.capacity.get("memory"))
    cpus = math.ceil(amount("cpu", cpu) / 1000) if cpu else instance.cpus
    memory_mi = amount("memory", memory) // MI if memory else instance.memory_mi
    facts = {"cpus": str(cpus), "memoryMi": str(memory_mi), "memoryGB": str(memory_mi // 1000)}
    if parts := _NAME_PARTS.fullmatch(instance.name):
        facts |= {part: text for part, text in parts.groupdict().items() if text}
    facts |= instance.facts
    if hardware.gpus == 0:
        facts = {key: value for key, value in facts.items() if not key.startswith("gpu")}
    elif hardware.gpus:
        facts = {"gpuManufacturer": "nvidia"} | facts | {"gpus": str(hardware.gpus)}
    architecture = hardware.architecture or instance.architecture
    return replace(instance, cpus=cpus, memory_mi=memory_mi, architecture=architecture, facts=facts)


def _capacity(hardware: Hardware, instance: InstanceType) -> dict[str, str]:
    share, less = _VISIBLE_MEMORY.get(instance.cloud, _VISIBLE_MEMORY["other"])
    memory_mi = max(instance.memory_mi * share - less, instance.memory_mi * 0.8)
    capacity = {
        "cpu": canonical(hardware.cpu or str(instance.cpus)),
        STORAGE: format_bytes(max(amount(STORAGE, hardware.disk) - amount(STORAGE, hardware.disk_overhead), 0)),
        "memory": format_bytes(int(memory_mi * 256) * 4096),
        "pods": format_decimal(_max_pods(hardware, instance)),
    }
    if hardware.hugepages:
        capacity |= {f"hugepages-{size}": "0" for size in _PAGE_SIZES.get(instance.architecture, ())}
    if hardware.device_plugin and (gpu := _GPU_RESOURCES.get(instance.facts.get("gpuManufacturer", ""))):
        capacity[gpu] = instance.facts["gpus"]
    capacity |= {resource: canonical(text) for resource, text in hardware.capacity.items()}
    return dict(sorted(capacity.items()))


def _max_pods(hardware: Hardware, instance: InstanceType) -> int:
    if hardware.max_pods is not None:
        return hardware.max_pods
    pods = (hardware.eni_pod_limit and instance.eni_pods) or 110
    ceilings = (one.pods for one in hardware.pod_ceilings if instance.cpus <= (one.up_to_cpus or math.inf))
    return min(pods, next(ceilings, pods))


def _disk(hardware: Hardware) -> int:
    if STORAGE in hardware.capacity and "disk" not in hardware.model_fields_set:
        return disk_of(amount(STORAGE, hardware.capacity[STORAGE]))
    return amount(STORAGE, hardware.disk)


def _deductions(profile: Profile, instance: InstanceType, capacity: Mapping[str, str]) -> list[Deduction]:
    rule = profile.reserved
    pods = amount("pods", capacity["pods"])
    lines = []
    for resource, reservations, nominal in (
        ("cpu", rule.cpu, instance.cpus * 1000),
        ("memory", rule.memory, instance.memory_mi * MI),
        (STORAGE, rule.storage, _disk(profile.machine)),
    ):
        sizes = {"capacity": amount(resource, capacity[resource]), "nominal": nominal}
        basis = ReservationBasis(resource, sizes, pods, instance.eni_pods or pods)
        lines += [basis.reserve(reservation, instance.shared_core) for reservation in reservations]
    overridden = "eviction_hard_memory" in profile.kubelet.model_fields_set
    threshold = profile.kubelet.eviction_hard_memory if overridden else rule.eviction_memory
    lines.append(Deduction("memory", "eviction threshold", amount("memory", threshold)))
    lines += [
        Deduction("memory", key, amount(key, text)) for key, text in capacity.items() if key.startswith("hugepages-")
    ]
    # The kubelet keeps this percentage as a float32, and the rounding shows in the result.
    (share,) = struct.unpack("f", struct.pack("f", rule.eviction_storage_percent / 100))
    formula = f"{rule.eviction_storage_percent:g}% of {capacity[STORAGE]}"
    lines.append(Deduction(STORAGE, "eviction threshold", int(amount(STORAGE, capacity[STORAGE]) * share), formula))
    return [line for line in lines if line.amount]

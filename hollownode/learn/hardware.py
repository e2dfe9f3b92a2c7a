"""A pool's `machine` and `reserved`: its capacity, and the rule that gives its allocatable."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import get_args

from hollownode.errors import InputError
from hollownode.kube.names import TYPE_LABELS
from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount, format_amount
from hollownode.learn.machines import figures, follows_its_type, has_eni_pods, makes, quantities
from hollownode.learn.observation import Observation
from hollownode.learn.patterns import AtomicMap, weights
from hollownode.learn.privacy import Anonymiser
from hollownode.machine.allocatable import STORAGE, disk_of, resources
from hollownode.profile.hardware import Hardware, reservation_rules
from hollownode.profile.instance_types import find_instance_type
from hollownode.profile.schema import Profile

_ARCHITECTURES = get_args(get_args(Hardware.model_fields["architecture"].annotation)[0])
_NO_EVICTION = {"evictionMemory": "0", "evictionStoragePercent": 0}


def learn_hardware(pool: Sequence[Observation], anonymiser: Anonymiser) -> Json:
    typical = _typical(pool)
    status = typical.node["status"]
    capacity, allocatable = (
        {anonymiser.key(key): text for key, text in sorted(quantities(status.get(part, {})).items())}
        for part in ("capacity", "allocatable")
    )
    machine = AtomicMap()
    types = weights(anonymiser.value(TYPE_LABELS[0], node.instance_type) for node in pool if node.instance_type)
    known = [found for name in types if (found := find_instance_type(name))]
    if types:
        machine["instanceType"] = next(iter(types)) if len(types) == 1 else types
    architecture = status.get("nodeInfo", {}).get("architecture")
    if architecture in _ARCHITECTURES and {found.architecture for found in known} != {architecture}:
        machine["architecture"] = architecture
    if any("gpus" in found.facts for found in known):
        machine["gpus"] = 0  # GPUs come from `capacity` instead, if a device plugin advertised them
    if len(known) < max(len(types), 1):
        capacity = {"cpu": "2", "memory": "8Gi"} | capacity
    if STORAGE in capacity:
        machine["disk"] = format_amount(STORAGE, disk_of(amount(STORAGE, capacity[STORAGE])))
    machine |= {"hugepages": False, "capacity": capacity}

    instance_type = anonymiser.value(TYPE_LABELS[0], typical.instance_type)
    reserved = _reserved(machine, instance_type, allocatable)
    if len(types) > 1 and all(map(follows_its_type, pool)) and len(set(makes([*map(figures, pool)]))) > 1:
        # The instance type table gives each type's own CPUs and memory, so the profile must not fix them.
        if by_eni := all(map(has_eni_pods, pool)):
            machine["eniPodLimit"] = True
        own = ("cpu", "memory", *["pods"] * by_eni)
        machine["capacity"] = {key: text for key, text in capacity.items() if key not in own}
        if not all(_allocatable(machine, reserved, name) for name in types):
            reserved = "kubeadm"
        allocatable = {key: text for key, text in allocatable.items() if key not in own}
    given = _allocatable(machine, reserved, instance_type)
    if exact := {key: text for key, text in allocatable.items() if given.get(key) != amount(key, text)}:
        machine["allocatable"] = exact
    return {"machine": machine, "reserved": reserved}


def _typical(pool: Sequence[Observation]) -> Observation:
    shapes = [(node.instance_type, frozenset(figures(node).items())) for node in pool]
    return pool[shapes.index(Counter(shapes).most_common(1)[0][0])]


def _reserved(machine: Json, instance_type: str, allocatable: Mapping[str, str]) -> str | AtomicMap:
    """Return a provider's rule if one fits, since it also holds for other instance types, or else plain amounts."""
    wanted = {key: amount(key, allocatable[key]) for key in ("cpu", "memory", STORAGE) if key in allocatable}
    given = {rule: _allocatable(machine, rule, instance_type) for rule in reservation_rules()}
    for keys in (wanted.keys(), wanted.keys() - {STORAGE}):
        for rule, amounts in given.items():
            if amounts and all(amounts[key] == wanted[key] for key in keys):
                return rule
    reserved = AtomicMap()
    for key, left in wanted.items():
        if (held := given["none"].get(key, 0) - left) > 0:
            reserved["storage" if key == STORAGE else key] = format_amount(key, held)
    reserved |= _NO_EVICTION
    return reserved


def _allocatable(machine: Json, reserved: str | Json, instance_type: str) -> dict[str, int]:
    """Return the allocatable amounts under a reservation rule, or nothing if the rule reserves more than there is."""
    try:
        found = resources(Profile.model_validate({"machine": machine, "reserved": reserved}), instance_type)
    except InputError:
        return {}
    return {key: amount(key, text) for key, text in found.allocatable.items()}

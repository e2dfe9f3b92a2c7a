"""What `profile show` prints."""

import json
from collections.abc import Iterable, Iterator, Mapping

from hollownode.defaults import DEFAULT_FLEET
from hollownode.kube.quantity import format_amount, format_bytes
from hollownode.machine.allocatable import STORAGE, Resources
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.machine import Machine
from hollownode.machine.node_object import settled_node
from hollownode.profile.built_in import built_in_profiles
from hollownode.profile.schema import Profile


def describe(name: str, profile: Profile) -> Iterator[str]:
    blueprint = Blueprint(profile, DEFAULT_FLEET, 0)
    yield from _rows(
        {
            "Profile": name,
            "Description": profile.description,
            "Source": profile.source,
            "Extends": profile.extends or "",
            "File": str(built_in_profiles().get(name, "")),
        }
    )
    total = sum(pool.weight for pool in profile.pools.values())
    for machine, resources in blueprint.samples():
        yield ""
        if profile.pools:
            yield from _rows({"Pool": f"{machine.pool}, {profile.pools[machine.pool].weight / total:.0%} of nodes"})
        yield from _node(machine)
        for each in resources:
            yield ""
            yield from _reservations(each)


def _node(machine: Machine) -> Iterator[str]:
    profile, node = machine.profile, settled_node(machine, 0)
    metadata, status = node["metadata"], node["status"]
    counts = (
        f"{len(metadata['labels'])} labels, {len(metadata.get('annotations', ()))} annotations, "
        f"{len(status['conditions'])} conditions, {len(status.get('images', ()))} images"
    )
    size = len(json.dumps(node, separators=(",", ":"), ensure_ascii=False).encode())
    return _rows(
        {
            "A node": machine.name,
            "Carries": counts,
            "Size": f"{size:,} bytes of compact JSON, without managedFields",
            "Zones": _shares(profile.zones or {}),
            "Machines": _shares(profile.machine.instance_type or {}),
            "Writers": ", ".join(["kubelet", *dict.fromkeys(each.manager for each in machine.contributions)]),
            "DaemonSets": ", ".join(profile.all_daemon_sets),
            "Static pods": ", ".join(profile.static_pods),
            "Agents": ", ".join(profile.agents),
            "DRA devices": ", ".join(f"{len(driver.devices())} of {driver.name}" for driver in machine.dra_drivers),
        }
    )


def _reservations(resources: Resources) -> Iterable[str]:
    instance = resources.instance
    memory = format_bytes(instance.memory_mi * 2**20)
    yield f"{instance.name or 'Machine'}: {instance.cpus} CPUs, {memory} nominal, {instance.architecture}"
    for resource in dict.fromkeys(("cpu", "memory", STORAGE, *resources.capacity)):
        capacity, allocatable = resources.capacity[resource], resources.allocatable[resource]
        lines = [line for line in resources.deductions if line.resource == resource]
        if capacity == allocatable and not lines:
            if capacity != "0":
                yield f"  {resource:19} {'all allocatable':22}{capacity:>16}"
            continue
        yield f"  {resource:19} {'capacity':22}{capacity:>16}"
        for line in lines:
            size = format_amount(resource, line.amount)
            yield f"  {'':17} - {line.name:22}{size:>16}  {line.formula if line.formula != size else ''}".rstrip()
        yield f"  {'':17} = {'allocatable':22}{allocatable:>16}"


def _shares(weights: Mapping[str, float]) -> str:
    total = sum(weights.values())
    return ", ".join(name if weight == total else f"{name} {weight / total:.0%}" for name, weight in weights.items())


def _rows(rows: Mapping[str, str]) -> Iterator[str]:
    return (f"{title + ':':13}{text}" for title, text in rows.items() if text)

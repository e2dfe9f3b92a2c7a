"""Which nodes have the same hardware."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache

from pydantic import ValidationError

from hollownode.kube.quantity import amount
from hollownode.learn.observation import Observation
from hollownode.machine.allocatable import STORAGE
from hollownode.profile.hardware import Hardware
from hollownode.profile.instance_types import find_instance_type

TOLERANCE = 1.02
"""Machines with the same hardware report memory and disk sizes that differ by less than this factor."""
_MEASURED = ("memory", STORAGE)
_LEAST_VISIBLE_MEMORY = 0.8  # of the nominal size

Figures = dict[tuple[str, str], int]
"""Amounts keyed by (resource, "capacity") and (resource, "held"), which is capacity minus allocatable."""


def quantities(texts: Mapping[str, str]) -> dict[str, str]:
    """Return the quantities that are valid in a profile. This drops redacted ones, for example."""
    return {key: text for key, text in texts.items() if _fits(key, text)}


@lru_cache(maxsize=4096)
def _fits(resource: str, text: str) -> bool:
    try:
        Hardware.model_validate({"capacity": {resource: text}})
    except ValidationError:
        return False
    return True


def figures(node: Observation) -> Figures:
    status = node.node["status"]
    capacity, allocatable = (quantities(status.get(part, {})) for part in ("capacity", "allocatable"))
    found = {(key, "capacity"): amount(key, text) for key, text in capacity.items()}
    found |= {(key, "held"): found.get((key, "capacity"), 0) - amount(key, text) for key, text in allocatable.items()}
    if type(swap := status.get("nodeInfo", {}).get("swap", {}).get("capacity")) is int:
        found["swap", "capacity"] = swap
    return found


def follows_its_type(node: Observation) -> bool:
    """Whether the table of instance types gives the node's CPUs and memory."""
    kind, own = find_instance_type(node.instance_type), figures(node)
    if not kind or own.get(("cpu", "capacity")) != kind.cpus * 1000:
        return False
    return _LEAST_VISIBLE_MEMORY <= own.get(("memory", "capacity"), 0) / (kind.memory_mi * 2**20) <= 1


def has_eni_pods(node: Observation) -> bool:
    kind = find_instance_type(node.instance_type)
    return bool(kind and kind.eni_pods and kind.eni_pods == figures(node).get(("pods", "capacity")))


def figures_beyond_type(node: Observation) -> Figures:
    """Return the figures that the instance type does not explain. A pool of several types must agree on these."""
    given = ("cpu", "memory", *["pods"] * has_eni_pods(node)) if follows_its_type(node) else ()
    return {key: count for key, count in figures(node).items() if key[0] not in given}


def makes(machines: Sequence[Figures]) -> list[Hashable]:
    """Return a grouping key for each machine. Machines with the same hardware get equal keys."""
    exact = [
        frozenset((key, None if key[0] in (*_MEASURED, "swap") else count) for key, count in machine.items())
        for machine in machines
    ]
    seen: dict[Hashable, dict[tuple[str, str], set[int]]] = defaultdict(lambda: defaultdict(set))
    for group, machine in zip(exact, machines, strict=True):
        for key, count in machine.items():
            seen[group][key].add(count)
    smallest = {group: {key: _smallest_alike(counts) for key, counts in keys.items()} for group, keys in seen.items()}
    return [
        frozenset((key, smallest[group][key][count]) for key, count in machine.items())
        for group, machine in zip(exact, machines, strict=True)
    ]


def _smallest_alike(counts: set[int]) -> dict[int, int]:
    """Map each count to the smallest one close to it. Rounding instead could separate two nearly equal counts."""
    result, first = {}, min(counts)
    for count in sorted(counts):
        first = count if count > first * TOLERANCE else first
        result[count] = first
    return result

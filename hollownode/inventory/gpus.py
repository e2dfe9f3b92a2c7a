"""How many GPUs of a fleet are free and in use, behind device plugins and behind DRA drivers."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from hollownode.client.client import Client
from hollownode.kube.errors import ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.resources import RESOURCE_CLAIMS, RESOURCE_SLICES
from hollownode.machine.gpus import is_gpu_driver

_Pool = tuple[str, str]  # the driver, and the pool's name


class GpuCount(NamedTuple):
    """`free` and `used` are None if we may not see what is allocated. A GPU in use need not be healthy."""

    healthy: int = 0
    free: int | None = 0
    used: int | None = 0


def plugin_gpus(allocatable: Mapping[str, int], requested: Mapping[str, int]) -> GpuCount:
    used = {name: requested.get(name, 0) for name in allocatable}
    return _total(GpuCount(count, max(count - used[name], 0), used[name]) for name, count in allocatable.items())


async def dra_gpus(client: Client, nodes: Collection[str]) -> dict[str, GpuCount]:
    """By node, whoever wrote its slices. Slices that we may not list count as none."""
    generations: dict[_Pool, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    homes: dict[_Pool, str] = {}
    try:
        async for one in client.items(RESOURCE_SLICES, limit="100"):
            spec = one["spec"]
            if spec.get("nodeName") in nodes and is_gpu_driver(spec["driver"]):
                homes[pool := (spec["driver"], spec["pool"]["name"])] = spec["nodeName"]
                generations[pool][spec["pool"]["generation"]].update(each["name"] for each in spec.get("devices") or ())
    except (ForbiddenError, NotFoundError):
        return {}
    allocated = await _allocated(client) if homes else {}
    counts = defaultdict(list)
    for pool, node in homes.items():
        healthy = generations[pool][max(generations[pool])]
        if allocated is None:
            counts[node].append(GpuCount(len(healthy), None, None))
        else:
            used = allocated.get(pool, set())
            counts[node].append(GpuCount(len(healthy), len(healthy - used), len(used)))
    return {node: _total(pools) for node, pools in counts.items()}


async def _allocated(client: Client) -> dict[_Pool, set[str]] | None:
    devices: dict[_Pool, set[str]] = defaultdict(set)
    try:
        async for claim in client.items(RESOURCE_CLAIMS):
            for result in claim.get("status", {}).get("allocation", {}).get("devices", {}).get("results", ()):
                if not result.get("adminAccess"):  # which leaves the device free for others
                    devices[result["driver"], result["pool"]].add(result["device"])
    except ForbiddenError:
        return None
    return devices


def gpu_summary(plugin: list[GpuCount], dra: list[GpuCount]) -> Json | None:
    """A fleet's figures, from those of each node that has GPUs of either kind. None if no node has."""
    if not plugin and not dra:
        return None
    kinds = {"devicePlugin": plugin, "dra": dra}
    return _total(plugin + dra)._asdict() | {kind: _total(counts)._asdict() for kind, counts in kinds.items()}


def _total(counts: Iterable[GpuCount]) -> GpuCount:
    listed = list(counts)
    healthy = sum(one.healthy for one in listed)
    if any(one.used is None for one in listed):
        return GpuCount(healthy, None, None)
    return GpuCount(healthy, sum(one.free or 0 for one in listed), sum(one.used or 0 for one in listed))

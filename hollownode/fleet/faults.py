"""Asks for faults, or clears them, by annotating hollow Nodes. Whichever process runs a node does the rest."""

import math
import time
from dataclasses import dataclass
from random import Random

from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.errors import HollownodeError, InputError
from hollownode.fleet.agents.devices import our_slices
from hollownode.fleet.preflight.safeguards import some_of
from hollownode.fleet.preflight.selectors import check_selector
from hollownode.kube.names import ZONE_LABELS
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODES
from hollownode.machine.gpus import gpus_in, is_gpu_driver
from hollownode.machine.marks import FAULT_ANNOTATION, FLEET_LABEL
from hollownode.machine.ownership import fleet_of
from hollownode.node.faults import change_faults
from hollownode.profile.faults import GPU_UNHEALTHY, kinds_for, without_count
from hollownode.simulation.faults import USUAL_SECONDS, Faults

CLEAR = "clear"


@dataclass(frozen=True, slots=True)
class Targets:
    """Which nodes get a fault. Each field that is set narrows the choice."""

    names: tuple[str, ...] = ()
    selector: str | None = None
    zone: str | None = None
    fleet: str | None = None
    count: int | None = None
    percent: float | None = None
    seed: int | None = None

    def check(self, kind: str) -> None:
        if any(text is not None and not text.strip() for text in (self.selector, self.zone)):
            raise InputError("--selector and --zone cannot be empty; for all nodes, use --percent 100")
        if self.percent is not None and not 0 <= self.percent <= 100:
            raise InputError("--percent takes a number from 0 to 100")
        if self.count is not None and self.percent is not None:
            raise InputError("give --count or --percent, not both")
        if kind != CLEAR and self == Targets(fleet=self.fleet, seed=self.seed):
            raise InputError(
                "say which nodes: by name, or with --selector, --zone, --count or --percent (--percent 100 means all)"
            )


@dataclass(frozen=True, slots=True)
class _Candidate:
    name: str
    zone: str
    kinds: list[str]
    faulty: bool


async def request_fault(client: Client, kind: str, targets: Targets, seconds: float | None) -> list[str]:
    """Annotate the chosen Nodes, and return their names."""
    plain, with_slices = without_count(kind), set[str]()
    if plain.startswith(f"{GPU_UNHEALTHY}:"):
        raise InputError(f"{kind!r} is not a fault; give a number of GPUs from 1 up, as in {GPU_UNHEALTHY}:2")
    if plain == GPU_UNHEALTHY:
        specs = (one["spec"] async for one in our_slices(client, targets.fleet))
        with_slices = {spec.get("nodeName") async for spec in specs if is_gpu_driver(spec["driver"])}
    nodes = await _candidates(client, targets, with_slices)
    able = [node for node in nodes if (node.faulty if kind == CLEAR else plain in node.kinds)]
    if plain == GPU_UNHEALTHY and (not able or (targets.names and len(able) < len(nodes))):
        bare = some_of([node.name for node in nodes if plain not in node.kinds])
        raise InputError(f"there are no GPUs on {bare}; the profiles gpu and gpu-dra have some")
    if kind != CLEAR and not able:
        known = ", ".join(dict.fromkeys(one for node in nodes for one in node.kinds))
        raise InputError(f"these nodes have no fault {kind!r}; they have: {known}")
    if targets.count and targets.count > len(able) and kind != CLEAR:
        raise InputError(f"--count {targets.count} is more than the {len(able)} nodes that match")
    count = len(able) if targets.percent is None else math.ceil(len(able) * targets.percent / 100)
    chosen = sorted(node.name for node in Random(targets.seed).sample(able, min(targets.count or count, len(able))))
    end = math.inf if seconds is None else time.time() + seconds

    def change(faults: Faults) -> Faults:
        # An unchanged annotation would not restart the fault, so give it an explicit end.
        if kind in USUAL_SECONDS and end == faults.get(kind) == math.inf:
            return {**faults, kind: time.time() + USUAL_SECONDS[kind]}
        others = {one: ends for one, ends in faults.items() if one == kind or without_count(one) != plain}
        return {} if kind == CLEAR else {**others, kind: end}

    await for_each(chosen, lambda name: change_faults(client, name, change))
    return chosen


async def end_fault(client: Client, kind: str, names: list[str]) -> None:
    """The nodes keep their other faults."""

    def change(faults: Faults) -> Faults:
        return {one: ends for one, ends in faults.items() if one != kind}

    await for_each(names, lambda name: change_faults(client, name, change))


async def _candidates(client: Client, targets: Targets, with_slices: set[str]) -> list[_Candidate]:
    selector = f"{FLEET_LABEL}={targets.fleet}" if targets.fleet else FLEET_LABEL
    if targets.selector:
        await check_selector(client, targets.selector)
        selector += f",{targets.selector}"
    listed = client.items(NODES, labelSelector=selector)
    nodes = [_candidate(node, with_slices) async for node in listed if fleet_of(node)]
    if unknown := sorted(set(targets.names) - {node.name for node in nodes}):
        raise InputError(
            f"{unknown[0]} is not a hollow node{' that matches' * bool(targets.selector or targets.fleet)}"
        )
    if not nodes:
        raise HollownodeError("no hollow node matches; `hollownode status` lists the fleets")
    if targets.zone and targets.zone not in (zones := sorted({node.zone for node in nodes})):
        raise InputError(
            f"no such node is in zone {targets.zone}; their zones: {', '.join(filter(None, zones)) or 'none'}"
        )
    named = set(targets.names)
    return [node for node in nodes if targets.zone in (None, node.zone) and (not named or node.name in named)]


def _candidate(node: Json, with_slices: set[str]) -> _Candidate:
    metadata, status = node["metadata"], node["status"]
    gpus = gpus_in(status.get("allocatable", {}) | status.get("capacity", {}))
    has_gpus = any(gpus.values()) or metadata["name"] in with_slices
    return _Candidate(
        metadata["name"],
        next((metadata["labels"][label] for label in ZONE_LABELS if label in metadata["labels"]), ""),
        kinds_for((condition["type"] for condition in status.get("conditions", ())), has_gpus),
        FAULT_ANNOTATION in metadata.get("annotations", {}),
    )

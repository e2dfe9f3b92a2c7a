"""Asks for faults, or clears them, by annotating hollow Nodes. Whichever process runs a node does the rest."""

import math
import time
from dataclasses import dataclass
from random import Random

from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.errors import HollownodeError, InputError
from hollownode.fleet.adoption import check_selector
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODES
from hollownode.machine.marks import FAULT_ANNOTATION, FLEET_LABEL
from hollownode.machine.ownership import fleet_of
from hollownode.node.faults import change_faults
from hollownode.profile.faults import kinds_for
from hollownode.simulation.faults import USUAL_SECONDS, Faults

CLEAR = "clear"
ZONE_LABELS = ("topology.kubernetes.io/zone", "failure-domain.beta.kubernetes.io/zone")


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


@dataclass(frozen=True, slots=True)
class _Candidate:
    name: str
    zone: str
    kinds: list[str]
    faulty: bool


async def request_fault(client: Client, kind: str, targets: Targets, seconds: float | None) -> list[str]:
    """Annotate the chosen Nodes, and return their names."""
    nodes = await _candidates(client, targets)
    able = [node for node in nodes if (node.faulty if kind == CLEAR else kind in node.kinds)]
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
        return {} if kind == CLEAR else {**faults, kind: end}

    await for_each(chosen, lambda name: change_faults(client, name, change))
    return chosen


async def _candidates(client: Client, targets: Targets) -> list[_Candidate]:
    selector = f"{FLEET_LABEL}={targets.fleet}" if targets.fleet else FLEET_LABEL
    if targets.selector:
        await check_selector(client, targets.selector)
        selector += f",{targets.selector}"
    nodes = [_candidate(node) async for node in client.items(NODES, labelSelector=selector) if fleet_of(node)]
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


def _candidate(node: Json) -> _Candidate:
    metadata = node["metadata"]
    return _Candidate(
        metadata["name"],
        next((metadata["labels"][label] for label in ZONE_LABELS if label in metadata["labels"]), ""),
        kinds_for(condition["type"] for condition in node["status"].get("conditions", ())),
        FAULT_ANNOTATION in metadata.get("annotations", {}),
    )

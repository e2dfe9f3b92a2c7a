"""Removes a fleet that has no process left, once it has worked out which of the labelled Nodes really are its own."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field

from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.errors import HollownodeError
from hollownode.fleet.adoption.liveness import LEASE_SECONDS
from hollownode.fleet.claims import CLAIM_SECONDS, holder, is_held, list_claims
from hollownode.fleet.cleanup import remove_nodes, remove_the_rest
from hollownode.kube.errors import ForbiddenError
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODE_LEASES, NODES
from hollownode.kube.timestamps import parse_timestamp
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.ownership import Origin, origin_of
from hollownode.node.kubelet.registration import AWAITING_CSI_NODE


@dataclass(slots=True)
class Leftovers:
    ours: list[Json] = field(default_factory=list)
    """The metadata of the Nodes that the fleet created or adopted."""
    strangers: list[str] = field(default_factory=list)


async def remove_leftovers(client: Client, fleet: str, on_wait: Callable[[float], None] = lambda _: None) -> Leftovers:
    """Remove a fleet that no process runs. `on_wait` is told if Leases have to be watched, and for how long."""

    async def dead_claims() -> list[Json]:
        for claim in filter(is_held, claims := await list_claims(client, fleet)):
            raise HollownodeError(f"fleet {fleet} is still run by {holder(claim)}; stop it, or wait 20 s if it died")
        return claims

    found = await _find(client, fleet, await dead_claims(), on_wait)
    await dead_claims()  # a process may have started meanwhile
    await remove_nodes(client, found.ours)
    await remove_the_rest(client, fleet, {node["name"] for node in found.ours}, found.strangers)
    return found


async def _find(client: Client, fleet: str, claims: list[Json], on_wait: Callable[[float], None]) -> Leftovers:
    """Sort the labelled Nodes into ours and strangers.

    A Node whose IDs do not prove it ours counts only if it registered with the label and no kubelet still runs it.
    """
    found, doubtful, given_up, unfinished = Leftovers(), list[Json](), set[str](), set[str]()
    async for node in client.items(NODES, labelSelector=f"{FLEET_LABEL}={fleet}"):
        origin, metadata = origin_of(node), node["metadata"] | {"managedFields": None}
        if origin is Origin.FOREIGN:
            found.strangers.append(metadata["name"])
        else:
            (doubtful if origin is Origin.REGISTERED else found.ours).append(metadata)
        ready: Json = next((one for one in node["status"].get("conditions", ()) if one["type"] == "Ready"), {})
        if ready.get("reason") == "NodeStatusUnknown":
            given_up.add(metadata["name"])  # the node controller has already seen its Lease expire
        elif ready.get("message") == AWAITING_CSI_NODE.message or _created_near_last_renewal(metadata, claims):
            unfinished.add(metadata["name"])  # a process that ends during start-up leaves a few Nodes without a Lease

    before = after = await _leases(client, doubtful)
    watched = [
        name for node in doubtful if (name := node["name"]) not in given_up and (name in before or name in unfinished)
    ]
    if durations := [before.get(name, {}).get("leaseDurationSeconds", LEASE_SECONDS) for name in watched]:
        on_wait(seconds := 0.3 * max(durations) + 3)  # a live kubelet renews after a quarter of the Lease's duration
        await asyncio.sleep(seconds)
        after = await _leases(client, doubtful)
    for metadata in doubtful:
        name = metadata["name"]
        if before.get(name) == after.get(name) and (name in before or name in given_up or name in unfinished):
            found.ours.append(metadata)
        else:
            found.strangers.append(name)
    return found


async def _leases(client: Client, nodes: list[Json]) -> dict[str, Json]:
    specs = {}

    async def read(node: Json) -> None:
        with contextlib.suppress(ForbiddenError):
            specs[node["name"]] = (await client.get(NODE_LEASES.named(node["name"])))["spec"]

    await for_each(nodes, read)
    return specs


def _created_near_last_renewal(metadata: Json, claims: list[Json]) -> bool:
    created = parse_timestamp(metadata["creationTimestamp"])
    return any(abs(created - parse_timestamp(claim["spec"]["renewTime"])) < CLAIM_SECONDS for claim in claims)

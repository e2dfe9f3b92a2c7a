"""Whether someone else runs a Node."""

import contextlib
import time
from typing import NamedTuple

from hollownode.client.client import Client
from hollownode.fleet.claims import CLAIM_SECONDS, is_held, list_claims
from hollownode.kube.errors import NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODE_LEASES
from hollownode.kube.timestamps import parse_timestamp
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.node_object import is_ready
from hollownode.machine.ownership import adopted_index

LEASE_SECONDS = 40


class SignOfLife(NamedTuple):
    """Evidence that someone else runs a Node. If `state` stays the same for `seconds`, they are taken to be gone."""

    state: object
    seconds: float


async def lease_of(client: Client, metadata: Json) -> Json | None:
    """The spec of the Node's Lease. One that an earlier Node of that name has left does not count."""
    with contextlib.suppress(NotFoundError):
        lease = await client.get(NODE_LEASES.named(metadata["name"]))
        owners = [owner["uid"] for owner in lease["metadata"].get("ownerReferences", ())]
        if lease["spec"].get("renewTime") and owners in ([], [metadata["uid"]]):
            return dict(lease["spec"])
    return None


async def sign_of_life(
    client: Client, node: Json, lease: Json | None, fleet: str, seen_alive: bool
) -> SignOfLife | None:
    metadata = node["metadata"]
    other = metadata.get("labels", {}).get(FLEET_LABEL, fleet)
    if other != fleet and adopted_index(metadata) is not None and any(map(is_held, await list_claims(client, other))):
        return SignOfLife(object(), CLAIM_SECONDS)
    if lease:
        renewed, seconds = lease["renewTime"], lease.get("leaseDurationSeconds", LEASE_SECONDS)
        fresh = parse_timestamp(renewed) + seconds > time.time()
        return SignOfLife(renewed, seconds) if seen_alive or fresh or is_ready(node) else None
    # A kubelet that has just registered has no Lease yet.
    creators = {entry["manager"] for entry in metadata.get("managedFields", ()) if not entry.get("subresource")}
    young = parse_timestamp(metadata["creationTimestamp"]) + LEASE_SECONDS > time.time()
    return SignOfLife("registered", LEASE_SECONDS) if young and "kubelet" in creators else None

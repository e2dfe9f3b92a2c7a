"""Runs the Nodes that others create, as KWOK does for Karpenter, the cluster autoscaler and SimKube."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from hollownode.client.client import MERGE, Client
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector
from hollownode.errors import InputError
from hollownode.fleet.claims import CLAIM_SECONDS, is_held, list_claims
from hollownode.fleet.preflight.plan import Plan
from hollownode.kube.errors import ApiError, ConflictError, NotFoundError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.resources import NODE_LEASES, NODES
from hollownode.kube.timestamps import parse_timestamp
from hollownode.machine.adoption import as_adopted
from hollownode.machine.machine import Machine
from hollownode.machine.marks import ADOPTED_ANNOTATION, FLEET_LABEL, KWOK_ANNOTATION
from hollownode.machine.ownership import is_adopted
from hollownode.machine.spread import stable_hash
from hollownode.node.refusals import Refusals
from hollownode.node.shared.crashes import Crashes

log = logging.getLogger(__name__)
LEASE_SECONDS, RETRY_SECONDS = 40, 2
_KWOK_SELECTORS = (KWOK_ANNOTATION, f"{KWOK_ANNOTATION}=fake")


class _SignOfLife(NamedTuple):
    """Evidence that someone else runs a Node. If `state` stays the same for `seconds`, they are taken to be gone."""

    state: object
    seconds: float


async def check_selector(client: Client, selector: str) -> None:
    try:
        await client.get(NODES.collection(labelSelector=selector, limit=1))
    except StatusError as error:
        if error.code != 400:
            raise
        raise InputError(f"{selector!r} is not a label selector such as type=kwok: {error}") from None


class Adopter:
    """Watches the Nodes that match `--adopt`, and runs each one once nobody else does."""

    def __init__(
        self,
        plan: Plan,
        worker: int,
        client: Client,
        crashes: Crashes,
        live: Callable[[Machine, Json], Awaitable[None]],
    ) -> None:
        self._plan, self._worker, self._client, self._live = plan, worker, client, live
        self._by_annotation = plan.options.adopt in _KWOK_SELECTORS
        self._selector = "" if self._by_annotation else plan.options.adopt or ""
        self._crashes, self._tasks = crashes, crashes.tasks("the fleet")
        self._running: dict[str, tuple[str, asyncio.Task[None]]] = {}  # by name: UID, task
        self._indexes: dict[int, str] = {}  # Node UIDs by index, which decides a node's addresses and IDs
        self.waiting: dict[str, Refusals] = {}
        """The Nodes that are not yet marked as ours, by name, with any refusals that hold them up."""

    async def run(self, client: Client) -> None:
        async with self._tasks:
            reflector = Reflector(client, NODES, self, labels=self._selector)
            await self._crashes.restart_on_crash("watch", "of Nodes to adopt", reflector.run)

    def replace(self, items: list[Encoded]) -> None:
        for item in items:
            self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        name, uid = item.metadata.name, item.metadata.uid
        known, predecessor = self._running.get(name, ("", None))
        if deleted or known == uid or stable_hash(name) % self._plan.options.workers != self._worker:
            return
        metadata = item.decode()["metadata"]
        if self._matches(metadata):
            if (index := self._own_index(metadata)) is not None:
                self._indexes[index] = uid
            self._running[name] = uid, self._tasks.start(f"adopted node {name}", self._adopt(name, uid, predecessor))

    def _matches(self, metadata: Json) -> bool:
        labels, annotations = metadata.get("labels", {}), metadata.get("annotations", {})
        if FLEET_LABEL in labels and not is_adopted(metadata):
            return False
        return not self._by_annotation or "fake" in (annotations.get(KWOK_ANNOTATION), labels.get(KWOK_ANNOTATION))

    def _own_index(self, metadata: Json) -> int | None:
        index = metadata.get("annotations", {}).get(ADOPTED_ANNOTATION, "")
        ours = metadata.get("labels", {}).get(FLEET_LABEL) == self._plan.options.fleet
        return int(index) if ours and index.isdecimal() and int(index) < self._plan.blueprint.limit else None

    async def _adopt(self, name: str, uid: str, predecessor: asyncio.Task[None] | None) -> None:
        async def take_and_run() -> None:
            try:
                refusals = self.waiting[name] = Refusals(name, lambda: None)
                try:
                    taken = await self._take(name, uid, refusals)
                finally:
                    del self.waiting[name]
                if taken:
                    await self._live(*taken)
            except InputError as error:
                log.warning("Cannot adopt node %s: %s.", name, error)
                await asyncio.Future()  # stay in `_running`, or each change to the Node would cause another try

        try:
            if predecessor:
                predecessor.cancel()
                await asyncio.wait([predecessor])
            await self._crashes.restart_on_crash("kubelet", name, take_and_run)
        finally:
            self._indexes = {index: holder for index, holder in self._indexes.items() if holder != uid}
            if self._running[name][0] == uid:
                del self._running[name]

    async def _take(self, name: str, uid: str, refusals: Refusals) -> tuple[Machine, Json] | None:
        """Wait until nobody else runs the Node, and mark it as ours. Returns None if it is gone or stops matching."""
        query = {"fieldSelector": field_is("metadata.name", name), "labelSelector": self._selector}
        waited_out = None
        while True:
            try:
                found = [node async for node in self._client.items(NODES, **query)]
                if not found or found[0]["metadata"]["uid"] != uid or not self._matches(found[0]["metadata"]):
                    return None
                index = self._own_index(found[0]["metadata"])
                sign = await self._sign_of_life(found[0], waited_out is not None) if index is None else None
                if not sign or sign == waited_out:
                    return await self._mark(found[0], self._free_index(uid) if index is None else index)
                # An expired Lease does not prove that a kubelet is dead: after an outage, every Lease has expired. So
                # wait, and see whether the sign changes.
                waited_out = sign
                await asyncio.sleep(sign.seconds)
            except ConflictError:
                continue
            except ApiError as error:
                refusals.failed("the adoption", error)
                waited_out = waited_out and _SignOfLife(object(), 0)
                await asyncio.sleep(RETRY_SECONDS)

    async def _mark(self, node: Json, index: int) -> tuple[Machine, Json]:
        metadata = node["metadata"]
        machine = as_adopted(self._plan.machine(index, metadata["name"]), node)
        marks = {
            "labels": machine.labels,
            "annotations": {**machine.annotations, ADOPTED_ANNOTATION: str(index)},
            "resourceVersion": metadata["resourceVersion"],
        }
        await self._client.patch(NODES.named(machine.name), {"metadata": marks}, MERGE)
        return machine, metadata

    async def _sign_of_life(self, node: Json, seen_alive: bool) -> _SignOfLife | None:
        metadata = node["metadata"]
        other_fleet = metadata.get("labels", {}).get(FLEET_LABEL, self._plan.options.fleet)
        if other_fleet != self._plan.options.fleet and any(map(is_held, await list_claims(self._client, other_fleet))):
            return _SignOfLife(object(), CLAIM_SECONDS)
        with contextlib.suppress(NotFoundError):
            lease = await self._client.get(NODE_LEASES.named(metadata["name"]))
            owners = [owner["uid"] for owner in lease["metadata"].get("ownerReferences", ())]
            if (renewed := lease["spec"].get("renewTime")) and owners in ([], [metadata["uid"]]):
                seconds = lease["spec"].get("leaseDurationSeconds", LEASE_SECONDS)
                conditions = {one["type"]: one["status"] for one in node["status"].get("conditions", ())}
                fresh = parse_timestamp(renewed) + seconds > time.time()
                return (
                    _SignOfLife(renewed, seconds) if seen_alive or fresh or conditions.get("Ready") == "True" else None
                )
        # A kubelet that has just registered has no Lease yet.
        creators = {entry["manager"] for entry in metadata.get("managedFields", ()) if not entry.get("subresource")}
        young = parse_timestamp(metadata["creationTimestamp"]) + LEASE_SECONDS > time.time()
        return _SignOfLife("registered", LEASE_SECONDS) if young and "kubelet" in creators else None

    def _free_index(self, uid: str) -> int:
        """Reserve the highest free index, to stay clear of the nodes that the fleet creates."""
        options = self._plan.options
        for index in range(self._plan.blueprint.limit - 1 - self._worker, options.indexes.stop - 1, -options.workers):
            if self._indexes.setdefault(index, uid) == uid:
                return index
        raise InputError("no address is left for it; give a larger --node-network")

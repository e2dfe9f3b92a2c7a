"""Watches the Nodes that match `--adopt`, and runs each one once nobody else does."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from hollownode.client.client import MERGE, Client, decode
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector
from hollownode.errors import InputError
from hollownode.fleet.adoption.liveness import SignOfLife, lease_of, sign_of_life
from hollownode.fleet.launches import Launches
from hollownode.fleet.preflight.plan import Plan
from hollownode.kube.errors import ApiError, ConflictError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.resources import NODES
from hollownode.kube.timestamps import parse_timestamp
from hollownode.machine.adoption import adopt, is_copy
from hollownode.machine.launch import adopted_boot_seconds
from hollownode.machine.machine import Machine
from hollownode.machine.marks import FLEET_LABEL, KWOK_ANNOTATION
from hollownode.machine.ownership import adopted_index, registered_with_label
from hollownode.machine.spread import stable_hash
from hollownode.machine.stated import StatedMachine
from hollownode.node.refusals import Refusals
from hollownode.node.shared.crashes import Crashes

log = logging.getLogger(__name__)
RETRY_SECONDS = 2
_KWOK_SELECTORS = (KWOK_ANNOTATION, f"{KWOK_ANNOTATION}=fake")


class _Taken(NamedTuple):
    machine: Machine
    metadata: Json
    boot_seconds: float
    """What is left of its boot time."""


class Adopter:
    def __init__(
        self,
        plan: Plan,
        worker: int,
        client: Client,
        crashes: Crashes,
        launches: Launches,
        live: Callable[[Machine, Json], Awaitable[None]],
    ) -> None:
        self._plan, self._worker, self._client, self._launches, self._live = plan, worker, client, launches, live
        self._by_annotation = plan.options.adopt in _KWOK_SELECTORS
        self._selector = "" if self._by_annotation else plan.options.adopt or ""
        self._crashes, self._tasks = crashes, crashes.tasks("the fleet")
        self._running: dict[str, tuple[str, asyncio.Task[None]]] = {}  # by name: UID, task
        self._idle: set[str] = set()  # the names of those that run no kubelet, which would notice a deletion
        self._indexes: dict[int, str] = {}  # Node UIDs by index, which decides a node's addresses and IDs
        self.waiting: dict[str, Refusals] = {}
        """The Nodes that are not yet marked as ours, by name, with any refusals that hold them up."""

    async def run(self, client: Client) -> None:
        async with self._tasks:
            reflector = Reflector(client, NODES, self, labels=self._selector)
            await self._crashes.restart_on_crash("watch", "of Nodes to adopt", reflector.run)

    def replace(self, items: list[Encoded]) -> None:
        # The indexes of other workers' Nodes count too, as there may have been more or fewer workers before.
        for metadata in sorted((item.decode()["metadata"] for item in items), key=lambda one: one["creationTimestamp"]):
            self._own_index(metadata)
        for name in self._idle - {item.metadata.name for item in items}:
            self._running[name][1].cancel()
        for item in items:
            self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        name, uid = item.metadata.name, item.metadata.uid
        known, task = self._running.get(name, ("", None))
        if deleted and task and known == uid and name in self._idle:
            task.cancel()
        is_mine = stable_hash(name) % self._plan.options.workers == self._worker
        if deleted and not is_mine:
            self._release_index(uid)
        if is_mine and not deleted and known != uid and self._matches(item.decode()["metadata"]):
            self._running[name] = uid, self._tasks.start(f"adopted node {name}", self._adopt(name, uid, task))

    def _matches(self, metadata: Json) -> bool:
        labels, annotations = metadata.get("labels", {}), metadata.get("annotations", {})
        return not self._by_annotation or "fake" in (annotations.get(KWOK_ANNOTATION), labels.get(KWOK_ANNOTATION))

    def _is_a_fleets_own(self, metadata: Json) -> bool:
        """A fleet runs the Nodes that it registered, and any from `generate nodes` that have its names."""
        ours = metadata.get("labels", {}).get(FLEET_LABEL) == self._plan.options.fleet
        return registered_with_label(metadata) or (ours and metadata["name"] in self._plan.names)

    def _own_index(self, metadata: Json) -> int | None:
        """Reserve the index that this fleet gave the Node before, unless an older Node has it."""
        index, uid = adopted_index(metadata), metadata["uid"]
        ours = metadata.get("labels", {}).get(FLEET_LABEL) == self._plan.options.fleet
        usable = ours and index is not None and index < self._plan.blueprint.limit
        return index if usable and index is not None and self._indexes.setdefault(index, uid) == uid else None

    def _free_index(self, uid: str) -> int:
        """Reserve the highest free index, to stay clear of the nodes that the fleet creates."""
        options = self._plan.options
        for index in range(self._plan.blueprint.limit - 1 - self._worker, options.indexes.stop - 1, -options.workers):
            if self._indexes.setdefault(index, uid) == uid:
                return index
        raise InputError("no address is left for it; give a larger --node-network")

    def _release_index(self, uid: str) -> None:
        self._indexes = {index: holder for index, holder in self._indexes.items() if holder != uid}

    async def _adopt(self, name: str, uid: str, predecessor: asyncio.Task[None] | None) -> None:
        async def take_and_run() -> None:
            self._idle.add(name)
            try:
                taken = await self._take(name, uid)
                if taken and taken.boot_seconds > 0:
                    await self._launches.wait(taken.boot_seconds)
            except InputError as error:
                log.warning("Cannot adopt node %s: %s.", name, error)
                await _stay()
            finally:
                self._idle.discard(name)
            if taken:
                await self._live(taken.machine, taken.metadata)

        try:
            if predecessor:
                predecessor.cancel()
                await asyncio.wait([predecessor])
            await self._crashes.restart_on_crash("kubelet", name, take_and_run)
        finally:
            self._release_index(uid)
            if self._running[name][0] == uid:
                del self._running[name]

    async def _take(self, name: str, uid: str) -> _Taken | None:
        """Wait until nobody else runs the Node, and mark it as ours. Returns None if it is gone or stops matching."""
        query = {"fieldSelector": field_is("metadata.name", name), "labelSelector": self._selector}
        refusals, waited_out = Refusals(name, lambda: None), None
        self.waiting[name] = refusals
        try:
            while True:
                try:
                    found = [node async for node in self._client.items(NODES, **query)]
                    if not found or (metadata := found[0]["metadata"])["uid"] != uid or not self._matches(metadata):
                        return None
                    if self._is_a_fleets_own(metadata):
                        await _stay()
                    index, lease, sign = self._own_index(metadata), await lease_of(self._client, metadata), None
                    if index is None:
                        fleet = self._plan.options.fleet
                        sign = await sign_of_life(self._client, found[0], lease, fleet, waited_out is not None)
                    if not sign or sign == waited_out:
                        return await self._mark(found[0], index, has_run=lease is not None)
                    # An expired Lease does not prove that a kubelet is dead: after an outage, every Lease has expired.
                    # So wait, and see whether the sign changes.
                    waited_out = sign
                    await asyncio.sleep(sign.seconds)
                except ConflictError:
                    continue
                except ApiError as error:
                    refusals.failed("the adoption", error)
                    waited_out = waited_out and SignOfLife(object(), 0)
                    await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self.waiting[name]

    async def _mark(self, node: Json, index: int | None, *, has_run: bool) -> _Taken:
        metadata, now = node["metadata"], time.time()
        name, uid = metadata["name"], metadata["uid"]
        machine = self._plan.machine(self._free_index(uid) if index is None else index, name, StatedMachine.of(node))
        # The timestamp is cut to whole seconds, and a machine must not be Ready early.
        age = max(now - parse_timestamp(metadata["creationTimestamp"]) - 1, 0)
        left = 0 if has_run else adopted_boot_seconds(machine.profile, uid) - age
        boots_at = now if left > 0 and index is None else None
        machine, patch = adopt(machine, node, copied=not has_run and is_copy(node), boots_at=boots_at)
        # One request changes all, or a copy could lose what shows that it is one, and keep the rest.
        marked = await self._client.patch(NODES.named(name, "status" if "status" in patch else ""), patch, MERGE)
        return _Taken(machine, decode(marked)["metadata"] | {"managedFields": None}, left)


async def _stay() -> None:
    """Keep the Node's task alive, or each change to the Node would cause another try."""
    await asyncio.Future()

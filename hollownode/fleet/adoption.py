"""Runs the Nodes that others create, as KWOK does for Karpenter, the cluster autoscaler and SimKube."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from urllib.parse import urlencode

from hollownode.api.client import MERGE, Client
from hollownode.api.errors import ApiError, NotFoundError, StatusError
from hollownode.api.messages import Json
from hollownode.api.protobuf import Encoded
from hollownode.api.reflector import Reflector
from hollownode.errors import InputError
from hollownode.fleet.plan import Plan
from hollownode.model.adoption import as_adopted
from hollownode.model.clock import parse_timestamp
from hollownode.model.machine import Machine
from hollownode.model.marks import ADOPTED_ANNOTATION, FLEET_LABEL, KWOK_ANNOTATION
from hollownode.model.spread import stable_hash
from hollownode.node.lease import LEASES
from hollownode.node.tasks import Tasks

log = logging.getLogger(__name__)
LEASE_SECONDS, RETRY_SECONDS = 40, 2
_KWOK_SELECTORS = (KWOK_ANNOTATION, f"{KWOK_ANNOTATION}=fake")


async def check_selector(client: Client, selector: str) -> None:
    try:
        await client.get(f"/api/v1/nodes?{urlencode({'labelSelector': selector, 'limit': 1})}")
    except StatusError as error:
        if error.code != 400:
            raise
        raise InputError(f"{selector!r} is not a label selector such as type=kwok: {error}") from None


class Adopter:
    """The store behind a watch of the Nodes that may be ours to run."""

    def __init__(
        self, plan: Plan, worker: int, client: Client, live: Callable[[Machine, Json, bool], Awaitable[None]]
    ) -> None:
        self._plan, self._worker, self._client, self._live = plan, worker, client, live
        self._by_annotation = plan.options.adopt in _KWOK_SELECTORS
        self._tasks = Tasks()
        self._running: dict[str, tuple[str, asyncio.Task[None]]] = {}  # by name: UID, task
        self._indexes: dict[int, str] = {}  # an index gives a node its addresses and ids

    async def run(self, client: Client) -> None:
        selector = "" if self._by_annotation else self._plan.options.adopt or ""
        async with self._tasks:
            await Reflector(client, "/api/v1/nodes", self, labels=selector).run()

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
            self._running[name] = uid, self._tasks.start(self._adopt(name, uid, predecessor))

    def _matches(self, metadata: Json) -> bool:
        labels, annotations = metadata.get("labels", {}), metadata.get("annotations", {})
        if FLEET_LABEL in labels and ADOPTED_ANNOTATION not in annotations:
            return False
        return not self._by_annotation or "fake" in (annotations.get(KWOK_ANNOTATION), labels.get(KWOK_ANNOTATION))

    def _own_index(self, metadata: Json) -> int | None:
        index = metadata.get("annotations", {}).get(ADOPTED_ANNOTATION, "")
        ours = metadata.get("labels", {}).get(FLEET_LABEL) == self._plan.options.fleet
        return int(index) if ours and index.isdecimal() and int(index) < self._plan.blueprint.limit else None

    async def _adopt(self, name: str, uid: str, predecessor: asyncio.Task[None] | None) -> None:
        try:
            if predecessor:
                predecessor.cancel()
                await asyncio.wait([predecessor])
            if taken := await self._take(name, uid):
                await self._live(*taken, True)
        except InputError as error:
            log.warning("Cannot adopt node %s: %s.", name, error)
            await asyncio.Future()  # or each change of the Node would bring another try
        finally:
            self._indexes = {index: holder for index, holder in self._indexes.items() if holder != uid}
            if self._running[name][0] == uid:
                del self._running[name]

    async def _take(self, name: str, uid: str) -> tuple[Machine, Json] | None:
        """Waits until nobody else holds the Node. None if it goes first."""
        path = f"/api/v1/nodes/{name}"
        while True:
            try:
                node = await self._client.get(path)
                metadata = node["metadata"]
                if metadata["uid"] != uid:
                    return None
                index = self._own_index(metadata)
                if index is None and (left := await self._held_until(metadata) - time.time()) > 0:
                    await asyncio.sleep(min(left, LEASE_SECONDS))
                    continue
                index = self._free_index(uid) if index is None else index
                machine = as_adopted(self._plan.machine(index, name), node)
                annotations = {**machine.annotations, ADOPTED_ANNOTATION: str(index)}
                marks = {"labels": machine.labels, "annotations": annotations}
                await self._client.patch(
                    path, {"metadata": {**marks, "resourceVersion": metadata["resourceVersion"]}}, MERGE
                )
                return machine, metadata
            except NotFoundError:
                return None
            except ApiError as error:
                await asyncio.sleep(0.05 if isinstance(error, StatusError) and error.code == 409 else RETRY_SECONDS)

    async def _held_until(self, metadata: Json) -> float:
        with contextlib.suppress(NotFoundError):
            lease = await self._client.get(f"{LEASES}/{metadata['name']}")
            owners = [owner["uid"] for owner in lease["metadata"].get("ownerReferences", ())]
            if (renewed := lease["spec"].get("renewTime")) and owners in ([], [metadata["uid"]]):
                return parse_timestamp(renewed) + int(lease["spec"].get("leaseDurationSeconds", LEASE_SECONDS))
        # A kubelet that has just registered has no Lease yet.
        registered = any(
            entry["manager"] == "kubelet" and not entry.get("subresource")
            for entry in metadata.get("managedFields", ())
        )
        return parse_timestamp(metadata["creationTimestamp"]) + LEASE_SECONDS if registered else 0

    def _free_index(self, uid: str) -> int:
        """From the top down, away from the nodes that the fleet creates."""
        options = self._plan.options
        for index in range(self._plan.blueprint.limit - 1 - self._worker, options.indexes.stop - 1, -options.workers):
            if self._indexes.setdefault(index, uid) == uid:
                return index
        raise InputError("no address is left for it; give a larger --node-network")

"""A DRA driver as the apiserver sees it: the ResourceSlice controller of k8s.io/dynamic-resource-allocation."""

import asyncio
import contextlib
from collections.abc import Collection
from functools import partial
from typing import NoReturn

from hollownode.client.client import decode
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector, WatchStyle
from hollownode.client.retry import Backoff, jittered, retry
from hollownode.errors import InputError
from hollownode.kube.errors import ApiError, NotFoundError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.resources import NODES, RESOURCE_SLICES
from hollownode.machine.devices import DraDriver
from hollownode.machine.gpus import is_gpu_driver
from hollownode.machine.marks import PUBLISHER_LABEL
from hollownode.machine.node_object import owner_reference
from hollownode.machine.ownership import published_by
from hollownode.node.agents.agent import AgentHost
from hollownode.node.agents.slice_plan import StoredSlice, digest, plan_slices
from hollownode.node.shared.context import NODE_USER_PREFIX
from hollownode.simulation.faults import unhealthy_gpus
from hollownode.tasks import wait

QPS, BURST = 5, 10
DELAYS_PER_POLL = 10
"""With light traffic a driver has no watch, and lists its slices after so many sync delays."""


class SlicePublisher:
    """An agent that keeps one driver's slices for its node, and is the store for the watch of them.

    It has the node's identity, which the Node authorizer confines to that node's slices.
    """

    def __init__(self, host: AgentHost, driver: DraDriver) -> None:
        self._host, self._driver, self._node = host, driver, host.node.machine.name
        self._what = f"the ResourceSlices of {driver.name}"
        self._fields = f"{field_is('spec.driver', driver.name)},{field_is('spec.nodeName', self._node)}"
        self._owner: Json = {}
        self._stored: dict[str, StoredSlice] = {}  # by UID
        self._watched: dict[str, str] | None = None  # the resourceVersions that the watch has seen, by UID
        self._unhealthy, self._served = 0, True
        self._due = asyncio.Event()
        self._delayed: asyncio.Task[None] | None = None

    def apply_faults(self, faults: Collection[str]) -> None:
        if is_gpu_driver(self._driver.name) and (unhealthy := unhealthy_gpus(faults)) != self._unhealthy:
            self._unhealthy = unhealthy
            self._due.set()

    async def start(self, node: Json) -> None:
        host, light = self._host, self._host.node.fleet.light
        client = host.connect(NODE_USER_PREFIX + self._node, self._driver.spec.program, "v0.0.0")
        self._client = client if light else client.limited(QPS, BURST)
        self._owner = owner_reference(self._node, node["metadata"]["uid"]) | {"controller": True}
        if not light:
            await self._start_watch()
        if self._served:
            await self._sync_until_done()
        if self._served:
            host.tasks.start(f"{self._driver.name} loop", self._run())

    async def _start_watch(self) -> None:
        answered, refusals = asyncio.Event(), self._host.node.refusals

        def on_outcome(verb: str, error: ApiError | None) -> None:
            if isinstance(error, NotFoundError) and not answered.is_set():  # the fleet has told the user of this
                self._served = False
                watch.cancel()
                answered.set()
            elif error:
                refusals.failed(f"a watch of {self._what}", error)
            else:
                refusals.passed(f"a watch of {self._what}")

        style, streaming = WatchStyle(on_outcome=on_outcome), self._host.node.machine.kubelet.streaming_lists
        reflector = Reflector(
            self._client, RESOURCE_SLICES, self, fields=self._fields, streaming=streaming, style=style
        )
        watch = self._host.tasks.start(f"{self._driver.name} {reflector.job}", reflector.run(answered.set))
        await answered.wait()
        with contextlib.suppress(ApiError):  # a real driver learns its owner's UID so
            if self._served:
                await self._client.request("GET", NODES.named(self._node))

    def replace(self, items: list[Encoded]) -> None:
        self._watched = {item.metadata.uid: item.metadata.resourceVersion for item in items}
        self._sync_later()

    def update(self, item: Encoded, deleted: bool) -> None:
        assert self._watched is not None
        self._watched[item.metadata.uid] = item.metadata.resourceVersion
        if deleted:
            del self._watched[item.metadata.uid]
        self._sync_later()

    @property
    def _up_to_date(self) -> bool:
        """Whether the watch shows just what this driver last wrote or read."""
        return self._watched == {uid: one.metadata["resourceVersion"] for uid, one in self._stored.items()}

    def _sync_later(self) -> None:
        async def delay() -> None:
            await asyncio.sleep(self._driver.spec.sync_delay)
            self._delayed = None
            if not self._up_to_date:  # the event may have been about a write whose answer was still on its way
                self._due.set()

        if not self._delayed and not self._up_to_date:
            self._delayed = self._host.tasks.start(f"{self._driver.name} sync delay", delay())

    async def _run(self) -> NoReturn:
        poll = DELAYS_PER_POLL * self._driver.spec.sync_delay if self._host.node.fleet.light else float("inf")
        while True:
            await wait(self._due, jittered(poll, 0.2))
            await self._sync_until_done()

    async def _sync_until_done(self) -> None:
        refusals = self._host.node.refusals
        await retry(self._sync, Backoff(0.2, 30), partial(refusals.failed, self._what))
        refusals.passed(self._what)

    async def _sync(self) -> None:
        self._due.clear()
        if not self._up_to_date:
            await self._list()
        if not self._served:
            return
        ours = [one for one in self._stored.values() if one.ours]
        if self._pool_is_taken():
            obsolete, plan = ours, None
        else:
            # The garbage collector is about to delete what an earlier Node of this name owns.
            current = [one for one in ours if self._owner in one.metadata.get("ownerReferences", ())]
            plan = plan_slices(self._node, self._devices(), current)
            obsolete = [one for one in ours if one not in current] + plan.obsolete
        for one in obsolete:
            with contextlib.suppress(NotFoundError):
                await self._client.delete(RESOURCE_SLICES.named(one.metadata["name"]), one.metadata["uid"])
            del self._stored[one.metadata["uid"]]
        if plan:
            for home, devices in plan.writes:
                await self._write(home, plan.pool, devices)

    def _pool_is_taken(self) -> bool:
        """Two writers of one pool would hide each other's devices from the scheduler."""
        rivals = (
            one.metadata["name"] for one in self._stored.values() if not one.ours and one.pool["name"] == self._node
        )
        if rival := next(rivals, None):
            self._client.meter.notices.setdefault(
                f"pool of {self._driver.name}",
                f"The ResourceSlice {rival} is not this fleet's, so node {self._node} publishes no devices of "
                f"{self._driver.name} beside it. The same goes for any other node with such a slice.",
            )
        return bool(rival)

    def _devices(self) -> list[Json]:
        try:
            return self._driver.devices(self._unhealthy)
        except InputError as error:  # a placeholder has a value on this node that the apiserver would refuse
            raise StatusError(422, str(error)) from None

    async def _list(self) -> None:
        try:
            listed = [one async for one in self._client.items(RESOURCE_SLICES, fieldSelector=self._fields)]
        except NotFoundError:
            self._served = False
            return
        self._stored = {one["metadata"]["uid"]: self._summary(one) for one in listed}

    def _summary(self, stored: Json) -> StoredSlice:
        metadata, spec, fleet = stored["metadata"], stored["spec"], self._host.node.fleet.fleet
        # One of ours that has lost its label counts as changed, so that it gets the label back.
        labelled, known = published_by(metadata, fleet), self._stored.get(metadata["uid"])
        content = digest(spec.get("devices", [])) if labelled else b""
        return StoredSlice(metadata, spec["pool"], content, labelled or bool(known and known.ours))

    async def _write(self, home: StoredSlice | None, pool: Json, devices: list[Json]) -> None:
        driver, label = self._driver.name, {PUBLISHER_LABEL: self._host.node.fleet.fleet}
        metadata: Json = (
            home.metadata if home else {"generateName": f"{self._node}-{driver}-", "ownerReferences": [self._owner]}
        )
        body = {
            "apiVersion": RESOURCE_SLICES.api_version,
            "kind": "ResourceSlice",
            "metadata": metadata | {"labels": metadata.get("labels", {}) | label},
            "spec": {"driver": driver, "nodeName": self._node, "pool": pool, "devices": devices},
        }
        path = RESOURCE_SLICES.named(metadata["name"]) if home else RESOURCE_SLICES.collection()
        written = decode(await self._client.send("PUT" if home else "POST", path, body))
        # Whatever the server made of the devices, writing them again would change nothing.
        summary = self._summary(written)._replace(content=digest(devices), ours=True)
        self._stored[summary.metadata["uid"]] = summary

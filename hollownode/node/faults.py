"""The faults of one node.

They are recorded only in an annotation on the Node, so they reach whichever process runs it, and survive a restart.
"""

import asyncio
import contextlib
import logging
import math
import time
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NoReturn

from hollownode.client.client import MERGE, Client
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector
from hollownode.kube.errors import ApiError, ConflictError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.resources import NODES
from hollownode.machine.machine import Machine
from hollownode.machine.marks import FAULT_ANNOTATION
from hollownode.profile.faults import FaultRate, kinds_for, without_count
from hollownode.simulation.faults import (
    OUTAGES,
    USUAL_SECONDS,
    Faults,
    annotation_problems,
    format_faults,
    parse_faults,
)
from hollownode.tasks import Flag, Tasks, wait

log = logging.getLogger(__name__)


async def change_faults(
    client: Client, name: str, change: Callable[[dict[str, float]], Faults], uid: str | None = None
) -> None:
    """Apply `change` to the Node's fault annotation. If `uid` is given, a Node with another UID is left alone."""
    path = NODES.named(name)
    while True:
        metadata = (await client.get(path))["metadata"]
        if uid not in (None, metadata["uid"]):
            return
        before = metadata.get("annotations", {}).get(FAULT_ANNOTATION)
        after = format_faults(change(parse_faults(before or "")))
        patch = {"resourceVersion": metadata["resourceVersion"], "annotations": {FAULT_ANNOTATION: after}}
        with contextlib.suppress(ConflictError):
            if after != before:
                await client.patch(path, {"metadata": patch}, MERGE)
            return


@lru_cache(maxsize=64)
def _warn_once(problem: str) -> None:
    log.warning("Part of a node's %s annotation is ignored: %s.", FAULT_ANNOTATION, problem)


class NodeFaults:
    """Tracks a node's active faults, expires them, and starts the profile's random ones.

    A node that is down or partitioned makes no requests. Meanwhile the fleet's client watches its Node, with this
    object as the store.
    """

    def __init__(
        self, client: Client, tasks: Tasks, machine: Machine, stored: Json | None, on_change: Callable[[], None]
    ) -> None:
        self._client, self._tasks, self._machine, self._on_change = client, tasks, machine, on_change
        self._annotation = (stored or {}).get("annotations", {}).get(FAULT_ANNOTATION, "")
        self._uid, self._version = "", 0
        self._usual_ends: dict[str, float] = {}  # the default end time of each fault requested without one
        self._changed = Flag()
        self._expiry: asyncio.Task[None] | None = None
        self._fleet_watch: asyncio.Task[None] | None = None
        self.active: Faults = {}
        self.node_deleted = False

    @property
    def outage(self) -> str | None:
        return next((kind for kind in OUTAGES if kind in self.active), None)

    @property
    def _kinds(self) -> list[str]:
        return kinds_for(self._machine.condition_types, self._machine.has_gpus)

    def start(self, seed: str) -> None:
        rates = self._machine.profile.faults
        for at, rate in enumerate(rates):
            repeats = sum(earlier.kind == rate.kind for earlier in rates[:at])
            if without_count(rate.kind) in self._kinds:
                self._tasks.start(f"{rate.kind} fault timer", self._strike_at_random(rate, seed + "+" * repeats))
        self._fleet_watch = None
        self._read(self._annotation)

    def see(self, node: Json | None) -> None:
        """Read the faults from a Node that any watch has delivered. None means that the Node was deleted."""
        if node is None:
            self.node_deleted = True
            self._on_change()
            return
        metadata = node["metadata"]
        # After a partition, the kubelet's watch replays versions that the fleet's watch has already delivered.
        if (version := int(metadata["resourceVersion"])) < self._version:
            return
        self._uid, self._version = metadata["uid"], version
        if (annotation := metadata.get("annotations", {}).get(FAULT_ANNOTATION, "")) != self._annotation:
            self._read(annotation)

    def forget_node(self) -> None:
        """Clear the deleted Node's UID and faults before the node registers again."""
        self.node_deleted, self._uid = False, ""
        self._read("")

    def replace(self, items: list[Encoded]) -> None:
        if items:
            self.update(items[0], False)
        else:
            self.see(None)

    def update(self, item: Encoded, deleted: bool) -> None:
        self.see(None if deleted or self._uid not in ("", item.metadata.uid) else item.decode())

    def _read(self, annotation: str) -> None:
        self._annotation, asked, name = annotation, parse_faults(annotation), self._machine.name
        if annotation:
            for problem in annotation_problems(annotation, self._kinds):
                _warn_once(problem)
        self._usual_ends = {
            kind: self._usual_ends.get(kind, time.time() + USUAL_SECONDS.get(kind, math.inf))
            for kind, end in asked.items()
            if end == math.inf
        }
        self.active = asked | self._usual_ends
        self._changed.set()
        if self.active and (not self._expiry or self._expiry.done()):
            self._expiry = self._tasks.start("fault expiry loop", self._expire())
        silent = self.outage or "unreachable" in self.active
        if silent and not self._fleet_watch:
            watch = Reflector(self._client, NODES, self, fields=field_is("metadata.name", name))
            self._fleet_watch = self._tasks.start("fault watch", watch.run())
        elif self._fleet_watch and not silent:
            self._fleet_watch.cancel()
            self._fleet_watch = None
        self._on_change()

    async def _expire(self) -> None:
        """Remove faults from the annotation as they end. A fault stays active until the watch delivers that change."""
        while self.active:
            self._changed.clear()
            if await wait(self._changed, min(self.active.values()) - time.time()):
                continue
            with contextlib.suppress(ApiError):
                await change_faults(self._client, self._machine.name, self._unexpired, self._uid)
            await wait(self._changed, 2)

    def _unexpired(self, faults: dict[str, float]) -> Faults:
        now = time.time() + 0.01
        ends = {kind: self._usual_ends.get(kind, end) if end == math.inf else end for kind, end in faults.items()}
        return {kind: end for kind, end in faults.items() if ends[kind] > now}

    async def _strike_at_random(self, rate: FaultRate, seed: str) -> NoReturn:
        random = Random(f"{seed}/{rate.kind}")
        while True:
            await asyncio.sleep(min(random.expovariate(1 / rate.mean_time_between), 1e8))
            seconds = rate.duration.sample(random) if rate.duration else USUAL_SECONDS.get(rate.kind, math.inf)
            struck = await self._strike(rate.kind, time.time() + seconds)
            if struck or seconds < math.inf:  # a miss must not shift the later times, which follow from the seed
                await asyncio.sleep(min(seconds, 1e8))

    async def _strike(self, kind: str, end: float) -> bool:
        """Returns False if the fault missed, because there is no Node yet or the apiserver did not record it."""
        if not self._uid:
            return False
        try:
            await change_faults(self._client, self._machine.name, lambda faults: {kind: end, **faults}, self._uid)
        except ApiError:
            return False
        return True

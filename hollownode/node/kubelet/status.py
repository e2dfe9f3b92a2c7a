"""Keeps the Node's status: sent when it changes, and every five minutes when it does not."""

import asyncio
import math
import random
import time
from collections import Counter
from dataclasses import replace
from typing import NoReturn

from hollownode.client import protobuf
from hollownode.client.client import Client
from hollownode.client.protobuf import Encoded
from hollownode.client.retry import jittered
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.kube.patch import diff
from hollownode.kube.resources import NODES
from hollownode.kube.timestamps import timestamp
from hollownode.machine.gpus import gpu_record, healthy_status, with_unhealthy
from hollownode.machine.images import ImageStore
from hollownode.machine.machine import Condition, Machine
from hollownode.machine.marks import HEALTHY_GPUS_ANNOTATION
from hollownode.machine.node_status import node_status, status_event, transition_event, with_heartbeat
from hollownode.node.events import Events
from hollownode.node.kubelet.lease import TIMEOUT, TRIES
from hollownode.node.refusals import Refusals
from hollownode.simulation.timeline import next_tick
from hollownode.tasks import Flag, wait

IMAGE_CACHE_SECONDS = 30
REPAIRED_LABELS = ("kubernetes.io/os", "kubernetes.io/arch")


class NodeStatus:
    def __init__(
        self, client: Client, machine: Machine, images: ImageStore, events: Events, refusals: Refusals
    ) -> None:
        self._refusals = refusals
        self._client, self._images, self._events, self.machine = client, images, events, machine
        self.stored: Encoded | None = None
        """The newest Node that was seen."""
        self.ready = False
        """Whether that Node's Ready condition is True."""
        self._resources: Json | None = None  # the capacity and allocatable after our last sync
        self.overrides: dict[str, Condition] = {}
        """Conditions that are not as on a healthy node, by type."""
        self.volumes_in_use: Counter[str] = Counter()
        self.unhealthy_gpus = 0
        self._stale = Flag()
        self._origin = time.time()
        self._report_at = 0.0
        self._images_version, self._images_at = -1, 0.0
        self._ignored: Json = {}
        self._unschedulable = False  # as of the last event about it

    @property
    def conditions(self) -> list[Condition]:
        return [self.overrides.get(condition.type, condition) for condition in self.machine.conditions]

    def see(self, node: Encoded) -> bool:
        """Keep the Node if it is the newest so far, and return whether it is. Responses and watch events can race."""
        newer_by = int(node.metadata.resourceVersion) - int(self.stored.metadata.resourceVersion) if self.stored else 1
        if newer_by < 0:
            return False
        if not self.stored and self.machine.kubelet.node_event_uid == "real":
            self._events.see_node_uid(node.metadata.uid)
        if self.stored and not newer_by and len(self.stored.raw) < len(node.raw):
            return True  # light traffic's watch has brought it already, and keeps it too
        self.stored = node
        conditions = node.message("NodeReadiness").status.conditions
        self.ready = any(one.type == "Ready" and one.status == "True" for one in conditions)
        return True

    def touch(self) -> None:
        """Note that the status may have changed. Without this call, the loop skips its ten-second updates."""
        self._stale.set()

    def check_images(self) -> None:
        if self._images.version != self._images_version and self._images_at == math.inf:
            self._images_at = next_tick(time.time(), self._origin, IMAGE_CACHE_SECONDS)
            self.touch()

    def set_boot_id(self, boot_id: str) -> None:
        if boot_id != self.machine.node_info.get("bootID"):
            self.machine = replace(self.machine, node_info={**self.machine.node_info, "bootID": boot_id})

    async def run(self, polling: bool = False) -> NoReturn:
        """If it is `polling`, it skips no update, and reads the Node for each."""
        period = self.machine.profile.kubelet.node_status_update_frequency
        while True:
            ticked = time.time()
            if not polling:
                await wait(self._stale, min(self._report_at, self._images_at) - ticked)
            await asyncio.sleep(next_tick(time.time(), ticked, jittered(period, 0.04)) - time.time())
            await self.sync(polling)

    async def sync(self, polling: bool = False) -> None:
        self._stale.clear()
        for attempt in range(TRIES):
            try:
                if attempt or not self.stored:
                    self.see(await self.read(timeout="10s"))
                elif polling:
                    self.see(await self.read(resourceVersion="0", timeout="10s"))
                assert self.stored
                await self._send(self.stored.decode())
                self._refusals.passed("the status")
                return
            except ApiError as error:
                self._refusals.failed("the status", error)
                if attempt:
                    self._client.close_idle()
        self.touch()

    async def read(self, **query: str) -> Encoded:
        path = NODES.named(self.machine.name, **query)
        return protobuf.unwrap(await self._client.request("GET", path, timeout=TIMEOUT))

    def wanted(self, stored: Json, now: float) -> Json:
        images = stored.get("images", [])
        if now >= self._images_at or self._images_version == self._images.version:
            images = self._images.status(self.machine.profile.kubelet.node_status_max_images)
        lists = {"images": images, "volumesInUse": sorted(+self.volumes_in_use)}
        return node_status(stored, self.machine, self.conditions, lists, now, self._resources)

    def _tell_of_cordon(self, unschedulable: bool) -> None:
        if unschedulable != self._unschedulable:
            self._unschedulable, reason = unschedulable, "NodeNotSchedulable" if unschedulable else "NodeSchedulable"
            self._events.about_node("Normal", *status_event(self.machine.name, reason))

    def _metadata_patch(self, metadata: Json, healthy: Json) -> Json:
        machine, have = self.machine, metadata.get("labels", {})
        labels = {
            key: value for key in REPAIRED_LABELS if (value := machine.labels.get(key)) and have.get(key) != value
        }
        patch: Json = {"labels": labels} if labels else {}
        record = gpu_record(healthy, {} if machine.adopted else machine.allocatable) if self.unhealthy_gpus else None
        if record != metadata.get("annotations", {}).get(HEALTHY_GPUS_ANNOTATION):
            patch["annotations"] = {HEALTHY_GPUS_ANNOTATION: record}
        return patch

    async def _send(self, node: Json) -> None:
        now, stored, conditions = time.time(), node["status"], self.conditions
        version, healthy = self._images.version, self.wanted(healthy_status(node), now)
        wanted = with_unhealthy(healthy, self.unhealthy_gpus)
        self._tell_of_cordon(node["spec"].get("unschedulable", False))
        metadata = self._metadata_patch(node["metadata"], healthy)
        changed = bool(metadata) or diff(stored, wanted) not in ({}, self._ignored)
        if changed or now >= self._report_at:
            wanted = with_heartbeat(wanted, conditions, timestamp(now))
            patch = {"status": diff(stored, wanted), "metadata": metadata}
            path = NODES.named(self.machine.name, "status", timeout="10s")
            answer = await self._client.patch(path, {key: part for key, part in patch.items() if part}, timeout=TIMEOUT)
            self.see(patched := protobuf.unwrap(answer))
            if changed:  # an older server drops fields that it does not know, which must not look changed for ever
                kept = diff(patched.decode()["status"], wanted)
                self._ignored = {key: value for key, value in kept.items() if "conditions" not in key}
            interval = self.machine.profile.kubelet.node_status_report_frequency
            jittered_report = changed and self.machine.kubelet.jitters_status_report
            self._report_at = now + interval * (random.uniform(0.5, 1.5) if jittered_report else 1)
            before = {condition["type"]: condition["status"] for condition in stored.get("conditions", ())}
            for condition in conditions:
                if before.get(condition.type) != condition.status:
                    self._events.about_node("Normal", *transition_event(self.machine.name, condition))
        if self.machine.adopted:
            self._resources = {part: healthy.get(part, {}) for part in ("capacity", "allocatable")}
        if now >= self._images_at:
            self._images_version, self._images_at = version, math.inf
            self.check_images()

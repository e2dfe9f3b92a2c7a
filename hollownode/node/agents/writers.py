"""The other writers of a Node: cloud controllers, labellers, node-problem-detector. Each has its own field manager."""

import contextlib
import time
from collections.abc import Collection
from typing import NoReturn

from hollownode.kube.errors import ApiError, ConflictError
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODES
from hollownode.kube.timestamps import parse_timestamp
from hollownode.machine.machine import Condition, Contribution
from hollownode.machine.node_object import condition_json
from hollownode.node.agents.agent import AgentHost
from hollownode.node.events import Events
from hollownode.node.shared.context import PROBLEM_DETECTOR_USER
from hollownode.simulation.faults import condition_during
from hollownode.tasks import Flag, wait

HEARTBEAT_SECONDS, RETRY_SECONDS = 300, 10


class NodeWriter:
    """An agent that writes one component's labels, annotations, taints, providerID and conditions to the Node.

    A component that does not run on each node, such as a cloud controller, uses the fleet's client.
    """

    __slots__ = ("_changed", "_client", "_contribution", "_events", "_host", "_node", "_posted", "_refusals", "_wanted")

    def __init__(self, host: AgentHost, contribution: Contribution) -> None:
        self._host, self._contribution = host, contribution
        self._node, self._refusals = host.node.machine.name, host.node.refusals
        self._client = host.node.network.fleet_client(contribution.manager)
        self._events: Events | None = None
        self._wanted = list(contribution.conditions)
        self._posted: dict[str, tuple[str, float]] = {}  # by condition type: the status, and when it last changed
        self._changed = Flag()

    @property
    def _what(self) -> str:
        return f"the writer {self._contribution.manager}"

    def _owns(self, condition_type: str) -> bool:
        return any(condition.type == condition_type for condition in self._wanted)

    def apply_faults(self, faults: Collection[str]) -> None:
        wanted = [condition_during(condition, faults) for condition in self._contribution.conditions]
        if wanted != self._wanted:
            self._wanted = wanted
            self._changed.set()

    async def start(self, node: Json) -> None:
        """Write whatever of this writer's part the Node lacks."""
        host, part = self._host, self._contribution
        if part.per_node:
            self._client = host.connect(PROBLEM_DETECTOR_USER, part.manager, part.version)
            if host.sends_events:
                self._events = Events(self._client, host.tasks, "kernel-monitor", self._node)
        for one in node["status"].get("conditions", ()):
            if self._owns(one["type"]):
                self._posted[one["type"]] = (
                    one["status"],
                    parse_timestamp(one["lastTransitionTime"] or "1970-01-01T00:00Z"),
                )
        await self._refusals.until_done(self._what, lambda: self._contribute(node))
        if part.conditions:
            self.keep_conditions()

    def keep_conditions(self) -> None:
        self._host.tasks.start(f"{self._contribution.manager} loop", self._run())

    async def _run(self) -> NoReturn:
        """Post the conditions when they change; a writer on the node also does so every five minutes."""
        self._client = self._client.urgent()  # these are heartbeats, so they need not end an idle process's batching
        usual = pause = HEARTBEAT_SECONDS if self._contribution.per_node else float("inf")
        while True:
            await wait(self._changed, pause)
            self._changed.clear()
            try:
                await self._patch("status", {"status": {"conditions": self._conditions()}})
                self._refusals.passed(self._what)
                pause = usual
            except ApiError as error:
                self._refusals.failed(self._what, error)
                pause = RETRY_SECONDS

    async def _contribute(self, node: Json) -> None:
        part, meta = self._contribution, node["metadata"]
        if part.per_node:
            await self._client.request("GET", NODES.named(self._node, resourceVersion=0))
        metadata = {
            field: lacking
            for field, values in (("labels", part.labels), ("annotations", part.annotations))
            if (lacking := {key: value for key, value in values.items() if key not in meta.get(field, {})})
        }
        status: Json = {"metadata": metadata} if metadata and (part.through_status or part.per_node) else {}
        main: Json = {"metadata": metadata} if metadata and not status else {}
        if part.provider_id and not node["spec"].get("providerID"):
            main["spec"] = {"providerID": part.provider_id}
        if main:
            await self._patch("", main)
        if part.taints:
            await self._add_taints()
        unposted = any(self._posted.get(one.type, ("",))[0] != one.status for one in self._wanted)
        if self._wanted and (unposted or part.per_node):
            status["status"] = {"conditions": self._conditions()}
        if status:
            await self._patch("status", status)

    async def _add_taints(self) -> None:
        while True:
            node = await self._client.get(NODES.named(self._node))
            taints = node["spec"].get("taints", [])
            have = {(taint["key"], taint["effect"]) for taint in taints}
            lacking = [taint for taint in self._contribution.taints if (taint["key"], taint["effect"]) not in have]
            with contextlib.suppress(ConflictError):  # the patch replaces the whole list, which others also write
                if lacking:
                    version = {"resourceVersion": node["metadata"]["resourceVersion"]}
                    await self._patch("", {"metadata": version, "spec": {"taints": taints + lacking}})
                return

    def _conditions(self) -> list[Json]:
        now = time.time()
        for condition in self._wanted:
            before = self._posted.get(condition.type)
            if not before or before[0] != condition.status:
                self._posted[condition.type] = condition.status, now
                if before:
                    self._tell(condition)
        return [condition_json(condition, now, self._posted[condition.type][1]) for condition in self._wanted]

    def _tell(self, condition: Condition) -> None:
        if self._events:
            event_type = "Normal" if condition in self._contribution.conditions else "Warning"
            facts = f'{condition.status}, reason: {condition.reason}, message: "{condition.message}"'
            self._events.about_node(event_type, condition.reason, f"Node condition {condition.type} is now: {facts}")

    async def _patch(self, subresource: str, patch: Json) -> None:
        path = NODES.named(self._node, subresource, fieldManager=self._contribution.manager)
        await self._client.patch(path, patch)

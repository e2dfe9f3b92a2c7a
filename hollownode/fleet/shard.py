"""The nodes of one process."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from typing import NoReturn

from hollownode.api.client import Client
from hollownode.api.errors import ApiError
from hollownode.api.kubeconfig import ClusterConfig
from hollownode.api.limits import Backoff, Pacer
from hollownode.api.meter import Meter
from hollownode.api.reflector import Reflector
from hollownode.errors import HollownodeError
from hollownode.fleet.adoption import Adopter
from hollownode.fleet.identity import Identities
from hollownode.fleet.memory import tune_memory
from hollownode.fleet.options import Traffic
from hollownode.fleet.plan import Plan
from hollownode.fleet.report import Report
from hollownode.model.machine import Machine
from hollownode.model.marks import FAULT_ANNOTATION, FLEET_LABEL
from hollownode.node.context import Context, Light
from hollownode.node.hollow_node import HollowNode
from hollownode.node.peers import PeerWatcher
from hollownode.node.shared_watch import SharedWatch
from hollownode.objects import Json
from hollownode.server import KubeletApi
from hollownode.tasks import Tasks

TICK_SECONDS, TICKS_PER_REPORT = 0.25, 4
NODES_PER_REPORT = 1000
"""Counting a larger fleet for every report would add a tenth to its idle CPU, so reports repeat the last count."""


class Shard:
    """Worker `number` of n has every n-th node."""

    def __init__(self, plan: Plan, config: ClusterConfig, number: int = 0) -> None:
        self._plan, self._config, self._number = plan, config, number
        self._indexes = plan.options.indexes[number :: plan.options.workers]
        self._unborn = len(self._indexes)
        self._nodes: set[HollowNode] = set()
        self._meter = Meter()
        self._failure: HollownodeError | None = None

    async def run(self, publish: Callable[[Report], None]) -> NoReturn:
        """Until cancelled, or an error that no retry can cure."""
        plan, options = self._plan, self._plan.options
        tune_memory()
        async with AsyncExitStack() as stack:
            pacer = Pacer()
            self._identities = identities = Identities(plan, self._config, self._meter, pacer)
            stack.push_async_callback(identities.close)
            tasks = Tasks()
            self._context = context = Context(
                options.fleet,
                options.seed,
                plan.server_version,
                plan.server_commit,
                identities.fleet_client,
                identities.connect,
                self._fail,
                PeerWatcher(identities.fleet_client, tasks),
                light=_light() if options.traffic is Traffic.LIGHT else None,
                ready_at_once=bool(plan.precautions.cloud),
                reregister=options.reregister,
            )
            self._api = KubeletApi(self._config, context, options.kubelet_address, pacer)
            await stack.enter_async_context(self._api)
            await stack.enter_async_context(tasks)
            selector = f"{FLEET_LABEL}={options.fleet}"
            if context.light:
                client = context.fleet_client
                tasks.start(Reflector(client, "/api/v1/nodes", context.light.nodes, labels=selector).run())
                tasks.start(Reflector(client, "/api/v1/pods", context.light.pods, fields="spec.nodeName!=").run())
            tasks.start(self._create_nodes(tasks, identities.json_client, selector))
            if options.adopt:
                tasks.start(Adopter(plan, self._number, identities.json_client, self._live).run(context.fleet_client))
            await self._keep_reporting(publish)

    async def _create_nodes(self, tasks: Tasks, client: Client, selector: str) -> None:
        existing = await _existing_nodes(client, selector)
        for index in self._indexes:
            machine = self._plan.machine(index)
            tasks.start(self._live(machine, existing.pop(machine.name, None), False))
            await asyncio.sleep(0)

    async def _live(self, machine: Machine, stored: Json | None, adopted: bool) -> None:
        node: HollowNode | None = None
        try:
            async with self._api.serving(machine, lambda: node.kubelet if node else None) as machine:
                node = HollowNode(self._context, machine, stored, adopted=adopted)
                self._nodes.add(node)
                self._unborn -= not adopted
                try:
                    await node.run()
                finally:
                    self._nodes.remove(node)
                    self._identities.forget(machine.name)
        except HollownodeError as error:
            self._fail(error)

    def _fail(self, error: HollownodeError) -> None:
        self._failure = self._failure or error

    async def _keep_reporting(self, publish: Callable[[Report], None]) -> NoReturn:
        census, owed = Report(), 0
        while not self._failure:
            began, cpu, lag = time.monotonic(), time.process_time(), 0.0
            for _ in range(TICKS_PER_REPORT):
                due = time.monotonic() + TICK_SECONDS
                await asyncio.sleep(TICK_SECONDS)
                lag = max(lag, time.monotonic() - due)
            if (owed := owed - NODES_PER_REPORT) <= 0:
                census, owed = self._census(), len(self._nodes)
            publish(replace(census, loop_lag=lag, busy=(time.process_time() - cpu) / (time.monotonic() - began)))
        raise self._failure

    def _census(self) -> Report:
        nodes, now = self._nodes, time.monotonic()
        kubelets = [node.kubelet for node in nodes if node.kubelet]
        sample = [one.status.stored for one in kubelets[:: 1 + len(kubelets) // 200] if one.status.stored]
        sample.sort(key=lambda node: len(node.raw))
        return Report(
            nodes=len(nodes) + self._unborn,
            started=sum(node.started for node in nodes),
            ready=sum(node.ready for node in nodes),
            pods=sum(len(one.pods.manager.workers) for one in kubelets),
            tasks=Tasks.alive,
            meter=self._meter,
            lease_lag=max(0, now - min((one.lease.due_at for one in kubelets), default=now)),
            median_node=sample[len(sample) // 2] if sample else None,
        )


def _light() -> Light:
    return Light(
        SharedWatch(lambda node: node.metadata.name), SharedWatch(lambda pod: pod.message("Placed").spec.nodeName)
    )


async def _existing_nodes(client: Client, selector: str) -> dict[str, Json]:
    """A worker can be restarted in the middle of an outage, so this waits for the apiserver."""
    backoff = Backoff(0.2, 7)
    while True:
        try:
            nodes = await client.metadata("/api/v1/nodes", labelSelector=selector)
            return {one["name"]: _faults_only(one) for one in nodes}
        except ApiError:
            await backoff.wait()


def _faults_only(metadata: Json) -> Json:
    return {"annotations": {FAULT_ANNOTATION: metadata.get("annotations", {}).get(FAULT_ANNOTATION, "")}}

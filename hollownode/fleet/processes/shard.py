"""The nodes of one process."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from typing import NoReturn

from hollownode.client.client import Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.limits import Pacer
from hollownode.client.meter import ProcessMeter
from hollownode.client.reflector import Reflector
from hollownode.client.retry import kubelet_backoff, retry
from hollownode.fleet.adoption import Adopter
from hollownode.fleet.cleanup import labelled_nodes
from hollownode.fleet.identity.clients import Identities
from hollownode.fleet.options import Traffic
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.processes.memory import tune_memory
from hollownode.fleet.processes.report import Report
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODES, PODS
from hollownode.machine.machine import Machine
from hollownode.machine.marks import FAULT_ANNOTATION, FLEET_LABEL
from hollownode.node.hollow_node import HollowNode
from hollownode.node.kubelet.server import KubeletApi
from hollownode.node.shared.agents import SharedAgents
from hollownode.node.shared.context import FleetContext, SharedWatches
from hollownode.node.shared.crashes import Crashes, on_loop_error
from hollownode.node.shared.jobs import Jobs
from hollownode.node.shared.usage_inputs import UsageInputWatcher
from hollownode.node.shared.watch import SharedWatch
from hollownode.profile.agents import AgentSpec
from hollownode.tasks import Tasks

TICK_SECONDS, TICKS_PER_REPORT = 0.25, 4
NODES_PER_REPORT = 1000
"""How many nodes are counted for each report, on average.

Counting a larger fleet every time would add a tenth to its idle CPU, so some reports repeat the last count.
"""


class Shard:
    """Runs one process's share of the nodes. With n workers, it has every n-th node, starting at `number`."""

    def __init__(self, plan: Plan, config: ClusterConfig, number: int = 0) -> None:
        self._plan, self._config, self._number = plan, config, number
        self._indexes = plan.options.indexes[number :: plan.options.workers]
        self._not_created = len(self._indexes)
        self._nodes: set[HollowNode] = set()
        self._adopter: Adopter | None = None
        self._meter = ProcessMeter()
        self._crashes = Crashes(self._meter)

    async def run(self, publish: Callable[[Report], None]) -> NoReturn:
        """Run the nodes until cancelled. The failure of a node does not end this."""
        plan, options = self._plan, self._plan.options
        tune_memory()
        asyncio.get_running_loop().set_exception_handler(on_loop_error)
        async with AsyncExitStack() as stack:
            pacer = Pacer()
            self._identities = identities = Identities(plan, self._config, self._meter, pacer)
            stack.push_async_callback(identities.close)
            tasks = self._crashes.tasks("the fleet")
            selector = f"{FLEET_LABEL}={options.fleet}"
            self._context = context = FleetContext(
                options.fleet,
                options.seed,
                plan.server_version,
                plan.server_commit,
                identities.fleet_client,
                identities.connect,
                self._crashes,
                UsageInputWatcher(identities.fleet_client, tasks, self._crashes),
                Jobs(identities.json_client, tasks),
                light=_light(identities.fleet_client, selector) if options.traffic is Traffic.LIGHT else None,
                agents=self._shared_agents(),
                ready_at_once=bool(plan.safeguards.cloud),
                reregister=options.reregister,
                traced_node=options.trace_node,
            )
            self._api = KubeletApi(self._config, context, options.kubelet_address, pacer)
            await stack.enter_async_context(self._api)
            await stack.enter_async_context(tasks)
            for reflector in self._shared_reflectors():
                what = f"of {reflector.resource.plural}"
                tasks.start(reflector.job, self._crashes.restart_on_crash("watch", what, reflector.run))
            tasks.start("node creation", self._create_nodes(tasks, identities.json_client))
            if options.adopt:
                self._adopter = Adopter(plan, self._number, identities.json_client, self._crashes, self._live)
                tasks.start("adoption loop", self._adopter.run(context.fleet_client))
            await self._keep_reporting(publish)

    def _agents(self) -> list[AgentSpec]:
        return [agent for machine in self._plan.samples for agent in machine.profile.agents.values()]

    def _shared_agents(self) -> SharedAgents | None:
        plan, identities = self._plan, self._identities
        if plan.options.traffic is Traffic.LIGHT or not self._agents():
            return None
        tls, may_write = self._config.tls_context(None), plan.safeguards.agent_writes
        return SharedAgents(
            identities.json_client, identities.connect_agent, tls, plan.agent_homes, plan.agents_left_out, may_write
        )

    def _shared_reflectors(self) -> list[Reflector]:
        context = self._context
        if context.light:
            return [context.light.nodes.reflector, context.light.pods.reflector]
        writing = context.agents and context.agents.may_write and any(agent.writes for agent in self._agents())
        if writing and self._plan.options.agent_writes is None:  # they must stop if a real node joins
            return [Reflector(context.fleet_client, NODES, context.agents, labels=f"!{FLEET_LABEL}")]
        return []

    async def _create_nodes(self, tasks: Tasks, client: Client) -> None:
        existing = await _existing_nodes(client, self._plan.options.fleet)
        for index in self._indexes:
            machine = self._plan.machine(index)
            tasks.start(f"node {machine.name}", self._live(machine, existing.pop(machine.name, None)))
            await asyncio.sleep(0)

    async def _live(self, machine: Machine, stored: Json | None) -> None:
        node = HollowNode(self._context, machine, stored)
        self._nodes.add(node)
        self._not_created -= not machine.adopted
        try:
            await self._crashes.restart_on_crash("kubelet", machine.name, partial(node.run, self._api))
        finally:
            self._nodes.remove(node)
            self._identities.forget(machine.name)

    async def _keep_reporting(self, publish: Callable[[Report], None]) -> NoReturn:
        census, owed = Report(), 0
        while True:
            began, cpu, lag = time.monotonic(), time.process_time(), 0.0
            for _ in range(TICKS_PER_REPORT):
                due = time.monotonic() + TICK_SECONDS
                await asyncio.sleep(TICK_SECONDS)
                lag = max(lag, time.monotonic() - due)
            if (owed := owed - NODES_PER_REPORT) <= 0:
                census, owed = self._census(), len(self._nodes)
            publish(replace(census, loop_lag=lag, busy=(time.process_time() - cpu) / (time.monotonic() - began)))

    def _census(self) -> Report:
        nodes, now = self._nodes, time.monotonic()
        kubelets = [kubelet for node in nodes if (kubelet := node.kubelet.current)]
        sample = [one.status.stored for one in kubelets[:: 1 + len(kubelets) // 200] if one.status.stored]
        sample.sort(key=lambda node: len(node.raw))
        reachable = [kubelet for node in nodes if (kubelet := node.kubelet.reachable)]
        unadopted = [one for one in self._adopter.waiting.values() if one.standing] if self._adopter else []
        refused = [*unadopted, *(node.refusals for node in nodes if node.refusals.standing)]
        return Report(
            nodes=len(nodes) + self._not_created + len(unadopted),
            started=sum(node.started for node in nodes),
            starting=self._not_created
            + sum(not (node.started or node.crashed or node.refusals.standing) for node in nodes),
            ready=sum(one.ready for one in reachable),
            refused=len(refused),
            refusal=min((sentence for one in refused for sentence in one.standing.values()), default=""),
            pods=sum(len(one.pods.manager.workers) for one in kubelets),
            tasks=Tasks.alive,
            meter=self._meter,
            lease_lag=max(0, now - min((one.lease.due_at for one in reachable), default=now)),
            median_node=sample[len(sample) // 2] if sample else None,
        )


def _light(client: Client, selector: str) -> SharedWatches:
    return SharedWatches(
        SharedWatch(client, NODES, lambda node: node.metadata.name, labels=selector),
        SharedWatch(client, PODS, lambda pod: pod.message("Placed").spec.nodeName, fields="spec.nodeName!="),
    )


async def _existing_nodes(client: Client, fleet: str) -> dict[str, Json]:
    """A worker can be restarted in the middle of an outage, so this waits for the apiserver."""
    listed = await retry(partial(labelled_nodes, client, fleet), kubelet_backoff())
    return {one["name"]: _faults_only(one) for one in listed}


def _faults_only(metadata: Json) -> Json:
    return {"annotations": {FAULT_ANNOTATION: metadata.get("annotations", {}).get(FAULT_ANNOTATION, "")}}

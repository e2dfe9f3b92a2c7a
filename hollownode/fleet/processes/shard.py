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
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector
from hollownode.client.retry import kubelet_backoff, retry
from hollownode.fleet.adoption.adopter import Adopter
from hollownode.fleet.cleanup import labelled_nodes
from hollownode.fleet.identity.clients import Identities
from hollownode.fleet.launches import Launches
from hollownode.fleet.options import Identity, Traffic
from hollownode.fleet.preflight.plan import Plan
from hollownode.fleet.processes.memory import FullCollections, tune_memory
from hollownode.fleet.processes.report import OwnNodes, Report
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
NODES_PER_REPORT, IDLE_NODES_PER_REPORT, LONGEST_IDLE_GAP = 1000, 200, 10
"""How many nodes are counted for each report, on average. It is fewer while all is well and no pod comes or goes.

Counting a large fleet every time would add a seventh to its idle CPU, so some reports repeat the last count.
"""


class Shard:
    """Runs one process's share of the nodes. With n workers, it has every n-th node, starting at `number`."""

    def __init__(self, plan: Plan, config: ClusterConfig, number: int = 0) -> None:
        self._plan, self._config, self._number = plan, config, number
        self._indexes = plan.options.indexes[number :: plan.options.workers]
        self._own: dict[int, asyncio.Task[None]] = {}  # by index, from the launch until the fleet shrinks
        self._unlaunched = set(self._indexes)
        self._grown, self._all_expected = asyncio.Event(), asyncio.Event()
        self._launches, self._adopted_launches = Launches(), Launches()
        self._publish: Callable[[Report], None] = lambda report: None
        self._latest = Report()
        self._nodes: set[HollowNode] = set()
        self._adopter: Adopter | None = None
        self._meter = ProcessMeter()
        self._crashes = Crashes(self._meter)

    async def run(self, publish: Callable[[Report], None]) -> NoReturn:
        """Run the nodes until cancelled. The failure of a node does not end this."""
        plan, options = self._plan, self._plan.options
        self._publish = publish
        tune_memory()
        asyncio.get_running_loop().set_exception_handler(on_loop_error)
        async with AsyncExitStack() as stack:
            pacer = Pacer()
            self._identities = identities = Identities(plan, self._config, self._meter, pacer)
            stack.push_async_callback(identities.close)
            tasks = self._crashes.tasks("the fleet")
            selector = f"{FLEET_LABEL}={options.fleet}"
            by_request = plan.node_identity is Identity.CERTIFICATE and not identities.signs_anyone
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
                signing=identities.is_signing if by_request else None,
                traced_node=options.trace_node,
            )
            self._api = KubeletApi(self._config, context, options.kubelet_address, pacer)
            await stack.enter_async_context(self._api)
            await stack.enter_async_context(tasks)
            for reflector in self._shared_reflectors():
                tasks.start(reflector.job, self._watch(reflector))
            tasks.start("node creation", self._create_nodes(tasks, identities.json_client))
            if options.adopt:
                self._adopter = Adopter(
                    plan, self._number, identities.json_client, self._crashes, self._adopted_launches, self._live
                )
                tasks.start("adoption loop", self._adopter.run(context.fleet_client))
            await self._keep_reporting()

    async def resize(self, indexes: range) -> None:
        """Run this shard's share of these indexes. Returns once its other nodes have stopped."""
        share = indexes[self._number :: self._plan.options.workers]
        self._unlaunched = {index for index in share if index in self._unlaunched or index not in self._own}
        going = [self._own.pop(index) for index in list(self._own) if index not in share]
        for task in going:
            task.cancel()
        if going:
            await asyncio.wait(going)
        self._indexes = share
        self._grown.set()
        self._latest = self._census()
        self._publish(self._latest)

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

    async def _watch(self, reflector: Reflector) -> None:
        if self._context.light:
            await self._all_expected.wait()  # or each node would have to list what the first list dropped
        await self._crashes.restart_on_crash("watch", f"of {reflector.resource.plural}", reflector.run)

    async def _create_nodes(self, tasks: Tasks, client: Client) -> None:
        while True:
            self._grown.clear()
            wanted = sorted(self._unlaunched - self._own.keys())
            existing = await _existing_nodes(client, self._plan.options.fleet) if wanted else {}
            for index in filter(lambda index: index in self._unlaunched, wanted):  # it may shrink meanwhile
                machine = self._plan.machine(index)
                if self._context.light:
                    self._context.light.expect(machine.name)
                life = self._launch(machine, existing.pop(machine.name, None))
                self._own[index] = tasks.start(f"node {machine.name}", life)
                await asyncio.sleep(0)
            existing.clear()
            self._all_expected.set()
            await self._grown.wait()

    async def _launch(self, machine: Machine, stored: Json | None) -> None:
        self._unlaunched.discard(machine.index)
        if stored is None and (seconds := self._plan.blueprint.boot_seconds(machine.index)):
            await self._launches.wait(seconds)
        await self._live(machine, stored)

    async def _live(self, machine: Machine, stored: Json | None) -> None:
        node = HollowNode(self._context, machine, stored)
        self._nodes.add(node)
        try:
            await self._crashes.restart_on_crash("kubelet", machine.name, partial(node.run, self._api))
        finally:
            self._nodes.remove(node)
            self._identities.forget(machine.name)
            if self._context.light:
                self._context.light.forget(machine.name)

    async def _keep_reporting(self) -> NoReturn:
        uncounted, before, collections = 0, (0, 0), FullCollections()
        while True:
            began, cpu, lag = time.monotonic(), time.process_time(), 0.0
            for _ in range(TICKS_PER_REPORT):
                due = time.monotonic() + TICK_SECONDS
                await asyncio.sleep(TICK_SECONDS)
                lag = max(lag, time.monotonic() - due)
            self._meter.held(lag)
            last, uncounted, nodes = self._latest, uncounted + 1, len(self._nodes)
            idle = last.ready == last.nodes == nodes and before == (last.pods, self._meter.errors)
            gap = min(nodes / IDLE_NODES_PER_REPORT, LONGEST_IDLE_GAP) if idle else 0
            if uncounted >= max(gap, nodes / NODES_PER_REPORT):
                self._latest, uncounted, before = self._census(), 0, (last.pods, self._meter.errors)
                collections.see(self._latest.tasks + self._latest.pods)
            busy = (time.process_time() - cpu) / (time.monotonic() - began)
            self._publish(replace(self._latest, loop_lag=lag, busy=busy))

    def _census(self) -> Report:
        nodes, now = self._nodes, time.monotonic()
        kubelets = [kubelet for node in nodes if (kubelet := node.kubelet.current)]
        sample = [one.status.stored for one in kubelets[:: 1 + len(kubelets) // 200] if one.status.stored]
        sample.sort(key=lambda node: len(node.raw))
        reachable = [kubelet for node in nodes if (kubelet := node.kubelet.reachable)]
        unadopted = [one for one in self._adopter.waiting.values() if one.standing] if self._adopter else []
        refused = [*unadopted, *(node.refusals for node in nodes if node.refusals.standing)]
        unstarted = [node for node in nodes if not node.started]
        own = [node for node in unstarted if not node.adopted]
        own_launching = len(self._unlaunched) + self._launches.booting
        launching = own_launching + self._adopted_launches.booting
        failed = self._launches.failed + self._adopted_launches.failed
        own_refused = sum(bool(node.refusals.standing) for node in own)
        return Report(
            nodes=len(nodes) + launching + failed + len(unadopted),
            started=len(nodes) - len(unstarted),
            starting=launching + sum(not (node.crashed or node.refusals.standing) for node in unstarted),
            failed_launches=failed,
            own=OwnNodes(len(self._indexes), own_launching + len(own) - own_refused, own_refused),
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
        SharedWatch(client, NODES, "metadata.name", lambda node: node.metadata.name, labels=selector),
        SharedWatch(client, PODS, "spec.nodeName", _node_name, fields="spec.nodeName!="),
    )


def _node_name(pod: Encoded) -> str:
    return str(pod.message("Placed").spec.nodeName)


async def _existing_nodes(client: Client, fleet: str) -> dict[str, Json]:
    """A worker can be restarted in the middle of an outage, so this waits for the apiserver."""
    listed = await retry(partial(labelled_nodes, client, fleet), kubelet_backoff())
    return {one["name"]: _faults_only(one) for one in listed}


def _faults_only(metadata: Json) -> Json:
    return {"annotations": {FAULT_ANNOTATION: metadata.get("annotations", {}).get(FAULT_ANNOTATION, "")}}

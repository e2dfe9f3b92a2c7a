"""Decides which agents a machine has, and runs them from its boot until it loses power."""

from collections.abc import Callable, Collection, Iterator
from functools import partial

from hollownode.client.protobuf import Encoded
from hollownode.kube.objects import Json
from hollownode.machine.machine import Machine
from hollownode.node.agents.agent import Agent, AgentHost
from hollownode.node.agents.kube_proxy import KubeProxy
from hollownode.node.agents.pod_agents import PodAgents
from hollownode.node.agents.residence import residences
from hollownode.node.agents.routes import RouteController
from hollownode.node.agents.slice_publisher import SlicePublisher
from hollownode.node.agents.writers import NodeWriter
from hollownode.node.context import NodeContext
from hollownode.node.running_pods import RunningPods
from hollownode.node.shared.context import FleetContext
from hollownode.simulation.faults import NETWORK_FINE


def agents_of(host: AgentHost) -> Iterator[Agent]:
    """The machine's agents, in the order in which they start."""
    machine = host.node.machine
    for contribution in machine.contributions:
        yield NodeWriter(host, contribution)
    if NETWORK_FINE.type not in machine.condition_types:
        yield RouteController(host)
    if machine.profile.kube_proxy and not host.node.fleet.light:
        yield KubeProxy(host)
    if host.node.running and host.node.fleet.agents:
        yield PodAgents(host, host.node.running, host.node.fleet.agents)
    for driver in machine.dra_drivers:
        yield SlicePublisher(host, driver)


def running_pods(fleet: FleetContext, machine: Machine) -> RunningPods | None:
    """None if no agent is going to look at the machine's pods."""
    if not fleet.agents or not (agents := fleet.agents.of(machine)):
        return None
    return RunningPods(partial(residences, agents, fleet.agents.homes))


class AgentRunner:
    __slots__ = ("_agents", "_faults", "_host", "_node", "_on_started")

    def __init__(self, node: NodeContext, on_started: Callable[[], None]) -> None:
        self._node, self._on_started = node, on_started
        self._agents: list[Agent] = []
        self._faults: Collection[str] = ()
        self._host: AgentHost | None = None

    def start(self, stored: Encoded) -> None:
        """Does nothing if the agents are already running, as they are after a kubelet restart."""
        if not self._host:
            self._host = host = AgentHost(self._node)
            host.tasks.start("agents", self._start_each(host, stored.decode()))

    async def stop(self) -> None:
        host, self._host = self._host, None
        self._agents.clear()
        if host:
            await host.close()
        if pods := self._node.running:
            pods.on_change = None
            pods.keep_only(())

    def apply_faults(self, faults: Collection[str]) -> None:
        self._faults = faults
        for agent in self._agents:
            agent.apply_faults(faults)

    async def _start_each(self, host: AgentHost, stored: Json) -> None:
        for agent in agents_of(host):
            agent.apply_faults(self._faults)
            await agent.start(stored)
            self._agents.append(agent)
        self.apply_faults(self._faults)
        self._on_started()

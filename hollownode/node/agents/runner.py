"""All that writes a Node beside its kubelet, and kube-proxy. They last from a machine's boot until it goes down."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import AsyncExitStack

from hollownode.kube.objects import Json
from hollownode.machine.machine import Contribution, Machine
from hollownode.node.agents.kube_proxy import start_kube_proxy
from hollownode.node.agents.writers import NodeWriter
from hollownode.node.events import Events
from hollownode.node.network import NodeNetwork
from hollownode.node.refusals import Refusals
from hollownode.node.shared.context import KUBE_PROXY_USER, PROBLEM_DETECTOR_USER, FleetContext
from hollownode.simulation.faults import NETWORK_FINE
from hollownode.tasks import OnCrash, Tasks

ROUTE_CONTROLLER = Contribution("cloud-controller-manager", conditions=(NETWORK_FINE,))


class AddOns:
    def __init__(
        self, context: FleetContext, machine: Machine, network: NodeNetwork, refusals: Refusals, on_crash: OnCrash
    ) -> None:
        self._context, self._machine, self._network, self._refusals = context, machine, network, refusals
        self._tasks = Tasks(f"node {machine.name}", on_crash)
        self._writers: list[NodeWriter] = []
        self._faults: Collection[str] = ()
        self._started = False

    async def run(self, node: Json, on_started: Callable[[], None]) -> None:
        async with AsyncExitStack() as stack:
            await self._start(node, stack)
            del node  # or each machine would keep a whole Node
            self._started = True
            self.apply_faults(self._faults)
            on_started()
            await asyncio.Future()

    def apply_faults(self, faults: Collection[str]) -> None:
        self._faults = faults
        # Where no writer of the profile owns NetworkUnavailable, the fault brings one.
        wants_routes = self._started and "network-unavailable" in faults
        if (
            wants_routes
            and NETWORK_FINE.type not in self._machine.condition_types
            and not any(writer.owns(NETWORK_FINE.type) for writer in self._writers)
        ):
            self._keep(NodeWriter(self._context.fleet_client, self._machine.name, ROUTE_CONTROLLER, self._refusals))
        for writer in self._writers:
            writer.apply_faults(faults)

    async def _start(self, node: Json, stack: AsyncExitStack) -> None:
        context, machine, connect = self._context, self._machine, self._network.connect
        send_events = machine.profile.kubelet.events and not context.light
        parts = [*machine.contributions, *([ROUTE_CONTROLLER] if _lost_its_route_controller(node, machine) else [])]
        clients = [
            await stack.enter_async_context(connect(PROBLEM_DETECTOR_USER, part.manager, part.version))
            if part.per_node
            else context.fleet_client
            for part in parts
        ]
        proxy = None
        if machine.profile.kube_proxy and not context.light:
            proxy = await stack.enter_async_context(connect(KUBE_PROXY_USER, "kube-proxy"))
        tasks = await stack.enter_async_context(self._tasks)  # last, so that they stop before their clients close
        for part, client in zip(parts, clients, strict=True):
            events = Events(client, tasks, "kernel-monitor", machine.name) if part.per_node and send_events else None
            writer = NodeWriter(client, machine.name, part, self._refusals, events)
            writer.apply_faults(self._faults)
            await writer.contribute(node)
            if part.conditions:
                self._keep(writer)
        if proxy:
            await start_kube_proxy(proxy, tasks, machine.name, context.server_minor, send_events)

    def _keep(self, writer: NodeWriter) -> None:
        self._writers.append(writer)
        self._tasks.start("writer loop", writer.run())


def _lost_its_route_controller(node: Json, machine: Machine) -> bool:
    """The one that a fault brought ended with the machine or the process, and left its condition behind."""
    stored = {(condition["type"], condition["status"]) for condition in node["status"].get("conditions", ())}
    return NETWORK_FINE.type not in machine.condition_types and (NETWORK_FINE.type, "True") in stored

"""One hollow node. It moves through the states of power.py, and starts and stops its programs to match."""

import logging
from collections.abc import Callable
from contextlib import nullcontext

from hollownode.kube.objects import Json
from hollownode.machine.machine import Machine
from hollownode.node.agents.runner import AgentRunner, running_pods
from hollownode.node.context import NodeContext
from hollownode.node.faults import NodeFaults
from hollownode.node.kubelet.server import KubeletApi
from hollownode.node.kubelet.service import KubeletService
from hollownode.node.network import NodeNetwork
from hollownode.node.power import OUTAGE_EVENTS, TRANSITIONS, MachineEvent, MachineState
from hollownode.node.refusals import Refusals
from hollownode.node.shared.context import FleetContext
from hollownode.simulation.faults import unhealthy_gpus
from hollownode.tasks import Flag

log = logging.getLogger(__name__)


class HollowNode:
    """One simulated machine. `stored` is its Node's metadata, if that exists. We never create an adopted Node."""

    def __init__(self, fleet: FleetContext, machine: Machine, stored: Json | None) -> None:
        self._changed = Flag()
        self._crash: BaseException | None = None
        self.refusals, network = Refusals(machine.name, self._changed.set), NodeNetwork(fleet, machine)
        self._node = node = NodeContext(
            fleet, machine, network, self.refusals, self._on_crash, running_pods(fleet, machine)
        )
        self._tasks = node.new_tasks()
        self._faults = NodeFaults(network.fleet_client("hollownode"), self._tasks, machine, stored, self._on_faults)
        self._agents = AgentRunner(node, self._on_started)
        self.kubelet = KubeletService(node, stored is not None, self._faults.see)
        self.started = False
        """Whether the node has booted once, or a fault keeps it from booting."""
        self.crashed = False

    @property
    def adopted(self) -> bool:
        return self._node.machine.adopted

    async def run(self, api: KubeletApi) -> None:
        """Returns when the Node has been deleted. After a crash, run it again."""
        fleet, machine = self._node.fleet, self._node.machine
        level = logging.INFO if fleet.traces(machine) else logging.DEBUG
        self._crash, state = None, MachineState.NEW
        stop_serving: Callable[[], None] | None = None
        try:
            stop_serving = self.kubelet.serve(api)
            async with self._tasks:
                self._faults.start(f"{fleet.fleet}/{fleet.seed}/{machine.index}")
                try:
                    while event := await self._next_event(state):
                        state = TRANSITIONS[state][event]
                        log.log(level, "Node %s is %s.", machine.name, state.value)
                        await self._enter(state)
                finally:
                    await self._stop_programs()
        except Exception:
            self.crashed = True
            raise
        finally:
            if stop_serving is not None:
                stop_serving()

    async def _next_event(self, state: MachineState) -> MachineEvent | None:
        """Wait for an event that ends the state. Returns None if the state is final."""
        if state is MachineState.SHUTTING_DOWN:
            await self.kubelet.stop_pods()
            return MachineEvent.PODS_STOPPED
        if state is MachineState.DELETED:
            return MachineEvent.REREGISTER if self._node.fleet.reregister and not self._node.machine.adopted else None
        faults = self._faults
        await self._until(lambda: OUTAGE_EVENTS[faults.outage] in TRANSITIONS[state])
        return MachineEvent.NODE_DELETED if faults.node_deleted else OUTAGE_EVENTS[faults.outage]

    async def _enter(self, state: MachineState) -> None:
        match state:
            case MachineState.NEW:
                self.kubelet.registered = False
                self._faults.forget_node()
            case MachineState.RUNNING:
                await self._start_kubelet()
            case MachineState.KUBELET_DOWN:
                self.started |= not self.kubelet.current  # a first boot that is cut short takes its turn again
                await self.kubelet.stop()
            case MachineState.OFF:
                self.started = True
                await self._stop_programs()
                self.kubelet.lose_power()
            case MachineState.DELETED:
                await self._stop_programs()

    async def _start_kubelet(self) -> None:
        link = self._node.network.link
        self.kubelet.start()
        # Only the first boot is throttled. When kubelets restart together, that burst is what the user wants to test.
        async with nullcontext() if self.started else self._node.fleet.boot_limit.slot(lambda: self.started):
            self._on_faults()
            self.kubelet.boot(self._agents.start)
            await self._until(lambda: self.started or self._faults.outage or link.is_cut or self.refusals.standing)
        self.started |= link.is_cut

    async def _stop_programs(self) -> None:
        try:
            await self.kubelet.stop()
        finally:
            await self._agents.stop()
            self.refusals.standing.clear()

    async def _until(self, done: Callable[[], object]) -> None:
        """Wait until `done()` is true or the Node is deleted. If one of the node's tasks crashes, raise its error."""
        while not self._crash and not done() and not self._faults.node_deleted:
            self._changed.clear()
            await self._changed.wait()
        if self._crash:
            raise self._crash

    def _on_started(self) -> None:
        self.started = True
        self._changed.set()

    def _on_crash(self, error: BaseException) -> None:
        self._crash = self._crash or error
        self._changed.set()

    def _on_faults(self) -> None:
        active = self._faults.active
        self._changed.set()
        self._node.network.apply_faults(active, self._tasks)
        self._agents.apply_faults(active)
        self.kubelet.apply_faults(active)
        if kubelet := self.kubelet.current:
            kubelet.set_unhealthy_gpus(unhealthy_gpus(active))

"""One hollow node: a machine that boots, runs a kubelet and its add-ons, and now and then goes down."""

import asyncio
import time
from collections.abc import Callable
from contextlib import nullcontext

from hollownode.kube.objects import Json
from hollownode.machine.machine import Machine
from hollownode.node.agents.runner import AddOns
from hollownode.node.faults import NodeFaults
from hollownode.node.kubelet.kubelet import Kubelet
from hollownode.node.kubelet.pressure import Pressure
from hollownode.node.kubelet.shutdown import shut_down
from hollownode.node.network import NodeNetwork
from hollownode.node.refusals import Refusals
from hollownode.node.shared.context import NODE_USER_PREFIX, FleetContext
from hollownode.profile.faults import KUBELET_CONDITIONS
from hollownode.simulation.faults import RUNTIME_DOWN, condition_during
from hollownode.simulation.usage.node import Counters
from hollownode.tasks import Tasks


class HollowNode:
    """`stored` is the Node's metadata if it exists already. An adopted Node is never created by us."""

    def __init__(self, context: FleetContext, machine: Machine, stored: Json | None) -> None:
        self._context, self.machine = context, machine
        self._changed = asyncio.Event()
        self._tasks = Tasks(f"node {self.machine.name}", self._on_crash)
        self._crash: BaseException | None = None
        self._network = NodeNetwork(context, machine)
        self._faults = NodeFaults(context.fleet_client, self._tasks, machine, stored, self._on_faults)
        self._exists = stored is not None
        self._add_ons: AddOns | None = None
        self._pressure: Pressure | None = None
        self._lost_power_at: float | None = None
        self._counters: Counters | None = None
        self.refusals = Refusals(machine.name, self._changed.set)
        self.kubelet: Kubelet | None = None
        """None while the node is down."""
        self.started = False
        """It has booted once, or a fault keeps it from doing so."""
        self.crashed = False

    @property
    def reachable_kubelet(self) -> Kubelet | None:
        return None if self._network.link.is_cut else self.kubelet

    async def run(self) -> None:
        """Returns when the Node has been deleted: as with a kubelet, it stays gone. After a crash, run it again."""
        self._crash = None
        async with self._tasks:
            self._faults.start(f"{self._context.fleet}/{self._context.seed}/{self.machine.index}")
            while await self._wait_for_power():
                await self._run_machine()

    async def _wait_for_power(self) -> bool:
        """False if the Node is gone for good."""
        faults = self._faults
        while (outage := faults.outage) and not faults.node_deleted:
            self.started = True
            if outage in ("shutdown", "reboot"):
                self._lost_power_at = self._lost_power_at or time.time()
            await self._until(lambda: faults.outage != outage)
        if faults.node_deleted and self._context.reregister and not self.machine.adopted:
            self._exists = False
            faults.forget_node()
        return not faults.node_deleted

    async def _run_machine(self) -> None:
        faults = self._faults
        try:
            async with Tasks(f"node {self.machine.name}", self._on_crash) as add_on_tasks:
                while not faults.node_deleted and not faults.outage:
                    await self._run_kubelet(add_on_tasks)
                    await self._until(lambda: faults.outage != "kubelet-restart")  # the add-ons live through it
        finally:
            self._add_ons = None
            self.refusals.standing.clear()

    async def _run_kubelet(self, add_on_tasks: Tasks) -> None:
        context, faults, link = self._context, self._faults, self._network.link
        user = NODE_USER_PREFIX + self.machine.name
        async with (
            self._network.connect(user, "kubelet") as client,
            Tasks(f"node {self.machine.name}", self._on_crash) as tasks,
        ):
            kubelet = Kubelet(context, self.machine, client, tasks, self.refusals, faults.see)
            self.kubelet, self._pressure = kubelet, Pressure(kubelet)
            try:
                kubelet.usage.resume(None if self._lost_power_at else self._counters)
                if self._exists:
                    kubelet.start_heartbeat()  # before the queue for start-up, or a big fleet's leases would lapse
                # Only the first boot is paced: when kubelets restart together, the storm is the point.
                async with nullcontext() if self.started else context.boot_limit:
                    self._on_faults()
                    tasks.start("boot", self._boot(kubelet, add_on_tasks))
                    await self._until(lambda: self.started or faults.outage or link.is_cut or self.refusals.standing)
                self.started |= link.is_cut
                await self._until(lambda: faults.outage)
                if faults.outage == "shutdown" and kubelet.booted and not link.is_cut and not faults.node_deleted:
                    await shut_down(kubelet)
                    self._lost_power_at = time.time()
            finally:
                self.kubelet = self._pressure = None
                kubelet.pods.close()
                self._counters = kubelet.usage.close()

    async def _boot(self, kubelet: Kubelet, add_on_tasks: Tasks) -> None:
        if not await kubelet.boot(self._lost_power_at):
            self._faults.see(None)
            return
        self._exists, self._lost_power_at = True, None
        if not self._add_ons:
            assert kubelet.status.stored
            self._add_ons = AddOns(self._context, self.machine, self._network, self.refusals, self._on_crash)
            self._add_ons.apply_faults(self._faults.active)
            add_on_tasks.start("agents", self._add_ons.run(kubelet.status.stored.decode(), self._on_started))

    async def _until(self, done: Callable[[], object]) -> None:
        """Also returns when the Node is deleted, and raises what any of the node's tasks has raised."""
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
        active, kubelet, link = self._faults.active, self.kubelet, self._network.link
        self._changed.set()
        if "unreachable" not in active:
            link.restore()
        elif not link.is_cut:
            link.cut()
            self._tasks.start("partition", self._network.drop_connections())
        if self._add_ons:
            self._add_ons.apply_faults(active)
        if kubelet and self._pressure:
            self._pressure.apply_faults(active)
            overrides = kubelet.status.overrides
            if "not-ready" in active:
                overrides["Ready"] = RUNTIME_DOWN
            elif overrides.get("Ready") is RUNTIME_DOWN:
                del overrides["Ready"]
            for condition in self.machine.conditions:
                if condition.type not in KUBELET_CONDITIONS:
                    overrides[condition.type] = condition_during(condition, active)
            kubelet.pods.pause("not-ready" in active)
            kubelet.status.touch()

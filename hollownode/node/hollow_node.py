"""One hollow node: a machine that boots, runs a kubelet and its add-ons, and now and then goes down."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from hollownode.api.client import Client
from hollownode.api.protobuf import Encoded
from hollownode.api.reflector import Reflector
from hollownode.errors import HollownodeError
from hollownode.model.faults import NETWORK_FINE, RUNTIME_DOWN
from hollownode.model.machine import Contribution, Machine
from hollownode.model.usage.node import Counters
from hollownode.node.context import KUBE_PROXY_USER, NODE_USER_PREFIX, PROBLEM_DETECTOR_USER, Context, user_agent
from hollownode.node.events import Events
from hollownode.node.faults import NodeFaults
from hollownode.node.kube_proxy import start_kube_proxy
from hollownode.node.kubelet import Kubelet
from hollownode.node.pressure import Pressure
from hollownode.node.shutdown import shut_down
from hollownode.node.writers import Writer
from hollownode.objects import Json
from hollownode.tasks import Tasks

ROUTE_CONTROLLER = Contribution("cloud-controller-manager", conditions=(NETWORK_FINE,))


class HollowNode:
    """`stored` is the Node's metadata if it exists already. An adopted Node is never created by us."""

    def __init__(
        self, context: Context, machine: Machine, stored: Json | None = None, *, adopted: bool = False
    ) -> None:
        self._context, self.machine, self._adopted = context, machine, adopted
        self._tasks = Tasks()
        self._faults = NodeFaults(context.fleet_client, self._tasks, machine.name, self._on_faults)
        self._stored, self._exists = stored, stored is not None
        self._changed = asyncio.Event()
        self._writers: list[Writer] = []
        self._add_on_tasks: Tasks | None = None
        self._pressure: Pressure | None = None
        self._lost_power_at: float | None = None
        self._counters: Counters | None = None
        self.kubelet: Kubelet | None = None
        """None while the node is down."""
        self.started = self.deleted = self.ready = False

    async def run(self) -> None:
        """Returns when the Node has been deleted: as with a kubelet, it stays gone."""
        async with self._tasks:
            if self._stored:
                self._faults.see({"metadata": self._stored})
                self._stored = None
            for rate in self.machine.profile.faults:
                seed = f"{self._context.fleet}/{self._context.seed}/{self.machine.index}"
                self._tasks.start(self._faults.strike_at_random(rate, seed))
            try:
                await self._live()
            except HollownodeError as error:
                self._context.fail(error)

    async def _live(self) -> None:
        while True:
            await self._wait_out_outage()
            if self.deleted:
                if self._adopted or not self._context.reregister:
                    self.started = True
                    return
                self._faults.see({"metadata": {}})  # they went with the Node
                self._exists = self.deleted = False
            async with AsyncExitStack() as add_ons:
                while not self.deleted and not self._down():
                    await self._run_kubelet(add_ons)
                    if self._faults.outage == "kubelet-restart":  # the add-ons live through it
                        await self._watch_as_fleet(lambda: self._faults.outage != "kubelet-restart")
            self._writers, self._add_on_tasks = [], None

    def _down(self) -> bool:
        return self._faults.outage is not None

    async def _run_kubelet(self, add_ons: AsyncExitStack) -> None:
        lost_power_at, self._lost_power_at = self._lost_power_at, None
        async with self._client(NODE_USER_PREFIX + self.machine.name, "kubelet") as client, Tasks() as tasks:
            self.kubelet = kubelet = Kubelet(self._context, self.machine, client, tasks, self._on_node)
            self._pressure = Pressure(kubelet)
            kubelet.usage.resume(None if lost_power_at else self._counters)
            try:
                if self._exists:
                    kubelet.start_heartbeat()  # before the queue for start-up, or a big fleet's leases would lapse
                await self._boot(kubelet, add_ons, lost_power_at)
                await self._until(self._down)
                if self._faults.outage == "shutdown" and not self.deleted:
                    await shut_down(kubelet)
                    self._lost_power_at = time.time()
            finally:
                kubelet.pods.close()
                self._counters = kubelet.usage.close()
                self.kubelet, self._pressure, self.ready = None, None, False

    async def _boot(self, kubelet: Kubelet, add_ons: AsyncExitStack, lost_power_at: float | None) -> None:
        # Only the first boot is paced: when kubelets restart together, the storm is the point.
        async with AsyncExitStack() if self.started else self._context.boot_slots:
            self._on_faults()
            self.deleted |= not await kubelet.boot(create=not self._adopted, rebooted_at=lost_power_at)
            self._exists = True
            if not self.deleted and not self._add_on_tasks:
                await self._start_add_ons(kubelet, add_ons)
        self.started = True

    async def _start_add_ons(self, kubelet: Kubelet, stack: AsyncExitStack) -> None:
        context, machine, name = self._context, self.machine, self.machine.name
        assert kubelet.status.stored
        node, send_events = kubelet.status.stored.decode(), machine.profile.kubelet.events and not context.light
        parts = [*machine.contributions, *([ROUTE_CONTROLLER] if _lost_its_route_controller(node, machine) else [])]
        clients = [
            await stack.enter_async_context(self._client(PROBLEM_DETECTOR_USER, part.manager, part.version))
            if part.per_node
            else context.fleet_client
            for part in parts
        ]
        proxy = None
        if machine.profile.kube_proxy and not context.light:
            proxy = await stack.enter_async_context(self._client(KUBE_PROXY_USER, "kube-proxy"))
        self._add_on_tasks = tasks = await stack.enter_async_context(Tasks())
        for part, client in zip(parts, clients, strict=True):
            events = Events(client, tasks, "kernel-monitor", name) if part.per_node and send_events else None
            writer = Writer(client, name, part, events)
            writer.afflict(self._faults.active)
            await writer.contribute(node)
            if part.conditions:
                self._writers.append(writer)
                tasks.start(writer.run())
        if proxy:
            await start_kube_proxy(proxy, tasks, name, context.server_minor, send_events)
        self._on_faults()

    @asynccontextmanager
    async def _client(self, user: str, program: str, version: str = "") -> AsyncIterator[Client]:
        context, info = self._context, self.machine.node_info
        if context.light:
            yield context.fleet_client
            return
        agent = user_agent(program, version or info["kubeletVersion"], self.machine, context.server_commit)
        async with context.connect(user, agent) as client:
            yield client

    async def _wait_out_outage(self) -> None:
        while (outage := self._faults.outage) and not self.deleted:
            self.started = True
            if outage in ("shutdown", "reboot"):
                self._lost_power_at = self._lost_power_at or time.time()
            await self._watch_as_fleet(lambda: self._faults.outage != outage)

    async def _watch_as_fleet(self, done: Callable[[], bool]) -> None:
        """A node that is down makes no requests, so the fleet watches its annotation for it."""
        reflector = Reflector(
            self._context.fleet_client, "/api/v1/nodes", self, fields=f"metadata.name={self.machine.name}"
        )
        async with Tasks() as tasks:
            tasks.start(reflector.run())
            await self._until(done)

    def replace(self, items: list[Encoded]) -> None:
        self._on_node(items[0].decode() if items else None)

    def update(self, item: Encoded, deleted: bool) -> None:
        self._on_node(None if deleted else item.decode())

    async def _until(self, done: Callable[[], bool]) -> None:
        while not done() and not self.deleted:
            self._changed.clear()
            await self._changed.wait()

    def _on_node(self, node: Json | None) -> None:
        if node is None:
            self.deleted = True
            self._changed.set()
            return
        conditions = node["status"].get("conditions", ())
        self.ready = bool(self.kubelet) and any(
            one["type"] == "Ready" and one["status"] == "True" for one in conditions
        )
        self._faults.see(node)

    def _on_faults(self) -> None:
        active, kubelet = self._faults.active, self.kubelet
        self._changed.set()
        if "network-unavailable" in active:
            self._ensure_route_controller()
        for writer in self._writers:
            writer.afflict(active)
        if kubelet and self._pressure:
            self._pressure.afflict(active)
            overrides = kubelet.status.overrides
            if "not-ready" in active:
                overrides["Ready"] = RUNTIME_DOWN
            elif overrides.get("Ready") is RUNTIME_DOWN:
                del overrides["Ready"]
            kubelet.pods.pause("not-ready" in active)
            kubelet.status.touch()

    def _ensure_route_controller(self) -> None:
        """Where no writer of the profile owns NetworkUnavailable, the fault brings one."""
        if self._add_on_tasks and not any(writer.owns(NETWORK_FINE.type) for writer in self._writers):
            self._writers.append(writer := Writer(self._context.fleet_client, self.machine.name, ROUTE_CONTROLLER))
            self._add_on_tasks.start(writer.run())


def _lost_its_route_controller(node: Json, machine: Machine) -> bool:
    """The one that a fault brought ended with the machine or the process, and left its condition behind."""
    owned = {condition.type for part in machine.contributions for condition in part.conditions}
    stored = {(condition["type"], condition["status"]) for condition in node["status"].get("conditions", ())}
    return NETWORK_FINE.type not in owned and (NETWORK_FINE.type, "True") in stored

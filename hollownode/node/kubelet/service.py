"""Starts and stops a machine's kubelet, as systemd would, and keeps what outlives one kubelet process."""

import time
from collections.abc import Callable, Collection

from hollownode.client.client import Client
from hollownode.client.protobuf import Encoded
from hollownode.kube.objects import Json
from hollownode.node.context import NodeContext
from hollownode.node.kubelet.kubelet import Kubelet
from hollownode.node.kubelet.pressure import EvictionManager
from hollownode.node.kubelet.server import KubeletApi
from hollownode.node.kubelet.shutdown import shut_down
from hollownode.node.shared.context import NODE_USER_PREFIX
from hollownode.profile.faults import KUBELET_CONDITIONS
from hollownode.simulation.faults import RUNTIME_DOWN, condition_during
from hollownode.simulation.usage.node import Counters


class KubeletService:
    """Runs one kubelet at a time. It calls `on_node` whenever the kubelet sees the Node, and with None on deletion."""

    def __init__(self, node: NodeContext, registered: bool, on_node: Callable[[Json | None], None]) -> None:
        self._node, self._on_node = node, on_node
        self._machine = node.machine  # `serve` replaces this with a copy that has the API's address
        self._tasks = node.new_tasks()
        self._connection: Client | None = None
        self._pressure: EvictionManager | None = None
        self._counters: Counters | None = None
        self._lost_power_at: float | None = None
        self._restarts = False  # whether the next start is a restart
        self.registered = registered
        """Whether the Node exists, and so has a Lease to renew."""
        self.current: Kubelet | None = None
        """None while no kubelet runs."""

    @property
    def reachable(self) -> Kubelet | None:
        return None if self._node.network.link.is_cut else self.current

    def serve(self, api: KubeletApi) -> Callable[[], None]:
        """Serve the kubelet API, which keeps its port across kubelet restarts, until the result is called."""
        self._machine, stop = api.serve(self._node.machine, lambda: self.reachable)
        return stop

    def start(self) -> None:
        """The new kubelet does nothing but renew its Lease until `boot` is called."""
        node = self._node
        self._connection = node.network.connect(NODE_USER_PREFIX + self._machine.name, "kubelet")
        client, tasks = self._connection.metered(), self._tasks
        tasks.open()
        kubelet = Kubelet(
            node.fleet, self._machine, client, tasks, node.refusals, self._on_node, self._restarts, node.running
        )
        self.current, self._restarts = kubelet, True
        self._pressure = EvictionManager(kubelet)
        kubelet.usage.resume(None if self._lost_power_at else self._counters)
        if self.registered:  # in a large fleet, the Lease would expire while the node waits for its turn to boot
            kubelet.start_heartbeat(takeover=True)

    def boot(self, on_booted: Callable[[Encoded], None]) -> None:
        """Boot the kubelet in the background, and then call `on_booted` with the stored Node."""
        assert self.current
        self._tasks.start("kubelet's boot", self._boot(self.current, on_booted))

    async def _boot(self, kubelet: Kubelet, on_booted: Callable[[Encoded], None]) -> None:
        if not await kubelet.boot(self._lost_power_at):
            self._on_node(None)
            return
        self.registered, self._lost_power_at = True, None
        assert kubelet.status.stored
        on_booted(kubelet.status.stored)

    async def stop_pods(self) -> None:
        """Graceful node shutdown, if the kubelet knows its pods and can tell the apiserver."""
        if (kubelet := self.reachable) and kubelet.booted:
            await shut_down(kubelet)

    async def stop(self) -> None:
        kubelet, self.current, self._pressure = self.current, None, None
        connection, self._connection = self._connection, None
        try:
            if kubelet:
                kubelet.close()
                self._counters = kubelet.usage.close()
        finally:
            try:
                await self._tasks.stop()
            finally:
                if connection:
                    await self._node.network.unplug(connection)

    def lose_power(self) -> None:
        """The next kubelet will find that the machine has rebooted."""
        self._lost_power_at = self._lost_power_at or time.time()

    def apply_faults(self, faults: Collection[str]) -> None:
        if not (kubelet := self.current) or not self._pressure:
            return
        self._pressure.apply_faults(faults)
        overrides = kubelet.status.overrides
        if "not-ready" in faults:
            overrides["Ready"] = RUNTIME_DOWN
        elif overrides.get("Ready") is RUNTIME_DOWN:
            del overrides["Ready"]
        for condition in self._machine.conditions:
            if condition.type not in KUBELET_CONDITIONS:
                overrides[condition.type] = condition_during(condition, faults)
        kubelet.pods.pause("not-ready" in faults)
        kubelet.status.touch()

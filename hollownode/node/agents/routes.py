"""A cloud's route controller, for a node whose profile has no writer of the NetworkUnavailable condition."""

from collections.abc import Collection

from hollownode.kube.objects import Json
from hollownode.machine.machine import Contribution
from hollownode.node.agents.agent import AgentHost
from hollownode.node.agents.writers import NodeWriter
from hollownode.simulation.faults import NETWORK_FINE

CONTRIBUTION = Contribution("cloud-controller-manager", conditions=(NETWORK_FINE,))


class RouteController:
    """Writes nothing until the `network-unavailable` fault needs the condition set."""

    __slots__ = ("_faults", "_host", "_started", "_writer")

    def __init__(self, host: AgentHost) -> None:
        self._host, self._started = host, False
        self._faults: Collection[str] = ()
        self._writer: NodeWriter | None = None

    async def start(self, node: Json) -> None:
        stored = {(condition["type"], condition["status"]) for condition in node["status"].get("conditions", ())}
        if (NETWORK_FINE.type, "True") in stored:  # a fault set it before the machine or the process went down
            self._writer = NodeWriter(self._host, CONTRIBUTION)
            self._writer.apply_faults(self._faults)
            await self._writer.start(node)
        self._started = True

    def apply_faults(self, faults: Collection[str]) -> None:
        self._faults = faults
        if self._started and not self._writer and "network-unavailable" in faults:
            self._writer = NodeWriter(self._host, CONTRIBUTION)
            self._writer.keep_conditions()
        if self._writer:
            self._writer.apply_faults(faults)

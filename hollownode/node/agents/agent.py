"""The interface between a machine and the programs on it that are not the kubelet."""

from collections.abc import Collection
from typing import Protocol

from hollownode.client.client import Client
from hollownode.kube.objects import Json
from hollownode.node.context import NodeContext


class Agent(Protocol):
    """A program other than the kubelet. It runs from boot until power is lost, and so survives kubelet restarts.

    An agent needs no stop method: its host cancels its tasks and closes its connections.
    """

    async def start(self, node: Json) -> None:
        """Make the first requests, given the stored Node, and start any lasting work as tasks of the host.

        A node's agents start one after the other, and the node counts as started once they all have.
        """

    def apply_faults(self, faults: Collection[str]) -> None:
        """Take note of the active kinds of fault. This is called before `start`, and whenever they may change."""


class AgentHost:
    """Owns the tasks and connections of a machine's agents for one boot."""

    __slots__ = ("_connections", "node", "tasks")

    def __init__(self, node: NodeContext) -> None:
        self.node, self.tasks = node, node.new_tasks()
        self._connections: tuple[Client, ...] = ()

    @property
    def sends_events(self) -> bool:
        return self.node.machine.profile.kubelet.events and not self.node.fleet.light

    def connect(self, user: str, program: str, version: str = "") -> Client:
        """A client with a connection of its own, which a network partition cuts."""
        self._connections += (client := self.node.network.connect(user, program, version),)
        return client

    async def close(self) -> None:
        try:
            await self.tasks.stop()  # first, so that none is left with a closed client
        finally:
            for client in self._connections:
                await self.node.network.unplug(client)

"""The connections of one machine's programs to the apiserver."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from hollownode.client.client import Client
from hollownode.client.link import Link
from hollownode.machine.machine import Machine
from hollownode.node.shared.context import FleetContext, user_agent
from hollownode.tasks import Tasks


class NodeNetwork:
    __slots__ = ("_clients", "_context", "_machine", "link")

    def __init__(self, context: FleetContext, machine: Machine) -> None:
        self._context, self._machine = context, machine
        self._clients: list[Client] = []
        self.link = Link()

    def fleet_client(self, program: str) -> Client:
        """A client for requests about this node that come from elsewhere in the cluster, and bypass a partition."""
        return self._speaking_for(program, self._context.fleet_client)

    def connect(self, user: str, program: str, version: str = "") -> Client:
        """A program's client, which is to be given to `unplug` at the end."""
        context, machine = self._context, self._machine
        if context.light:
            return self.fleet_client(program).behind(self.link)
        agent = user_agent(program, version or machine.node_info["kubeletVersion"], machine, context.server_commit)
        return self._plug_in(context.connect(user, agent), program)

    @asynccontextmanager
    async def plugged_in(self, own: Client, program: str) -> AsyncIterator[Client]:
        """Put a program's own connection on the machine's network, and close it at the end."""
        client = self._plug_in(own, program)
        try:
            yield client
        finally:
            await self.unplug(client)

    def _plug_in(self, own: Client, program: str) -> Client:
        self._clients.append(client := self._speaking_for(program, own).behind(self.link))
        return client

    async def unplug(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
            await client.close()

    def apply_faults(self, faults: Collection[str], tasks: Tasks) -> None:
        if "unreachable" not in faults:
            self.link.restore()
        elif not self.link.is_cut:
            self.link.cut()
            tasks.start("partition", self._drop_connections())

    def _speaking_for(self, program: str, client: Client) -> Client:
        return client.speaking_for(f"{self._machine.name} {program}", traced=self._context.traces(self._machine))

    async def _drop_connections(self) -> None:
        for client in list(self._clients):
            await client.close()

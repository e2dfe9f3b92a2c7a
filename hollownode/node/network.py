"""The connections of one machine's programs to the apiserver."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from hollownode.client.client import Client
from hollownode.client.link import Link
from hollownode.machine.machine import Machine
from hollownode.node.shared.context import FleetContext, user_agent


class NodeNetwork:
    __slots__ = ("_clients", "_context", "_machine", "link")

    def __init__(self, context: FleetContext, machine: Machine) -> None:
        self._context, self._machine = context, machine
        self._clients: list[Client] = []
        self.link = Link()

    @asynccontextmanager
    async def connect(self, user: str, program: str, version: str = "") -> AsyncIterator[Client]:
        context, machine = self._context, self._machine
        if context.light:
            yield context.fleet_client.behind(self.link)
            return
        agent = user_agent(program, version or machine.node_info["kubeletVersion"], machine, context.server_commit)
        async with context.connect(user, agent).behind(self.link) as client:
            self._clients.append(client)
            try:
                yield client
            finally:
                self._clients.remove(client)

    async def drop_connections(self) -> None:
        for client in list(self._clients):
            await client.close()

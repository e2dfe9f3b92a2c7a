"""Serves the kubelet API of every node in a process: which node a connection is for, and its TLS."""

import asyncio
import contextlib
import ipaddress
import socket
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Self

from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.limits import Pacer
from hollownode.machine.machine import Machine
from hollownode.node.kubelet.kubelet import Kubelet
from hollownode.node.kubelet.server.node_server import NodeServer
from hollownode.node.kubelet.server.sockets import ACCEPTED, REFUSED, EgressListener, accept, listen, read_target
from hollownode.node.shared.context import FleetContext

if TYPE_CHECKING:
    from hollownode.node.kubelet.server.tls import Certificates

HANDSHAKE_SECONDS = 30


class KubeletApi:
    """Given an address, each node listens on its own port there. Given a range, its machine has an address in that.

    Given neither, only a sandbox's relay reaches the nodes.
    """

    def __init__(
        self, config: ClusterConfig, context: FleetContext, address: str | ipaddress.IPv4Network | None, pacer: Pacer
    ) -> None:
        self._address, self._pacer = address, pacer
        self._relay = EgressListener(config.sandbox) if config.sandbox else None
        self._config, self._client = config, context.fleet_client
        self._certificates: Certificates | None = None
        self._loading = asyncio.Lock()
        self._servers: dict[tuple[str, int], NodeServer] = {}
        self._tasks = context.crashes.tasks("the kubelet API")
        self._stack = contextlib.AsyncExitStack()

    async def __aenter__(self) -> Self:
        if isinstance(self._address, str):
            listen(self._address).close()  # fail before any node is registered
        await self._stack.enter_async_context(self._tasks)
        try:
            if self._relay:
                listening = self._relay.listening(lambda one: self._tasks.start("relay", self._relayed(one)))
                self._stack.enter_context(listening)
        except OSError:  # the sandbox belongs to another user, or runs on another machine
            self._relay = None
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    def serve(self, machine: Machine, kubelet: Callable[[], Kubelet | None]) -> tuple[Machine, Callable[[], None]]:
        """Serve one node. Returns its machine with the address and port to advertise, and what stops the serving.

        `kubelet` returns None while the node is down.
        """
        if not self._address and not (self._relay and machine.internal_ips):
            return machine, _nothing
        # One certificate serves all the nodes that share an address.
        shared = self._address if isinstance(self._address, str) else None
        server = NodeServer((shared,) if shared else (*machine.internal_ips, machine.name), kubelet, self._pacer)
        stop_accepting: Callable[[], None] = _nothing
        if self._address:
            listener = listen(shared) if shared else listen(machine.internal_ips[0], machine.kubelet_port)
            job = f"{machine.name} handshake"
            stop_accepting = accept(listener, lambda one: self._tasks.start(job, self._secure(one, server)))
            machine = advertising(machine, shared or machine.internal_ips[0], listener.getsockname()[1])
        target = str(ipaddress.ip_address(machine.internal_ips[0])), machine.kubelet_port
        stop = partial(self._stop_serving, server, target, stop_accepting)
        try:
            if self._relay:
                self._servers[target] = server
                self._relay.claim(self._link(target))
        except OSError:
            stop()
            raise
        return machine, stop

    def _stop_serving(self, server: NodeServer, target: tuple[str, int], stop_accepting: Callable[[], None]) -> None:
        stop_accepting()
        server.close()
        if self._relay and self._servers.get(target) is server:
            del self._servers[target]
            self._relay.release(self._link(target))

    def _link(self, target: tuple[str, int]) -> str:
        return f"{target[0]}:{target[1]}" if self._address else target[0]

    async def _relayed(self, connection: socket.socket) -> None:
        with connection, contextlib.suppress(OSError):
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                target = await read_target(connection)
            server = self._servers.get(target) if target else None
            if server and server.kubelet:
                connection.send(ACCEPTED)
                await self._secure(connection, server)
            else:
                connection.send(REFUSED)

    async def _load(self) -> "Certificates":
        """aiohttp and cryptography take 20 MB, so they wait for the first caller. A thread keeps Leases on time."""
        async with self._loading:
            if not self._certificates:
                await asyncio.to_thread(import_module, f"{__package__}.node_routes")
                tls = await asyncio.to_thread(import_module, f"{__package__}.tls")
                self._certificates = tls.Certificates(self._config, self._client)
        return self._certificates

    async def _secure(self, connection: socket.socket, server: NodeServer) -> None:
        with connection, contextlib.suppress(OSError):  # the client reports a failed handshake
            if server.kubelet:
                certificates = self._certificates or await self._load()
                await self._pacer.turn_to_serve()
                context = await certificates.context(*server.hosts)
                handed_over = socket.socket(fileno=connection.detach())
                await asyncio.get_running_loop().connect_accepted_socket(
                    server.protocol, handed_over, ssl=context, ssl_handshake_timeout=HANDSHAKE_SECONDS
                )


def _nothing() -> None:
    pass


def advertising(machine: Machine, address: str, port: int) -> Machine:
    """It has no other address: an apiserver may prefer the Hostname, and would look up a made-up name."""
    return replace(machine, addresses=[{"type": "InternalIP", "address": address}], kubelet_port=port)

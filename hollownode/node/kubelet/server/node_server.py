"""One node's HTTP server. To save memory, its routes and aiohttp are loaded only when someone connects."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from hollownode.client.limits import Pacer
from hollownode.node.kubelet.kubelet import Kubelet

if TYPE_CHECKING:
    from hollownode.node.kubelet.server.node_routes import NodeRoutes


class NodeServer:
    __slots__ = ("_find", "_pacer", "_routes", "hosts")

    def __init__(self, hosts: tuple[str, ...], find: Callable[[], Kubelet | None], pacer: Pacer) -> None:
        self.hosts, self._find, self._pacer = hosts, find, pacer
        self._routes: NodeRoutes | None = None

    @property
    def kubelet(self) -> Kubelet | None:
        """The running kubelet, or None until it has booted and listed its pods."""
        kubelet = self._find()
        return kubelet if kubelet and kubelet.booted else None

    def protocol(self) -> asyncio.Protocol:
        from hollownode.node.kubelet.server.node_routes import NodeRoutes

        self._routes = self._routes or NodeRoutes(lambda: self.kubelet, self._pacer)
        return self._routes.server()

    def close(self) -> None:
        if self._routes:
            self._routes.close()

"""Serves the kubelet API of every node in a process."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Self

from hollownode.api.kubeconfig import ClusterConfig
from hollownode.model.machine import Machine
from hollownode.node.context import Context
from hollownode.node.kubelet import Kubelet


class KubeletApi:
    def __init__(self, config: ClusterConfig, context: Context, address: str | None) -> None:
        self._config, self._context, self._address = config, context, address

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        pass

    @asynccontextmanager
    async def serving(self, machine: Machine, kubelet: Callable[[], Kubelet | None]) -> AsyncIterator[Machine]:
        yield machine

"""Lists the Nodes of a live cluster, using only read requests."""

import asyncio

from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.errors import HollownodeError
from hollownode.inventory.dumps import nodes_in
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODES


def list_nodes(kubeconfig: str | None, context: str | None) -> list[Json]:
    config = load_config(kubeconfig, context)

    async def fetch() -> list[Json]:
        async with Client(config) as client:
            return [node async for node in client.items(NODES)]

    if not (items := asyncio.run(fetch())):
        raise HollownodeError("the cluster has no nodes; check the context")
    return nodes_in([{"kind": "NodeList", "items": items}], "the cluster")

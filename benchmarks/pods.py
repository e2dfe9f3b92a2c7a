"""Pods started and deleted in bulk."""

import asyncio
import time

from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.kube.objects import Json
from hollownode.kube.resources import NODES, PODS
from hollownode.machine.marks import TOLERATION

OUR_PODS = PODS.within("default")
PAUSE = "registry.k8s.io/pause:3.10"
PATIENCE = 1200


def pause_pod(name: str, node: str) -> Json:
    """Bound already, so that the scheduler's speed is not in the figures."""
    container = {"name": "pause", "image": PAUSE, "resources": {"requests": {"cpu": "10m", "memory": "10Mi"}}}
    spec = {"nodeName": node, "containers": [container], "tolerations": [TOLERATION]}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec}


async def node_names(client: Client) -> list[str]:
    return [node["name"] for node in await client.metadata(NODES)]


async def start_pods(client: Client, nodes: list[str], numbers: range) -> None:
    pods = (pause_pod(f"pod-{number}", nodes[number % len(nodes)]) for number in numbers)
    await for_each(pods, lambda pod: client.send("POST", OUR_PODS.collection(), pod), 8)


async def delete_pods(client: Client, numbers: range) -> None:
    await for_each(numbers, lambda number: client.request("DELETE", OUR_PODS.named(f"pod-{number}")), 8)


async def until_all_run(client: Client) -> None:
    await until_none(client, PODS.collection(limit=1, fieldSelector="status.phase!=Running"))


async def until_all_are_gone(client: Client) -> None:
    await until_none(client, OUR_PODS.collection(limit=1))


async def until_none(client: Client, path: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while (await client.get(path))["items"]:
        if time.monotonic() > deadline:
            raise SystemExit(f"gave up waiting for {path} to be empty")
        await asyncio.sleep(0.5)

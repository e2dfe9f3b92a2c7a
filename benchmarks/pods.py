"""Pods started and deleted in bulk."""

import asyncio
import time

from benchmarks.rig import create_pods, pause_pod
from hollownode.api.client import Client
from hollownode.fleet.cleanup import for_each

PODS = "/api/v1/namespaces/default/pods"
PATIENCE = 1200


async def node_names(client: Client) -> list[str]:
    return [node["name"] for node in await client.metadata("/api/v1/nodes")]


async def start_pods(client: Client, nodes: list[str], numbers: range) -> None:
    await create_pods(client, [pause_pod(f"pod-{number}", nodes[number % len(nodes)]) for number in numbers])


async def delete_pods(client: Client, numbers: range) -> None:
    await for_each(numbers, lambda number: client.request("DELETE", f"{PODS}/pod-{number}"), 8)


async def until_all_run(client: Client) -> None:
    await until_none(client, "/api/v1/pods?limit=1&fieldSelector=status.phase!%3DRunning")


async def until_all_are_gone(client: Client) -> None:
    await until_none(client, f"{PODS}?limit=1")


async def until_none(client: Client, path: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while (await client.get(path))["items"]:
        if time.monotonic() > deadline:
            raise SystemExit(f"gave up waiting for {path} to be empty")
        await asyncio.sleep(0.5)

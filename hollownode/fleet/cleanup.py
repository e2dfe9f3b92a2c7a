"""Removes what a fleet created, and nothing else: an adopted Node is let go, never deleted."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Collection, Iterable
from typing import TypeVar

from hollownode.api.client import MERGE, Client
from hollownode.api.errors import ConflictError, ForbiddenError, NotFoundError
from hollownode.api.messages import Json
from hollownode.fleet.claims import CLAIMS, is_held, list_claims
from hollownode.fleet.shared_objects import BINDINGS, DAEMON_SETS
from hollownode.model.marks import ADOPTED_ANNOTATION, FAULT_ANNOTATION, FLEET_LABEL
from hollownode.model.system_pods import POOL_LABEL
from hollownode.node.lease import LEASES
from hollownode.node.registration import CSI_NODES

NODES, SYSTEM_PODS = "/api/v1/nodes", "/api/v1/namespaces/kube-system/pods"
T = TypeVar("T")


async def for_each(items: Iterable[T], act: Callable[[T], Awaitable[object]], at_once: int = 32) -> None:
    """An object that has gone meanwhile is no failure."""
    queue = iter(items)

    async def work() -> None:
        for item in queue:
            with contextlib.suppress(NotFoundError):
                await act(item)

    await asyncio.gather(*(work() for _ in range(at_once)))


async def remove(client: Client, fleet: str, names: Collection[str] | None = None, *, adopted: bool = True) -> int:
    """Remove these nodes, or all. Shared objects go once the fleet has no node or process left. Returns the count."""
    selector, removed = f"{FLEET_LABEL}={fleet}", set[str]()

    def chosen(node: Json) -> bool:
        return adopted if _is_adopted(node) else names is None or node["name"] in names

    # A node that was being created as we stopped may show only in a second list.
    while True:
        nodes = await client.metadata(NODES, labelSelector=selector)
        if not (batch := [node for node in nodes if chosen(node) and node["name"] not in removed]):
            break
        await for_each(batch, lambda node: _remove_node(client, node))
        removed.update(node["name"] for node in batch)

    claims = await list_claims(client, fleet)
    last = all(node["name"] in removed for node in nodes) and not any(map(is_held, claims))
    if last:
        await for_each((claim["metadata"] for claim in claims), lambda claim: _delete(client, CLAIMS, claim))
        for path in (DAEMON_SETS, BINDINGS):
            with contextlib.suppress(ForbiddenError):  # then we cannot have made any
                for one in await client.metadata(path, labelSelector=selector):
                    await _delete(client, path, one)
    with contextlib.suppress(ForbiddenError):  # the pod garbage collector does it within a minute
        pods = [
            {key: pod["metadata"][key] for key in ("name", "uid")}
            async for pod in client.items(SYSTEM_PODS, labelSelector=selector)
            if pod["spec"].get("nodeName") in removed or (last and _is_system_pod(pod))
        ]
        await for_each(pods, lambda pod: _delete(client, SYSTEM_PODS, pod))
    return len(removed)


async def _remove_node(client: Client, node: Json) -> None:
    if _is_adopted(node):
        marks = {
            "labels": dict.fromkeys([FLEET_LABEL, POOL_LABEL]),
            "annotations": dict.fromkeys([ADOPTED_ANNOTATION, FAULT_ANNOTATION]),
        }
        await client.patch(f"{NODES}/{node['name']}", {"metadata": marks}, MERGE)
    else:
        await _delete(client, NODES, node)
    for path in (LEASES, CSI_NODES):
        with contextlib.suppress(NotFoundError, ForbiddenError):  # the garbage collector is after them too
            await client.request("DELETE", f"{path}/{node['name']}")


async def _delete(client: Client, path: str, metadata: Json) -> None:
    options = {"gracePeriodSeconds": 0, "preconditions": {"uid": metadata["uid"]}}
    with contextlib.suppress(NotFoundError, ConflictError):
        await client.send("DELETE", f"{path}/{metadata['name']}", options)


def _is_adopted(metadata: Json) -> bool:
    return ADOPTED_ANNOTATION in metadata.get("annotations", {})


def _is_system_pod(pod: Json) -> bool:
    return any(owner["kind"] in ("DaemonSet", "Node") for owner in pod["metadata"].get("ownerReferences", ()))

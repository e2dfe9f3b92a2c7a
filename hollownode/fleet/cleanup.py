"""Removes what a fleet created, and nothing else: an adopted Node is let go, never deleted."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from hollownode.api.bulk import for_each
from hollownode.api.client import MERGE, Client
from hollownode.api.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
from hollownode.fleet.certificates import REQUESTS
from hollownode.fleet.claims import CLAIMS, is_held, list_claims
from hollownode.fleet.shared_objects import BINDINGS, DAEMON_SETS
from hollownode.model.marks import ADOPTED_ANNOTATION, FAULT_ANNOTATION, FLEET_LABEL
from hollownode.model.system_pods import POOL_LABEL
from hollownode.node.lease import LEASES
from hollownode.node.registration import CSI_NODES
from hollownode.objects import Json

NODES, SYSTEM_PODS = "/api/v1/nodes", "/api/v1/namespaces/kube-system/pods"
TRIES = 3


async def remove_nodes(
    client: Client, fleet: str, names: Collection[str] | None = None, *, adopted: bool = True
) -> set[str]:
    """These nodes, or all of the fleet's. Returns their names."""
    removed = set[str]()

    def chosen(node: Json) -> bool:
        return node["name"] not in removed and (
            adopted if _is_adopted(node) else names is None or node["name"] in names
        )

    # A node that was being created as we stopped may show only in a second list.
    while batch := list(filter(chosen, await client.metadata(NODES, labelSelector=f"{FLEET_LABEL}={fleet}"))):
        await for_each(batch, lambda node: _remove_node(client, node))
        removed.update(node["name"] for node in batch)
    return removed


async def remove_the_rest(client: Client, fleet: str, removed: Collection[str]) -> None:
    """The removed nodes' system pods; and once the fleet has no node or process left, what its shards shared."""
    selector, claims = f"{FLEET_LABEL}={fleet}", await list_claims(client, fleet)
    nodes = await client.metadata(NODES, labelSelector=selector)
    last = all(node["name"] in removed for node in nodes) and not any(map(is_held, claims))
    if last:
        await for_each((claim["metadata"] for claim in claims), lambda claim: _delete(client, CLAIMS, claim))
        for path in (DAEMON_SETS, BINDINGS, REQUESTS):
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


async def _remove_node(client: Client, node: Json) -> None:
    name, owned = node["name"], [LEASES]
    if _is_adopted(node):  # its CSINode may be its creator's, so that stays
        marks = {
            "labels": dict.fromkeys([FLEET_LABEL, POOL_LABEL]),
            "annotations": dict.fromkeys([ADOPTED_ANNOTATION, FAULT_ANNOTATION]),
        }
        await _insist(partial(client.patch, f"{NODES}/{name}", {"metadata": marks}, MERGE))
    else:
        await _delete(client, NODES, node)
        owned.append(CSI_NODES)
    for path in owned:
        with contextlib.suppress(ForbiddenError):  # the garbage collector is after them too
            await _insist(partial(client.request, "DELETE", f"{path}/{name}"))


async def _delete(client: Client, path: str, metadata: Json) -> None:
    options = {"gracePeriodSeconds": 0, "preconditions": {"uid": metadata["uid"]}}
    await _insist(partial(client.send, "DELETE", f"{path}/{metadata['name']}", options))


async def _insist(request: Callable[[], Awaitable[object]]) -> None:
    """One lost connection must not leave a whole fleet behind."""
    for tries_left in reversed(range(TRIES)):
        try:
            await request()
            return
        except (NotFoundError, ConflictError):
            return
        except ApiError as error:
            if not tries_left or isinstance(error, ForbiddenError):
                raise
            await asyncio.sleep(1)


def _is_adopted(metadata: Json) -> bool:
    return ADOPTED_ANNOTATION in metadata.get("annotations", {})


def _is_system_pod(pod: Json) -> bool:
    return any(owner["kind"] in ("DaemonSet", "Node") for owner in pod["metadata"].get("ownerReferences", ()))

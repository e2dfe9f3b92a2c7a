"""Empties nodes as `kubectl drain` does: cordon, evict within each disruption budget, and wait."""

import asyncio
from functools import partial

from hollownode.client.bulk import for_each
from hollownode.client.client import MERGE, Client, delete_options
from hollownode.errors import HollownodeError
from hollownode.fleet.deletion import outlast_outage
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.resources import NODES, PODS
from hollownode.machine.marks import CORDON_ANNOTATION
from hollownode.machine.node_object import is_ready
from hollownode.simulation.pod.state import TERMINAL

POLL_SECONDS = 1


async def drain(client: Client, nodes: list[Json], seconds: float) -> None:
    """Drain the Nodes with this metadata. They stay cordoned, whatever the outcome."""
    work = _Drain(client)
    try:
        async with asyncio.timeout(seconds):
            await work.run(nodes)
    except TimeoutError:
        raise HollownodeError(f"the drain did not end within {seconds:g} s{work.obstacle}") from None


async def call_off_drain(client: Client, nodes: list[Json]) -> None:
    """Uncordon those of these Nodes that a drain cordoned, in this process or an earlier one."""
    cordoned = (node for node in nodes if CORDON_ANNOTATION in node.get("annotations", {}))
    await for_each(cordoned, partial(_set_cordon, client, False))


async def _set_cordon(client: Client, cordoned: bool, node: Json) -> None:
    metadata = {"uid": node["uid"], "annotations": {CORDON_ANNOTATION: "true" if cordoned else None}}
    patch = {"metadata": metadata, "spec": {"unschedulable": cordoned or None}}
    await client.patch(NODES.named(node["name"]), patch, MERGE)


class _Drain:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._pods: dict[str, Json] = {}  # by UID: those that have yet to leave
        self._obstacles: dict[str, str] = {}  # by UID

    @property
    def obstacle(self) -> str:
        more = f", and {len(self._pods) - 1:,} more are left" if len(self._pods) > 1 else ""
        return f": {min(self._obstacles.values())}{more}" if self._obstacles else ""

    async def run(self, nodes: list[Json]) -> None:
        # All are cordoned first, so that no pod moves to another of them.
        for step in (self._cordon, self._find_pods):
            await outlast_outage(partial(for_each, nodes, step))
        while self._pods:
            await for_each(list(self._pods.values()), self._evict)
            await asyncio.sleep(POLL_SECONDS if self._pods else 0)

    async def _cordon(self, node: Json) -> None:
        if not (await self._client.get(NODES.named(node["name"])))["spec"].get("unschedulable"):
            await _set_cordon(self._client, True, node)

    async def _find_pods(self, node: Json) -> None:
        async for pod in self._client.items(PODS, fieldSelector=field_is("spec.nodeName", node["name"])):
            metadata = pod["metadata"]
            stays = any(owner["kind"] in ("DaemonSet", "Node") for owner in metadata.get("ownerReferences", ()))
            if not stays and pod["status"].get("phase") not in TERMINAL:
                self._pods[metadata["uid"]] = {key: metadata[key] for key in ("namespace", "name", "uid")}

    async def _evict(self, pod: Json) -> None:
        try:
            obstacle = "" if await self._has_left(pod) else "is still stopping"
        except (NotFoundError, ConflictError):
            obstacle = ""
        except ApiError as error:
            if isinstance(error, ForbiddenError) and "being terminated" not in str(error):
                raise
            obstacle = f"cannot be evicted ({str(error).rstrip('.')})"
        self._obstacles[pod["uid"]] = f"pod {pod['namespace']}/{pod['name']} {obstacle}"
        if not obstacle:
            del self._pods[pod["uid"]], self._obstacles[pod["uid"]]

    async def _has_left(self, pod: Json) -> bool:
        """Evict the pod unless it is terminating. One that no kubelet can finish off counts as having left."""
        pods = PODS.within(pod["namespace"])
        stored = await self._client.get(pods.named(pod["name"]))
        metadata = stored["metadata"]
        if metadata["uid"] != pod["uid"] or metadata.get("deletionGracePeriodSeconds") == 0:  # only finalizers are left
            return True
        if "deletionTimestamp" in metadata:
            return not is_ready(await self._client.get(NODES.named(stored["spec"]["nodeName"])))
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": pod["name"]}}
        options = {"deleteOptions": delete_options(pod["uid"])}
        await self._client.send("POST", pods.named(pod["name"], "eviction"), eviction | options)
        return False

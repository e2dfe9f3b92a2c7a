"""Empties nodes as `kubectl drain` does: cordon, evict within each disruption budget, and wait."""

import asyncio
import contextlib
from functools import partial

from hollownode.client.bulk import for_each
from hollownode.client.client import MERGE, Client, delete_options
from hollownode.errors import HollownodeError
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.paths import field_is
from hollownode.kube.resources import NODES, PODS
from hollownode.machine.node_object import is_ready
from hollownode.simulation.pod.state import TERMINAL

POLL_SECONDS, UNCORDON_SECONDS = 1, 10


async def drain(client: Client, nodes: list[Json], seconds: float) -> None:
    """Drain the Nodes with this metadata. If that fails or is cancelled, those that it cordoned are uncordoned."""
    work = _Drain(client)
    try:
        async with asyncio.timeout(seconds):
            await work.run(nodes)
    except BaseException as error:
        with contextlib.suppress(ApiError, TimeoutError):
            async with asyncio.timeout(UNCORDON_SECONDS):
                await for_each(work.cordoned, partial(work.set_unschedulable, None))
        if isinstance(error, TimeoutError):
            raise HollownodeError(f"the drain did not end within {seconds:g} s{work.obstacle}") from None
        raise


class _Drain:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.cordoned: list[Json] = []
        self._left: dict[str, str] = {}  # by UID: what holds each pod up
        self._pods: list[Json] = []

    @property
    def obstacle(self) -> str:
        more = f", and {len(self._left) - 1:,} more are left" if len(self._left) > 1 else ""
        return f": {min(self._left.values())}{more}" if self._left else ""

    async def run(self, nodes: list[Json]) -> None:
        await for_each(nodes, self._cordon)  # all of them first, so that no pod moves to another of them
        await for_each(nodes, self._find_pods)
        while self._pods:
            await for_each(self._pods, self._evict)
            self._pods = [pod for pod in self._pods if pod["uid"] in self._left]
            await asyncio.sleep(POLL_SECONDS if self._pods else 0)

    async def set_unschedulable(self, value: bool | None, node: Json) -> None:
        patch = {"metadata": {"uid": node["uid"]}, "spec": {"unschedulable": value}}
        await self._client.patch(NODES.named(node["name"]), patch, MERGE)

    async def _cordon(self, node: Json) -> None:
        if not (await self._client.get(NODES.named(node["name"])))["spec"].get("unschedulable"):
            self.cordoned.append(node)
            await self.set_unschedulable(True, node)

    async def _find_pods(self, node: Json) -> None:
        async for pod in self._client.items(PODS, fieldSelector=field_is("spec.nodeName", node["name"])):
            metadata = pod["metadata"]
            stays = any(owner["kind"] in ("DaemonSet", "Node") for owner in metadata.get("ownerReferences", ()))
            if not stays and pod["status"].get("phase") not in TERMINAL:
                self._pods.append({key: metadata[key] for key in ("namespace", "name", "uid")})

    async def _evict(self, pod: Json) -> None:
        who = f"pod {pod['namespace']}/{pod['name']}"
        try:
            if await self._has_left(pod):
                self._left.pop(pod["uid"], None)
            else:
                self._left[pod["uid"]] = f"{who} is still stopping"
        except (NotFoundError, ConflictError):
            self._left.pop(pod["uid"], None)
        except ApiError as error:
            if isinstance(error, ForbiddenError) and "being terminated" not in str(error):
                raise
            self._left[pod["uid"]] = f"{who} cannot be evicted ({str(error).rstrip('.')})"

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

"""Applies a play's manifests, and deletes what the play has made and nothing else."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby, islice
from typing import NamedTuple

import orjson

from hollownode.client.bulk import for_each
from hollownode.client.client import APPLY, JSON, MERGE, Client, delete_options
from hollownode.client.discovery import Discovery
from hollownode.client.retry import Backoff, retry
from hollownode.errors import HollownodeError
from hollownode.fleet.deletion import delete, outlast_outage, raise_unless_outage
from hollownode.kube.errors import ApiError, ConflictError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource
from hollownode.kube.resources import NAMESPACES, PERSISTENT_VOLUME_CLAIMS, PODS
from hollownode.machine.marks import PLAY_LABEL
from hollownode.workloads.manifests import filled, key_of, kind_of, pod_of

MANAGER = "hollownode-play"
AT_ONCE, TRIES, SERVED_SECONDS = 8, 8, 30
_FIRST = ("Namespace", "CustomResourceDefinition")


class Location(NamedTuple):
    resource: Resource
    name: str

    @property
    def path(self) -> str:
        return self.resource.named(self.name)


def _rank(manifest: Json) -> int:
    """Namespaces and definitions come first, and what makes pods last, so that pods find what they need."""
    return 0 if manifest["kind"] in _FIRST else 1 if pod_of(manifest) is None else 2


class PlayObjects:
    def __init__(self, client: Client, play: str, *, owns_cluster: bool) -> None:
        self._client, self._play, self._owns_cluster = client, play, owns_cluster
        self.discovery, self._has_applied = Discovery(client), False
        self._made: dict[Location, int] = {}  # with its rank; noted before the request, whose answer may be lost

    async def locate(self, manifest: Json) -> Location | None:
        served = await self.discovery.find(kind_of(manifest), manifest["apiVersion"].rpartition("/")[2])
        if not served or served.resource.api_version != manifest["apiVersion"]:
            return None
        _, namespace, name = key_of(manifest)
        return Location(served.resource.within(namespace or "default") if served.namespaced else served.resource, name)

    async def apply(self, manifests: Sequence[Json], tell: Callable[[str], None] = lambda _: None) -> None:
        done = 0

        async def apply_one(manifest: Json) -> None:
            nonlocal done
            try:
                await retry(partial(self._apply, manifest), islice(Backoff(0.25, 8), TRIES), _raise_unless_passing)
            except ApiError as error:
                raise HollownodeError(f"cannot apply {key_of(manifest)}: {error}") from None
            done += 1
            tell(f"{done:,} of {len(manifests):,} objects")

        for _, group in groupby(sorted(manifests, key=_rank), _rank):
            await for_each(group, apply_one, AT_ONCE)

    async def delete(self, manifests: Sequence[Json]) -> int:
        """Returns, once they are gone, how many of them the play did not make and has left alone."""
        located = [await outlast_outage(partial(self.locate, manifest)) for manifest in manifests]
        ours = [each for each in located if each and each in self._made]
        while going := self._last_first(ours):
            await for_each(going, self._remove_one, AT_ONCE)
            await asyncio.sleep(0.5)
        return len(manifests) - len(ours)

    async def remove_all(self) -> None:
        """Pods are given no grace, since their nodes may be down. A StatefulSet would leave its claims."""
        while self._has_applied:
            await for_each(self._last_first(self._made), self._remove_one, AT_ONCE)
            pods = await self._labelled(PODS)
            await for_each(pods, lambda pod: delete(self._client, PODS.within(pod["namespace"]), pod), AT_ONCE)
            for claim in await self._labelled(PERSISTENT_VOLUME_CLAIMS):
                self._made[Location(PERSISTENT_VOLUME_CLAIMS.within(claim["namespace"]), claim["name"])] = 1
            if not self._made and not pods:
                return
            await asyncio.sleep(1)

    async def _labelled(self, resource: Resource) -> list[Json]:
        selector = f"{PLAY_LABEL}={self._play}"
        return await outlast_outage(partial(self._client.metadata, resource, labelSelector=selector))

    async def _apply(self, manifest: Json) -> None:
        location = await self._await_served(manifest)
        body = filled(manifest)
        query = {"fieldManager": MANAGER, "fieldValidation": "Strict"}
        labels = body["metadata"].get("labels") or {}
        labelled = body | {"metadata": body["metadata"] | {"labels": labels | {PLAY_LABEL: self._play}}}
        self._made[location], self._has_applied = _rank(manifest), True
        try:
            await self._client.request("POST", location.resource.collection(**query), orjson.dumps(labelled), JSON)
        except ConflictError:
            stored = (await self._client.get(location.path))["metadata"]
            if not self._is_ours(stored):
                del self._made[location]
                namespace = Location(NAMESPACES, stored.get("namespace", ""))
                if not self._owns_cluster and namespace not in self._made:
                    raise HollownodeError(f"{key_of(manifest)} exists, and this play did not make it") from None
                labelled = body
            else:
                await self._own_as_applied(location, stored)
            update = labelled | {"metadata": labelled["metadata"] | {"uid": stored["uid"]}}
            await self._client.patch(location.resource.named(location.name, force="true", **query), update, APPLY)

    async def _own_as_applied(self, location: Location, stored: Json) -> None:
        """An apply removes only the fields that an earlier apply has set, and we created the object with a POST."""
        entries = stored.get("managedFields", [])
        applied = [each | {"operation": "Apply"} if each.get("manager") == MANAGER else each for each in entries]
        if applied != entries:
            await self._client.patch(
                location.path, {"metadata": {"uid": stored["uid"], "managedFields": applied}}, MERGE
            )

    async def _await_served(self, manifest: Json) -> Location:
        deadline = time.monotonic() + SERVED_SECONDS
        while not (location := await self.locate(manifest)):
            if time.monotonic() > deadline:
                raise HollownodeError(f"the cluster does not serve {manifest['kind']} in {manifest['apiVersion']}")
            await asyncio.sleep(0.5)
        return location

    def _is_ours(self, metadata: Json) -> bool:
        return bool(metadata.get("labels", {}).get(PLAY_LABEL) == self._play)

    def _last_first(self, locations: Iterable[Location]) -> list[Location]:
        return sorted({each for each in locations if each in self._made}, key=lambda each: -self._made[each])

    async def _remove_one(self, location: Location) -> None:
        """It is forgotten only when a later call finds it gone."""
        with contextlib.suppress(NotFoundError, ConflictError):
            stored = (await outlast_outage(partial(self._client.get, location.path)))["metadata"]
            if self._is_ours(stored):
                if "deletionTimestamp" not in stored:
                    options = delete_options(stored["uid"]) | {"propagationPolicy": "Background"}
                    await outlast_outage(partial(self._client.send, "DELETE", location.path, options))
                return
        del self._made[location]


def _raise_unless_passing(error: ApiError) -> None:
    """A new namespace gets its ServiceAccount a moment later, and a new CRD is served a moment after it is listed."""
    if not isinstance(error, NotFoundError) and "error looking up service account" not in str(error):
        raise_unless_outage(error)

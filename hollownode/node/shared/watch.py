"""One watch that serves many nodes, for `--traffic light`."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hollownode.client.client import Client
from hollownode.client.link import Link
from hollownode.client.protobuf import Encoded, split_list
from hollownode.client.reflector import Reflector, Store, WatchStyle
from hollownode.client.retry import kubelet_backoff, retry
from hollownode.kube.errors import ApiError
from hollownode.kube.paths import Resource, field_is
from hollownode.tasks import Tasks


class _Follower(NamedTuple):
    store: Store
    link: Link
    tasks: Tasks


class SharedWatch:
    """A reflector's store that hands each node its own objects, as a watch of its own would.

    `field` holds the name of an object's node, and `node_of` reads it. No selector can pick the nodes of one process,
    so the objects of the others arrive too, and are dropped.
    """

    def __init__(
        self,
        client: Client,
        resource: Resource,
        field: str,
        node_of: Callable[[Encoded], str],
        *,
        fields: str = "",
        labels: str = "",
    ) -> None:
        # The watch cache would answer with the whole cluster in one page.
        style = WatchStyle(cached=False, sift=self._sift, on_list=self._begin_list)
        self.reflector = Reflector(client, resource, self, fields=fields, labels=labels, style=style)
        self._client, self._field, self._node_of, self._labels = client, field, node_of, labels
        self._objects: dict[str, dict[str, Encoded]] = {}  # of our nodes, by UID
        self._missed: dict[str, int] = {}  # by node, the newest resourceVersion that was dropped
        self._listed_at: dict[str, int] = {}  # the resourceVersion of a node's own list
        self._lists = 0
        self._heard: Encoded | None = None  # the object of the last event since the shared list
        self._followers: dict[str, _Follower] = {}
        self._synced = asyncio.Event()

    def expect(self, node: str) -> None:
        """Keep this node's objects from now on. If some have been dropped already, `follow` lists them."""
        if node not in self._missed:
            self._objects.setdefault(node, {})

    def forget(self, node: str) -> None:
        self._listed_at.pop(node, None)
        for item in self._objects.pop(node, {}).values():
            self._keeps(node, item)

    async def follow(self, node: str, store: Store, link: Link, tasks: Tasks) -> None:
        """Give `store` the node's objects, and from then on their changes, until `unfollow`.

        An error in the store is a crash of `tasks`. A partitioned node receives nothing, and catches up afterwards.
        """
        await self._synced.wait()
        self.expect(node)
        if node not in self._objects:
            await retry(partial(self._catch_up, node), kubelet_backoff())
        await link.until_restored()
        self._followers[node] = _Follower(store, link, tasks)
        store.replace(list(self._objects[node].values()))

    def unfollow(self, node: str) -> None:
        self._followers.pop(node, None)

    def latest(self, node: str, uid: str) -> Encoded | None:
        return self._objects.get(node, {}).get(uid)

    def replace(self, items: list[Encoded]) -> None:
        """Pass on only what changed, because processing every pod again would delay all Lease renewals."""
        self._listed_at.clear()
        unlisted = {uid: item for objects in self._objects.values() for uid, item in objects.items()}
        changed = [item for item in items if unlisted.pop(item.metadata.uid, None) != item]
        for item in unlisted.values():
            self._pass_on(item, True)
        for item in changed:
            self._pass_on(item, False)
        self._synced.set()

    def update(self, item: Encoded, deleted: bool) -> None:
        self._heard = item
        self._pass_on(item, deleted)

    def _pass_on(self, item: Encoded, deleted: bool) -> None:
        if not self._keeps(node := self._node_of(item), item):
            return
        metadata = item.metadata
        if node in self._listed_at and int(metadata.resourceVersion) <= self._listed_at[node]:
            return
        if deleted:
            self._objects[node].pop(metadata.uid, None)
        else:
            self._objects[node][metadata.uid] = item = item.without_managed_fields()
        if not (follower := self._followers.get(node)):
            return
        if follower.link.is_cut:
            self.unfollow(node)
            follower.tasks.start(self.reflector.job, self.follow(node, *follower))
        else:
            follower.tasks.call(self.reflector.job, follower.store.update, item, deleted)

    def _keeps(self, node: str, item: Encoded) -> bool:
        if not (ours := node in self._objects):
            self._missed[node] = max(self._missed.get(node, 0), int(item.metadata.resourceVersion))
        return ours

    def _begin_list(self) -> None:
        self._synced.clear()
        self._missed.clear()
        self._lists += 1
        self._heard = None

    def _sift(self, page: list[Encoded]) -> list[Encoded]:
        return [item.without_managed_fields() for item in page if self._keeps(self._node_of(item), item)]

    async def _catch_up(self, node: str) -> None:
        """List one node's objects, at least as new as all that the shared watch has brought, deletions included.

        The watch cache has an event's version. It may never reach a list's, so until an event the read is consistent.
        """
        await self._synced.wait()
        before = self._lists, self._missed.get(node, 0)
        selectors = {"fieldSelector": field_is(self._field, node), "labelSelector": self._labels}
        floor = self._heard.metadata.resourceVersion if self._heard else ""
        path = self.reflector.resource.collection(**selectors, resourceVersion=floor)
        items, version, _ = split_list(await self._client.request("GET", path))
        if (self._lists, self._missed.get(node, 0)) != before:
            raise ApiError("the shared watch has dropped objects that may be newer than the list")
        self._missed.pop(node, None)
        self._objects[node] = {item.metadata.uid: item.without_managed_fields() for item in items}
        self._listed_at[node] = int(version)

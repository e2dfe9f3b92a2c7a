"""One watch that serves many nodes, for `--traffic light`."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from hollownode.client.client import Client
from hollownode.client.link import Link
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector, Store
from hollownode.kube.paths import Resource


class _Follower(NamedTuple):
    store: Store
    link: Link
    interrupted: asyncio.Future[None]


class SharedWatch:
    """A reflector's store that hands each node its own objects, as a watch of its own would."""

    def __init__(
        self,
        client: Client,
        resource: Resource,
        node_of: Callable[[Encoded], str],
        *,
        fields: str = "",
        labels: str = "",
    ) -> None:
        self.reflector = Reflector(client, resource, self, fields=fields, labels=labels)
        self._node_of = node_of
        self._objects: defaultdict[str, dict[str, Encoded]] = defaultdict(dict)
        self._followers: dict[str, _Follower] = {}
        self._synced = asyncio.Event()

    async def follow(self, node: str, store: Store, link: Link, on_synced: Callable[[], None]) -> None:
        """Feed `store` with the node's objects until cancelled. An error in the store is raised here.

        A partitioned node receives nothing, and catches up afterwards.
        """
        await self._synced.wait()
        while True:
            await link.until_restored()
            follower = self._followers[node] = _Follower(store, link, asyncio.get_running_loop().create_future())
            try:
                store.replace(list(self._objects.get(node, {}).values()))
                on_synced()
                await follower.interrupted
            finally:
                del self._followers[node]

    def latest(self, node: str, uid: str) -> Encoded | None:
        return self._objects.get(node, {}).get(uid)

    def replace(self, items: list[Encoded]) -> None:
        """Pass on only what changed, because processing every pod again would delay all Lease renewals."""
        unlisted = {uid: item for objects in self._objects.values() for uid, item in objects.items()}
        changed = [item for item in items if unlisted.pop(item.metadata.uid, None) != item]
        for item in unlisted.values():
            self.update(item, True)
        for item in changed:
            self.update(item, False)
        self._synced.set()

    def update(self, item: Encoded, deleted: bool) -> None:
        node = self._node_of(item)
        self._objects[node][item.metadata.uid] = item
        if deleted:
            del self._objects[node][item.metadata.uid]
            if not self._objects[node]:
                del self._objects[node]
        follower = self._followers.get(node)
        if not follower or follower.interrupted.done():
            return
        if follower.link.is_cut:
            follower.interrupted.set_result(None)
            return
        try:
            follower.store.update(item, deleted)
        except Exception as error:
            follower.interrupted.set_exception(error)

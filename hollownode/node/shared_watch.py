"""One watch for many nodes, as `--traffic light` has it."""

import asyncio
from collections import defaultdict
from collections.abc import Callable

from hollownode.api.protobuf import Encoded
from hollownode.api.reflector import Store


class SharedWatch:
    """A reflector's store that hands each node its own objects, as a watch of its own would."""

    def __init__(self, node_of: Callable[[Encoded], str]) -> None:
        self._node_of = node_of
        self._objects: defaultdict[str, dict[str, Encoded]] = defaultdict(dict)
        self._stores: dict[str, Store] = {}
        self._synced = asyncio.Event()

    async def follow(self, node: str, store: Store, on_synced: Callable[[], None]) -> None:
        await self._synced.wait()
        self._stores[node] = store
        try:
            store.replace(list(self._objects.get(node, {}).values()))
            on_synced()
            await asyncio.Future()
        finally:
            del self._stores[node]

    def latest(self, node: str, uid: str) -> Encoded | None:
        return self._objects.get(node, {}).get(uid)

    def replace(self, items: list[Encoded]) -> None:
        """Only changes are passed on: reading every pod again would hold up all Leases."""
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
        if store := self._stores.get(node):
            store.update(item, deleted)

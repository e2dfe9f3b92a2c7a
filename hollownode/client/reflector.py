"""List, then watch, for ever: client-go's reflector, with WatchListClient off as in a 1.34 kubelet."""

import random
import time
from collections.abc import Callable
from typing import NoReturn, Protocol

from hollownode.client import protobuf
from hollownode.client.client import PAGE_SIZE, Client
from hollownode.client.errors import UnreachableError
from hollownode.client.protobuf import Encoded
from hollownode.client.retry import Backoff
from hollownode.kube.errors import ApiError, StatusError, status_error
from hollownode.kube.paths import Resource
from hollownode.kube.quantity import format_duration


class Store(Protocol):
    def replace(self, items: list[Encoded]) -> None:
        """These are all the objects that exist."""

    def update(self, item: Encoded, deleted: bool) -> None:
        """One object was added, changed or deleted."""


class Reflector:
    """Keeps a store up to date. With no store, only resource versions are decoded."""

    __slots__ = ("_client", "_min_timeout", "_selectors", "_store", "_typed", "_version", "heard_at", "resource")

    def __init__(
        self,
        client: Client,
        resource: Resource,
        store: Store | None = None,
        *,
        fields: str = "",
        labels: str = "",
        min_timeout: int = 300,
        typed: bool = True,
    ) -> None:
        self._client, self.resource, self._store, self._min_timeout = client, resource, store, min_timeout
        self._selectors = {key: value for key, value in (("fieldSelector", fields), ("labelSelector", labels)) if value}
        self._typed = typed  # typed clients repeat timeoutSeconds as `timeout`; the kubelet's pod watch does not
        self._version = "0"
        self.heard_at = 0.0
        """When the server last sent anything, on the monotonic clock. A quiet watch gets a bookmark each minute."""

    @property
    def job(self) -> str:
        """A name for the task that runs it."""
        return f"{self.resource.plural} watch"

    async def run(self, on_synced: Callable[[], None] | None = None) -> NoReturn:
        backoff = Backoff(0.8, 30, jitter=1, reset=120)
        while True:
            try:
                await self._list()
                if on_synced:
                    on_synced()
                await self._keep_watching(backoff)
            except ApiError:
                pass  # counted by the client's meter
            await backoff.wait()

    async def _list(self) -> None:
        try:
            items = await self._list_pages()
        except StatusError as error:
            if error.code not in (410, 504):  # our version is too old, or too new for this server
                raise
            self._version = ""
            items = await self._list_pages()
        self.heard_at = time.monotonic()
        if self._store is not None:
            self._store.replace(items)

    async def _list_pages(self) -> list[Encoded]:
        # A relist at a known version asks for no pages, so that the watch cache can serve it.
        limit = PAGE_SIZE if self._version in ("", "0") else ""
        query = {**self._selectors, "resourceVersion": self._version, "limit": limit}
        pages = [page async for page in self._client.pages(self.resource, query, protobuf.split_list)]
        self._version = pages[-1][1]
        return [item for items, _ in pages for item in items]

    async def _keep_watching(self, backoff: Backoff) -> None:
        """Returns, or raises, when a new list is needed."""
        while True:
            started, version = time.monotonic(), self._version
            try:
                await self._watch()
            except UnreachableError:
                await backoff.wait()
                continue
            except StatusError as error:
                if error.code != 429:
                    raise
                await backoff.wait()
                continue
            except ApiError:
                pass  # a broken stream counts as a closed one
            if time.monotonic() - started < 1 and version == self._version:
                return

    async def _watch(self) -> None:
        seconds, decoder = random.randrange(self._min_timeout, 2 * self._min_timeout), protobuf.WatchDecoder()

        def on_data(data: bytes) -> None:
            if self._client.link.is_cut:  # this watch was still connecting when the partition closed the others
                raise UnreachableError("the network is partitioned")
            for change, item in decoder.feed(data):
                if change == "ERROR":
                    status = item.decode()
                    raise status_error(status.get("code", 500), status.get("message", "the watch failed"))
                self._version, self.heard_at = item.metadata.resourceVersion, time.monotonic()
                if self._store is not None and change != "BOOKMARK":
                    self._store.update(item, change == "DELETED")

        url = self.resource.collection(
            **self._selectors,
            allowWatchBookmarks="true",
            resourceVersion=self._version,
            timeout=format_duration(seconds) if self._typed else "",
            timeoutSeconds=seconds,
            watch="true",
        )
        await self._client.request("GET", url, timeout=seconds + 30, on_data=on_data)

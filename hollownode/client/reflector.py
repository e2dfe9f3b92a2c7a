"""List, then watch, for ever: client-go's reflector.

A streaming reflector makes no LIST. Its first watch sends every object, then a bookmark that closes the list, and goes
on as a plain watch. If the server cannot do that, the reflector lists after all.
"""

import math
import random
import time
from collections.abc import Callable
from typing import NamedTuple, NoReturn, Protocol

from hollownode.client import protobuf
from hollownode.client.client import PAGE_SIZE, Client
from hollownode.client.errors import UnreachableError
from hollownode.client.protobuf import Encoded
from hollownode.client.retry import Backoff, informer_backoff
from hollownode.client.skim import WatchSkimmer, ends_list, skim_list
from hollownode.kube.errors import ApiError, StatusError
from hollownode.kube.paths import Resource
from hollownode.kube.quantity import format_duration

LONGEST_WATCH = 7 * 86400
WRONG_VERSION = 410, 504  # our resourceVersion is too old, or too new for this server


class Store(Protocol):
    def replace(self, items: list[Encoded]) -> None:
        """These are all the objects that exist."""

    def update(self, item: Encoded, deleted: bool) -> None:
        """One object was added, changed or deleted."""


class WatchStyle(NamedTuple):
    """How a program lists and watches. The defaults are those of client-go's informers."""

    lists: bool = True
    cached: bool = True
    page_size: int = PAGE_SIZE
    list_accept: str = ""
    watch_accept: str = ""
    timeout: Callable[[], float] | None = None
    """Draws the seconds that a watch is to last. Infinity leaves that to the server."""
    on_outcome: Callable[[str, ApiError | None], None] = lambda verb, error: None
    """Is told of each list and watch that has ended, with its error if it failed."""
    only_changes: bool = False
    """Whether it lists just one object, to learn the version from which to watch."""
    sift: Callable[[list[Encoded]], list[Encoded]] = list
    """Is given each page of a list as it arrives, and returns what is to be kept of it."""
    on_list: Callable[[], None] = lambda: None
    """Is told before each list is asked for."""


INFORMER = WatchStyle()


class Reflector:
    """Keeps a store up to date. With no store, only resource versions are read, and the answers may be JSON."""

    __slots__ = (
        "_client",
        "_expired",
        "_initial",
        "_min_timeout",
        "_on_synced",
        "_selectors",
        "_store",
        "_streaming",
        "_style",
        "_typed",
        "_version",
        "heard_at",
        "resource",
    )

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
        streaming: bool = False,
        style: WatchStyle = INFORMER,
    ) -> None:
        self._client, self.resource, self._store, self._min_timeout = client, resource, store, min_timeout
        self._selectors = {key: value for key, value in (("fieldSelector", fields), ("labelSelector", labels)) if value}
        self._typed = typed  # typed clients repeat timeoutSeconds as `timeout`; the kubelet's pod watch does not
        self._streaming, self._style = streaming, style
        self._version, self._expired = "", False
        self._initial: dict[str, Encoded] | None = None  # by UID, while a streaming list is not yet complete
        self._on_synced: Callable[[], None] | None = None
        self.heard_at = 0.0
        """When the server last sent anything, on the monotonic clock. A quiet watch gets a bookmark each minute."""

    @property
    def job(self) -> str:
        """A name for the task that runs it."""
        return f"{self.resource.plural} watch"

    async def run(self, on_synced: Callable[[], None] | None = None) -> NoReturn:
        self._on_synced, backoff = on_synced, informer_backoff()
        while True:
            verb = "list"
            try:
                if not self._style.lists:
                    self._version = ""
                elif not (self._streaming and await self._stream(backoff)):
                    await self._list()
                verb = "watch"
                while await self._watch_again(backoff):
                    pass
            except ApiError as error:  # counted by the client's meter
                self._style.on_outcome(verb, error)
            await backoff.wait()

    async def _stream(self, backoff: Backoff) -> bool:
        """Watch from a streaming list, until that watch ends. Returns False if a LIST is needed instead."""
        while True:
            started, self._initial = time.monotonic(), {}
            try:
                await self._watch()
            except ApiError as error:
                if _worth_waiting(error):
                    await backoff.wait()
                    started = -math.inf
                elif isinstance(error, StatusError):  # any other error is a broken stream, which counts as closed
                    if self._initial is None:
                        raise
                    if error.code not in WRONG_VERSION or self._expired or not self._version:
                        return False
                    self._expired, started = True, -math.inf
            if self._initial is None:
                self._style.on_outcome("watch", None)
                return True
            if time.monotonic() - started < 1:
                return False

    async def _list(self) -> None:
        self._initial = None
        self._style.on_list()
        try:
            items = await self._list_pages()
        except StatusError as error:
            if error.code not in WRONG_VERSION:
                raise
            self._expired = True
            items = await self._list_pages()
        self._synced(items)

    async def _list_pages(self) -> list[Encoded]:
        style, split = self._style, skim_list if self._store is None else protobuf.split_list
        if style.only_changes:
            _, self._version, _ = split(await self._client.request("GET", self.resource.collection(limit=1)))
            return []
        version = "" if self._expired or not style.cached else self._version or "0"
        # A relist at a known version asks for no pages, so that the watch cache can serve it.
        limit = style.page_size if style.page_size and version in ("", "0") else ""
        query = {**self._selectors, "resourceVersion": version, "limit": limit}
        listing = self._client.pages(self.resource, query, split, style.list_accept)
        pages = [(style.sift(items), at) async for items, at in listing]
        self._version = pages[-1][1]
        return [item for items, _ in pages for item in items]

    def _synced(self, items: list[Encoded]) -> None:
        self._initial, self._expired, self.heard_at = None, False, time.monotonic()
        if self._store is not None:
            self._store.replace(items)
        self._style.on_outcome("list", None)
        if self._on_synced:
            self._on_synced()

    async def _watch_again(self, backoff: Backoff) -> bool:
        """Make one watch. Returns False, or raises, when a new list is needed."""
        started, version = time.monotonic(), self._version
        try:
            await self._watch()
        except ApiError as error:
            if _worth_waiting(error):
                await backoff.wait()
                return True
            if isinstance(error, StatusError):
                raise
        self._style.on_outcome("watch", None)
        return time.monotonic() - started >= 1 or version != self._version

    async def _watch(self) -> None:
        draw = self._style.timeout
        drawn = draw() if draw else random.randrange(self._min_timeout, 2 * self._min_timeout)
        seconds = max(1, int(drawn)) if drawn < LONGEST_WATCH else 0
        decoder = WatchSkimmer() if self._store is None else protobuf.WatchDecoder()

        def on_data(data: bytes) -> None:
            if self._client.link.is_cut:  # this watch was still connecting when the partition closed the others
                raise UnreachableError("the network is partitioned")
            if self._initial is None and decoder.between_events and (version := protobuf.lone_bookmark(data)):
                self._version, self.heard_at = version, time.monotonic()
            elif not isinstance(decoder, WatchSkimmer):
                for change, item in decoder.feed(data):
                    self._receive(change, item)
            elif skimmed := decoder.feed(data, self._initial is not None):
                if skimmed.ends_list:
                    self._synced([])
                if self._initial is None:
                    self._version, self.heard_at = skimmed.version, time.monotonic()

        streams = self._initial is not None
        url = self.resource.collection(
            **self._selectors,
            allowWatchBookmarks="true",
            resourceVersion="" if self._expired else self._version,
            resourceVersionMatch="NotOlderThan" if streams else "",
            sendInitialEvents="true" if streams else "",
            timeout=format_duration(seconds) if self._typed and seconds else "",
            timeoutSeconds=seconds or "",
            watch="true",
        )
        await self._client.request(
            "GET", url, accept=self._style.watch_accept, timeout=(seconds or LONGEST_WATCH) + 30, on_data=on_data
        )

    def _receive(self, change: str, item: Encoded) -> None:
        if change == "ERROR":
            raise protobuf.watch_error(item)
        if self._initial is None:
            self._version, self.heard_at = item.metadata.resourceVersion, time.monotonic()
            if self._store is not None and change != "BOOKMARK":
                self._store.update(item, change == "DELETED")
        elif change == "BOOKMARK":
            # The initial objects come in no order of version, so only this bookmark is a point to resume from.
            if ends_list(item):
                self._version = item.metadata.resourceVersion
                self._synced(list(self._initial.values()))
        elif change == "DELETED":
            self._initial.pop(item.metadata.uid, None)
        else:
            self._initial[item.metadata.uid] = item


def _worth_waiting(error: ApiError) -> bool:
    """The server is down or busy, so the same request is made again after a pause."""
    return isinstance(error, UnreachableError) or (isinstance(error, StatusError) and error.code == 429)

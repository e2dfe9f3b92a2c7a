"""Finds a resource's version and scope from the name that kubectl takes, in the server's aggregated discovery."""

import asyncio
import math
import time
from collections.abc import Iterator
from typing import NamedTuple

from hollownode.client.client import JSON, Client, decode
from hollownode.client.retry import Backoff
from hollownode.kube.objects import Json
from hollownode.kube.paths import DISCOVERY_PATHS, Resource

_AGGREGATED = ",".join(f"{JSON};g=apidiscovery.k8s.io;v={v};as=APIGroupDiscoveryList" for v in ("v2", "v2beta1"))


class Served(NamedTuple):
    resource: Resource
    kind: str
    namespaced: bool
    stored: bool
    """Whether its objects can be listed and deleted. Those of a review, for one, are only answered."""
    subresources: frozenset[str]


class Discovery:
    """One for a process. It asks the server only when a name is not known, and at most every 2 to 10 seconds."""

    def __init__(self, client: Client) -> None:
        self._client, self._asking, self._fresh_until = client, asyncio.Lock(), -math.inf
        self._pauses = Backoff(2, 10, reset=60)
        self._known: dict[tuple[str, str | None], Served] = {}

    async def find(self, name: str, version: str | None = None) -> Served | None:
        if (name, version) not in self._known:
            async with self._asking:
                if (name, version) not in self._known and time.monotonic() > self._fresh_until:
                    await self._refresh()
        return self._known.get((name, version))

    @property
    def groups(self) -> set[str]:
        """Those that were served when the server was last asked."""
        return {served.resource.api_version.rpartition("/")[0] for served in self._known.values()}

    async def _refresh(self) -> None:
        self._fresh_until = time.monotonic() + next(self._pauses)
        accept = f"{_AGGREGATED},{JSON}"
        documents = [decode(await self._client.request("GET", path, accept=accept)) for path in DISCOVERY_PATHS]
        # Groups and versions come in order of preference, so the first to have a name keeps it.
        self._known = dict(reversed([entry for document in documents for entry in _entries(document)]))


def _entries(document: Json) -> Iterator[tuple[tuple[str, str | None], Served]]:
    """An aggregated API may have a null for any list."""
    for item in document.get("items") or ():
        group = item["metadata"].get("name", "")
        for version in item.get("versions") or ():
            api_version = f"{group}/{version['version']}".removeprefix("/")
            for one in version.get("resources") or ():
                served = Served(
                    Resource(api_version, one["resource"]),
                    (one.get("responseKind") or {}).get("kind", ""),
                    one.get("scope") == "Namespaced",
                    {"list", "delete"} <= set(one.get("verbs") or ()),
                    frozenset(each["subresource"] for each in one.get("subresources") or ()),
                )
                spellings = one["resource"], one.get("singularResource"), served.kind, *(one.get("shortNames") or ())
                for short in filter(None, spellings):
                    for name in (short, f"{short}.{group}".removesuffix(".")):
                        yield (name, None), served
                        yield (name, version["version"]), served

"""Finds a resource's version and scope from the name that kubectl takes, in the server's aggregated discovery."""

import asyncio
import math
import time
from collections.abc import Iterator
from typing import NamedTuple

from hollownode.client.client import JSON, Client, decode
from hollownode.kube.objects import Json
from hollownode.kube.paths import DISCOVERY_PATHS, Resource

_AGGREGATED = ",".join(f"{JSON};g=apidiscovery.k8s.io;v={v};as=APIGroupDiscoveryList" for v in ("v2", "v2beta1"))
FRESH_SECONDS = 2


class Served(NamedTuple):
    resource: Resource
    kind: str
    namespaced: bool
    stored: bool
    """Whether its objects can be listed and deleted. Those of a review, for one, are only answered."""


class Discovery:
    """One for a process. It asks the server only when a name is not known, and at most every two seconds."""

    def __init__(self, client: Client) -> None:
        self._client, self._asking, self._asked_at = client, asyncio.Lock(), -math.inf
        self._known: dict[tuple[str, str | None], Served] = {}

    async def find(self, name: str, version: str | None = None) -> Served | None:
        if (name, version) not in self._known:
            async with self._asking:
                if (name, version) not in self._known and time.monotonic() - self._asked_at > FRESH_SECONDS:
                    await self.refresh()
        return self._known.get((name, version))

    async def refresh(self) -> None:
        self._asked_at = time.monotonic()
        accept = f"{_AGGREGATED},{JSON}"
        documents = [decode(await self._client.request("GET", path, accept=accept)) for path in DISCOVERY_PATHS]
        # Groups and versions come in order of preference, so the first to have a name keeps it.
        self._known = dict(reversed([entry for document in documents for entry in _entries(document)]))


def _entries(document: Json) -> Iterator[tuple[tuple[str, str | None], Served]]:
    for item in document.get("items") or ():
        group = item["metadata"].get("name", "")
        for version in item.get("versions", ()):
            api_version = f"{group}/{version['version']}".removeprefix("/")
            for one in version.get("resources", ()):
                kind, stored = (one.get("responseKind") or {}).get("kind", ""), {"list", "delete"} <= {*one["verbs"]}
                served = Served(Resource(api_version, one["resource"]), kind, one["scope"] == "Namespaced", stored)
                for short in filter(None, (one["resource"], one.get("singularResource"), *one.get("shortNames", ()))):
                    for name in (short, f"{short}.{group}".removesuffix(".")):
                        yield (name, None), served
                        yield (name, version["version"]), served

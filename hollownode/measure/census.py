"""How many objects there are, and how large Nodes and Pods are."""

import contextlib
import statistics
import time
from collections import Counter

from hollownode.client.client import JSON, METADATA_ONLY, Client, decode
from hollownode.inventory.sizes import sections
from hollownode.kube.errors import StatusError
from hollownode.kube.paths import Resource
from hollownode.kube.resources import (
    CONFIG_MAPS,
    DAEMON_SETS,
    DEPLOYMENTS,
    ENDPOINT_SLICES,
    EVENTS,
    JOBS,
    LEASES,
    NAMESPACES,
    NODES,
    PODS,
    REPLICA_SETS,
    SERVICES,
    STATEFUL_SETS,
)
from hollownode.measure.measurement import Sizes

_DURING_RUN, _AFTER_RUN = 500, 5000
_STALE_SECONDS = 60
_COUNTED = (
    *(NODES, PODS, NAMESPACES, SERVICES, CONFIG_MAPS, EVENTS),
    *(DEPLOYMENTS, REPLICA_SETS, STATEFUL_SETS, DAEMON_SETS, JOBS, LEASES, ENDPOINT_SLICES),
)


async def count(client: Client, resource: Resource) -> int:
    accept = f"{METADATA_ONLY},{JSON}"
    page = decode(await client.request("GET", resource.collection(limit=1), accept=accept))
    return len(page["items"] or ()) + int(page["metadata"].get("remainingItemCount", 0))


async def count_workloads(client: Client) -> dict[str, int]:
    """Count objects by listing them. The apiserver's count metrics lag by up to a minute, too long for a run."""
    counts = {}
    for resource in _COUNTED:
        with contextlib.suppress(StatusError):
            counts[resource.qualified_name] = await count(client, resource)
    return counts


class SizeSampler:
    """Samples the sizes of one kind of object near its peak count, since a workload may be gone when the run ends."""

    def __init__(self, client: Client, resource: Resource, kind: str, **query: str) -> None:
        self._client, self._resource, self._query = client, resource, query
        self._population, self._taken = 0, 0.0
        self.kind = kind
        self.sizes: Sizes | None = None

    async def update(self, population: int, peak: int, *, final: bool = False) -> None:
        due = final or population > 1.25 * self._population or time.monotonic() - self._taken > _STALE_SECONDS
        if not population or not due or (self.sizes and population < 0.8 * peak):
            return
        totals: list[int] = []
        parts: Counter[str] = Counter()
        async for item in self._client.items(self._resource, **self._query):
            sized = sections(item, kind=self.kind)
            parts.update(sized)
            totals.append(sum(sized.values()))
            if len(totals) == (_AFTER_RUN if final else _DURING_RUN):
                break
        if totals:
            self._population, self._taken = population, time.monotonic()
            self.sizes = Sizes(
                sampled=len(totals),
                mean=statistics.fmean(totals),
                median=statistics.median(totals),
                max=max(totals),
                sections={name: round(total / len(totals), 1) for name, total in parts.most_common()},
            )

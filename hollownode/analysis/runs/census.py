"""Sizes of Nodes or Pods, taken while most of them exist: a workload may be gone by the end of its run."""

import statistics
import time
from collections import Counter

from hollownode.analysis.runs.measurement import Sizes
from hollownode.analysis.sizes import sections
from hollownode.api.client import Client

_DURING_RUN, _AFTER_RUN = 500, 5000
_STALE_SECONDS = 60


class Census:
    def __init__(self, client: Client, kind: str, **query: str) -> None:
        self._client, self._query = client, query
        self._population, self._taken = 0, 0.0
        self.kind = kind
        self.sizes: Sizes | None = None

    async def update(self, population: int, peak: int, *, final: bool = False) -> None:
        due = final or population > 1.25 * self._population or time.monotonic() - self._taken > _STALE_SECONDS
        if not population or not due or (self.sizes and population < 0.8 * peak):
            return
        totals: list[int] = []
        parts: Counter[str] = Counter()
        async for item in self._client.items(f"/api/v1/{self.kind.lower()}s", **self._query):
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

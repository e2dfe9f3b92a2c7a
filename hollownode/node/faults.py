"""The faults of one node. The Node's annotation is their only record, so they reach any shard and outlive us."""

import asyncio
import contextlib
import math
import time
from collections.abc import Callable
from random import Random
from typing import NoReturn

from hollownode.api.client import MERGE, Client
from hollownode.api.errors import ApiError, ConflictError
from hollownode.api.paths import api_path
from hollownode.model.faults import OUTAGES, USUAL_SECONDS, Faults, format_faults, parse_faults
from hollownode.model.marks import FAULT_ANNOTATION
from hollownode.objects import Json
from hollownode.profile.faults import FaultRate
from hollownode.tasks import Tasks, wait


async def change_faults(client: Client, name: str, change: Callable[[dict[str, float]], Faults]) -> None:
    path = api_path("/api/v1/nodes/{}", name)
    while True:
        metadata = (await client.get(path))["metadata"]
        before = metadata.get("annotations", {}).get(FAULT_ANNOTATION)
        after = format_faults(change(parse_faults(before or "")))
        patch = {"resourceVersion": metadata["resourceVersion"], "annotations": {FAULT_ANNOTATION: after}}
        with contextlib.suppress(ConflictError):
            if after != before:
                await client.patch(path, {"metadata": patch}, MERGE)
            return


class NodeFaults:
    __slots__ = ("_annotation", "_changed", "_client", "_expiry", "_name", "_on_change", "_tasks", "active")

    def __init__(self, client: Client, tasks: Tasks, name: str, on_change: Callable[[], None]) -> None:
        self._client, self._tasks, self._name, self._on_change = client, tasks, name, on_change
        self._annotation = ""
        self.active: Faults = {}
        self._changed = asyncio.Event()
        self._expiry: asyncio.Task[None] | None = None

    @property
    def outage(self) -> str | None:
        return next((kind for kind in OUTAGES if kind in self.active), None)

    def see(self, node: Json) -> None:
        annotation = node["metadata"].get("annotations", {}).get(FAULT_ANNOTATION, "")
        if annotation == self._annotation:
            return
        self._annotation = annotation
        self.active = {
            kind: end if end < math.inf else self.active.get(kind, time.time() + USUAL_SECONDS.get(kind, math.inf))
            for kind, end in parse_faults(annotation).items()
        }
        self._changed.set()
        if self.active and (not self._expiry or self._expiry.done()):
            self._expiry = self._tasks.start(self._expire())
        self._on_change()

    async def _expire(self) -> None:
        """Take faults out of the annotation as they end. They stop when the watch brings that back."""
        while self.active:
            self._changed.clear()
            if await wait(self._changed, min(self.active.values()) - time.time()):
                continue
            with contextlib.suppress(ApiError):
                await change_faults(self._client, self._name, self._unexpired)
            await wait(self._changed, 2)

    def _unexpired(self, faults: dict[str, float]) -> Faults:
        now = time.time() + 0.01
        return {
            kind: end for kind, end in faults.items() if (self.active.get(kind, end) if end == math.inf else end) > now
        }

    async def strike_at_random(self, rate: FaultRate, seed: str) -> NoReturn:
        random = Random(f"{seed}/{rate.kind}")
        while True:
            await asyncio.sleep(min(random.expovariate(1 / rate.mean_time_between), 1e8))
            seconds = rate.duration.sample(random) if rate.duration else USUAL_SECONDS.get(rate.kind, math.inf)
            await self._strike(rate.kind, time.time() + seconds)
            await asyncio.sleep(min(seconds, 1e8))

    async def _strike(self, kind: str, end: float) -> None:
        with contextlib.suppress(ApiError):
            await change_faults(self._client, self._name, lambda faults: {kind: end, **faults})

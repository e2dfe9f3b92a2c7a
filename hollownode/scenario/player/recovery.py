"""Times how long the cluster takes to be ready again after each fault and restart."""

import asyncio
import contextlib
import math
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import NoReturn

from hollownode.client.client import Client
from hollownode.client.protobuf import split_list
from hollownode.kube.errors import ApiError
from hollownode.kube.resources import NODE_LEASES
from hollownode.kube.timestamps import parse_timestamp
from hollownode.scenario.player.readiness import Readiness
from hollownode.scenario.result import Recovery, Span

POLL_SECONDS, _LONGEST_PAUSE = 1, 5
_REST = 4
"""A check is followed by a pause of this many times its length, so that a large cluster is not kept listing."""


@dataclass(slots=True)
class Disruption:
    """Times are on the monotonic clock."""

    name: str
    start: float
    end: float
    """Infinity for a fault that lasts until it is cleared."""
    nodes: frozenset[str] | None = None
    """None for a restart, which strikes all."""
    kind: str = ""
    recovered: float | None = None

    @property
    def since(self) -> float:
        """A loss for good is recovered from by moving its pods, and any other once it has ended."""
        return self.start if self.end == math.inf else self.end


async def pause_after(began: float) -> None:
    await asyncio.sleep(min(max(POLL_SECONDS, _REST * (time.monotonic() - began)), _LONGEST_PAUSE))


class Recoveries:
    def __init__(self, readiness: Readiness, json: Client, protobuf: Client) -> None:
        self._readiness, self._json, self._protobuf = readiness, json, protobuf
        self.disruptions: list[Disruption] = []

    @property
    def awaited(self) -> list[Disruption]:
        return [each for each in self.disruptions if each.recovered is None]

    def clear(self, nodes: Collection[str]) -> None:
        now = time.monotonic()
        for each in self.disruptions:
            if each.nodes and each.end > now and not each.nodes.isdisjoint(nodes):
                # What is left of the fault on other nodes goes on as it was.
                if rest := each.nodes.difference(nodes):
                    self.disruptions.append(Disruption(each.name, now, each.end, rest, each.kind, each.recovered))
                each.end, each.nodes, each.recovered = now, each.nodes - rest, None

    async def run(self) -> NoReturn:
        while True:
            began = time.monotonic()
            if due := [each for each in self.awaited if each.since <= began]:
                with contextlib.suppress(ApiError):
                    await self._check(due)
            await pause_after(began)

    async def _check(self, due: list[Disruption]) -> None:
        if await self._readiness.obstacle(self._json):
            return
        heard, nodes, down = await self._heartbeats(), self._readiness.nodes.nodes, self._readiness.nodes.down
        for each in due:
            struck = nodes.keys() if each.nodes is None else nodes.keys() & each.nodes
            # A Node says Ready until its Lease has lapsed, so only a renewal shows that it is back.
            if each.end == math.inf or all(
                each.kind not in nodes[name].faults and (name in down or heard.get(name, 0) >= each.end)
                for name in struck
            ):
                each.recovered = time.monotonic()  # not when the check began, as an outage may have held it up

    async def _heartbeats(self) -> dict[str, float]:
        offset = time.time() - time.monotonic()
        return {
            lease["metadata"]["name"]: parse_timestamp(renewed) - offset
            async for page, _ in self._protobuf.pages(NODE_LEASES, {}, split_list)
            for lease in (item.decode() for item in page)
            if (renewed := lease["spec"].get("renewTime"))
        }

    def spans(self, began: float, ended: float) -> list[Span]:
        return [
            Span(name=each.name, start=max(0, each.start - began), end=max(0, min(each.end, ended) - began))
            for each in self.disruptions
        ]

    def results(self, began: float, ended: float) -> list[Recovery]:
        return [
            Recovery(
                after=each.name,
                since=max(0, min(each.since, ended) - began),
                seconds=max(0, (ended if each.recovered is None else each.recovered) - each.since),
                recovered=each.recovered is not None,
            )
            for each in self.disruptions
        ]

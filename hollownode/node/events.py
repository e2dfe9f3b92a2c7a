"""Sends one component's events, one at a time."""

import asyncio
import contextlib
import random
import time

from hollownode.client.client import Client
from hollownode.client.retry import retry
from hollownode.kube.errors import ApiError, NotFoundError, StatusError
from hollownode.kube.objects import Json
from hollownode.kube.resources import EVENTS
from hollownode.kube.versions import KubeletTraits
from hollownode.machine.node_object import node_reference
from hollownode.simulation.events import Event, EventCorrelator
from hollownode.tasks import Tasks

QUEUE_LENGTH, TRIES, RETRY_SECONDS = 1000, 12, 10


class Events:
    """One component's queue of events. If there is no client, events are dropped."""

    __slots__ = ("_client", "_node", "_queue", "_sending", "_tasks", "correlator")

    def __init__(
        self, client: Client | None, tasks: Tasks, component: str, node: str, kubelet: KubeletTraits | None = None
    ) -> None:
        self._client, self._tasks = client, tasks
        self._node = node_reference(node, kubelet.node_event_uid if kubelet else "name")
        self.correlator = EventCorrelator(component, node, not kubelet or kubelet.spam_filter_by_type)
        self._queue: list[Json] = []
        self._sending: asyncio.Task[None] | None = None

    def see_node_uid(self, uid: str) -> None:
        self._node = self._node | {"uid": uid}

    def about_node(self, event_type: str, reason: str, message: str) -> None:
        self.record(Event(self._node, event_type, reason, message))

    def record(self, event: Event) -> None:
        if self._client and len(self._queue) < QUEUE_LENGTH and (body := self.correlator.record(event, time.time())):
            self._queue.append(body)
            self._sending = self._sending or self._tasks.start("event sender", self._drain(self._client))

    async def flush(self, seconds: float) -> None:
        if self._sending:
            await asyncio.wait([self._sending], timeout=seconds)

    async def _drain(self, client: Client) -> None:
        try:
            while self._queue:
                await _deliver(client, self._queue.pop(0))
        finally:
            self._sending = None


async def _deliver(client: Client, event: Json) -> None:
    async def attempt() -> None:
        with contextlib.suppress(StatusError):  # the server refused the event, so a retry would not help
            await _write(client, event)

    # The first wait is random, so that all the nodes do not come back from an outage at once.
    delays = [RETRY_SECONDS * random.random(), *[RETRY_SECONDS] * (TRIES - 2)]
    with contextlib.suppress(ApiError):
        await retry(attempt, delays)


async def _write(client: Client, event: Json) -> None:
    events = EVENTS.within(event["metadata"]["namespace"])
    if event["count"] > 1:
        with contextlib.suppress(NotFoundError):
            change = {field: event[field] for field in ("count", "lastTimestamp", "message")}
            await client.patch(events.named(event["metadata"]["name"]), change)
            return
    await client.send("POST", events.collection(), event)

"""What every controller is made of: a connection, caches of objects, and a queue of work."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Self

from hollownode.client.client import Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector, Store, WatchStyle
from hollownode.client.retry import Backoff
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource
from hollownode.node.events import Events
from hollownode.profile.behaviour import Distribution
from hollownode.profile.cloud import CloudCall
from hollownode.simulation.events import Event
from hollownode.tasks import OnCrash, Tasks

log = logging.getLogger(__name__)
USUAL_DELAY = Distribution.parse("1s..2s")
SIMULATED_FAILURE = "rpc error: code = Internal desc = the profile's failureRate made this call fail"
Listener = Callable[[str, Json | None, Json | None], None]
"""Takes an object's key, and the object before and after a change."""
_random = Random()


class TryAgainError(Exception):
    """The work is done again after a back-off."""


async def pause(delay: Distribution) -> None:
    await asyncio.sleep(min(delay.sample(_random), 1e9))


async def call_succeeds(call: CloudCall) -> bool:
    await pause(call.delay or USUAL_DELAY)
    return _random.random() >= call.failure_rate


class Cache:
    """The objects of one kind, by `NAMESPACE/NAME` or `NAME`. `read` may keep less of one, or with None, nothing."""

    def __init__(self, read: Callable[[Encoded], Json | None] = Encoded.decode) -> None:
        self._read, self.listeners = read, list[Listener]()
        self.items: dict[str, Json] = {}

    def replace(self, items: list[Encoded]) -> None:
        gone = set(self.items)
        for item in items:
            self.see(key := _key(item), self._read(item))
            gone.discard(key)
        for key in gone:
            self.see(key, None)

    def update(self, item: Encoded, deleted: bool) -> None:
        self.see(_key(item), None if deleted else self._read(item))

    def see(self, key: str, new: Json | None) -> None:
        old = self.items.pop(key, None)
        if new is not None:
            self.items[key] = new
        for listener in self.listeners if new != old else ():
            listener(key, old, new)


def _key(item: Encoded) -> str:
    metadata = item.message("Keyed").metadata
    return f"{metadata.namespace}/{metadata.name}" if metadata.namespace else metadata.name


class Program:
    """One controller's process, with a connection and a rate limit of its own."""

    def __init__(self, config: ClusterConfig, name: str, qps: float, workers: int, on_crash: OnCrash) -> None:
        self.name, self.tasks, self.workers = name, Tasks(name, on_crash), asyncio.Semaphore(workers)
        agent = f"{name}/v0.0.0 (linux/amd64) kubernetes/$Format"  # what client-go says of a program with no version
        self.client = Client(config, user_agent=agent, use_protobuf=True).limited(qps, max(1, round(5 * qps)))
        self._events: dict[str, Events] = {}
        self._refused = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.tasks.stop()
        await self.client.close()

    def watch(self, resource: Resource, store: Store | None = None, fields: str = "") -> asyncio.Event:
        """Returns an event that is set after the first list."""
        style, synced = WatchStyle(on_outcome=lambda verb, error: self.note(error)), asyncio.Event()
        reflector = Reflector(self.client, resource, store, fields=fields, style=style)
        self.tasks.start(reflector.job, reflector.run(synced.set))
        return synced

    def note(self, error: ApiError | None) -> None:
        if isinstance(error, ForbiddenError) and not self._refused and "is being terminated" not in str(error):
            self._refused = True
            log.warning("Our %s cannot do its work: %s. docs/cluster.md lists the rights.", self.name, error)

    def event(self, component: str, kind: str, about: Json, reason: str, message: str, *, warns: bool = False) -> None:
        if component not in self._events:
            self._events[component] = Events(self.client, self.tasks, component, "")
        names = {key: about["metadata"][key] for key in ("namespace", "name", "uid") if key in about["metadata"]}
        subject = {"kind": kind, "apiVersion": "v1", **names, "resourceVersion": about["metadata"]["resourceVersion"]}
        self._events[component].record(Event(subject, "Warning" if warns else "Normal", reason, message))


class WorkQueue:
    """As client-go's: a key is worked on by one worker at a time, and again if it was added meanwhile."""

    def __init__(self, program: Program, job: str, sync: Callable[[str], Awaitable[None]]) -> None:
        self._program, self._job, self._sync = program, job, sync
        self._again: dict[str, bool] = {}

    def add(self, key: str) -> None:
        if key not in self._again:
            self._program.tasks.start(self._job, self._work(key))
        self._again[key] = True

    def follow(self, cache: Cache, is_due: Callable[[Json], object]) -> None:
        """Add each object that needs work, now and whenever it changes."""
        listener = partial(self._see, is_due)
        cache.listeners.append(listener)
        for key, one in cache.items.items():
            listener(key, None, one)

    def _see(self, is_due: Callable[[Json], object], key: str, old: Json | None, new: Json | None) -> None:
        if new and is_due(new):
            self.add(key)

    async def _work(self, key: str) -> None:
        backoff = Backoff(1, 300)
        try:
            while self._again[key]:
                try:
                    async with self._program.workers:
                        self._again[key] = False
                        with suppress(NotFoundError):
                            await self._sync(key)
                except (ApiError, TryAgainError) as error:
                    self._again[key] = True
                    if isinstance(error, ApiError):
                        self._program.note(error)
                    await asyncio.sleep(0.5 if isinstance(error, ConflictError) else next(backoff))
        finally:
            del self._again[key]

"""The Secrets and ConfigMaps that a node's pods use: one watch for each, for as long as any pod needs it."""

import asyncio
import time
from collections.abc import Callable, Collection, Iterable
from sys import intern

from hollownode.client.client import Client
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector
from hollownode.kube.paths import field_is
from hollownode.kube.resources import CONFIG_MAPS, SECRETS
from hollownode.simulation.pod.spec import PodSpec, Source
from hollownode.tasks import Tasks

SourceKey = tuple[str, str, str]  # kind, namespace, name
OnLoss = Callable[[list[str]], None]
"""Takes the UIDs of the pods whose next sync will find that an object, or one of its keys, is gone."""
MAX_VALUE = 512  # enough for a variable, and too little for the CA certificate that every pod mounts
IDLE_SECONDS, IDLE_CHECK, WATCH_SECONDS = 300, 60, 1800


class _Watched:
    """One watched Secret or ConfigMap. The names of its keys are kept, and the short values of a ConfigMap."""

    __slots__ = ("immutable", "keys", "on_loss", "read_at", "synced", "task", "users")

    def __init__(self, on_loss: OnLoss) -> None:
        self.on_loss = on_loss
        self.users: dict[str, bool] = {}  # by pod UID: whether that pod rereads it at every sync
        self.keys: dict[str, str | None] | None = None
        self.synced = self.immutable = False
        self.read_at = time.monotonic()
        self.task: asyncio.Task[None] | None = None

    def replace(self, items: list[Encoded]) -> None:
        self.synced = True
        if items:
            self.update(items[0], False)
        else:
            self._set_keys(None)

    def update(self, item: Encoded, deleted: bool) -> None:
        content = item.decode()
        data, binary = content.get("data", ()), content.get("binaryData", ())
        if item.kind == "ConfigMap":
            keys = {key: intern(value) if len(value) <= MAX_VALUE else None for key, value in dict(data).items()}
        else:
            keys, binary = {}, data
        self.immutable = not deleted and content.get("immutable", False)
        self._set_keys(None if deleted else keys | {entry["key"]: None for entry in binary})

    def _set_keys(self, keys: dict[str, str | None] | None) -> None:
        before, self.keys = self.keys, keys
        if before is not None and (keys is None or not set(keys).issuperset(before)):
            self.on_loss([uid for uid, rereads in self.users.items() if rereads])

    def stop(self) -> None:
        if self.task:
            self.task.cancel()
            self.task = None


class SecretAndConfigMapCache:
    """The kubelet's cache of the Secrets and ConfigMaps that its pods refer to."""

    __slots__ = ("_client", "_idle_check", "_on_loss", "_streaming", "_tasks", "_watched")

    def __init__(self, client: Client, tasks: Tasks, streaming: bool, on_loss: OnLoss) -> None:
        self._client, self._tasks, self._streaming, self._on_loss = client, tasks, streaming, on_loss
        self._watched: dict[SourceKey, _Watched] = {}
        self._idle_check: asyncio.Task[None] | None = None

    def acquire(self, pod: PodSpec) -> None:
        for key, rereads in _references(pod):
            if key not in self._watched:
                self._watched[key] = _Watched(self._on_loss)
                self._watch(key)
            users = self._watched[key].users
            users[pod.uid] = rereads or users.get(pod.uid, False)
            if not rereads and (not self._idle_check or self._idle_check.done()):
                self._idle_check = self._tasks.start("idle watch check", self._stop_idle_watches())

    def release(self, pod: PodSpec) -> None:
        for key, watched in list(self._watched.items()):
            if watched.users.pop(pod.uid, None) is not None and not watched.users:
                self._watched.pop(key).stop()

    def registered(self, pod: PodSpec, source: Source) -> bool:
        return (source.kind, pod.namespace, source.name) in self._watched

    def synced(self, pod: PodSpec) -> bool:
        return all(self._watched[key].synced for key, _ in _references(pod) if key in self._watched)

    def lookup(self, pod: PodSpec, source: Source) -> Collection[str] | str | None:
        key = source.kind, pod.namespace, source.name
        if key not in self._watched:  # an ephemeral container can bring new references
            self.acquire(pod)
        watched = self._watched[key]
        watched.read_at = time.monotonic()
        if watched.immutable:
            watched.stop()
        elif not watched.task:
            self._watch(key)
        return (
            watched.keys
            if watched.synced
            else f"failed to sync {source.kind} cache: timed out waiting for the condition"
        )

    def _watch(self, key: SourceKey) -> None:
        (kind, namespace, name), watched = key, self._watched[key]
        resource = (SECRETS if kind == "secret" else CONFIG_MAPS).within(namespace)
        fields = field_is("metadata.name", name)
        reflector = Reflector(
            self._client, resource, watched, fields=fields, min_timeout=WATCH_SECONDS, streaming=self._streaming
        )
        watched.task = self._tasks.start(reflector.job, reflector.run())

    async def _stop_idle_watches(self) -> None:
        """Stop idle watches of objects that only feed environment variables, which are read only at container start."""
        while unread := [one for one in self._watched.values() if not any(one.users.values())]:
            for watched in unread:
                if time.monotonic() - watched.read_at > IDLE_SECONDS:
                    watched.stop()
            await asyncio.sleep(IDLE_CHECK)


def _references(pod: PodSpec) -> Iterable[tuple[SourceKey, bool]]:
    yield from ((("secret", pod.namespace, name), True) for name in pod.pull_secrets)
    yield from (((one.kind, pod.namespace, one.name), True) for volume in pod.volumes for one in volume.sources)
    yield from (((one.kind, pod.namespace, one.name), False) for each in pod.containers for one in each.env_sources)
    yield from (((one.kind, pod.namespace, one.name), False) for one in pod.unmounted_sources)

"""Watches the Leases and replicas that simulated usage depends on.

A node may not read them, so each process watches them once with the fleet's client.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from hollownode.client.client import Client
from hollownode.client.messages import read_string_map
from hollownode.client.protobuf import Encoded
from hollownode.client.reflector import Reflector
from hollownode.kube.paths import field_is
from hollownode.kube.resources import LEASES, PODS
from hollownode.node.shared.crashes import Crashes
from hollownode.simulation.usage.inputs import LEASE, UsageInputKey, UsageInputs, workload_of
from hollownode.tasks import Tasks

log = logging.getLogger(__name__)

GATHER_SECONDS = 0.5
PATIENCE = 30
Listener = Callable[[], None]


class UsageInputWatcher:
    """A watch lasts only while some pod of this process needs it: one for each Lease, and for each namespace's pods."""

    def __init__(self, client: Client, tasks: Tasks, crashes: Crashes) -> None:
        self._client, self._tasks, self._crashes, self.inputs = client, tasks, crashes, UsageInputs()
        self._listeners: dict[UsageInputKey, set[Listener]] = {}
        self._watches: dict[UsageInputKey, tuple[asyncio.Task[None], set[UsageInputKey]]] = {}
        self._due: set[Listener] = set()
        self._telling: asyncio.Task[None] | None = None

    def listen(self, key: UsageInputKey, listener: Listener) -> None:
        self._listeners.setdefault(key, set()).add(listener)
        if (source := _source(key)) not in self._watches:
            watch = self._crashes.restart_on_crash("watch", "for a usage rule", partial(self._watch, source))
            self._watches[source] = self._tasks.start("usage rule watch", watch), set()
        self._watches[source][1].add(key)

    def leave(self, key: UsageInputKey, listener: Listener) -> None:
        self._listeners[key].discard(listener)
        if self._listeners[key]:
            return
        del self._listeners[key]
        task, keys = self._watches[_source(key)]
        keys.remove(key)
        if not keys:
            del self._watches[_source(key)]
            task.cancel()
        if not self._watches and self._telling:
            self._telling.cancel()
            self._telling = None
            self._due.clear()

    async def _watch(self, source: UsageInputKey) -> None:
        store = (_LeaseHolder if source.kind == LEASE else _Replicas)(source, self.inputs, self._changed)
        resource = (LEASES if source.kind == LEASE else PODS).within(source.namespace)
        fields = field_is("metadata.name", source.name) if source.name else ""
        message = "a usage rule needs to list and watch %s in the namespace %s, and cannot; check the fleet's RBAC"
        warning = asyncio.get_running_loop().call_later(
            PATIENCE, log.warning, message, resource.plural, source.namespace
        )
        try:
            await Reflector(self._client, resource, store, fields=fields).run(warning.cancel)
        finally:
            warning.cancel()
            store.replace([])

    def _changed(self, key: UsageInputKey) -> None:
        if listeners := self._listeners.get(key):
            self._due |= listeners
            self._telling = self._telling or self._tasks.start("usage rule loop", self._tell())

    async def _tell(self) -> None:
        """Call the listeners in batches. Many replicas turn ready at once, and each changes the others' load."""
        while self._due:
            await asyncio.sleep(GATHER_SECONDS + len(self._due) / 1000)
            due, self._due = self._due, set()
            for listener in due:
                try:
                    listener()
                except Exception as error:  # the other nodes must still be told
                    self._crashes.report("a usage rule", error)
                await asyncio.sleep(0)
        self._telling = None


def _source(key: UsageInputKey) -> UsageInputKey:
    return key if key.kind == LEASE else UsageInputKey(key.namespace, "", "")


class _LeaseHolder:
    def __init__(self, key: UsageInputKey, inputs: UsageInputs, changed: Callable[[UsageInputKey], None]) -> None:
        self._key, self._holders, self._changed = key, inputs.holders, changed

    def replace(self, items: list[Encoded]) -> None:
        self._hold(items[0].message().spec.holderIdentity if items else "")

    def update(self, item: Encoded, deleted: bool) -> None:
        self.replace([] if deleted else [item])

    def _hold(self, holder: str) -> None:
        if holder != self._holders.pop(self._key, ""):
            self._changed(self._key)
        if holder:
            self._holders[self._key] = holder


class _Replicas:
    """The store for a namespace's pods. A replica counts even if it runs in another process or on a real node."""

    def __init__(self, source: UsageInputKey, inputs: UsageInputs, changed: Callable[[UsageInputKey], None]) -> None:
        self._namespace, self._inputs, self._changed = source.namespace, inputs, changed
        self._workloads: dict[str, UsageInputKey] = {}

    def replace(self, items: list[Encoded]) -> None:
        for item in items:
            self.update(item, False)
        for uid in self._workloads.keys() - {item.metadata.uid for item in items}:
            self._drop(uid)

    def update(self, item: Encoded, deleted: bool) -> None:
        pod = item.message()
        meta = pod.metadata
        owner = next(((one.kind, one.name) for one in meta.ownerReferences if one.controller), ("", ""))
        key = workload_of(self._namespace, meta.name, owner, read_string_map(meta.labels))
        if meta.uid in self._workloads and (deleted or self._workloads[meta.uid] != key):
            self._drop(meta.uid)
        if deleted:
            return
        self._workloads[meta.uid] = key
        ready = any(one.type == "Ready" and one.status == "True" for one in pod.status.conditions)
        ready &= not meta.HasField("deletionTimestamp")
        if self._inputs.see_replica(key, meta.uid, owner[1], meta.creationTimestamp.seconds, ready):
            self._changed(key)

    def _drop(self, uid: str) -> None:
        key = self._workloads.pop(uid)
        self._inputs.drop_replica(key, uid)
        self._changed(key)

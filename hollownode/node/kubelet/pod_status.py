"""One node's writer of pod statuses. It sends each pod's latest status, and completes the deletion of finished pods."""

import asyncio
import copy
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from hollownode.client import protobuf
from hollownode.client.client import STRATEGIC_MERGE, Client, encode_patch
from hollownode.client.protobuf import Encoded
from hollownode.kube.errors import ApiError, ConflictError, ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.patch import diff
from hollownode.kube.resources import PODS
from hollownode.node.shared.context import SharedWatches
from hollownode.simulation.pod.state import TERMINAL, Pod
from hollownode.simulation.pod.status import merged
from hollownode.simulation.timeline import next_tick
from hollownode.tasks import Tasks

TICK_SECONDS = 10
RETRIES, RETRY_SECONDS = 2, 0.2


@dataclass(slots=True)
class TrackedPod:
    """A pod, and what we know of the apiserver's copy."""

    pod: Pod
    pending_since: float | None = field(default_factory=time.monotonic)
    """When the pod was first seen, for the start latency metric. It becomes None once the pod has left Pending."""
    written_version: str = ""
    """The resourceVersion that our last write made."""
    echoes: tuple[str, ...] = ()
    """Those of our last two writes that changed something. The watch's copies of them tell us nothing new."""
    patching: bool = False
    drifted_version: str = ""
    """The resourceVersion of a later copy that needs repair, as when the node controller marks a pod unready."""
    deleted: bool = False
    """Our DELETE went through, so nothing more is written, even if a finalizer keeps the pod."""
    forgotten: bool = False
    retries: int = 0
    volumes: asyncio.Task[None] | None = None
    remount: asyncio.Task[None] | None = None
    mounted: bool = False

    def drop_volumes(self) -> None:
        for task in (self.volumes, self.remount):
            if task:
                task.cancel()
        self.volumes = self.remount = None


class _StatusWrite(NamedTuple):
    """All that is kept while the request is under way, as thousands may be."""

    patch: bytes
    stored_hash: int
    stored_phase: str
    phase: str


class StatusWriter:
    __slots__ = (
        "_client",
        "_due",
        "_later",
        "_light",
        "_node",
        "_origin",
        "_tasks",
        "_ticking",
        "_writing",
        "after_patch",
    )

    def __init__(self, client: Client, tasks: Tasks, node: str, light: SharedWatches | None) -> None:
        self._client, self._tasks, self._node, self._light = client, tasks, node, light
        self._due: dict[str, TrackedPod] = {}
        self._later: dict[str, tuple[TrackedPod, bool]] = {}  # True after a failed write, False for mere drift
        self._writing: asyncio.Task[None] | None = None
        self._ticking: asyncio.Task[None] | None = None
        self._origin = time.monotonic()
        self.after_patch: Callable[[], None] | None = None

    def write(self, tracked: TrackedPod) -> None:
        self._due[tracked.pod.spec.uid] = tracked
        self._writing = self._writing or self._tasks.start("pod status loop", self._drain())

    def compare(self, tracked: TrackedPod, stored: Json) -> None:
        """Compare our status with a copy that someone else wrote. If they differ, the next tick repairs the copy."""
        pod, status = tracked.pod, stored.get("status", {})
        undeleted = pod.finished and pod.spec.deletion_grace is not None and not tracked.deleted
        drifted = "startTime" in pod.status and merged(status, pod) != status
        tracked.drifted_version = stored["metadata"]["resourceVersion"] if drifted or undeleted else ""
        if tracked.drifted_version and pod.spec.uid not in self._later:
            self._postpone(tracked, failed=False)

    def forget(self, uid: str) -> None:
        self._later.pop(uid, None)

    async def flush(self, seconds: float) -> None:
        if self._writing:
            await asyncio.wait([self._writing], timeout=seconds)

    async def wait_for_authorizer(self, tracked: TrackedPod) -> None:
        """Wait for the pod's first status write, which shows that the node authorizer knows of the pod.

        Only then may the node read the pod's Secrets and ConfigMaps.
        """
        await self.flush(1)
        while tracked.retries and not tracked.written_version:
            retries = tracked.retries
            await asyncio.sleep(RETRY_SECONDS)
            await self.flush(1)
            if tracked.retries == retries:
                return

    def _postpone(self, tracked: TrackedPod, *, failed: bool) -> None:
        self._later[tracked.pod.spec.uid] = tracked, failed
        self._ticking = self._ticking or self._tasks.start("pod status tick", self._tick())

    async def _tick(self) -> None:
        await asyncio.sleep(next_tick(time.monotonic(), self._origin, TICK_SECONDS) - time.monotonic())
        later, self._later, self._ticking = self._later, {}, None
        for tracked, failed in later.values():
            if failed or tracked.drifted_version:
                self.write(tracked)

    async def _retry(self, tracked: TrackedPod) -> None:
        """Write again shortly after a 403 or 404: the node authorizer has not seen the pod yet, or the pod is gone.

        A real kubelet tries again with its next write.
        """
        await asyncio.sleep(RETRY_SECONDS)
        self.write(tracked)

    async def _drain(self) -> None:
        try:
            while self._due:
                if self._light:
                    await self._write_in_turn(self._light.status_writes)
                    continue
                # As in a kubelet, statuses are copied when a batch begins, and later ones wait for the next.
                batch, self._due = [(tracked, copy.copy(tracked.pod)) for tracked in self._due.values()], {}
                for tracked, pod in batch:
                    await self._try_write(tracked, pod)
        finally:
            self._writing = None

    async def _write_in_turn(self, turns: asyncio.Semaphore) -> None:
        link = self._client.link
        await link.until_restored()  # a partitioned node must not keep the others waiting
        async with turns:
            if not link.is_cut:
                tracked = self._due.pop(next(iter(self._due)))
                await self._try_write(tracked, copy.copy(tracked.pod))

    async def _try_write(self, tracked: TrackedPod, pod: Pod) -> None:
        self._later.pop(pod.spec.uid, None)
        if tracked.deleted:
            return
        try:
            await self._write(tracked, pod)
        except ApiError as error:
            if isinstance(error, ForbiddenError | NotFoundError) and tracked.retries < RETRIES:
                tracked.retries += 1
                self._tasks.start("pod status retry", self._retry(tracked))
            elif not isinstance(error, NotFoundError) and not tracked.forgotten:
                self._postpone(tracked, failed=True)

    async def _write(self, tracked: TrackedPod, pod: Pod) -> None:
        spec = pod.spec
        path = PODS.within(spec.namespace).named(spec.name)
        encoded = self._light.pods.latest(self._node, spec.api_uid) if self._light else None
        if not encoded or int(encoded.metadata.resourceVersion) < int(tracked.written_version or 0):
            encoded = protobuf.unwrap(await self._client.request("GET", path))
        if not (plan := _plan(encoded, pod)):
            return
        del encoded
        tracked.drifted_version = ""
        tracked.pod.overwrite_stored()
        if plan.patch:
            await self._patch(tracked, f"{path}/status", plan)
        if tracked.pending_since and plan.phase != "Pending":
            if plan.stored_phase == "Pending" and plan.phase == "Running":
                self._client.meter.pod_start.observe(time.monotonic() - tracked.pending_since)
            tracked.pending_since = None
        deleting = tracked.pod.spec.deletion_grace is not None  # deletion may have begun since the pod was copied
        if pod.finished and deleting and plan.phase in TERMINAL:
            try:
                await self._client.delete(path, spec.api_uid)
            except ConflictError:
                return
            tracked.deleted = True

    async def _patch(self, tracked: TrackedPod, path: str, plan: _StatusWrite) -> None:
        tracked.patching = True
        try:
            answer = await self._client.request("PATCH", path, plan.patch, STRATEGIC_MERGE)
        finally:
            tracked.patching = False
        written = protobuf.unwrap(answer).message("PodStatusBytes")
        tracked.written_version = version = written.metadata.resourceVersion
        if hash(written.status) != plan.stored_hash:  # a server that drops our change answers with another's version
            tracked.echoes = *tracked.echoes[-1:], version
        if self.after_patch:
            self.after_patch()


def _plan(encoded: Encoded, pod: Pod) -> _StatusWrite | None:
    """None if a new pod has taken the name."""
    stored = encoded.decode("PodStatusOnly")
    if stored["metadata"]["uid"] != pod.spec.api_uid:
        return None
    status = merged(stored["status"], pod)
    change = diff(stored["status"], status)
    patch = encode_patch({"metadata": {"uid": pod.spec.api_uid}, "status": change}) if change else b""
    stored_hash = hash(encoded.message("PodStatusBytes").status)
    return _StatusWrite(patch, stored_hash, stored["status"].get("phase", ""), status["phase"])

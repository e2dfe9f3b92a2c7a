"""Drives the pod state machine: feeds it the pod watch and the clock, and carries out what it asks for."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from hollownode.client.protobuf import Encoded
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.node.events import Events
from hollownode.node.kubelet.mirror import MirrorPods
from hollownode.node.kubelet.pod_status import StatusWriter, TrackedPod
from hollownode.node.kubelet.resource_claims import ResourceClaims
from hollownode.node.kubelet.status import NodeStatus
from hollownode.node.kubelet.volumes import Volumes
from hollownode.node.running_pods import RunningPods
from hollownode.node.shared.context import FleetContext
from hollownode.simulation.events import Event
from hollownode.simulation.pod.end_time import SIMKUBE_MARK, SIMKUBE_TIMES
from hollownode.simulation.pod.host import (
    Effect,
    EndlessJob,
    Forget,
    Mount,
    PrepareClaims,
    Reprocess,
    Unmount,
    WriteStatus,
)
from hollownode.simulation.pod.inheritance import was_admitted
from hollownode.simulation.pod.manager import PodManager
from hollownode.simulation.pod.planning import is_bare
from hollownode.simulation.pod.spec import MIRROR_ANNOTATION, ContainerSpec, pod_uid
from hollownode.simulation.pod.state import Pod
from hollownode.simulation.timeline import Timer
from hollownode.tasks import Tasks

# A node may read a pod only once the apiserver's node authorizer has seen it, through a watch of its own.
NEW_POD_DELAY = 0.05
ECHO_SECONDS = 0.05
IMAGE_GC_SECONDS = 300


class PodDriver:
    """The store for the kubelet's pod watch. Without `volumes` and `claims`, all of those are ready at once."""

    def __init__(
        self,
        manager: PodManager,
        tasks: Tasks,
        writer: StatusWriter,
        volumes: Volumes | None,
        mirrors: MirrorPods,
        status: NodeStatus,
        events: Events,
        claims: ResourceClaims | None,
        context: FleetContext,
        running: RunningPods | None = None,
    ) -> None:
        self._running = running
        self.manager, self.writer, self.volumes, self.mirrors = manager, writer, volumes, mirrors
        self._tasks, self._status, self._events, self._crashes = tasks, status, events, context.crashes
        self._claims, self._jobs, self._turns = claims, context.jobs, context.turns
        self._tracked: dict[str, TrackedPod] = {}
        self._inbox: list[tuple[Json | Encoded, bool]] = []
        self._held: tuple[Encoded, asyncio.TimerHandle] | None = None
        self._unadmitted: dict[str, Json] = {}  # by UID, while the Node is read anew for them
        self._listed: set[str] | None = None
        self._reading: asyncio.TimerHandle | None = None
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = math.inf
        self._image_gc: Timer | None = None
        self._images_version = 0
        self._paused = False
        self.rebooted_at: float | None = None
        """When the machine lost power, if it did. The containers of the first listed pods count as dead since then."""

    def replace(self, items: list[Encoded]) -> None:
        self._release()
        pods = sorted((item.decode() for item in items), key=lambda pod: pod["metadata"]["creationTimestamp"])
        pods.sort(key=lambda pod: not was_admitted(pod["status"]))  # pods that already run are admitted first
        self._listed = {pod["metadata"]["uid"] for pod in pods}
        self._inbox = [(pod, False) for pod in pods]
        self._read()

    def update(self, item: Encoded, deleted: bool) -> None:
        self._release()
        metadata = item.metadata
        tracked = self._tracked.get(metadata.uid)
        if tracked and tracked.patching and not deleted and metadata.resourceVersion not in tracked.echoes:
            # The watch often brings our own write before its answer, and that copy need not be decoded.
            self._held = item, self._tasks.call_later("pod loop", ECHO_SECONDS, self._release)
            self.writer.after_patch = self._release
        else:
            self._receive(item, deleted, tracked, metadata.resourceVersion)

    def _release(self) -> None:
        if self._held:
            (item, timer), self._held, self.writer.after_patch = self._held, None, None
            timer.cancel()
            metadata = item.metadata
            self._receive(item, False, self._tracked.get(metadata.uid), metadata.resourceVersion)

    def _receive(self, item: Encoded, deleted: bool, tracked: TrackedPod | None, version: str) -> None:
        own_write = tracked and not deleted and version in tracked.echoes
        if (
            tracked
            and own_write
            and not self._inbox
            and not tracked.drifted_version
            and not _gains_end_time(tracked.pod, item)
        ):
            return
        self._inbox.append((item, deleted))
        if not tracked and not self._reading:
            self._reading = self._later(NEW_POD_DELAY, self._read)
        elif not self._reading:
            self._read()

    def pause(self, paused: bool) -> None:
        """While its runtime is down, a kubelet does nothing about pods."""
        if paused != self._paused:
            self._paused = paused
            self._read()

    def close(self) -> None:
        self._paused = True
        self._release()
        for handle in (self._reading, self._alarm):
            if handle:
                handle.cancel()

    @contextmanager
    def acting(self) -> Iterator[PodManager]:
        """Lend the pod manager for a change at the current time, and then carry out the resulting effects."""
        self._advance()
        try:
            yield self.manager
        except Exception as error:
            self._contain(error)
        self._advance()
        self._carry_out()

    def _later(self, seconds: float, work: Callable[[], None]) -> asyncio.TimerHandle:
        """The work may come even after the timer is cancelled, if it is waiting for its turn by then."""
        guarded = partial(self._tasks.call, "pod loop", work)
        return asyncio.get_running_loop().call_later(seconds, self._turns.take, guarded)

    def _contain(self, error: Exception) -> None:
        """Report an error instead of crashing the node, because a restarted kubelet would fail on the same pod."""
        self._crashes.report(f"a pod of node {self._status.machine.name}", error)

    def _advance(self) -> None:
        now, timeline = time.time(), self.manager.host.timeline
        while not self._paused:
            try:
                timeline.advance(now)
                return
            except Exception as error:
                self._contain(error)

    def _read(self) -> None:
        self._reading = None
        if self._paused:
            return
        inbox, listed, self._inbox, self._listed = self._inbox, self._listed, [], None
        with self.acting() as manager:
            if listed is not None:
                self.mirrors.relist()
                self._unadmitted = {uid: pod for uid, pod in self._unadmitted.items() if uid in listed}
                for uid, worker in list(manager.workers.items()):
                    if uid not in listed and not worker.pod.spec.static:
                        manager.remove_pod(uid)
            for pod, deleted in inbox:
                try:
                    self._see(pod.decode() if isinstance(pod, Encoded) else pod, deleted)
                except Exception as error:
                    self._contain(error)
            if self._running and listed is not None:  # a pod may have gone while there was no kubelet
                self._running.keep_only([uid for uid, one in manager.workers.items() if not one.pod.terminated])
            if self.rebooted_at is not None and listed is not None:
                for worker in manager.active():
                    worker.reboot(self.rebooted_at)
                self.rebooted_at = None

    def _see(self, pod: Json, deleted: bool) -> None:
        is_mirror = MIRROR_ANNOTATION in pod["metadata"].get("annotations", {})
        if is_mirror and not self.mirrors.see(pod, deleted, pod_uid(pod) in self.manager.workers):
            return
        uid = pod_uid(pod)
        if deleted:
            self._unadmitted.pop(uid, None)
            self.manager.remove_pod(uid)
        elif uid in self._unadmitted:
            self._unadmitted[uid] = pod
        elif self.manager.wants_fresh_node(pod):
            self._unadmitted[uid] = pod
            self._tasks.start("Node reader", self._admit_on_fresh_node(uid))
        else:
            self._take(pod)

    async def _admit_on_fresh_node(self, uid: str) -> None:
        """The scheduler may have seen a label that our watch of the Node has not yet brought."""
        with suppress(ApiError):
            if self._status.see(node := await self._status.read()):
                self.manager.see_node(node.decode())
        if pod := self._unadmitted.pop(uid, None):
            if self._paused:
                self._inbox.insert(0, (pod, False))
                return
            with self.acting():
                self._take(pod)

    def _take(self, pod: Json) -> None:
        state = self.manager.see_pod(pod).pod
        if state.spec.uid in self._tracked or state.finished:
            self.writer.compare(self._track(state), pod)
        elif was_admitted(pod["status"]):
            self.writer.write(self._track(state))  # an earlier kubelet started this pod, so check its stored status
        else:
            self._track(state)

    def _track(self, pod: Pod) -> TrackedPod:
        if pod.spec.uid not in self._tracked:
            self._tracked[pod.spec.uid] = TrackedPod(pod)
        return self._tracked[pod.spec.uid]

    def _carry_out(self) -> None:
        host = self.manager.host
        effects, host.effects = host.effects, []
        for effect in effects:
            self._apply(effect)
        if host.images.version != self._images_version:
            self._images_version = host.images.version
            self._status.check_images()
            if not self._image_gc:
                self._image_gc = host.timeline.at(host.now + IMAGE_GC_SECONDS, self._collect_images)
        moment = host.timeline.next_moment
        if moment != self._alarm_at and not self._paused:
            if self._alarm:
                self._alarm.cancel()
            delay = min(moment - time.time() + 0.001, 86400)
            self._alarm = self._later(delay, self._on_alarm) if moment < math.inf else None
            self._alarm_at = moment

    def _on_alarm(self) -> None:
        self._alarm_at = -1
        self._advance()
        self._carry_out()

    def _collect_images(self) -> None:
        host = self.manager.host
        enough = self.manager.collect_images()
        self._image_gc = None if enough else host.timeline.at(host.now + IMAGE_GC_SECONDS, self._collect_images)

    def _apply(self, effect: Effect) -> None:
        if isinstance(effect, Event):
            self._events.record(effect)
            return
        uid = effect.pod.spec.uid
        tracked = self._track(effect.pod)
        match effect:
            case WriteStatus():
                self.writer.write(tracked)
            case Mount():
                tracked.volumes = self._tasks.start("volume manager", self._hold_volumes(tracked))
            case Reprocess(pod) if self.volumes:
                if pod.spec.has_claims:
                    self._tasks.start("claim reader", self.volumes.read_claims(pod.spec))
                idle = tracked.mounted and (not tracked.remount or tracked.remount.done())
                if idle and self.volumes.needs_remount(pod.spec):
                    tracked.remount = self._tasks.start("remount", self.volumes.remount(pod.spec))
            case PrepareClaims(pod) if self._claims:
                self._tasks.start("DRA manager", self._prepare(pod, self._claims))
            case PrepareClaims(pod):
                pod.claim_problem = ""
            case EndlessJob(pod, container):
                self._tasks.start("Job check", self._check_job(pod, container))
            case Unmount(pod) if self.volumes and not tracked.mounted and pod.spec.deletion_grace is not None:
                self.volumes.sources.release(pod.spec)  # a mount that never succeeded is retried until the pod is gone
            case Unmount():
                tracked.drop_volumes()
            case Forget():
                tracked.drop_volumes()
                tracked.forgotten = True
                del self._tracked[uid]
                self.writer.forget(uid)
                self._events.correlator.forget(uid)
                if self._running:
                    self._running.forget(uid)

    async def _prepare(self, pod: Pod, claims: ResourceClaims) -> None:
        pod.claim_problem = await claims.prepare(pod.spec)

    async def _check_job(self, pod: Pod, container: ContainerSpec) -> None:
        """Only its Job can say whether a container with no command is a Helm hook."""
        if pod.spec.owner[0] == "Job" and is_bare(container) and await self._jobs.is_hook(pod.spec):
            with self.acting() as manager:
                if worker := manager.workers.get(pod.spec.uid):
                    worker.belongs_to_hook()
        else:
            self._jobs.tell_endless(pod.spec, container)

    async def _hold_volumes(self, tracked: TrackedPod) -> None:
        pod = tracked.pod

        def mounted() -> None:
            tracked.mounted = True
            if pod.finished:
                tracked.drop_volumes()
            with self.acting() as manager:
                if worker := manager.workers.get(pod.spec.uid):
                    worker.mounted()

        if self.volumes:
            await self.writer.wait_for_authorizer(tracked)
            await self.volumes.hold(pod.spec, mounted)
        else:
            tracked.volumes = None
            mounted()


def _gains_end_time(pod: Pod, item: Encoded) -> bool:
    """SimKube's webhook adds the end time to our own write of the Running status, which we would not otherwise read."""
    return SIMKUBE_MARK in item.raw and pod.spec.annotations.keys().isdisjoint(SIMKUBE_TIMES)

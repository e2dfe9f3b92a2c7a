"""Counts what one kubelet has done. What is periodic has no timer: it is worked out when it is read."""

import contextlib
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hollownode.kube.quantity import amount
from hollownode.simulation.pod import resync
from hollownode.simulation.pod.manager import PodManager
from hollownode.simulation.pod.probes import Prober
from hollownode.simulation.pod.spec import Role
from hollownode.simulation.pod.state import FIRST_BACK_OFF, ContainerRun, Pod, PodContainer
from hollownode.simulation.usage import operations
from hollownode.simulation.usage.operations import Operation, plugin_of, storage, timed

_SIGNALS = {"memory": "memory.available", "ephemeral-storage": "nodefs.available", "pids": "pid.available"}
_RESYNC_SECONDS = resync.PERIOD * (1 + resync.JITTER) / 2


@dataclass(slots=True)
class PodTally:
    """How much of a pod's life has been counted."""

    pod: Pod
    admitted_at: float
    last_start: float
    """Of its sandbox or of a container."""
    mounted: bool
    created: bool
    """Its first sync has started a container."""
    running: bool
    absent_images: tuple[str, ...]
    probers: Sequence[Prober] = ()
    resyncs: int = 0
    exec_probes: int = 0
    failed_pulls: dict[str, tuple[float, float]] | None = None
    """By image, when the last counted pull failed and the back-off after it."""


class Activity:
    """It goes by the pods' clock, so advance that before reading."""

    __slots__ = ("_counts", "_manager", "_pods", "evictions", "failed_pulls", "started_at")

    def __init__(self, manager: PodManager) -> None:
        self._manager, self.started_at = manager, manager.host.now
        self._pods: dict[str, PodTally] = {}
        self._counts: dict[Operation, int] = {}
        self.evictions: dict[str, int] = {}
        """By signal."""
        self.failed_pulls = 0
        """As of the last call of `operations`."""

    @property
    def uptime(self) -> float:
        return self._manager.host.now - self.started_at

    def pods(self) -> Iterator[tuple[Pod, bool]]:
        """Each admitted pod that has not ended, and whether its volumes are mounted."""
        return ((one.pod, one.mounted or one.pod.sandbox_from < math.inf) for one in self._pods.values())

    def probers(self) -> Iterator[tuple[Pod, Prober]]:
        for tally in self._pods.values():
            yield from ((tally.pod, prober) for prober in tally.probers)

    def operations(self) -> Counter[Operation]:
        for tally in self._pods.values():
            self._catch_up(tally)
        counts = Counter(self._counts)
        counts.update({operation: 1 + int(self.uptime / period) for operation, period in operations.ROUTINE.items()})
        return counts

    def see(self, pod: Pod) -> None:
        """Call this when the pod is admitted, when one of its containers starts, and when it has ended."""
        if not (tally := self._pods.get(pod.spec.uid)):
            if pod.terminated:
                return
            tally = self._pods[pod.spec.uid] = self._admit(pod)
        if worker := self._manager.workers.get(pod.spec.uid):
            tally.probers = worker.probers or tally.probers
        self._count_starts(tally)
        if pod.terminated:
            self._end(self._pods.pop(pod.spec.uid))

    def _count(self, *done: Operation, times: int = 1) -> None:
        for operation in done if times else ():
            self._counts[operation] = self._counts.get(operation, 0) + times

    def _admit(self, pod: Pod) -> PodTally:
        """What an earlier kubelet did for the pod is not counted again."""
        host, absent = self._manager.host, []
        if not (begun := any(container.runs for container in pod.containers.values())):
            self._count(*operations.ADMISSION)
        for container in pod.spec.containers:
            with contextlib.suppress(ValueError):  # an invalid name is never pulled
                if not host.images.find(container.image):
                    absent.append(container.image)
        return PodTally(pod, host.now, host.now, begun, begun, _all_started(pod), tuple(absent))

    def _count_starts(self, tally: PodTally) -> None:
        host, pod, counted = self._manager.host, tally.pod, tally.last_start
        if counted < pod.sandbox_from < math.inf:
            tally.last_start = pod.sandbox_from
            self._count(*operations.SANDBOX_START)
            for plugin in () if tally.mounted else map(plugin_of, pod.spec.volumes):
                self._count(storage("verify_controller_attached_volume", plugin), storage("volume_mount", plugin))
            tally.mounted = True
        for container in pod.containers.values():
            if (run := container.run) and run.started_at > counted:
                tally.last_start = max(tally.last_start, run.started_at)
                self._count_run(tally, container, run)
        if not tally.running and _all_started(pod):
            tally.running = True
            seen = host.now if host.kubelet.relists_on_demand else host.next_relist(host.now)
            self._count(timed("pod start", seen - tally.admitted_at))

    def _count_run(self, tally: PodTally, container: PodContainer, run: ContainerRun) -> None:
        self._count(*operations.CONTAINER_START)
        if run.attempt > 1:  # a kubelet keeps one dead container
            self._count(operations.CONTAINER_REMOVAL)
        absent = run.requested_image in tally.absent_images
        if absent or container.spec.pull_policy == "Always":
            tally.absent_images = tuple(image for image in tally.absent_images if image != run.requested_image)
            self._count(self._pull(run.image.size if absent else 0))
        if not tally.created:
            tally.created = True
            self._count(timed("worker", run.started_at - tally.admitted_at, "create"))

    def _pull(self, size: int) -> Operation:
        settings = self._manager.host.machine.profile.kubelet
        seconds = settings.image_pull_latency + size / amount("bytes", settings.image_pull_bandwidth)
        return timed("runtime", seconds, "pull_image")

    def _catch_up(self, tally: PodTally) -> None:
        if resyncs := int((self._manager.host.now - tally.admitted_at) / _RESYNC_SECONDS) - tally.resyncs:
            tally.resyncs += resyncs
            plugins = map(plugin_of, tally.pod.spec.volumes if tally.mounted else ())
            remounts = (storage("volume_mount", plugin) for plugin in plugins if plugin in operations.REMOUNTED)
            self._count(operations.SYNC, *remounts, times=resyncs)
        exec_probes = sum(sum(prober.counts()) for prober in tally.probers if prober.is_exec)
        self._count(operations.EXEC_PROBE, times=exec_probes - tally.exec_probes)
        tally.exec_probes = exec_probes
        for image, (backoff, _) in (tally.pod.failed_pulls or {}).items():
            tally.failed_pulls = tally.failed_pulls or {}
            failed_at, delay = tally.failed_pulls.get(image, (-math.inf, FIRST_BACK_OFF / 2))
            if backoff.updated > failed_at:  # each failure doubles the back-off, until that is at its longest
                failures = max(1, math.ceil(math.log2(backoff.delay / delay)))
                tally.failed_pulls[image] = backoff.updated, backoff.delay
                self.failed_pulls += failures
                self._count(self._pull(0), times=failures)

    def _end(self, tally: PodTally) -> None:
        pod = tally.pod
        self._catch_up(tally)
        self._count(*operations.TERMINATION, *(operations.SANDBOX_STOP if tally.mounted else ()))
        for plugin in map(plugin_of, pod.spec.volumes if tally.mounted else ()):
            self._count(storage("volume_unmount", plugin))
        self._count(operations.CONTAINER_REMOVAL, times=sum(len(one.runs) for one in pod.containers.values()))
        if pod.failure or pod.spec.deletion_grace is not None:
            stopped = sum(bool(one.run) for one in pod.of_role(Role.MAIN, Role.SIDECAR))
            self._count(*operations.CONTAINER_STOP, times=stopped)
        if pod.failure and pod.failure.reason == "Evicted":
            for resource, signal in _SIGNALS.items():
                if f"low on resource: {resource}." in pod.failure.message:
                    self.evictions[signal] = self.evictions.get(signal, 0) + 1


def _all_started(pod: Pod) -> bool:
    return all(container.runs for container in pod.containers.values() if container.spec.role is Role.MAIN)

"""Pod start-up as Kubernetes' SLO has it: of schedulable, stateless pods, less image pulls and init containers."""

import re
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from hollownode.client.messages import read_string_map
from hollownode.client.protobuf import Encoded
from hollownode.kube.objects import Json
from hollownode.kube.quantity import parse_duration

STUCK_SECONDS = 30
"""A pod that has not started counts with the time that it has waited, once that is this long."""
_WAITED = re.compile(r"\(((?:\d{1,9}(?:\.\d{1,9})?(?:ms|[hms])){1,3}) including waiting\)")
_NO_IMAGE = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")
_NOT_SCHEDULABLE = ("Unschedulable", "SchedulingGated")


class PodStart(NamedTuple):
    created: float
    seconds: float
    stuck: bool


class ImagePulls:
    """The store of a watch of Pulling and Pulled events."""

    def __init__(self) -> None:
        self.seconds: defaultdict[str, dict[str, float]] = defaultdict(dict)
        """Of each container's first pull, by the pod's UID and then by the container's field path."""
        self._begun: defaultdict[str, set[str]] = defaultdict(set)

    def is_pulling(self, uid: str) -> bool:
        return bool(self._begun.get(uid, set()) - self.seconds.get(uid, {}).keys())

    def replace(self, items: list[Encoded]) -> None:
        """Pulls that ended before the watch are of pods that are not timed."""

    def update(self, item: Encoded, deleted: bool) -> None:
        event = item.message()
        pod = event.involvedObject
        if not deleted and event.reason == "Pulling":
            self._begun[pod.uid].add(pod.fieldPath)
        elif not deleted and (waited := _WAITED.search(event.message)):
            self.seconds[pod.uid].setdefault(pod.fieldPath, parse_duration(waited[1]))


class SloStartups:
    """The store of a watch of all pods. A pod with init containers counts as started when the first of them is."""

    def __init__(self, is_judged: Callable[[Json], bool], clock: Callable[[], float] = time.monotonic) -> None:
        self._is_judged, self._clock, self.pulls = is_judged, clock, ImagePulls()
        self._known: set[str] = set()
        self._has_listed = False
        self._created: dict[str, float] = {}
        self._ended: list[tuple[str, str, PodStart]] = []  # the UID, and the start of its pulls' field paths

    def forget(self) -> None:
        """No pod that exists by now is timed."""
        self._created, self._ended = {}, []

    def is_settled(self, moment: float) -> bool:
        """Whether each pod that was created by then has started, or counts as stuck."""
        return not any(self._clock() - STUCK_SECONDS <= created <= moment for created in self._created.values())

    def replace(self, items: list[Encoded]) -> None:
        """A pod that is still pending after a break in the watch is timed on. The others' times cannot be known."""
        phases = {pod.metadata.uid: pod.status.phase for pod in (item.message("PodStatusOnly") for item in items)}
        new = {uid for uid in phases.keys() - self._known if self._has_listed and phases[uid] == "Pending"}
        self._known, self._has_listed = phases.keys() - new, True
        self._created = {uid: at for uid, at in self._created.items() if phases.get(uid) == "Pending"}
        for item in items:
            if item.metadata.uid in new:
                self.update(item, False)

    def update(self, item: Encoded, deleted: bool) -> None:
        now, uid = self._clock(), item.metadata.uid
        if uid not in self._known:
            self._known.add(uid)
            self._created[uid] = now
        if deleted:
            self._known.discard(uid)
        if uid not in self._created:
            return
        pod, start = item.message(), PodStart(self._created[uid], now - self._created[uid], stuck=False)
        first_init = f"spec.initContainers{{{pod.spec.initContainers[0].name}}}" if pod.spec.initContainers else ""
        if _is_outside_slo(pod) or not self._is_judged(read_string_map(pod.metadata.labels)):
            pass
        elif _has_started(pod):
            self._ended.append((uid, first_init, start))
        elif not deleted and pod.status.phase == "Pending":
            return
        elif start.seconds > STUCK_SECONDS:
            self._ended.append((uid, first_init, start._replace(stuck=True)))
        del self._created[uid]

    def timed(self) -> list[PodStart]:
        """Pulls are taken off only now, since a pull's event may arrive after its pod runs."""
        now, starts = self._clock(), []
        waiting = [(uid, "", PodStart(at, now - at, stuck=True)) for uid, at in self._created.items()]
        for uid, prefix, start in self._ended + [each for each in waiting if each[2].seconds > STUCK_SECONDS]:
            if start.stuck and self.pulls.is_pulling(uid):
                continue
            pulls = sum(each for path, each in self.pulls.seconds.get(uid, {}).items() if path.startswith(prefix))
            starts.append(start._replace(seconds=max(0, start.seconds - pulls)))
        return starts


def _has_started(pod: Any) -> bool:
    states = [each.state for each in pod.status.initContainerStatuses]
    ran = any(state.HasField("running") or state.HasField("terminated") for state in states)
    return ran or pod.status.phase in ("Running", "Succeeded")


def _is_outside_slo(pod: Any) -> bool:
    sources, status = [volume.source for volume in pod.spec.volumes], pod.status
    containers = (*status.initContainerStatuses, *status.containerStatuses)
    return (
        any(source.HasField("persistentVolumeClaim") or source.HasField("ephemeral") for source in sources)
        or any(each.type == "PodScheduled" and each.reason in _NOT_SCHEDULABLE for each in status.conditions)
        or any(each.state.waiting.reason in _NO_IMAGE for each in containers)
    )

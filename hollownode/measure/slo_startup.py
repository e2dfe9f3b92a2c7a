"""Pod start-up as Kubernetes' SLO has it: of schedulable, stateless pods, less image pulls and init containers."""

import re
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from hollownode.client.protobuf import Encoded
from hollownode.kube.quantity import parse_duration

STUCK_SECONDS = 30
"""A pod that has waited this long counts with that time. One that has waited less may only be pulling its image."""
_WAITED = re.compile(r"\(((?:\d{1,9}(?:\.\d{1,9})?(?:ms|[hms])){1,3}) including waiting\)")
_NO_IMAGE = ("ErrImagePull", "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull")
_NOT_SCHEDULABLE = ("Unschedulable", "SchedulingGated")


class PodStart(NamedTuple):
    at: float
    seconds: float
    stuck: bool


class ImagePulls:
    """The store of a watch of Pulled events."""

    def __init__(self) -> None:
        self.seconds: defaultdict[str, dict[str, float]] = defaultdict(dict)
        """Of each container's first pull, by the pod's UID and then by the container's field path."""

    def replace(self, items: list[Encoded]) -> None:
        """Pulls that ended before the watch are of pods that are not timed."""

    def update(self, item: Encoded, deleted: bool) -> None:
        event = item.message()
        if not deleted and (waited := _WAITED.search(event.message)):
            pod = event.involvedObject
            self.seconds[pod.uid].setdefault(pod.fieldPath, parse_duration(waited[1]))


class SloStartups:
    """The store of a watch of all pods. A pod with init containers counts as started when the first of them is."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self.pulls = clock, ImagePulls()
        self._known: set[str] = set()
        self._created: dict[str, float] = {}
        self._ended: list[tuple[str, str, PodStart]] = []  # the UID, and the start of its pulls' field paths

    def is_settled(self, moment: float) -> bool:
        """Whether each pod that was created by then has started, or counts as stuck."""
        return not any(self._clock() - STUCK_SECONDS <= created <= moment for created in self._created.values())

    def replace(self, items: list[Encoded]) -> None:
        """A pod that is still pending after a break in the watch keeps its time. The others' cannot be known."""
        phases = {pod.metadata.uid: pod.status.phase for pod in (item.message("PodStatusOnly") for item in items)}
        self._known = set(phases)
        self._created = {uid: at for uid, at in self._created.items() if phases.get(uid) == "Pending"}

    def update(self, item: Encoded, deleted: bool) -> None:
        now, uid = self._clock(), item.metadata.uid
        if uid not in self._known:
            self._known.add(uid)
            self._created[uid] = now
        if deleted:
            self._known.discard(uid)
        if uid not in self._created:
            return
        pod, seconds = item.message(), now - self._created[uid]
        first_init = f"spec.initContainers{{{pod.spec.initContainers[0].name}}}" if pod.spec.initContainers else ""
        if _is_outside_slo(pod):
            pass
        elif _has_started(pod):
            self._ended.append((uid, first_init, PodStart(now, seconds, stuck=False)))
        elif not deleted and pod.status.phase == "Pending":
            return
        elif seconds > STUCK_SECONDS:
            self._ended.append((uid, first_init, PodStart(now, seconds, stuck=True)))
        del self._created[uid]

    def timed(self) -> list[PodStart]:
        """Pulls are taken off only now, since a pull's event may arrive after its pod runs."""
        now, starts = self._clock(), []
        waiting = [(uid, "", PodStart(now, now - at, stuck=True)) for uid, at in self._created.items()]
        for uid, prefix, start in self._ended + [each for each in waiting if each[2].seconds > STUCK_SECONDS]:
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

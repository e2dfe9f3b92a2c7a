"""Pod start-up latency, timed by when a watch shows each step. An object's own timestamps are whole seconds."""

import time
from collections.abc import Callable

from hollownode.client.protobuf import Encoded

WHOLE, SCHEDULING, STARTING = "created to running", "created to scheduled", "scheduled to running"


class Startups:
    """Times pod start-ups. It acts as the store of a reflector that watches all pods."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._known: set[str] = set()
        self._running: set[str] = set()
        self._created: dict[str, float] = {}
        self._scheduled: dict[str, float] = {}
        self.samples: dict[str, list[float]] = {WHOLE: [], SCHEDULING: [], STARTING: []}
        self.most_running = self.lists = 0

    @property
    def running(self) -> int:
        return len(self._running)

    @property
    def waiting(self) -> int:
        return len(self._created)

    def replace(self, items: list[Encoded]) -> None:
        """Start again from a full list. Changes missed by the watch cannot be timed, so listed pods are left out."""
        pods = [item.message("PodStatusOnly") for item in items]
        self._known = {pod.metadata.uid for pod in pods}
        self._running = {pod.metadata.uid for pod in pods if pod.status.phase == "Running"}
        self._created, self._scheduled = {}, {}
        self.most_running = max(self.most_running, self.running)
        self.lists += 1

    def update(self, item: Encoded, deleted: bool) -> None:
        now, pod = self._clock(), item.message()
        uid, phase = pod.metadata.uid, None if deleted else pod.status.phase
        if uid not in self._known:
            self._known.add(uid)
            self._created[uid] = now
        if uid in self._created and pod.spec.nodeName:
            self._scheduled.setdefault(uid, now)
        if phase != "Pending" and uid in self._created:
            created, scheduled = self._created.pop(uid), self._scheduled.pop(uid, now)
            if phase == "Running":
                self.samples[WHOLE].append(now - created)
                self.samples[SCHEDULING].append(scheduled - created)
                self.samples[STARTING].append(now - scheduled)
        if phase == "Running":
            self._running.add(uid)
            self.most_running = max(self.most_running, self.running)
        else:
            self._running.discard(uid)
        if deleted:
            self._known.discard(uid)

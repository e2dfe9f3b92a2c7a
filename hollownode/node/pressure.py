"""Node pressure: its conditions, and the evictions that follow."""

from collections.abc import Collection

from hollownode.model.faults import PRESSURES
from hollownode.model.pod.eviction import evict_one
from hollownode.model.timeline import Timer
from hollownode.node.kubelet import Kubelet

MONITOR_SECONDS = 10


class Pressure:
    __slots__ = ("_kinds", "_kubelet", "_timer")

    def __init__(self, kubelet: Kubelet) -> None:
        self._kubelet = kubelet
        self._kinds: list[str] = []
        self._timer: Timer | None = None

    def afflict(self, faults: Collection[str]) -> None:
        kinds, status = [kind for kind in PRESSURES if kind in faults], self._kubelet.status
        if kinds == self._kinds:
            return
        self._kinds = kinds
        for kind, condition in PRESSURES.items():
            status.overrides.pop(condition.type, None)
            if kind in kinds:
                status.overrides[condition.type] = condition
        status.touch()
        with self._kubelet.pods.acting() as manager:
            manager.admission.pressures = [PRESSURES[kind].type for kind in kinds]
            if not self._timer:
                self._timer = manager.host.timeline.at(manager.host.now + MONITOR_SECONDS, self._evict)

    def _evict(self) -> None:
        manager, self._timer = self._kubelet.pods.manager, None
        if self._kinds:
            evict_one(manager, self._kinds[0])
            self._timer = manager.host.timeline.at(manager.host.now + MONITOR_SECONDS, self._evict)

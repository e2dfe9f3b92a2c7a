"""Node pressure, from a fault or from what the pods use: its conditions, and the evictions that follow."""

import math
from collections.abc import Collection

from hollownode.node.kubelet.kubelet import Kubelet
from hollownode.simulation.faults import PRESSURES
from hollownode.simulation.pod.eviction import evict_one
from hollownode.simulation.timeline import Timer, next_tick
from hollownode.simulation.usage.memory import MONITOR_SECONDS, evict_for_memory, next_possible_eviction, spare

MEMORY = "memory-pressure"


class EvictionManager:
    """The eviction manager. A real one checks every ten seconds; this one skips checks that could find nothing."""

    __slots__ = ("_faults", "_kubelet", "_look_at", "_memory_low_until", "_timer")

    def __init__(self, kubelet: Kubelet) -> None:
        self._kubelet = kubelet
        self._faults: list[str] = []
        self._memory_low_until = 0.0
        self._timer: Timer | None = None
        self._look_at = math.inf
        kubelet.usage.on_memory_change = self._look_soon

    def apply_faults(self, faults: Collection[str]) -> None:
        if (kinds := [kind for kind in PRESSURES if kind in faults]) != self._faults:
            self._faults = kinds
            with self._kubelet.pods.acting() as manager:
                self._publish()
                self._look_by(manager.host.now + MONITOR_SECONDS)

    def _look_soon(self) -> None:
        host = self._kubelet.pods.manager.host
        self._look_by(next_tick(host.now, host.relist_origin, MONITOR_SECONDS))

    def _look_by(self, moment: float) -> None:
        if moment < self._look_at:
            if self._timer:
                self._timer.cancel()
            self._look_at, self._timer = moment, self._kubelet.pods.manager.host.timeline.at(moment, self._look)

    def _look(self) -> None:
        manager, usage = self._kubelet.pods.manager, self._kubelet.usage.node
        now, self._look_at = manager.host.now, math.inf
        if low := spare(usage, now) < 0:
            settings = manager.host.machine.profile.kubelet
            self._memory_low_until = now + max(settings.eviction_pressure_transition_period, MONITOR_SECONDS / 2)
        self._publish()
        if low or MEMORY in self._faults:
            evict_for_memory(usage, now)
        elif self._faults:
            evict_one(manager, self._faults[0])
        self._look_by(now + MONITOR_SECONDS if manager.admission.pressures else next_possible_eviction(usage, now))

    def _publish(self) -> None:
        manager, status = self._kubelet.pods.manager, self._kubelet.status
        kinds = {*self._faults, *([MEMORY] if manager.host.now < self._memory_low_until else [])}
        conditions = {condition.type: condition for kind, condition in PRESSURES.items() if kind in kinds}
        if list(conditions) != list(manager.admission.pressures):
            manager.admission.pressures = list(conditions)
            for condition in PRESSURES.values():
                status.overrides.pop(condition.type, None)
            status.overrides.update(conditions)
            status.touch()

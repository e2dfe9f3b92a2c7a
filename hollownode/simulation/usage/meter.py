"""The usage of one run of a container."""

import math
import zlib

from hollownode.kube.quantity import PAGE, amount
from hollownode.profile.usage import Curve
from hollownode.simulation.pod.state import ContainerRun, PodContainer
from hollownode.simulation.timeline import Timer
from hollownode.simulation.usage.inputs import ReplicaRole
from hollownode.simulation.usage.signal import Signal, shape_of

# No figure is ever zero: metrics-server would drop the whole pod.
START_CPU_SECONDS, LEAST_MEMORY = 0.012, 512 * 1024
THROTTLING_STEP, MOST_STEPS = 2, 64
"""Demand is compared with the CPU limit every so many seconds, or at so many moments of a long span."""

_USUAL = {"cpu": Curve.parse("20%, noise 25%"), "memory": Curve.parse("50%, noise 2%")}
_USUAL_WITHOUT_REQUEST = {"cpu": Curve.parse("1m, noise 25%"), "memory": Curve.parse("4Mi, noise 2%")}
_ASSUMED_REQUEST = {"cpu": 0.1, "memory": 200 * 2**20}  # as the scheduler scores a container that has none


class ContainerMeter:
    __slots__ = (
        "_accrued_at",
        "_may_throttle",
        "_node_cores",
        "container",
        "cpu",
        "cpu_limit",
        "cpu_request",
        "cpu_seconds",
        "limited_seconds",
        "memory",
        "oom_timer",
        "owed",
        "run",
        "throttled_seconds",
        "withheld",
    )

    def __init__(
        self,
        container: PodContainer,
        run: ContainerRun,
        role: ReplicaRole,
        since: float,
        cpu_seconds: float,
        node_cores: float,
    ) -> None:
        self._node_cores = node_cores
        self.container, self.run, self.cpu_seconds, self._accrued_at = container, run, cpu_seconds, since
        self.owed = 0.0
        """The CPU seconds that the container has demanded and the node has not yet granted."""
        self.limited_seconds = self.throttled_seconds = self.withheld = 0.0
        """For how long it has had a CPU limit and has wanted more than that, and the CPU seconds that it lost so."""
        self.oom_timer: Timer | None = None
        self._read(role, run.started_at, None, None)

    def replan(self, role: ReplicaRole, now: float) -> None:
        """Rebuild the usage signals after a change in the container's resources, behaviour or `ReplicaRole`."""
        self.accrue(now)
        self._read(role, now, self.cpu, self.memory)

    def accrue(self, now: float) -> None:
        if now > self._accrued_at:
            begin, end = self._accrued_at, min(now, self.run.finished_at)
            self.owed += self.cpu.area(begin, end)
            if self.cpu_limit and end > begin:
                self.limited_seconds += end - begin
                if self._may_throttle:
                    self._throttle(begin, end)
            self._accrued_at = now

    def working_set(self, now: float) -> int:
        wanted = max(self.memory.wanted(now), LEAST_MEMORY)
        return int(min(wanted, self.memory.limit, 2**60)) // PAGE * PAGE

    def given(self, side: str, resource: str) -> float:
        """Its request or limit in cores or bytes; 0 if it has none."""
        text = self.run.resources.get(side, {}).get(resource)
        return amount(resource, text) / (1000 if resource == "cpu" else 1) if text else 0

    def _throttle(self, begin: float, end: float) -> None:
        steps = min(math.ceil((end - begin) / THROTTLING_STEP), MOST_STEPS)
        seconds = (end - begin) / steps
        for step in range(steps):
            if (excess := min(self.cpu.wanted(begin + (step + 0.5) * seconds), self._node_cores) - self.cpu_limit) > 0:
                self.throttled_seconds += seconds
                self.withheld += excess * seconds

    def _read(self, role: ReplicaRole, now: float, cpu: Signal | None, memory: Signal | None) -> None:
        behaviour, leads = self.container.behaviour, role.leads
        self.cpu_request, self.cpu_limit = self.given("requests", "cpu"), self.given("limits", "cpu")
        cpu_curve = (behaviour.leader_cpu_usage if leads else None) or behaviour.cpu_usage
        memory_curve = (behaviour.leader_memory_usage if leads else None) or behaviour.memory_usage
        self.cpu = self._signal("cpu", cpu_curve, role, now, cpu)
        self.cpu.limit = min(self.cpu.limit, self._node_cores)
        self._may_throttle = bool(self.cpu_limit) and self.cpu.may_pass(self.cpu_limit, now) < math.inf
        self.memory = self._signal("memory", memory_curve, role, now, memory)

    def _signal(
        self, resource: str, curve: Curve | None, role: ReplicaRole, now: float, before: Signal | None
    ) -> Signal:
        request = self.given("requests", resource)
        curve = curve or (_USUAL if request else _USUAL_WITHOUT_REQUEST)[resource]
        origin = before.origin if before and before.curve == curve else now
        return Signal(
            curve,
            shape_of(curve, request or _ASSUMED_REQUEST[resource]),
            role.since if curve.shared and role.since is not None else origin,
            role.share if curve.shared else 1,
            self.given("limits", resource) or math.inf,
            zlib.crc32(f"{self.run.id}/{resource}".encode()) / 1e6,
        )


def sets_memory(container: PodContainer) -> bool:
    """Only configured memory usage can cause an OOM kill or eviction, so default usage never disturbs a test."""
    return bool(container.behaviour.memory_usage or container.behaviour.leader_memory_usage)


def sets_usage(container: PodContainer) -> bool:
    return sets_memory(container) or bool(container.behaviour.cpu_usage or container.behaviour.leader_cpu_usage)

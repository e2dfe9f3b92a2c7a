"""The usage of one node's pods and system. Metering starts only when usage is read or a pod configures its own."""

import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from hollownode.kube.quantity import PAGE, amount
from hollownode.profile.usage import Curve
from hollownode.simulation.pod.manager import PodManager
from hollownode.simulation.pod.state import Pod
from hollownode.simulation.usage.inputs import UsageInputs
from hollownode.simulation.usage.meter import START_CPU_SECONDS, ContainerMeter, sets_memory, sets_usage
from hollownode.simulation.usage.signal import Signal, shape_of

BOOT_CPU_SECONDS = 20.0
_SYSTEM = Curve.parse("100%, noise 25%")


@dataclass(slots=True)
class PodMeter:
    pod: Pod
    cpu_seconds: float = 0
    """This includes the CPU time of containers that have ended."""
    meters: dict[str, ContainerMeter] = field(default_factory=dict)

    def working_set(self, now: float) -> int:
        return sum(meter.working_set(now) for meter in self.meters.values())


class Counters(NamedTuple):
    """The CPU counters that survive a kubelet restart, as the kernel's do."""

    booted_at: float
    read_at: float
    node: float
    system: float
    by_id: dict[str, float]
    """CPU seconds by pod UID and by container ID."""


class NodeUsage:
    __slots__ = (
        "_carried",
        "_inputs",
        "_settled_at",
        "booted_at",
        "cpu_seconds",
        "manager",
        "metering",
        "pods",
        "system_cpu_seconds",
    )

    def __init__(self, manager: PodManager, inputs: UsageInputs, carried: Counters | None = None) -> None:
        now = manager.host.now
        self.manager, self._inputs, self._carried = manager, inputs, carried
        start = carried or Counters(now, now, BOOT_CPU_SECONDS, BOOT_CPU_SECONDS, {})
        self.booted_at, self._settled_at, self.cpu_seconds, self.system_cpu_seconds, _ = start
        self.pods: dict[str, PodMeter] = {}
        self.metering = False

    def see(self, pod: Pod) -> None:
        """Update the pod's meters after a container started, ended or changed, or the pod's `ReplicaRole` changed."""
        now = max(self.manager.host.now, self._settled_at)
        if self.metering:
            self._meter(pod, now)
        elif any(map(sets_usage, pod.containers.values())):
            self.settle(now)

    def settle(self, now: float) -> None:
        """Bring every CPU counter up to the present, and forget the containers that have ended."""
        if not self.metering:
            self.metering = True
            for worker in self.manager.workers.values():
                self._meter(worker.pod, now)
        if (seconds := now - self._settled_at) > 0:
            system = self._system().area(self._settled_at, now)
            owners = [(one, meter) for one in self.pods.values() for meter in one.meters.values()]
            for _, meter in owners:
                meter.accrue(now)
            meters, room = [meter for _, meter in owners], self.capacity("cpu") * seconds - system
            grants = _share_out([meter.owed for meter in meters], meters, seconds, room)
            for (one, meter), granted in zip(owners, grants, strict=True):
                self._grant(one, meter, granted)
            self.cpu_seconds += system
            self.system_cpu_seconds += system
            self._settled_at = now
        for one in self.pods.values():
            for name in [name for name, meter in one.meters.items() if meter.run.finished_at <= now]:
                if timer := one.meters.pop(name).oom_timer:
                    timer.cancel()

    def counters(self, now: float) -> Counters | None:
        if not self.metering:
            return self._carried
        self.settle(now)
        by_id = {uid: one.cpu_seconds for uid, one in self.pods.items()}
        by_id |= {meter.run.id: meter.cpu_seconds for meter in self.meters()}
        return Counters(self.booted_at, now, self.cpu_seconds, self.system_cpu_seconds, by_id)

    def meters(self) -> Iterator[ContainerMeter]:
        return (meter for one in self.pods.values() for meter in one.meters.values())

    def capacity(self, resource: str) -> float:
        return amount(resource, self.manager.host.machine.capacity.get(resource, "0")) / _unit(resource)

    def system_use(self, resource: str) -> float:
        text = getattr(self.manager.host.machine.profile.system_usage, resource)
        return min(amount(resource, text) / _unit(resource), self.capacity(resource))

    def cores(self, now: float) -> tuple[float, dict[str, float]]:
        """The present rate of the system, and of each container by its id."""
        meters, system = list(self.meters()), self._system().at(now)
        rates = _share_out([meter.cpu.at(now) for meter in meters], meters, 1, self.capacity("cpu") - system)
        return system, {meter.run.id: rate for meter, rate in zip(meters, rates, strict=True)}

    def working_set(self, of_pods: int) -> int:
        return int(min(of_pods + self.system_use("memory"), self.capacity("memory"))) // PAGE * PAGE

    def _system(self) -> Signal:
        phase = zlib.crc32(self.manager.host.machine.name.encode()) / 1e6
        return Signal(_SYSTEM, shape_of(_SYSTEM, self.system_use("cpu")), 0, 1, self.capacity("cpu"), phase)

    def _meter(self, pod: Pod, now: float) -> None:
        uid, carried = pod.spec.uid, self._carried.by_id if self._carried else {}
        one = self.pods.get(uid)
        if one and (pod.terminated or any(meter.run.finished_at <= now for meter in one.meters.values())):
            self.settle(now)
        if pod.terminated:
            self.pods.pop(uid, None)
            return
        for name, container in pod.containers.items():
            if not (run := container.running(now)):
                continue
            one = one or self.pods.setdefault(uid, PodMeter(pod, carried.pop(uid, 0)))
            role = self._inputs.role(pod.spec, container.behaviour, self.manager.host.machine.name)
            if meter := one.meters.get(name):
                meter.replan(role, now)
            else:
                known = self._carried and run.id in carried
                since = self._carried.read_at if self._carried and known else run.started_at
                meter = ContainerMeter(container, run, role, since, carried.pop(run.id, 0), self.capacity("cpu"))
                one.meters[name] = meter
                meter.accrue(now)  # CPU time from before the meter existed is granted in full
                self._grant(one, meter, meter.owed + (0 if known else START_CPU_SECONDS))
            self._watch_limit(uid, meter, now)

    def _grant(self, one: PodMeter, meter: ContainerMeter, seconds: float) -> None:
        meter.owed = 0
        meter.cpu_seconds += seconds
        one.cpu_seconds += seconds
        self.cpu_seconds += seconds

    def _watch_limit(self, uid: str, meter: ContainerMeter, after: float) -> None:
        if meter.oom_timer:
            meter.oom_timer.cancel()
        if meter.memory.limit < math.inf and sets_memory(meter.container):
            moment = meter.memory.may_pass(meter.memory.limit + 1, after) + 0.001
            meter.oom_timer = self.manager.host.timeline.at(moment, partial(self._check_limit, uid, meter))

    def _check_limit(self, uid: str, meter: ContainerMeter) -> None:
        now = self.manager.host.now
        if meter.memory.wanted(now) <= meter.memory.limit:
            self._watch_limit(uid, meter, now + 1)  # only noise can exceed the limit here, so check again later
        elif worker := self.manager.workers.get(uid):
            worker.runtime.end_run(meter.run, now, 137, "OOMKilled")


def _unit(resource: str) -> int:
    return 1000 if resource == "cpu" else 1


def _share_out(wanted: list[float], meters: Sequence[ContainerMeter], seconds: float, room: float) -> list[float]:
    """Share out the CPU. On a busy node each container gets up to its request, and the excess is cut in proportion."""
    if (total := sum(wanted)) <= (room := max(room, 0)):
        return wanted
    safe = [min(want, meter.cpu_request * seconds) for want, meter in zip(wanted, meters, strict=True)]
    if (promised := sum(safe)) >= room:
        return [part * room / promised if room else 0 for part in safe]
    cut = (room - promised) / (total - promised)
    return [part + (want - part) * cut for want, part in zip(wanted, safe, strict=True)]

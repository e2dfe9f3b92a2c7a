"""A node's memory against its eviction threshold."""

import math

from hollownode.kube.quantity import amount, format_bytes
from hollownode.profile.schema import Profile
from hollownode.simulation.pod.eviction import evict_one
from hollownode.simulation.pod.state import Pod
from hollownode.simulation.usage.meter import LEAST_MEMORY, sets_memory
from hollownode.simulation.usage.node import NodeUsage

MONITOR_SECONDS = 10


def threshold(profile: Profile) -> int:
    own = amount("memory", profile.kubelet.eviction_hard_memory)
    overridden = "eviction_hard_memory" in profile.kubelet.model_fields_set
    return own if overridden else amount("memory", profile.reserved.eviction_memory) or own


def room_for_pods(usage: NodeUsage) -> float:
    """Return the memory that pods may use. The eviction threshold applies to both the machine and the pods' cgroup."""
    machine = usage.manager.host.machine
    on_machine = usage.capacity("memory") - usage.system_use("memory") - threshold(machine.profile)
    return min(on_machine, amount("memory", machine.allocatable.get("memory", "0")))


def spare(usage: NodeUsage, now: float) -> float:
    """Return the bytes left before the eviction threshold, which are negative once it is crossed."""
    running = [meter for meter in usage.meters() if meter.run.finished_at > now]
    if not any(sets_memory(meter.container) for meter in running):
        return math.inf
    return room_for_pods(usage) - sum(meter.working_set(now) for meter in running)


def next_possible_eviction(usage: NodeUsage, now: float) -> float:
    """Return a time before which the eviction threshold cannot be crossed, unless a pod changes."""
    running, room = [meter for meter in usage.meters() if meter.run.finished_at > now], room_for_pods(usage)

    def fits(seconds: float) -> bool:
        return sum(max(meter.memory.peak(now, now + seconds), LEAST_MEMORY) for meter in running) <= room

    if not any(sets_memory(meter.container) for meter in running) or fits(math.inf):
        return math.inf
    seconds = MONITOR_SECONDS
    while seconds < 86400 and fits(2 * seconds):
        seconds *= 2
    return now + seconds


def evict_for_memory(usage: NodeUsage, now: float) -> None:
    usage.settle(now)
    limit, left = threshold(usage.manager.host.machine.profile), spare(usage, now)
    available = format_bytes(int(max(limit + left, 0))) if left < 0 else ""

    def used(pod: Pod) -> int:
        return one.working_set(now) if (one := usage.pods.get(pod.spec.uid)) else 0

    def figures(pod: Pod) -> str:
        text = f"Threshold quantity: {format_bytes(limit)}, available: {available}. " if available else ""
        for name, meter in one.meters.items() if (one := usage.pods.get(pod.spec.uid)) else ():
            if (working_set := meter.working_set(now)) > meter.given("requests", "memory"):
                request = meter.run.resources.get("requests", {}).get("memory", "0")
                text += f"Container {name} was using {format_bytes(working_set)}, request is {request}, "
                text += "has larger consumption of memory. "
        return text

    evict_one(usage.manager, "memory-pressure", used, figures)

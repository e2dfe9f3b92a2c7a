"""Which pod a kubelet under pressure evicts next, and the events that it reports."""

from collections.abc import Callable

from hollownode.simulation.pod.manager import PodManager
from hollownode.simulation.pod.state import Pod, PodFailure

RESOURCES = {"memory-pressure": "memory", "disk-pressure": "ephemeral-storage", "pid-pressure": "pids"}


def evict_one(
    manager: PodManager,
    kind: str,
    usage: Callable[[Pod], int] = lambda pod: 1,
    figures: Callable[[Pod], str] = lambda pod: "",
) -> None:
    """Pods that use more than they requested go first, then those of lower priority, then the greater excess."""
    host, resource = manager.host, RESOURCES[kind]

    def rank(pod: Pod) -> tuple[bool, int, int]:
        excess = usage(pod) - pod.spec.requests.get(resource, 0)
        return excess <= 0, pod.spec.priority, -excess

    host.warn_about_node("EvictionThresholdMet", f"Attempting to reclaim {resource}")
    if candidates := [worker for worker in manager.active() if not worker.pod.spec.critical]:
        victim = min(candidates, key=lambda worker: rank(worker.pod))
        message = f"The node was low on resource: {resource}. {figures(victim.pod)}"
        host.event(victim.pod, None, "Warning", "Evicted", message)
        victim.terminate(PodFailure("Evicted", message, disruption=message, grace=1))

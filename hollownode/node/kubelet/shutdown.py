"""Graceful node shutdown, as when a spot instance is reclaimed."""

import asyncio
import time

from hollownode.node.kubelet.kubelet import Kubelet
from hollownode.simulation.faults import SHUTTING_DOWN
from hollownode.simulation.pod.state import PodFailure

MESSAGE = "Pod was terminated in response to imminent node shutdown."


async def shut_down(kubelet: Kubelet) -> None:
    """Ordinary pods stop first, then critical ones, each group within its share of the grace period."""
    settings, pods = kubelet.machine.profile.kubelet, kubelet.pods
    kubelet.events.about_node("Normal", "Shutdown", "Shutdown manager detected shutdown event")
    kubelet.status.overrides["Ready"] = SHUTTING_DOWN
    pods.manager.admission.shutting_down = True
    pods.pause(False)
    await kubelet.status.sync()
    last = settings.shutdown_grace_period_critical_pods
    for critical, seconds in ((False, settings.shutdown_grace_period - last), (True, last)):
        with pods.acting() as manager:
            group = [worker for worker in manager.active() if worker.pod.spec.critical == critical]
            for worker in group:
                grace = max(1, min(seconds, worker.pod.spec.grace))
                worker.terminate(PodFailure("Terminated", MESSAGE, disruption=MESSAGE, grace=grace))
        deadline = time.monotonic() + seconds + 3
        while time.monotonic() < deadline and not all(worker.pod.terminated for worker in group):
            await asyncio.sleep(0.2)
    await pods.writer.flush(5)
    await kubelet.events.flush(5)

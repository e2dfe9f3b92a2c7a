"""Keeps a node's usage in step with its pods, and with the Leases and replicas that they depend on."""

import time
from collections.abc import Callable

from hollownode.node.kubelet.pods import Pods
from hollownode.node.shared.usage_inputs import UsageInputWatcher
from hollownode.simulation.pod.state import Pod
from hollownode.simulation.usage.inputs import Topic, topics_of
from hollownode.simulation.usage.meter import sets_memory
from hollownode.simulation.usage.node import Counters, NodeUsage


class UsageTracker:
    __slots__ = ("_dependants", "_pods", "_watcher", "node", "on_memory_change")

    def __init__(self, pods: Pods, watcher: UsageInputWatcher) -> None:
        self._pods, self._watcher = pods, watcher
        self.node = NodeUsage(pods.manager, watcher.inputs)
        self.on_memory_change: Callable[[], None] | None = None
        self._dependants: dict[str, tuple[Pod, set[Topic]]] = {}
        pods.manager.host.on_change = self._see

    def resume(self, counters: Counters | None) -> None:
        """Continue from the counters that the last kubelet's `close` returned. After a reboot, pass None."""
        self.node = NodeUsage(self._pods.manager, self._watcher.inputs, counters)

    def close(self) -> Counters | None:
        self._pods.manager.host.on_change = None
        for topic in self._topics():
            self._watcher.leave(topic, self._inputs_changed)
        self._dependants.clear()
        return self.node.counters(time.time())

    def _see(self, pod: Pod) -> None:
        self.node.see(pod)
        if not self.node.metering:
            return
        uid, topics = pod.spec.uid, topics_of(pod)
        if topics != (self._dependants[uid][1] if uid in self._dependants else set()):
            before = self._topics()
            self._dependants[uid] = pod, topics
            if not topics:
                del self._dependants[uid]
            for topic in topics - before:
                self._watcher.listen(topic, self._inputs_changed)
            for topic in before - self._topics():
                self._watcher.leave(topic, self._inputs_changed)
        if self.on_memory_change and any(sets_memory(meter.container) for meter in self.node.meters()):
            self.on_memory_change()

    def _topics(self) -> set[Topic]:
        return {topic for _, topics in self._dependants.values() for topic in topics}

    def _inputs_changed(self) -> None:
        if self._dependants:
            with self._pods.acting():
                for pod, _ in self._dependants.values():
                    self.node.see(pod)
                if self.on_memory_change:
                    self.on_memory_change()

"""Keeps a node's usage and activity in step with its pods, and with the Leases and replicas that they depend on."""

import time
from collections.abc import Callable

from hollownode.node.kubelet.pods import PodDriver
from hollownode.node.shared.usage_inputs import UsageInputWatcher
from hollownode.simulation.pod.state import Pod
from hollownode.simulation.usage.activity import Activity
from hollownode.simulation.usage.inputs import UsageInputKey, input_keys_of
from hollownode.simulation.usage.meter import sets_memory
from hollownode.simulation.usage.node import Counters, NodeUsage


class UsageTracker:
    __slots__ = ("_dependants", "_pods", "_watcher", "activity", "node", "on_memory_change")

    def __init__(self, pods: PodDriver, watcher: UsageInputWatcher) -> None:
        self._pods, self._watcher = pods, watcher
        self.node = NodeUsage(pods.manager, watcher.inputs)
        self.activity = Activity(pods.manager)
        self.on_memory_change: Callable[[], None] | None = None
        self._dependants: dict[str, tuple[Pod, set[UsageInputKey]]] = {}
        pods.manager.host.on_change = self._see

    def resume(self, counters: Counters | None) -> None:
        """Continue from the counters that the last kubelet's `close` returned. After a reboot, pass None."""
        self.node = NodeUsage(self._pods.manager, self._watcher.inputs, counters)

    def close(self) -> Counters | None:
        self._pods.manager.host.on_change = None
        for key in self._keys():
            self._watcher.leave(key, self._inputs_changed)
        self._dependants.clear()
        return self.node.counters(time.time())

    def _see(self, pod: Pod) -> None:
        self.activity.see(pod)
        self.node.see(pod)
        if not self.node.metering:
            return
        uid, keys = pod.spec.uid, input_keys_of(pod)
        if keys != (self._dependants[uid][1] if uid in self._dependants else set()):
            before = self._keys()
            self._dependants[uid] = pod, keys
            if not keys:
                del self._dependants[uid]
            for key in keys - before:
                self._watcher.listen(key, self._inputs_changed)
            for key in before - self._keys():
                self._watcher.leave(key, self._inputs_changed)
        if self.on_memory_change and any(sets_memory(meter.container) for meter in self.node.meters()):
            self.on_memory_change()

    def _keys(self) -> set[UsageInputKey]:
        return {key for _, keys in self._dependants.values() for key in keys}

    def _inputs_changed(self) -> None:
        if self._dependants:
            with self._pods.acting():
                for pod, _ in self._dependants.values():
                    self.node.see(pod)
                if self.on_memory_change:
                    self.on_memory_change()

"""`/metrics/resource` and `/metrics`. The text is written directly, with no object for each sample, for speed."""

from collections.abc import Iterable

from hollownode.simulation.usage.node import NodeUsage

_RESOURCE = {
    "container_cpu_usage_seconds_total": "[STABLE] Cumulative cpu time consumed by the container in core-seconds",
    "container_memory_working_set_bytes": "[STABLE] Current working set of the container in bytes",
    "container_start_time_seconds": "[STABLE] Start time of the container since unix epoch in seconds",
    "node_cpu_usage_seconds_total": "[STABLE] Cumulative cpu time consumed by the node in core-seconds",
    "node_memory_working_set_bytes": "[STABLE] Current working set of the node in bytes",
    "pod_cpu_usage_seconds_total": "[STABLE] Cumulative cpu time consumed by the pod in core-seconds",
    "pod_memory_working_set_bytes": "[STABLE] Current working set of the pod in bytes",
    "resource_scrape_error": "[STABLE] 1 if there was an error while getting container metrics, 0 otherwise",
}
_KUBELET = {
    "kubelet_node_name": "[ALPHA] The node's name. The count is always 1.",
    "kubelet_running_containers": "[ALPHA] Number of containers currently running",
    "kubelet_running_pods": "[ALPHA] Number of pods that have a running pod sandbox",
}


def exposition(helps: dict[str, str], samples: Iterable[list[str]]) -> str:
    """Prometheus text for the families in `helps`. Each sample is the part of its line after the metric's name."""
    parts = []
    for (name, text), lines in zip(helps.items(), samples, strict=True):
        if lines:
            kind = "counter" if name.endswith("_total") else "gauge"
            parts.append(f"# HELP {name} {text}\n# TYPE {name} {kind}\n{name}" + f"\n{name}".join(lines) + "\n")
    return "".join(parts)


def resource(usage: NodeUsage, now: float) -> str:
    usage.settle(now)
    stamp, total = int(now * 1000), 0
    cpu, memory, start, pod_cpu, pod_memory = [], [], [], [], []
    for one in usage.pods.values():
        # The apiserver allows no character in these names that would need escaping.
        pod, used = f'namespace="{one.pod.spec.namespace}",pod="{one.pod.spec.name}"}}', 0
        for name, meter in one.meters.items():
            labels, working_set = f'{{container="{name}",{pod}', meter.working_set(now)
            cpu.append(f"{labels} {meter.cpu_seconds:.9f} {stamp}")
            memory.append(f"{labels} {working_set} {stamp}")
            start.append(f"{labels} {meter.run.started_at:.3f}")
            used += working_set
        pod_cpu.append(f"{{{pod} {one.cpu_seconds:.9f} {stamp}")
        pod_memory.append(f"{{{pod} {used} {stamp}")
        total += used
    node_cpu, node_memory = [f" {usage.cpu_seconds:.9f} {stamp}"], [f" {usage.working_set(total)} {stamp}"]
    return exposition(_RESOURCE, (cpu, memory, start, node_cpu, node_memory, pod_cpu, pod_memory, [" 0"]))


def kubelet(usage: NodeUsage, now: float) -> str:
    pods = [worker.pod for worker in usage.manager.workers.values() if worker.pod.sandbox_ready(now)]
    containers = sum(bool(container.running(now)) for pod in pods for container in pod.containers.values())
    name = usage.manager.host.machine.name
    return exposition(
        _KUBELET, ([f'{{node="{name}"}} 1'], [f'{{container_state="running"}} {containers}'], [f" {len(pods)}"])
    )

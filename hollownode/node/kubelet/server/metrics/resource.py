"""`/metrics/resource`: what metrics-server reads."""

from hollownode.node.kubelet.server.metrics.exposition import Exposition
from hollownode.node.kubelet.server.metrics.view import KubeletView


def resource(view: KubeletView) -> str:
    usage, now, page = view.usage, view.now, Exposition("resource")
    usage.settle(now)
    stamp, total, samples = int(now * 1000), 0, page.samples
    cpu, memory = samples["container_cpu_usage_seconds_total"], samples["container_memory_working_set_bytes"]
    for one in usage.pods.values():
        # The apiserver allows no character in these names that would need escaping.
        pod, used = f'namespace="{one.pod.spec.namespace}",pod="{one.pod.spec.name}"}}', 0
        for name, meter in one.meters.items():
            labels, working_set = f'{{container="{name}",{pod}', meter.working_set(now)
            cpu.append(f"{labels} {meter.cpu_seconds:.9f} {stamp}")
            memory.append(f"{labels} {working_set} {stamp}")
            samples["container_start_time_seconds"].append(f"{labels} {meter.run.started_at:.3f}")
            used += working_set
        samples["pod_cpu_usage_seconds_total"].append(f"{{{pod} {one.cpu_seconds:.9f} {stamp}")
        samples["pod_memory_working_set_bytes"].append(f"{{{pod} {used} {stamp}")
        total += used
    samples["node_cpu_usage_seconds_total"].append(f" {usage.cpu_seconds:.9f} {stamp}")
    samples["node_memory_working_set_bytes"].append(f" {usage.working_set(total)} {stamp}")
    page.add("resource_scrape_error", 0)
    return page.text()

"""`/metrics/cadvisor`: the main series of each container's cgroup, each pod's, and the root's."""

from hollownode.node.kubelet.server.metrics import exposition
from hollownode.node.kubelet.server.summary import CACHE_SHARE, RSS_SHARE
from hollownode.simulation.pod.spec import PodSpec
from hollownode.simulation.usage.meter import ContainerMeter
from hollownode.simulation.usage.node import NodeUsage

CFS_PERIOD = 100_000
_HELP = {
    "container_cpu_usage_seconds_total": "Cumulative cpu time consumed in seconds.",
    "container_last_seen": "Last time a container was seen by the exporter",
    "container_memory_cache": "Number of bytes of page cache memory.",
    "container_memory_rss": "Size of RSS in bytes.",
    "container_memory_usage_bytes": (
        "Current memory usage in bytes, including all memory regardless of when it was accessed"
    ),
    "container_memory_working_set_bytes": "Current working set in bytes.",
    "container_spec_cpu_period": "CPU period of the container.",
    "container_spec_cpu_quota": "CPU quota of the container.",
    "container_spec_cpu_shares": "CPU share of the container.",
    "container_spec_memory_limit_bytes": "Memory limit for the container.",
    "container_start_time_seconds": "Start time of the container since unix epoch in seconds.",
    "machine_cpu_cores": "Number of logical CPU cores.",
    "machine_memory_bytes": "Amount of memory installed on the machine.",
}


def cadvisor(usage: NodeUsage, now: float) -> str:
    usage.settle(now)
    samples: list[list[str]] = [[] for _ in _HELP]
    cpu, seen, cache, rss, used, working, period, quota, shares, limit, start, cores, memory = samples
    stamp, total = int(now * 1000), 0

    def cgroup(container: str, rest: str, cpu_seconds: float, working_set: int, ceiling: float = 0) -> str:
        labels, in_all = f'{{container="{container}",{rest}}}', int(working_set * (1 + CACHE_SHARE))
        cpu.append(f'{{container="{container}",cpu="total",{rest}}} {cpu_seconds:.9f} {stamp}')
        seen.append(f"{labels} {stamp // 1000} {stamp}")
        cache.append(f"{labels} {int(working_set * CACHE_SHARE)} {stamp}")
        rss.append(f"{labels} {int(working_set * RSS_SHARE)} {stamp}")
        used.append(f"{labels} {min(in_all, int(ceiling) or in_all)} {stamp}")
        working.append(f"{labels} {working_set} {stamp}")
        return labels

    for one in usage.pods.values():
        spec, of_pod = one.pod.spec, 0
        path, names = _pod_cgroup(spec), f'namespace="{spec.namespace}",pod="{spec.name}"'
        for name, meter in one.meters.items():
            identifier, working_set = meter.run.id.rpartition("/")[2], meter.working_set(now)
            rest = f'id="{path}/cri-containerd-{identifier}.scope",image="{_image(meter)}",name="{identifier}",{names}'
            ceiling = meter.given("limits", "memory")
            labels = cgroup(name, rest, meter.cpu_seconds, working_set, ceiling)
            period.append(f"{labels} {CFS_PERIOD}")
            if most := meter.given("limits", "cpu"):
                quota.append(f"{labels} {max(round(most * CFS_PERIOD), 1000)}")
            shares.append(f"{labels} {max(int(meter.cpu_request * 1024), 2)}")
            limit.append(f"{labels} {int(ceiling)}")
            start.append(f"{labels} {int(meter.run.started_at)}")
            of_pod += working_set
        cgroup("", f'id="{path}",image="",name="",{names}', one.cpu_seconds, of_pod)
        total += of_pod
    root = 'id="/",image="",name="",namespace="",pod=""'
    cgroup("", root, usage.cpu_seconds, usage.working_set(total), usage.capacity("memory"))
    cores.append(f" {usage.capacity('cpu'):g}")
    memory.append(f" {int(usage.capacity('memory'))}")
    return exposition(_HELP, samples)


def _image(meter: ContainerMeter) -> str:
    return meter.run.image.names[-1].replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")


def _pod_cgroup(spec: PodSpec) -> str:
    """The pod's cgroup path, as the systemd cgroup driver names it."""
    parent = "kubepods" if spec.qos == "Guaranteed" else f"kubepods-{spec.qos.lower()}"
    folder = "" if spec.qos == "Guaranteed" else f"/{parent}.slice"
    return f"/kubepods.slice{folder}/{parent}-pod{spec.uid.replace('-', '_')}.slice"

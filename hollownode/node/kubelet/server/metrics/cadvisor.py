"""`/metrics/cadvisor`: the series of each container's cgroup, each pod's and the root's, and of the machine."""

from typing import NamedTuple

from hollownode.node.kubelet.server.metrics.exposition import Exposition, escaped
from hollownode.node.kubelet.server.metrics.view import KubeletView
from hollownode.simulation.pod.spec import PodSpec
from hollownode.simulation.pod.state import container_id
from hollownode.simulation.usage import model
from hollownode.simulation.usage.meter import ContainerMeter

CFS_PERIOD = 100_000
_PERIODS_PER_SECOND = 1e6 / CFS_PERIOD
_ROOT = 'id="/",image=""', 'name="",namespace="",pod=""'
_MACHINE_LABELS = {"boot_id": "bootID", "machine_id": "machineID", "system_uuid": "systemUUID"}

# How much each grows for a second of CPU time.
_DISK = {
    "container_fs_reads_bytes_total": model.READS * model.BYTES_PER_OPERATION,
    "container_fs_reads_total": model.READS,
    "container_fs_writes_bytes_total": model.WRITES * model.BYTES_PER_OPERATION,
    "container_fs_writes_total": model.WRITES,
}
_NETWORK = {
    f"container_network_{direction}_{what}_total": packets * each
    for direction, packets in (("receive", model.PACKETS_IN), ("transmit", model.PACKETS_OUT))
    for what, each in (("bytes", model.BYTES_PER_PACKET), ("errors", 0), ("packets_dropped", 0), ("packets", 1))
}


class Cgroup(NamedTuple):
    container: str
    rest: str
    """The labels after `container`, and the closing brace."""
    cpu_seconds: float
    working_set: int
    ceiling: float = 0


def cadvisor(view: KubeletView) -> str:
    usage, now, page = view.usage, view.now, Exposition("cadvisor")
    usage.settle(now)
    stamp, total, pause = f" {int(now * 1000)}", 0, escaped(usage.manager.host.machine.sandbox_image)
    root = f"{_ROOT[0]},{_ROOT[1]}}}"
    cgroups: list[Cgroup] = []
    # The labels and the CPU seconds of each user of the disk, and of the network.
    disk = [(f'{{container="",device="{model.DISK}",{root}', usage.cpu_seconds)]
    network = [(f'{{container="",{_ROOT[0]},interface="{model.INTERFACE}",{_ROOT[1]}}}', usage.cpu_seconds)]
    for one in usage.pods.values():
        spec, of_pod = one.pod.spec, 0
        path, names = _pod_cgroup(spec), f'namespace="{spec.namespace}",pod="{spec.name}"}}'
        for name, meter in one.meters.items():
            identifier, image = meter.run.id.rpartition("/")[2], escaped(meter.run.image.names[-1])
            rest = f'id="{path}/cri-containerd-{identifier}.scope",image="{image}",name="{identifier}",{names}'
            cgroup = Cgroup(name, rest, meter.cpu_seconds, meter.working_set(now), meter.given("limits", "memory"))
            cgroups.append(cgroup)
            disk.append((f'{{container="{name}",device="{model.DISK}",{rest}', meter.cpu_seconds))
            _add_limits(page, cgroup, meter, stamp)
            of_pod += cgroup.working_set
        cgroups.append(Cgroup("", f'id="{path}",image="",name="",{names}', one.cpu_seconds, of_pod))
        # The network belongs to the pause container, which in a hostNetwork pod sees all of the node's traffic.
        sandbox = container_id(spec.uid, "POD", 0)
        labels = f'{{container="",id="{path}/cri-containerd-{sandbox}.scope",image="{pause}",'
        labels += f'interface="{model.INTERFACE}",name="{sandbox}",{names}'
        network.append((labels, usage.cpu_seconds if spec.host_network else one.cpu_seconds))
        total += of_pod
    cgroups.append(Cgroup("", root, usage.cpu_seconds, usage.working_set(total), usage.capacity("memory")))
    _add_usage(page, cgroups, now, stamp)
    for rates, users in (_DISK, disk), (_NETWORK, network):
        for name, rate in rates.items():
            page.samples[name] = [f"{labels} {int(seconds * rate)}{stamp}" for labels, seconds in users]
    machine = ",".join(f'{label}="{escaped(view.node_info.get(key, ""))}"' for label, key in _MACHINE_LABELS.items())
    page.add("machine_cpu_cores", usage.capacity("cpu"), machine)
    page.add("machine_memory_bytes", int(usage.capacity("memory")), machine)
    page.add("machine_scrape_error", 0)
    return page.text()


def _add_usage(page: Exposition, cgroups: list[Cgroup], now: float, stamp: str) -> None:
    samples, seen = page.samples, f"{int(now)}{stamp}"
    for container, rest, cpu_seconds, working_set, ceiling in cgroups:
        labels, in_all = f'{{container="{container}",{rest}', int(working_set * (1 + model.CACHE_SHARE))
        cpu = f'{{container="{container}",cpu="total",{rest} {cpu_seconds:.9f}{stamp}'
        samples["container_cpu_usage_seconds_total"].append(cpu)
        samples["container_last_seen"].append(f"{labels} {seen}")
        samples["container_memory_cache"].append(f"{labels} {int(working_set * model.CACHE_SHARE)}{stamp}")
        samples["container_memory_rss"].append(f"{labels} {int(working_set * model.RSS_SHARE)}{stamp}")
        samples["container_memory_swap"].append(f"{labels} 0{stamp}")
        samples["container_memory_usage_bytes"].append(f"{labels} {min(in_all, int(ceiling) or in_all)}{stamp}")
        samples["container_memory_working_set_bytes"].append(f"{labels} {working_set}{stamp}")


def _add_limits(page: Exposition, cgroup: Cgroup, meter: ContainerMeter, stamp: str) -> None:
    samples, labels = page.samples, f'{{container="{cgroup.container}",{cgroup.rest}'
    samples["container_spec_cpu_period"].append(f"{labels} {CFS_PERIOD}")
    samples["container_spec_cpu_shares"].append(f"{labels} {max(int(meter.cpu_request * 1024), 2)}")
    samples["container_spec_memory_limit_bytes"].append(f"{labels} {int(cgroup.ceiling)}")
    samples["container_start_time_seconds"].append(f"{labels} {int(meter.run.started_at)}")
    if meter.cpu_limit:
        periods, throttled = meter.limited_seconds * _PERIODS_PER_SECOND, meter.throttled_seconds * _PERIODS_PER_SECOND
        samples["container_spec_cpu_quota"].append(f"{labels} {max(round(meter.cpu_limit * CFS_PERIOD), 1000)}")
        samples["container_cpu_cfs_periods_total"].append(f"{labels} {int(periods)}{stamp}")
        samples["container_cpu_cfs_throttled_periods_total"].append(f"{labels} {int(throttled)}{stamp}")
        samples["container_cpu_cfs_throttled_seconds_total"].append(f"{labels} {meter.withheld:.3f}{stamp}")


def _pod_cgroup(spec: PodSpec) -> str:
    """The pod's cgroup path, as the systemd cgroup driver names it."""
    parent = "kubepods" if spec.qos == "Guaranteed" else f"kubepods-{spec.qos.lower()}"
    folder = "" if spec.qos == "Guaranteed" else f"/{parent}.slice"
    return f"/kubepods.slice{folder}/{parent}-pod{spec.uid.replace('-', '_')}.slice"

"""`/stats/summary`"""

import math

import orjson

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp
from hollownode.node.kubelet.server.metrics.view import KubeletView
from hollownode.simulation.pod.spec import PodSpec
from hollownode.simulation.usage import model
from hollownode.simulation.usage.node import NodeUsage, PodMeter

ROOTFS_BYTES, MAX_PID = 49152, 4194304


def summary(view: KubeletView, only_cpu_and_memory: bool) -> bytes:
    usage, now = view.usage, view.now
    usage.settle(now)
    host, time, booted = usage.manager.host, timestamp(now), timestamp(usage.booted_at)
    system, rates = usage.cores(now)
    disk = _Disk(usage, time)
    pods = [_pod(one, rates, now, None if only_cpu_and_memory else disk) for one in usage.pods.values()]
    of_pods, pod_cores = sum(pod["memory"]["workingSetBytes"] for pod in pods), sum(rates.values())
    all_pods = {
        "name": "pods",
        "startTime": booted,
        "cpu": _cpu(time, pod_cores, usage.cpu_seconds - usage.system_cpu_seconds),
        "memory": _memory(time, of_pods, usage.manager.admission.allocatable.get("memory", math.inf)),
    }
    kubelet = {
        "name": "kubelet",
        "startTime": booted,
        "cpu": _cpu(time, system * model.KUBELET_CPU_SHARE, usage.system_cpu_seconds * model.KUBELET_CPU_SHARE),
        "memory": _memory(time, int(usage.system_use("memory") * model.KUBELET_MEMORY_SHARE), math.inf),
    }
    node: Json = {
        "nodeName": host.machine.name,
        "systemContainers": [kubelet, all_pods],
        "startTime": booted,
        "cpu": _cpu(time, system + pod_cores, usage.cpu_seconds),
        "memory": _memory(time, usage.working_set(of_pods), usage.capacity("memory")),
    }
    if not only_cpu_and_memory:
        images = disk.stats(host.images.used_bytes)
        node["fs"], node["runtime"] = disk.stats(disk.used), {"imageFs": images, "containerFs": images}
        node["rlimit"] = {"time": time, "maxpid": MAX_PID, "curproc": 200 + len(pods) + len(rates)}
        node["network"] = _network(time, usage.cpu_seconds)
        for pod, one in zip(pods, usage.pods.values(), strict=True):
            pod["network"] = node["network"] if one.pod.spec.host_network else _network(time, one.cpu_seconds)
            if volumes := _volumes(view, one.pod.spec, time):
                pod["volume"] = volumes
    return orjson.dumps({"node": node, "pods": pods})


class _Disk:
    """The node's disk, which holds the images and a small root file system for each container."""

    def __init__(self, usage: NodeUsage, time: str) -> None:
        self._time, self._capacity = time, int(usage.capacity("ephemeral-storage"))
        self.used = usage.manager.host.images.used_bytes + ROOTFS_BYTES * sum(1 for _ in usage.meters())

    def stats(self, used: int) -> Json:
        return {"time": self._time, **model.disk_stats(self._capacity, self.used, used)}


def _pod(one: PodMeter, rates: dict[str, float], now: float, disk: _Disk | None) -> Json:
    spec, time = one.pod.spec, timestamp(now)
    containers: list[Json] = [
        {
            "name": name,
            "startTime": timestamp(meter.run.started_at),
            "cpu": _cpu(time, rates[meter.run.id], meter.cpu_seconds),
            "memory": _memory(time, meter.working_set(now), meter.memory.limit),
            **({"rootfs": disk.stats(ROOTFS_BYTES), "logs": disk.stats(0)} if disk else {}),
        }
        for name, meter in one.meters.items()
    ]
    meters = one.meters.values()
    working_set = sum(container["memory"]["workingSetBytes"] for container in containers)
    pod = {
        "podRef": {"name": spec.name, "namespace": spec.namespace, "uid": spec.uid},
        "startTime": one.pod.status.get("startTime", time),
        "containers": containers,
        "cpu": _cpu(time, sum(rates[meter.run.id] for meter in meters), one.cpu_seconds),
        "memory": _memory(time, working_set, sum(meter.memory.limit for meter in meters) or math.inf),
    }
    if disk:
        pod["ephemeral-storage"] = disk.stats(ROOTFS_BYTES * len(containers))
        pod["process_stats"] = {"process_count": 1 + len(containers)}
    return pod


def _network(time: str, cpu_seconds: float) -> Json:
    received = int(cpu_seconds * model.PACKETS_IN * model.BYTES_PER_PACKET)
    sent = int(cpu_seconds * model.PACKETS_OUT * model.BYTES_PER_PACKET)
    interface = {"name": model.INTERFACE, "rxBytes": received, "rxErrors": 0, "txBytes": sent, "txErrors": 0}
    return {"time": time, **interface, "interfaces": [interface]}


def _volumes(view: KubeletView, pod: PodSpec, time: str) -> list[Json]:
    return [
        {
            "time": time,
            **model.claim_stats(pod.namespace, volume.claim, size),
            "name": volume.name,
            "pvcRef": {"name": volume.claim, "namespace": pod.namespace},
        }
        for volume in pod.volumes
        if (size := view.claim_sizes.get((pod.namespace, volume.claim)))
    ]


def _cpu(time: str, cores: float, seconds: float) -> Json:
    return {"time": time, "usageNanoCores": round(cores * 1e9), "usageCoreNanoSeconds": round(seconds * 1e9)}


def _memory(time: str, working_set: int, limit: float) -> Json:
    working_set = min(working_set, 2**62)
    return {
        "time": time,
        **({"availableBytes": int(min(max(limit - working_set, 0), 2**62))} if limit < math.inf else {}),
        "usageBytes": int(min(working_set * (1 + model.CACHE_SHARE), max(limit, working_set))),
        "workingSetBytes": working_set,
        "rssBytes": int(working_set * model.RSS_SHARE),
    }

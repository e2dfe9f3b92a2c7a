"""`/stats/summary`"""

import math

import orjson

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp
from hollownode.simulation.usage.node import NodeUsage, PodMeter

RSS_SHARE, CACHE_SHARE = 0.85, 0.1
"""RSS and page cache, as fractions of the working set."""
ROOTFS_BYTES, BYTES_PER_INODE, MAX_PID = 49152, 16384, 4194304


def summary(usage: NodeUsage, now: float, only_cpu_and_memory: bool) -> bytes:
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
        "cpu": _cpu(time, system / 2, usage.system_cpu_seconds / 2),
        "memory": _memory(time, int(usage.system_use("memory") / 4), math.inf),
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
    return orjson.dumps({"node": node, "pods": pods})


class _Disk:
    """The node's disk, which holds the images and a small root file system for each container."""

    def __init__(self, usage: NodeUsage, time: str) -> None:
        self._time, self._capacity = time, int(usage.capacity("ephemeral-storage"))
        self.used = usage.manager.host.images.used_bytes + ROOTFS_BYTES * sum(1 for _ in usage.meters())

    def stats(self, used: int) -> Json:
        free = max(self._capacity - self.used, 0)
        return {
            "time": self._time,
            "availableBytes": free,
            "capacityBytes": self._capacity,
            "usedBytes": used,
            "inodesFree": free // BYTES_PER_INODE,
            "inodes": self._capacity // BYTES_PER_INODE,
            "inodesUsed": used // BYTES_PER_INODE,
        }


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


def _cpu(time: str, cores: float, seconds: float) -> Json:
    return {"time": time, "usageNanoCores": round(cores * 1e9), "usageCoreNanoSeconds": round(seconds * 1e9)}


def _memory(time: str, working_set: int, limit: float) -> Json:
    working_set = min(working_set, 2**62)
    return {
        "time": time,
        **({"availableBytes": int(min(max(limit - working_set, 0), 2**62))} if limit < math.inf else {}),
        "usageBytes": int(min(working_set * (1 + CACHE_SHARE), max(limit, working_set))),
        "workingSetBytes": working_set,
        "rssBytes": int(working_set * RSS_SHARE),
    }

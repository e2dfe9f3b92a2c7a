"""CPU and memory of the control plane's processes over time."""

import contextlib
import json
import ssl
import statistics
import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import aiohttp

from hollownode.client.client import Client
from hollownode.kube.errors import ApiError
from hollownode.kube.resources import NODES, PODS
from hollownode.measure.estimates import BatchedMean
from hollownode.measure.measurement import ComponentUsage, Sample
from hollownode.measure.scrape import Scrape

APISERVER = "kube-apiserver"
OTHERS = ("etcd", "kube-controller-manager", "kube-scheduler")
_TIMEOUT = 5
_SHORTEST_SAMPLE = 1.5


class Reading(NamedTuple):
    at: float
    cpu_seconds: float
    memory: float


Readings = dict[str, dict[str, Reading]]
"""By component, then by replica."""


class History:
    """The CPU and memory samples of one component, summed over its replicas."""

    def __init__(self) -> None:
        self._previous: dict[str, Reading] = {}
        self._samples: list[Sample] = []
        self._cores = BatchedMean()

    def add(self, at: float, replicas: dict[str, Reading]) -> None:
        pairs = [(self._previous[name], now) for name, now in replicas.items() if name in self._previous]
        if any(now.at <= before.at for before, now in pairs):
            return  # a kubelet refreshes its figures less often than we ask
        if self._samples and any(now.at - before.at < _SHORTEST_SAMPLE for before, now in pairs):
            return  # over so short a time, the CPU is mostly that of our own scrape
        self._previous |= replicas
        if not pairs or len(pairs) < len(replicas) or any(now.cpu_seconds < old.cpu_seconds for old, now in pairs):
            return  # a replica is new or has restarted
        cores = sum((now.cpu_seconds - before.cpu_seconds) / (now.at - before.at) for before, now in pairs)
        seconds = statistics.fmean(now.at - before.at for before, now in pairs)
        self._cores.add(cores * seconds, seconds)
        self._samples.append(Sample(at=round(at, 2), cores=round(cores, 4), memory=sum(now.memory for _, now in pairs)))

    def usage(self) -> ComponentUsage | None:
        if not self._samples:
            return None
        memory = [sample.memory for sample in self._samples]
        return ComponentUsage(
            cores=self._cores.mean,
            cores_error=self._cores.error if len(memory) > 1 else 0,
            memory=statistics.fmean(memory),
            peak_memory=max(memory),
            samples=self._samples,
        )


def process_reading(scrape: Scrape) -> Reading | None:
    cpu, memory = scrape.value("process_cpu_seconds_total"), scrape.value("process_resident_memory_bytes")
    return None if cpu is None or memory is None else Reading(scrape.at, cpu, memory)


async def read_sandbox(directory: Path) -> Readings:
    """Read the CPU and memory of the sandbox's components from their own metrics endpoints."""
    readings: Readings = {}
    try:
        components = json.loads((directory / "components.json").read_bytes())
        tls = ssl.create_default_context(cafile=directory / "ca.crt")
    except OSError:
        return readings
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_TIMEOUT)) as session:
        for name in components.keys() & OTHERS:
            with contextlib.suppress(aiohttp.ClientError, TimeoutError):
                asked = time.monotonic()
                async with session.get(components[name]["metrics"], ssl=tls) as response:
                    if reading := process_reading(Scrape(await response.read(), asked)):
                        readings[name] = {name: reading}
    return readings


class StaticPods:
    """Components that run as pods, as with kubeadm and kind. They listen on loopback, so we ask their kubelets."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._by_node: defaultdict[str, dict[str, str]] = defaultdict(dict)

    async def discover(self) -> None:
        path = PODS.within("kube-system").collection(labelSelector=f"component in ({','.join(OTHERS)})")
        with contextlib.suppress(ApiError):
            for pod in (await self._client.get(path))["items"]:
                if node := pod["spec"].get("nodeName"):
                    self._by_node[node][pod["metadata"]["name"]] = pod["metadata"]["labels"]["component"]

    async def read(self) -> Readings:
        readings: Readings = {}
        for node, pods in self._by_node.items():
            path = NODES.named(node, "proxy/metrics/resource")
            try:
                scrape = Scrape(await self._client.request("GET", path, accept="text/plain", timeout=_TIMEOUT))
            except ApiError:
                return {}  # a partial reading would be mistaken for the total of all replicas
            for pod, reading in pod_readings(scrape).items():
                if pod in pods:
                    readings.setdefault(pods[pod], {})[pod] = reading
        return readings


def pod_readings(scrape: Scrape) -> dict[str, Reading]:
    """The pods of kube-system in a kubelet's /metrics/resource."""
    cpu, memory = (
        {sample.labels["pod"]: sample for sample in scrape.series(name) if sample.labels["namespace"] == "kube-system"}
        for name in ("pod_cpu_usage_seconds_total", "pod_memory_working_set_bytes")
    )
    return {
        pod: Reading(float(sample.timestamp or time.time()), sample.value, memory[pod].value)
        for pod, sample in cpu.items()
        if pod in memory
    }

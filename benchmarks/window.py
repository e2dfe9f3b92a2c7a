"""A stretch of time over which a simulator, the control plane and the nodes' Leases are watched."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from benchmarks.rig import ask, cpu_seconds, resident_bytes
from hollownode.client import protobuf
from hollownode.client.client import Client
from hollownode.kube.resources import NODE_LEASES, NODES
from hollownode.kube.timestamps import parse_timestamp
from hollownode.sandbox import LocalControlPlane
from hollownode.tasks import first_of

SAMPLE_SECONDS = 5  # half a lease period, so that every renewal is seen


@dataclass
class Window:
    seconds: float = 0
    cpu: float = 0
    """The simulator's, in seconds."""
    server_cpu: float = 0
    """The apiserver's and etcd's."""
    server_peak: float = 0
    """Their cores in their busiest interval between two samples."""
    memory: int = 0
    """The simulator's greatest resident size."""
    renewals: int = 0
    oldest_lease: float = 0
    """The greatest age that any Lease reached, as the apiserver stores it."""
    not_ready: int = 0
    """Nodes that were not Ready at some time."""

    @property
    def ratio(self) -> float:
        return self.cpu / self.server_cpu


def watch(sandbox: LocalControlPlane, pid: int, load: Callable[[Client], Awaitable[object]] | float) -> Window:
    """While a load runs, or for so many seconds."""
    window, servers = Window(), (sandbox.pids["kube-apiserver"], sandbox.pids["etcd"])
    renewed: dict[str, float] = {}

    async def sample(client: Client) -> None:
        now = time.time()
        body = await client.request("GET", NODE_LEASES.collection(resourceVersion=0), accept=protobuf.CONTENT_TYPE)
        for item in protobuf.split_list(body)[0]:
            lease = item.message()
            name, latest = lease.metadata.name, lease.spec.renewTime.seconds + lease.spec.renewTime.nanos / 1e9
            before, renewed[name] = renewed.get(name, latest), latest
            window.renewals += latest != before
            window.oldest_lease = max(window.oldest_lease, latest - before, now - latest)
        window.memory = max(window.memory, resident_bytes(pid))

    async def keep_sampling(client: Client) -> None:
        while True:
            began, theirs = time.monotonic(), cpu_seconds(*servers)
            await asyncio.sleep(SAMPLE_SECONDS)
            window.server_peak = max(window.server_peak, (cpu_seconds(*servers) - theirs) / (time.monotonic() - began))
            await sample(client)

    async def apply_load(client: Client) -> None:
        await (load(client) if callable(load) else asyncio.sleep(load))

    async def run(client: Client) -> None:
        await sample(client)
        began, ours, theirs = time.time(), cpu_seconds(pid), cpu_seconds(*servers)
        await first_of(apply_load(client), keep_sampling(client))
        window.seconds = time.time() - began
        window.cpu, window.server_cpu = cpu_seconds(pid) - ours, cpu_seconds(*servers) - theirs
        await sample(client)
        async for node in client.items(NODES):
            ready = next(one for one in node["status"]["conditions"] if one["type"] == "Ready")
            window.not_ready += ready["status"] != "True" or parse_timestamp(ready["lastTransitionTime"]) > began

    ask(sandbox, run)
    return window

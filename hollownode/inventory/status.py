"""The fleets of a cluster, from the cluster alone: nodes, pods, object sizes, and what is requested and used."""

import asyncio
import contextlib
import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median

from hollownode.client.bulk import for_each
from hollownode.client.client import Client, decode
from hollownode.inventory.gpus import GpuCount, dra_gpus, gpu_summary, plugin_gpus
from hollownode.inventory.sizes import size
from hollownode.kube.errors import ApiError
from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount
from hollownode.kube.resources import NODE_METRICS, NODES, PODS
from hollownode.machine.gpus import gpus_in
from hollownode.machine.marks import FAULT_ANNOTATION, FLEET_LABEL
from hollownode.machine.node_object import is_ready
from hollownode.machine.ownership import fleet_of
from hollownode.simulation.pod.resources import pod_requests
from hollownode.simulation.pod.state import TERMINAL

RESOURCES = {"cpu": "cpuMillicores", "memory": "memoryBytes"}
KUBELET_PORT = 10250
ASKING_SECONDS, AT_ONCE = 15, 16


@dataclass(slots=True)
class NodeFacts:
    name: str
    fleet: str
    ready: bool
    faulted: bool
    served: bool
    size: int
    allocatable: dict[str, int]
    gpus: dict[str, int]
    """What device plugins have made allocatable."""
    dra_gpus: GpuCount | None = None
    requested: Counter[str] = field(default_factory=Counter)
    used: dict[str, int] | None = None
    phases: Counter[str] = field(default_factory=Counter)
    pod_sizes: list[int] = field(default_factory=list)


async def read_status(client: Client, fleet: str | None, in_sandbox: bool) -> Json:
    selector = f"{FLEET_LABEL}={fleet}" if fleet else FLEET_LABEL
    listed = client.items(NODES, labelSelector=selector)
    nodes = {node["metadata"]["name"]: _facts(node) async for node in listed if fleet_of(node)}
    if nodes:
        await _count_pods(client, nodes)
        for name, count in (await dra_gpus(client, nodes)).items():
            nodes[name].dra_gpus = count
        await _ask_metrics_api(client, nodes, selector)
        # The apiserver dials whatever address a Node advertises. Outside the sandbox most are made up, so ask only the
        # nodes that really serve the kubelet API.
        await _ask_nodes(client, [one for one in nodes.values() if one.ready and (in_sandbox or one.served)])
    fleets = sorted({one.fleet for one in nodes.values()})
    return {"fleets": [_fleet(name, [one for one in nodes.values() if one.fleet == name]) for name in fleets]}


def _facts(node: Json) -> NodeFacts:
    metadata, status = node["metadata"], node.get("status", {})
    port = status.get("daemonEndpoints", {}).get("kubeletEndpoint", {}).get("Port") or KUBELET_PORT
    return NodeFacts(
        name=metadata["name"],
        fleet=metadata["labels"][FLEET_LABEL],
        ready=is_ready(node),
        faulted=FAULT_ANNOTATION in metadata.get("annotations", {}),
        # Only `--kubelet-address` gives a node its own port and a single InternalIP. No profile can do that.
        served=port != KUBELET_PORT and [one["type"] for one in status.get("addresses", ())] == ["InternalIP"],
        size=size({"apiVersion": "v1", "kind": "Node", **node}),
        allocatable={name: amount(name, status.get("allocatable", {}).get(name, "0")) for name in RESOURCES},
        gpus=gpus_in(status.get("allocatable", {})),
    )


async def _count_pods(client: Client, nodes: dict[str, NodeFacts]) -> None:
    async for pod in client.items(PODS):
        if node := nodes.get(pod["spec"].get("nodeName")):
            phase = pod.get("status", {}).get("phase", "Pending")
            node.phases[phase] += 1
            node.pod_sizes.append(size({"apiVersion": "v1", "kind": "Pod", **pod}))
            if phase not in TERMINAL:
                node.requested.update(pod_requests(pod["spec"]))


async def _ask_metrics_api(client: Client, nodes: dict[str, NodeFacts], selector: str) -> None:
    with contextlib.suppress(ApiError, TimeoutError):
        async with asyncio.timeout(ASKING_SECONDS / 3):
            async for item in client.items(NODE_METRICS, labelSelector=selector):
                if node := nodes.get(item["metadata"]["name"]):
                    node.used = {name: amount(name, item["usage"][name]) for name in RESOURCES}


async def _ask_nodes(client: Client, nodes: list[NodeFacts]) -> None:
    """Ask kubelets for their usage in random order, so that those that answer in time are a fair sample."""
    waiting = [node for node in nodes if node.used is None]
    random.shuffle(waiting)

    async def ask(node: NodeFacts) -> None:
        path = NODES.named(node.name, "proxy/stats/summary", only_cpu_and_memory="true")
        with contextlib.suppress(ApiError, KeyError):
            stats = decode(await client.request("GET", path, timeout=ASKING_SECONDS))["node"]
            cpu, memory = stats["cpu"]["usageNanoCores"], stats["memory"]["workingSetBytes"]
            node.used = {"cpu": round(cpu / 1e6), "memory": memory}

    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(ASKING_SECONDS):
            await for_each(waiting, ask, AT_ONCE)


def _fleet(name: str, nodes: list[NodeFacts]) -> Json:
    phases: Counter[str] = Counter()
    for node in nodes:
        phases.update(node.phases)
    return {
        "name": name,
        "nodes": {
            "total": len(nodes),
            "ready": sum(node.ready for node in nodes),
            "faulted": sum(node.faulted for node in nodes),
            "withUsage": sum(node.used is not None for node in nodes),
        },
        "pods": {"total": phases.total(), "phases": dict(sorted(phases.items()))},
        "medianBytes": {
            "node": _median(node.size for node in nodes),
            "pod": _median(one for node in nodes for one in node.pod_sizes),
        },
        **{key: _resource(resource, nodes) for resource, key in RESOURCES.items()},
        "gpus": gpu_summary(
            [plugin_gpus(node.gpus, node.requested) for node in nodes if node.gpus],
            [node.dra_gpus for node in nodes if node.dra_gpus],
        ),
    }


def _resource(resource: str, nodes: list[NodeFacts]) -> Json:
    """Sum one resource over the nodes. `used` and `usedPercent` cover only the nodes that reported their usage."""
    allocatable = sum(node.allocatable[resource] for node in nodes)
    requested = sum(node.requested[resource] for node in nodes)
    used = [(node.used[resource], node.allocatable[resource]) for node in nodes if node.used]
    return {
        "allocatable": allocatable,
        "requested": requested,
        "requestedPercent": _percent(requested, allocatable),
        "used": sum(part for part, _ in used) if used else None,
        "usedPercent": _percent(sum(part for part, _ in used), sum(whole for _, whole in used)),
    }


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 1) if whole else None


def _median(values: Iterable[int]) -> int | None:
    return round(median(listed)) if (listed := list(values)) else None

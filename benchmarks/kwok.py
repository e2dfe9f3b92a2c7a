"""Both kinds of traffic beside KWOK, each on a fresh control plane of the same kind."""

import asyncio
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

import orjson

from benchmarks import pods
from benchmarks.rig import Kwok, ask, command, cpu_seconds, process, resident_bytes, say
from benchmarks.scale import MB, SETTLE_SECONDS, Setup, TableRow
from benchmarks.tally import until_counted
from benchmarks.window import watch
from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.kube.objects import Json
from hollownode.kube.resources import DEPLOYMENTS, NODE_LEASES, NODES
from hollownode.sandbox import LocalControlPlane

Figures = dict[str, float]
"""In each, less is better."""
Load = Callable[[Client], Awaitable[object]]


def beside_kwok(setup: Setup, kwok: Kwok | None) -> Iterator[TableRow]:
    """1,000 `minimal` nodes idle for a minute. Then come a Deployment of 2,000 pods, and 2,000 pods that are bound."""
    nodes, count = setup.count(1000), setup.count(2000)
    yield "load", f"{nodes:,} nodes, then twice {count:,} pods"
    theirs = _figures(setup, kwok, nodes, count) if kwok else {}
    for what, figure in theirs.items():
        yield f"KWOK: {what}", f"{figure:.3g}"
    for traffic in "light", "kubelet":
        for what, figure in _figures(setup, traffic, nodes, count).items():
            yield f"{traffic}: {what}", f"{figure:.3g}" + (f", {figure / theirs[what]:.2f} of KWOK's" if theirs else "")


def _figures(setup: Setup, simulator: Kwok | str, nodes: int, count: int) -> Figures:
    """`simulator` is KWOK, or a kind of traffic. KWOK creates no Nodes, so we do that for it."""
    to_create = _bare_nodes(nodes) if isinstance(simulator, Kwok) else []

    async def boot(client: Client) -> None:
        await asyncio.gather(
            asyncio.to_thread(ask, sandbox, partial(_create, to_create)),
            until_counted(client, NODES, nodes),
            until_counted(client, NODE_LEASES, nodes, lambda lease: True),
        )

    def start_pods(what: str, load: Load, total: int) -> Figures:
        async def run(client: Client) -> None:
            await asyncio.gather(asyncio.to_thread(ask, sandbox, load), until_counted(client, pods.OUR_PODS, total))

        began, ours, theirs = time.monotonic(), cpu_seconds(running.pid), cpu_seconds(*sandbox.pids.values())
        ask(sandbox, run, use_protobuf=True)
        return {
            f"{what}: all Ready, s": time.monotonic() - began,
            f"{what}: CPU a pod, ms": 1000 * (cpu_seconds(running.pid) - ours) / count,
            f"{what}: the control plane's CPU a pod, ms": 1000 * (cpu_seconds(*sandbox.pids.values()) - theirs) / count,
            f"{what}: memory, MB": resident_bytes(running.pid) / MB,
        }

    with LocalControlPlane(setup.sandbox) as sandbox:
        began = time.monotonic()
        with (
            simulator.run(sandbox.kubeconfig)
            if isinstance(simulator, Kwok)
            else process(command(sandbox, nodes, "minimal", "--traffic", simulator))
        ) as running:
            ask(sandbox, boot, use_protobuf=True)
            figures = {"all nodes Ready, s": time.monotonic() - began}
            time.sleep(SETTLE_SECONDS)
            idle = watch(sandbox, running.pid, setup.seconds(60))
            figures |= {"idle CPU, ms/s": 1000 * idle.cpu / idle.seconds, "idle memory, MB": idle.memory / MB}
            figures |= start_pods("a Deployment", partial(_deploy, count), count)
            time.sleep(setup.seconds(35))  # for the nodes to report the image
            figures |= start_pods("bound pods", partial(_bind, count), 2 * count)
    say(f"{simulator}: {figures}")
    return figures


def _bare_nodes(count: int) -> list[Json]:
    generate = [sys.executable, "-m", "hollownode", "generate", "nodes", "--profile", "minimal", "-o", "json"]
    nodes = orjson.loads(subprocess.check_output([*generate, "--nodes", str(count)]))["items"]
    return [node | {"status": node["status"] | {"conditions": []}} for node in nodes]


async def _create(nodes: list[Json], client: Client) -> None:
    await for_each(nodes, lambda node: client.send("POST", NODES.collection(), node), 8)


async def _deploy(count: int, client: Client) -> None:
    labels = {"app": "pause"}
    template = {"metadata": {"labels": labels}, "spec": pods.pause_pod("", "")["spec"]}
    spec = {"replicas": count, "selector": {"matchLabels": labels}, "template": template}
    await client.send("POST", DEPLOYMENTS.within("default").collection(), {"metadata": {"name": "pause"}, "spec": spec})


async def _bind(count: int, client: Client) -> None:
    await pods.start_pods(client, await pods.node_names(client), range(count))

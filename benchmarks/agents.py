"""What each built-in agent costs the apiserver: at rest, under pod churn, and in a rolling restart."""

import argparse
import asyncio
import re
import resource
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import pods
from benchmarks.rig import RunningFleet, ask, cpu_seconds, fleet, say, wait_until
from benchmarks.scale import MB, SETTLE_SECONDS, Setup, TableRow, against_the_server
from benchmarks.window import watch
from hollownode.client.client import Client
from hollownode.kube.resources import DAEMON_SETS
from hollownode.profile.built_in import built_in_agents
from hollownode.sandbox import LocalControlPlane, SandboxOptions

NO_AGENT = "none"
PODS_A_SECOND, POD_LIFE = 5, 10
STEADY_PODS_A_SECOND = 10
COLUMNS = (
    *("Agent", "At rest: cores", "heap, MB", "Churn: cores", "requests/s", "MB/s"),
    *("Restart: CPU, s", "requests", "MB", "time, s"),
)


class Spent(NamedTuple):
    seconds: float
    cpu: float
    """The apiserver's."""
    requests: float
    """Those of the whole fleet, as are the bytes received."""
    received: float

    @classmethod
    def so_far(cls, sandbox: LocalControlPlane, running: RunningFleet) -> "Spent":
        received = Path(f"/proc/{running.pid}/io").read_text().split()[1]
        requests = running.metrics()["hollownode_requests_total"]
        return cls(time.monotonic(), cpu_seconds(sandbox.pids["kube-apiserver"]), requests, int(received))

    def since(self, before: "Spent") -> "Spent":
        return Spent(*(now - then for now, then in zip(self, before, strict=True)))


@contextmanager
def settled(options: SandboxOptions, agent: str, nodes: int) -> Iterator[tuple[LocalControlPlane, RunningFleet]]:
    """`minimal` nodes on which the agent has started. With NO_AGENT they have a DaemonSet that says nothing."""
    silent = f"daemonSets.{NO_AGENT}={{containers: {{pause: {{image: '{pods.PAUSE}'}}}}}}"
    setting = silent if agent == NO_AGENT else f"agents.{agent}={{}}"
    with LocalControlPlane(options) as sandbox, fleet(sandbox, nodes, "minimal", "--set", setting) as running:
        ask(sandbox, lambda client: _rolled_out(client, agent, nodes))
        wait_until(lambda: _is_quiet(sandbox.pids["kube-apiserver"]), 600, "the apiserver to be quiet", every=0)
        time.sleep(SETTLE_SECONDS)
        yield sandbox, running


def cilium(setup: Setup) -> Iterator[TableRow]:
    """2,000 pods start on 500 nodes with Cilium, so that each node is sent each pod's endpoint."""
    nodes, count = setup.count(500), setup.count(2000)
    for pace, each_second in ((f"{STEADY_PODS_A_SECOND} a second", STEADY_PODS_A_SECOND), ("all at once", count)):
        with settled(setup.sandbox, "cilium", nodes) as (sandbox, running):
            window = watch(sandbox, running.pid, partial(_start, count=count, each_second=each_second))
        yield "load", f"{count:,} pods start on {nodes:,} nodes, {pace}, in {window.seconds:.0f} s"
        yield from against_the_server(window)


async def _start(client: Client, count: int, each_second: int) -> None:
    names, began = await pods.node_names(client), time.monotonic()
    for first in range(0, count, each_second):
        await asyncio.sleep(began + first / each_second - time.monotonic())
        await pods.start_pods(client, names, range(first, min(first + each_second, count)))
    await pods.until_all_run(client)


def costs(options: SandboxOptions, agent: str, nodes: int, seconds: int) -> list[str]:
    with settled(options, agent, nodes) as (sandbox, running):
        heap = ask(sandbox, _live_heap)
        marks = [Spent.so_far(sandbox, running)]
        time.sleep(seconds)
        marks.append(Spent.so_far(sandbox, running))
        ask(sandbox, lambda client: _churn(client, seconds))
        marks.append(Spent.so_far(sandbox, running))
        ask(sandbox, lambda client: _restart(client, agent, nodes))
        wait_until(lambda: _is_quiet(sandbox.pids["kube-apiserver"]), 600, "the apiserver to be quiet", every=0)
        rest, churn, restart = (
            marks[1].since(marks[0]),
            marks[2].since(marks[1]),
            Spent.so_far(sandbox, running).since(marks[2]),
        )
    return [
        *(agent, f"{rest.cpu / rest.seconds:.2f}", f"{heap / MB:,.0f}", f"{churn.cpu / churn.seconds:.2f}"),
        *(f"{churn.requests / churn.seconds:,.0f}", f"{churn.received / MB / churn.seconds:.1f}"),
        *(
            f"{restart.cpu:,.0f}",
            f"{restart.requests:,.0f}",
            f"{restart.received / MB:,.0f}",
            f"{restart.seconds:,.0f}",
        ),
    ]


async def _churn(client: Client, seconds: int) -> None:
    names, began = await pods.node_names(client), time.monotonic()
    for second in range(seconds):
        if second < seconds - POD_LIFE:
            await pods.start_pods(client, names, range(second * PODS_A_SECOND, (second + 1) * PODS_A_SECOND))
        if (born := second - POD_LIFE) >= 0:
            await pods.delete_pods(client, range(born * PODS_A_SECOND, (born + 1) * PODS_A_SECOND))
        await asyncio.sleep(began + second + 1 - time.monotonic())
    await pods.until_all_are_gone(client)


def _path(agent: str) -> str:
    return DAEMON_SETS.within("kube-system").named(f"{agent}-hollow")


async def _restart(client: Client, agent: str, nodes: int) -> None:
    strategy = {"rollingUpdate": {"maxUnavailable": "10%"}}
    template = {"metadata": {"annotations": {"kubectl.kubernetes.io/restartedAt": "now"}}}
    await client.patch(_path(agent), {"spec": {"updateStrategy": strategy, "template": template}})
    await _rolled_out(client, agent, nodes)


async def _rolled_out(client: Client, agent: str, nodes: int) -> None:
    async with asyncio.timeout(pods.PATIENCE):
        while True:
            stored = await client.get(_path(agent))
            seen = [
                stored["status"].get(key) for key in ("observedGeneration", "updatedNumberScheduled", "numberReady")
            ]
            if seen == [stored["metadata"]["generation"], nodes, nodes]:
                return
            await asyncio.sleep(1)


def _is_quiet(pid: int) -> bool:
    before = cpu_seconds(pid)
    time.sleep(2)
    return cpu_seconds(pid) - before < 1


async def _live_heap(client: Client) -> int:
    """Its heap and stacks, right after a garbage collection."""
    await client.request("GET", "/debug/pprof/heap?gc=1")
    metrics = (await client.request("GET", "/metrics", accept="text/plain")).decode()
    figures = re.findall(r"(?m)^(?:go_gc_heap_live_bytes|go_memstats_stack_inuse_bytes) (\S+)", metrics)
    heap, stacks = map(float, figures)
    return int(heap + stacks)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.agents", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="AGENT", help=f"default: {NO_AGENT}, then every built-in one")
    parser.add_argument("--binaries", type=Path, help="a folder with etcd and kube-*")
    parser.add_argument("--nodes", type=int, default=500)
    parser.add_argument("--seconds", type=int, default=60, help="of rest, and then of churn")
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"| {' | '.join(COLUMNS)} |", "|---" + "|--:" * (len(COLUMNS) - 1) + "|", sep="\n")
    for name in options.names or [NO_AGENT, *built_in_agents()]:
        say(f"agent {name}")
        row = costs(SandboxOptions(binaries=options.binaries), name, options.nodes, options.seconds)
        print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()

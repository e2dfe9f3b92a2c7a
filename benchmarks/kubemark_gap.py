"""What realistic nodes cost a control plane: the density workload under four profiles, from kubemark's upwards.

It measures CPU and latency, so give it a quiet machine.
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.rig import ask, cpu_seconds, fleet, resident_bytes, say, wait_until
from hollownode.client.client import Client
from hollownode.defaults import DEFAULT_FLEET
from hollownode.inventory.sizes import sections
from hollownode.kube.resources import DAEMON_SETS, DEPLOYMENTS, NODES
from hollownode.machine.blueprint import Blueprint
from hollownode.measure.estimates import timing
from hollownode.measure.scrape import Scrape
from hollownode.profile.loading import load_profile
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.workloads import generated as workload

PROFILES = ("kubemark", "gce-realistic", "gce-prepulled", "production")
COMPONENTS = {"apiserver": "kube-apiserver", "etcd": "etcd"}
GETS, LISTS = 1000, 100
_PATIENCE = 1200

Figures = dict[str, float]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.kubemark_gap", description=__doc__)
    parser.add_argument("--binaries", type=Path, metavar="DIR", help="the control plane's programs")
    parser.add_argument("--runs", type=int, default=3, help="for each profile")
    parser.add_argument("--nodes", type=int, default=100)
    parser.add_argument("--pods-per-node", type=int, default=30)
    parser.add_argument("--rest", type=int, default=20, metavar="SECONDS", help="best a multiple of a lease's 10 s")
    options = parser.parse_args()
    if min(options.runs, options.nodes, options.pods_per_node, options.rest) < 1:
        parser.error("every number must be at least 1")
    runs: defaultdict[str, list[Figures]] = defaultdict(list)
    for number in range(options.runs):  # in rounds, so that a machine's drift falls on all profiles alike
        for profile in PROFILES:
            runs[profile].append(_run(profile, options))
            say(f"{profile}, run {number + 1}: " + "; ".join(f"{k} {v:.3g}" for k, v in runs[profile][-1].items()))
    print(f"{options.nodes} nodes, {options.pods_per_node} pods each; mean ± standard deviation of {options.runs} runs")
    print(f"\n{table(runs)}")


def _run(profile: str, options: argparse.Namespace) -> Figures:
    figures: Figures = {}
    with LocalControlPlane(SandboxOptions(binaries=options.binaries)) as sandbox:

        def wait_for_pods() -> None:
            for _ in range(2):  # a controller's status may lag behind the last nodes, and events behind the pods
                wait_until(lambda: ask(sandbox, _pods_are_ready), _PATIENCE, "pods to be ready")
                time.sleep(1)

        with fleet(sandbox, options.nodes, profile, "--set=kubelet.imagePullBandwidth=100Gi"):  # to save waiting
            wait_for_pods()
            with _cpu(sandbox, figures, "CPU to start the pods, s"):
                ask(sandbox, lambda client: _create_workload(client, profile, options.nodes, options.pods_per_node))
                wait_for_pods()
            with _cpu(sandbox, figures, "CPU at rest, millicores", 1000 / options.rest):
                time.sleep(options.rest)
            for name, program in COMPONENTS.items():
                figures[f"{name} resident memory, MB"] = resident_bytes(sandbox.pids[program]) / 1e6
            figures |= ask(sandbox, _stored)
            figures |= ask(sandbox, _latency, use_protobuf=True)
    return figures


@contextmanager
def _cpu(sandbox: LocalControlPlane, figures: Figures, what: str, scale: float = 1) -> Iterator[None]:
    before = {name: cpu_seconds(sandbox.pids[program]) for name, program in COMPONENTS.items()}
    yield
    for name, program in COMPONENTS.items():
        figures[f"{name} {what}"] = scale * (cpu_seconds(sandbox.pids[program]) - before[name])


async def _create_workload(client: Client, profile: str, nodes: int, pods_per_node: int) -> None:
    room = workload.room(Blueprint(load_profile(profile), DEFAULT_FLEET, 0))
    for deployment in workload.density(workload.WorkloadPlan(DEFAULT_FLEET, 0, nodes, pods_per_node, room, "default")):
        await client.send("POST", DEPLOYMENTS.within("default").collection(), deployment)


async def _pods_are_ready(client: Client) -> bool:
    """By their controllers' word: a list of pods would cost the apiserver more than what is measured."""
    async for each in client.items(DEPLOYMENTS):
        if each["status"].get("readyReplicas") != each["spec"]["replicas"]:
            return False
    async for each in client.items(DAEMON_SETS):
        status = each["status"]
        if not status.get("observedGeneration") or status["numberReady"] != status["desiredNumberScheduled"]:
            return False
    return True


async def _stored(client: Client) -> Figures:
    await client.request("GET", "/debug/pprof/heap?gc=1", accept="*/*")
    metrics = Scrape(await client.request("GET", "/metrics", accept="text/plain"))
    sizes = [sum(sections(node, kind="Node").values()) async for node in client.items(NODES)]
    return {
        "apiserver live heap, MB": (metrics.value("go_memstats_heap_alloc_bytes") or 0) / 1e6,
        "Node, kB": statistics.fmean(sizes) / 1000,
    }


async def _latency(client: Client) -> Figures:
    nodes = [NODES.named(node["metadata"]["name"]) async for node in client.items(NODES)]
    figures: Figures = {}
    for verb, paths, count, tail in (("GET", nodes, GETS, "p99"), ("LIST", [NODES.collection()], LISTS, "p90")):
        samples = []
        for number in range(count):
            began = time.monotonic()
            await client.request("GET", paths[number % len(paths)])
            samples.append(1000 * (time.monotonic() - began))
        figures |= {f"{verb} nodes {name}, ms": getattr(timing(samples), name) for name in ("p50", tail)}
    return figures


def table(runs: dict[str, list[Figures]]) -> str:
    """Each profile beside the first. A ratio is given only where none of its runs falls among the first's."""
    baseline, *_ = runs.values()
    rows = [["", *(f"`{profile}`" for profile in runs)], ["---", *["---:"] * len(runs)]]
    for name in baseline[0]:
        rows.append(
            [name, *(_cell([run[name] for run in each], [run[name] for run in baseline]) for each in runs.values())]
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(values: list[float], baseline: list[float]) -> str:
    mean, base = statistics.fmean(values), statistics.fmean(baseline)
    digits = 0 if mean >= 100 else 1 if mean >= 10 else 2
    spread = f" ± {statistics.stdev(values):.{digits}f}" if len(values) > 1 else ""
    apart = base and spread and (min(values) > max(baseline) or max(values) < min(baseline))
    return f"{mean:,.{digits}f}{spread}" + (f" ({mean / base:.2f}x)" if apart else "")


if __name__ == "__main__":
    main()

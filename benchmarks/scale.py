"""How many nodes and pods one process carries, and what each costs."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks import pods
from benchmarks.rig import ask, descriptors, fleet, resident_bytes, say, wait_until
from benchmarks.window import Window, watch
from hollownode.client.client import Client
from hollownode.sandbox import LocalControlPlane, SandboxOptions

TableRow = tuple[str, str]
KIB, MB = 1024, 1e6
SETTLE_SECONDS = 15


@dataclass(frozen=True)
class Setup:
    sandbox: SandboxOptions
    size: float
    length: float

    def count(self, full: int) -> int:
        return max(1, round(full * self.size))

    def seconds(self, full: int) -> int:
        return max(15, round(full * self.length))


def health(window: Window) -> Iterator[TableRow]:
    yield "nodes that were ever NotReady", f"{window.not_ready}"
    yield "oldest Lease", f"{window.oldest_lease:.1f} s"
    yield "our CPU", f"{window.cpu / window.seconds:.3f} cores"
    yield "our memory", f"{window.memory / MB:.0f} MB"


def against_the_server(window: Window) -> Iterator[TableRow]:
    yield from health(window)
    yield "the apiserver's and etcd's CPU", f"{window.server_cpu / window.seconds:.2f} cores"
    yield "theirs at its peak", f"{window.server_peak:.2f} cores"
    yield "ours against theirs", f"{window.ratio:.3f}"


def _idle(setup: Setup, profile: str, nodes: int, seconds: int, system_pods: int = 0) -> tuple[Window, float, int]:
    """Also how long the nodes took to be Ready, and the memory of a process that has none."""
    with LocalControlPlane(setup.sandbox) as sandbox:
        with fleet(sandbox, 0, profile) as empty:
            time.sleep(2)
            base = resident_bytes(empty.pid)
        began = time.monotonic()
        with fleet(sandbox, nodes, profile) as running:
            start_up = time.monotonic() - began
            if system_pods:
                wait_until(lambda: running.metrics()["hollownode_pods"] == system_pods, 900, "system pods")
                ask(sandbox, pods.until_all_run)
                time.sleep(30)  # their images have yet to show in the nodes' status
            time.sleep(SETTLE_SECONDS)
            say(f"watching {nodes} idle nodes for {seconds} s")
            return watch(sandbox, running.pid, seconds), start_up, base


def _per_node(window: Window, nodes: int, base: int) -> tuple[float, float]:
    """Millicores and KiB."""
    return 1000 * window.cpu / window.seconds / nodes, (window.memory - base) / KIB / nodes


def _idle_rows(nodes: int, window: Window, start_up: float, base: int) -> Iterator[TableRow]:
    cpu, memory = _per_node(window, nodes, base)
    yield "load", f"{nodes:,} idle nodes for {window.seconds:.0f} s"
    yield "all Ready after", f"{start_up:.0f} s"
    yield from against_the_server(window)
    yield "CPU per node", f"{cpu:.4f} millicores"
    yield "memory per added node", f"{memory:.0f} KiB"


def idle(setup: Setup) -> Iterator[TableRow]:
    """5,000 `minimal` nodes for ten minutes, and 500 for one."""
    few, many = setup.count(500), setup.count(5000)
    small, _, small_base = _idle(setup, "minimal", few, setup.seconds(60))
    large, start_up, base = _idle(setup, "minimal", many, setup.seconds(600))
    yield from _idle_rows(many, large, start_up, base)
    for name, of_many, of_few in zip(
        ("CPU", "memory"), _per_node(large, many, base), _per_node(small, few, small_base), strict=True
    ):
        yield f"{name} per node, {many:,} against {few:,}", f"{of_many / of_few:.2f}"


def realistic(setup: Setup) -> Iterator[TableRow]:
    """2,000 `gce-realistic` nodes with their system pods, for ten minutes."""
    nodes = setup.count(2000)
    yield from _idle_rows(nodes, *_idle(setup, "gce-realistic", nodes, setup.seconds(600), system_pods=3 * nodes))


def burst(setup: Setup) -> Iterator[TableRow]:
    """10,000 pods created, run and deleted on 1,000 `minimal` nodes."""
    nodes, numbers = setup.count(1000), range(setup.count(10_000))
    with LocalControlPlane(setup.sandbox) as sandbox, fleet(sandbox, nodes, "minimal") as running:
        time.sleep(SETTLE_SECONDS)
        before, rows = resident_bytes(running.pid), []

        async def load(client: Client) -> None:
            began = time.monotonic()
            await pods.start_pods(client, await pods.node_names(client), numbers)
            await pods.until_all_run(client)
            rows.append(("pods started per second", f"{len(numbers) / (time.monotonic() - began):.0f}"))
            per_pod = (resident_bytes(running.pid) - before) / KIB / len(numbers)
            rows.append(("memory per running pod", f"{per_pod:.1f} KiB"))
            await pods.delete_pods(client, numbers)
            await pods.until_all_are_gone(client)

        window = watch(sandbox, running.pid, load)
    yield "load", f"{len(numbers):,} pods on {nodes:,} nodes, in {window.seconds:.0f} s"
    yield from against_the_server(window)
    yield from rows


def churn(setup: Setup) -> Iterator[TableRow]:
    """Thirty minutes in which 5 pods start and end each second on 1,000 `gce-realistic` nodes."""
    nodes, rate, seconds = setup.count(1000), setup.count(5), setup.seconds(1800)
    life, samples = setup.seconds(60), []
    with LocalControlPlane(setup.sandbox) as sandbox, fleet(sandbox, nodes, "gce-realistic") as running:

        async def load(client: Client) -> None:
            names, began = await pods.node_names(client), time.monotonic()
            for second in range(1, seconds + 1):
                await pods.start_pods(client, names, range(second * rate, (second + 1) * rate))
                if second > life:
                    await pods.delete_pods(client, range((second - life) * rate, (second - life + 1) * rate))
                await asyncio.sleep(began + second - time.monotonic())
                if second % max(1, seconds // 6) == 0:
                    tasks = (await asyncio.to_thread(running.metrics))["hollownode_tasks"]
                    memory, files = resident_bytes(running.pid) / MB, descriptors(running.pid)
                    figures = f"{memory:.0f} MB, {tasks:,.0f} tasks, {files:,} descriptors"
                    samples.append((f"after {second / 60:.0f} minutes", figures))
                    say(figures)

        window = watch(sandbox, running.pid, load)
    yield "load", f"{seconds * rate:,} pods on {nodes:,} nodes, in {window.seconds:.0f} s"
    yield from against_the_server(window)
    yield from samples

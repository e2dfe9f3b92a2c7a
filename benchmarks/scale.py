"""How many nodes and pods one process carries, and what each costs."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from benchmarks import pods
from benchmarks.boot import Boot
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
    baseline: Path | None = None
    """A checkout of another commit, to compare idle nodes with."""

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


class _Idle(NamedTuple):
    nodes: int
    boot: Boot
    window: Window
    base: int
    """The memory of a process without nodes."""
    longest_hold: float

    @property
    def per_node(self) -> tuple[float, float]:
        """Millicores and KiB."""
        window = self.window
        return 1000 * window.cpu / window.seconds / self.nodes, (window.memory - self.base) / KIB / self.nodes


def _idle(
    setup: Setup, profile: str, nodes: int, seconds: int, *flags: str, pods_each: int = 0, checkout: Path | None = None
) -> _Idle:
    with LocalControlPlane(setup.sandbox) as sandbox:
        with fleet(sandbox, 0, profile, *flags, checkout=checkout) as empty:
            time.sleep(2)
            base = resident_bytes(empty.pid)
        boot = Boot(sandbox)
        with fleet(sandbox, nodes, profile, *flags, checkout=checkout, while_booting=boot.sample) as running:
            if pods_each:
                wait_until(lambda: running.metrics()["hollownode_pods"] == pods_each * nodes, 900, "system pods")
                ask(sandbox, pods.until_all_run)
                time.sleep(30)  # their images have yet to show in the nodes' status
            time.sleep(SETTLE_SECONDS)
            say(f"watching {nodes} idle nodes for {seconds} s")
            window = watch(sandbox, running.pid, seconds)
            return _Idle(nodes, boot, window, base, running.metrics().get("hollownode_event_loop_lag_max_seconds", 0))


def _idle_rows(run: _Idle) -> Iterator[TableRow]:
    yield "load", f"{run.nodes:,} idle nodes for {run.window.seconds:.0f} s"
    yield from run.boot.rows()
    yield from against_the_server(run.window)
    yield "CPU per node", f"{run.per_node[0]:.4f} millicores"
    yield "memory per added node", f"{run.per_node[1]:.0f} KiB"
    yield "memory without nodes", f"{run.base / MB:.0f} MB"
    yield "longest hold of our timers", f"{run.longest_hold:.2f} s"


def _beside_baseline(setup: Setup, profile: str, nodes: int, pods_each: int = 0) -> Iterator[TableRow]:
    ours = _idle(setup, profile, nodes, setup.seconds(600), pods_each=pods_each)
    yield from _idle_rows(ours)
    if setup.baseline:
        theirs = _idle(setup, profile, nodes, setup.seconds(600), pods_each=pods_each, checkout=setup.baseline)
        yield from ((f"baseline: {what}", value) for what, value in list(_idle_rows(theirs))[1:-1])
        yield "our CPU, against the baseline's", f"{ours.per_node[0] / theirs.per_node[0]:.2f}"
        yield (
            "our share of the control plane's, against the baseline's",
            f"{ours.window.ratio / theirs.window.ratio:.2f}",
        )


def idle(setup: Setup) -> Iterator[TableRow]:
    """5,000 `minimal` nodes for ten minutes."""
    return _beside_baseline(setup, "minimal", setup.count(5000))


def realistic(setup: Setup) -> Iterator[TableRow]:
    """2,000 `gce-realistic` nodes with their system pods, for ten minutes."""
    return _beside_baseline(setup, "gce-realistic", setup.count(2000), pods_each=3)


def timers(setup: Setup) -> Iterator[TableRow]:
    """5,000 `minimal` nodes with a tenth of the Lease renewals, so that a small control plane carries them."""
    flags = (*setup.sandbox.flags, "kube-controller-manager:node-monitor-grace-period=500s")
    patient = replace(setup, sandbox=replace(setup.sandbox, flags=flags))
    slow = "--set=kubelet.nodeLeaseDurationSeconds=400"
    return _idle_rows(_idle(patient, "minimal", setup.count(5000), setup.seconds(300), slow))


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

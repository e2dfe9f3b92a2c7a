"""Both kinds of traffic beside KWOK, each on a fresh control plane of the same kind."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import orjson

from benchmarks import pods
from benchmarks.rig import Kwok, ask, cpu_seconds, fleet, resident_bytes, wait_until
from benchmarks.scale import KIB, SETTLE_SECONDS, Setup, TableRow
from benchmarks.window import watch
from hollownode.client.bulk import for_each
from hollownode.client.client import Client
from hollownode.kube.resources import NODE_LEASES, NODES
from hollownode.sandbox import LocalControlPlane


@contextmanager
def _hollownode(sandbox: LocalControlPlane, nodes: int, traffic: str) -> Iterator[tuple[int, int]]:
    """The process, and its memory without nodes."""
    with fleet(sandbox, 0, "minimal", "--traffic", traffic) as empty:
        time.sleep(2)
        base = resident_bytes(empty.pid)
    with fleet(sandbox, nodes, "minimal", "--traffic", traffic) as running:
        yield running.pid, base


@contextmanager
def _kwok(sandbox: LocalControlPlane, nodes: int, kwok: Kwok) -> Iterator[tuple[int, int]]:
    with kwok.run(sandbox.kubeconfig) as running:
        time.sleep(3)
        base = resident_bytes(running.pid)
        generate = [sys.executable, "-m", "hollownode", "generate", "nodes", "--profile", "minimal", "-o", "json"]
        items = orjson.loads(subprocess.check_output([*generate, "--nodes", str(nodes)]))["items"]
        ask(sandbox, lambda client: for_each(items, lambda node: client.send("POST", NODES.collection(), node), 8))
        wait_until(
            lambda: len(ask(sandbox, lambda client: client.metadata(NODE_LEASES))) == nodes, 300, "KWOK's Leases"
        )
        yield running.pid, base


def beside_kwok(setup: Setup, kwok: Kwok | None) -> Iterator[TableRow]:
    """2,000 `minimal` nodes idle for a minute, then 2,000 pods."""
    nodes, numbers = setup.count(2000), range(setup.count(2000))

    async def start_pods(client: Client) -> float:
        names, began = await pods.node_names(client), time.monotonic()
        await pods.start_pods(client, names, numbers)
        await pods.until_all_run(client)
        return len(numbers) / (time.monotonic() - began)

    yield "load", f"{nodes:,} idle nodes, then {len(numbers):,} pods"
    for name in ("kubelet", "light", *(["KWOK"] if kwok else [])):
        with (
            LocalControlPlane(setup.sandbox) as sandbox,
            _kwok(sandbox, nodes, kwok) if name == "KWOK" and kwok else _hollownode(sandbox, nodes, name) as (
                pid,
                base,
            ),
        ):
            time.sleep(SETTLE_SECONDS)
            window = watch(sandbox, pid, setup.seconds(60))
            before, rate = cpu_seconds(pid), ask(sandbox, start_pods)
            per_pod = (cpu_seconds(pid) - before) / len(numbers)
        yield f"{name}: CPU per node", f"{1000 * window.cpu / window.seconds / nodes:.4f} millicores"
        yield f"{name}: CPU per Lease renewal", f"{1e6 * window.cpu / window.renewals:.0f} µs"
        yield f"{name}: memory per added node", f"{(window.memory - base) / KIB / nodes:.0f} KiB"
        yield f"{name}: pods started per second", f"{rate:.0f}"
        yield f"{name}: CPU per pod started", f"{1000 * per_pod:.1f} ms"

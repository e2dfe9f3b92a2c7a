"""One process among several: its restart, and what the others' pods cost it."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import yaml

from benchmarks import pods
from benchmarks.rig import ask, fleet, peak_bytes
from benchmarks.scale import MB, Setup, TableRow
from benchmarks.tally import Tally, is_ready
from hollownode.client.client import Client
from hollownode.client.reflector import Reflector
from hollownode.kube.resources import NODES
from hollownode.sandbox import LocalControlPlane
from hollownode.tasks import first_of

DEFAULT_LIMITS = "kube-controller-manager:kube-api-qps=20", "kube-controller-manager:kube-api-burst=30"


def restart(setup: Setup) -> Iterator[TableRow]:
    """A process with 1,000 nodes is killed. The next gets its certificates from a default controller manager."""
    nodes, tally = setup.count(1000), Tally(is_ready)
    with LocalControlPlane(replace(setup.sandbox, flags=(*setup.sandbox.flags, *DEFAULT_LIMITS))) as sandbox:
        config = yaml.safe_load(sandbox.kubeconfig.read_bytes())
        del config["clusters"][0]["cluster"]["extensions"]  # which would let us sign with the sandbox's authority
        (plain := sandbox.directory / "plain.conf").write_text(yaml.safe_dump(config))

        def come_back() -> None:
            with fleet(sandbox, nodes, "minimal", "--identity=certificate", f"--kubeconfig={plain}"):
                pass

        async def watch_nodes(client: Client) -> None:
            await first_of(Reflector(client, NODES, tally).run(), asyncio.to_thread(come_back))

        with fleet(sandbox, nodes, "minimal"):
            pass
        began = time.monotonic()
        ask(sandbox, watch_nodes, use_protobuf=True)
        seconds = time.monotonic() - began
    yield "load", f"{nodes:,} nodes"
    yield "all have their certificates and have booted after", f"{seconds:.0f} s"
    yield "nodes that were ever NotReady", f"{len(tally.failed)}"


def shards(setup: Setup) -> Iterator[TableRow]:
    """Two processes run 100 nodes each with light traffic, and only the second one's nodes get 10,000 pods."""
    nodes, count = setup.count(100), setup.count(10_000)

    async def fill(names: list[str], client: Client) -> None:
        await pods.start_pods(
            client, [name for name in await pods.node_names(client) if name not in names], range(count)
        )
        await pods.until_all_run(client)

    with LocalControlPlane(setup.sandbox) as sandbox:
        light = partial(fleet, sandbox, nodes, "minimal", "--traffic=light")
        with ExitStack() as stack:
            with light() as first:
                own, alone = ask(sandbox, pods.node_names), peak_bytes(first.pid)
                second = stack.enter_context(light(f"--first-index={nodes}"))
                ask(sandbox, partial(fill, own))
                beside, busy = peak_bytes(first.pid), peak_bytes(second.pid)
            with light() as again:
                listed = peak_bytes(again.pid)
    yield "load", f"{count:,} pods on the second of two processes"
    yield "the first, alone", f"{alone / MB:.0f} MB"
    for what, size in ("the first, beside the pods", beside), ("the first, restarted", listed), ("the second", busy):
        yield what, f"{size / MB:.0f} MB, {size / alone:.2f} of that"

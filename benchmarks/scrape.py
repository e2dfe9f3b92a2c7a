"""What a monitoring system's scrapes do to the nodes' Leases."""

import asyncio
import ssl
import statistics
import time
from collections.abc import Iterator
from itertools import chain

import aiohttp

from benchmarks import pods
from benchmarks.rig import ask, fleet, say
from benchmarks.scale import SETTLE_SECONDS, Setup, TableRow, health
from benchmarks.window import watch
from hollownode.client.client import Client
from hollownode.kube.resources import NODES
from hollownode.sandbox import LocalControlPlane

PERIOD, PODS_PER_NODE = 15, 30


def scrape(setup: Setup) -> Iterator[TableRow]:
    """/metrics/resource of 1,000 nodes of 30 pods, every 15 s. Light traffic only makes the pods start sooner."""
    nodes = setup.count(1000)
    rounds: list[list[float]] = [[] for _ in range(max(2, setup.seconds(90) // PERIOD))]
    flags = ("--traffic", "light", "--kubelet-address", "127.0.0.1")
    with LocalControlPlane(setup.sandbox) as sandbox, fleet(sandbox, nodes, "minimal", *flags) as running:
        tls = ssl.create_default_context(cafile=sandbox.directory / "ca.crt")
        tls.load_cert_chain(sandbox.directory / "admin.crt", sandbox.directory / "admin.key")

        async def fill(client: Client) -> list[int]:
            await pods.start_pods(client, await pods.node_names(client), range(PODS_PER_NODE * nodes))
            await pods.until_all_run(client)
            return [node["status"]["daemonEndpoints"]["kubeletEndpoint"]["Port"] async for node in client.items(NODES)]

        async def keep_scraping(session: aiohttp.ClientSession, port: int, first: float) -> None:
            for turn, latencies in enumerate(rounds):
                await asyncio.sleep(first + turn * PERIOD - time.monotonic())
                began = time.monotonic()
                async with session.get(f"https://127.0.0.1:{port}/metrics/resource", ssl=tls) as answer:
                    series = (await answer.read()).count(b"\ncontainer_cpu_usage_seconds_total")
                if series != PODS_PER_NODE:
                    raise SystemExit(f"a scrape gave HTTP {answer.status} and {series} containers")
                latencies.append(time.monotonic() - began)

        async def load(_: Client) -> None:
            connector, now = aiohttp.TCPConnector(limit=0, keepalive_timeout=2 * PERIOD), time.monotonic()
            async with aiohttp.ClientSession(connector=connector) as session:
                await asyncio.gather(
                    *(keep_scraping(session, port, now + PERIOD * at / nodes) for at, port in enumerate(ports))
                )

        say(f"starting {PODS_PER_NODE * nodes} pods")
        ports = ask(sandbox, fill)
        time.sleep(SETTLE_SECONDS)
        window = watch(sandbox, running.pid, load)
        held = running.metrics()["hollownode_event_loop_lag_max_seconds"]
    yield "load", f"{len(rounds) * nodes:,} scrapes of {nodes:,} nodes, in {window.seconds:.0f} s"
    yield from health(window)
    yield "longest hold of our timers", f"{held:.2f} s"
    for what, latencies in ("a node's first scrape", rounds[0]), ("later scrapes", list(chain(*rounds[1:]))):
        yield what, f"{1000 * statistics.median(latencies):,.1f} ms (median), {1000 * max(latencies):,.0f} ms (slowest)"

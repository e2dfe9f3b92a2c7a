"""What the benchmarks share: a fleet as a process, the CPU and memory of processes, and pods in bulk."""

import asyncio
import os
import subprocess
import sys
import time
import urllib.request
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from prometheus_client.parser import text_string_to_metric_families

from hollownode.api.client import Client
from hollownode.api.kubeconfig import load_config
from hollownode.api.messages import Json
from hollownode.fleet.cleanup import for_each
from hollownode.model.marks import TOLERATION
from hollownode.sandbox import Sandbox
from hollownode.sandbox.processes import reserve_port

T = TypeVar("T")
PAUSE = "registry.k8s.io/pause:3.10"


def say(text: str) -> None:
    print(time.strftime("%H:%M:%S"), text, file=sys.stderr, flush=True)


def cpu_seconds(*pids: int) -> float:
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def descriptors(pid: int) -> int:
    return len(os.listdir(f"/proc/{pid}/fd"))


def wait_until(done: Callable[[], object], seconds: float, what: str, every: float = 1) -> None:
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            raise SystemExit(f"gave up after {seconds:g} s of waiting for {what}")
        time.sleep(every)


def ask(sandbox: Sandbox, work: Callable[[Client], Awaitable[T]], *, wire: bool = False) -> T:
    """Do something as the sandbox's admin."""

    async def run() -> T:
        async with Client(load_config(str(sandbox.kubeconfig)), user_agent="benchmark", wire=wire) as client:
            return await work(client)

    return asyncio.run(run())


def pause_pod(name: str, node: str) -> Json:
    """Bound already, so that the scheduler's speed is not in the figures."""
    container = {"name": "pause", "image": PAUSE, "resources": {"requests": {"cpu": "10m", "memory": "10Mi"}}}
    spec = {"nodeName": node, "containers": [container], "tolerations": [TOLERATION]}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name}, "spec": spec}


async def create_pods(client: Client, pods: Sequence[Json], at_once: int = 8) -> None:
    await for_each(pods, lambda pod: client.send("POST", "/api/v1/namespaces/default/pods", pod), at_once)


@dataclass(frozen=True)
class Fleet:
    pid: int
    port: int

    def metrics(self) -> dict[str, float]:
        """By sample name, summed over labels."""
        totals: dict[str, float] = {}
        with urllib.request.urlopen(f"http://127.0.0.1:{self.port}/metrics", timeout=30) as answer:
            for family in text_string_to_metric_families(answer.read().decode()):
                for sample in family.samples:
                    totals[sample.name] = totals.get(sample.name, 0) + sample.value
        return totals


@contextmanager
def process(command: Sequence[str | Path], **options: int) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stdout=options.get("stdout"), stderr=options.get("stderr")) as running:
        try:
            yield running
        finally:
            running.kill()  # the sandbox goes too, so there is nothing to clean up


@contextmanager
def fleet(sandbox: Sandbox, nodes: int, profile: str, *flags: str) -> Iterator[Fleet]:
    """Yields once all nodes are Ready."""
    with reserve_port() as holder:
        port = holder.getsockname()[1]
    options = ["--kubeconfig", str(sandbox.kubeconfig), "--profile", profile, "--nodes", str(nodes)]
    with process([sys.executable, "-m", "hollownode", *options, "--listen", str(port), *flags]) as running:
        started = Fleet(running.pid, port)

        def ready() -> bool:
            if running.poll() is not None:
                raise SystemExit("hollownode ended")
            with suppress(OSError):
                return started.metrics()["hollownode_nodes_ready"] == nodes
            return False

        wait_until(ready, 120 + nodes, "nodes to be Ready")
        yield started

"""What the benchmarks share: a fleet or KWOK as a process, and the CPU and memory of processes."""

import argparse
import asyncio
import os
import subprocess
import sys
import time
import urllib.request
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from prometheus_client.parser import text_string_to_metric_families

from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.sandbox import LocalControlPlane
from hollownode.sandbox.processes import reserve_port

T = TypeVar("T")


def say(text: str) -> None:
    print(time.strftime("%H:%M:%S"), text, file=sys.stderr, flush=True)


def cpu_seconds(*pids: int) -> float:
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def resident_bytes(pid: int) -> int:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def peak_bytes(pid: int) -> int:
    """The greatest resident size so far."""
    return 1024 * int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0])


def descriptors(pid: int) -> int:
    return len(os.listdir(f"/proc/{pid}/fd"))


def wait_until(done: Callable[[], object], seconds: float, what: str, every: float = 1) -> None:
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            raise SystemExit(f"gave up after {seconds:g} s of waiting for {what}")
        time.sleep(every)


def ask(sandbox: LocalControlPlane, work: Callable[[Client], Awaitable[T]], *, use_protobuf: bool = False) -> T:
    """Do something as the sandbox's admin."""

    async def run() -> T:
        async with Client(
            load_config(str(sandbox.kubeconfig)), user_agent="benchmark", use_protobuf=use_protobuf
        ) as client:
            return await work(client)

    return asyncio.run(run())


@dataclass(frozen=True)
class RunningFleet:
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
def process(
    command: Sequence[str | Path], output: int | None = None, cwd: Path | None = None
) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stdout=output, stderr=output, cwd=cwd) as running:
        try:
            yield running
        finally:
            running.kill()  # the sandbox goes too, so there is nothing to clean up


class Kwok(NamedTuple):
    program: Path
    stages: Path

    def run(self, kubeconfig: Path) -> AbstractContextManager["subprocess.Popen[bytes]"]:
        """With a kubelet's lease period."""
        flags = [f"--kubeconfig={kubeconfig}", f"--config={self.stages}", "--node-lease-duration-seconds=40"]
        return process([self.program, *flags, "--manage-all-nodes"], subprocess.DEVNULL)  # it logs every pod


def add_kwok_option(parser: argparse.ArgumentParser) -> None:
    help_text = "also run KWOK, with a file of its stages node/fast, node/heartbeat-with-lease and pod/fast"
    parser.add_argument("--kwok", type=Path, nargs=2, metavar=("PROGRAM", "STAGES"), help=help_text)


def command(sandbox: LocalControlPlane, nodes: int, profile: str, *flags: str) -> list[str]:
    options = ["--kubeconfig", str(sandbox.kubeconfig), "--profile", profile, "--nodes", str(nodes)]
    return [sys.executable, "-m", "hollownode", *options, *flags]


@contextmanager
def fleet(
    sandbox: LocalControlPlane,
    nodes: int,
    profile: str,
    *flags: str,
    checkout: Path | None = None,
    while_booting: Callable[[RunningFleet], None] = lambda running: None,
) -> Iterator[RunningFleet]:
    """Yields once all nodes are Ready. `checkout` is that of another commit, to run in place of this one."""
    with reserve_port() as holder:
        port = holder.getsockname()[1]
    with process(command(sandbox, nodes, profile, "--listen", str(port), *flags), cwd=checkout) as running:
        started = RunningFleet(running.pid, port)

        def ready() -> bool:
            if running.poll() is not None:
                raise SystemExit("hollownode ended")
            while_booting(started)
            with suppress(OSError):
                return started.metrics()["hollownode_nodes_ready"] == nodes
            return False

        wait_until(ready, 120 + nodes, "nodes to be Ready")
        yield started

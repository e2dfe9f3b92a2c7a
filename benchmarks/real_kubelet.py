"""Run one workload on a real kubelet and on a hollow node, and compare their calls in count and in bytes.

Needs root and what tests/conformance/lab/real-kubelet needs. Exits 1 if a frequent call is off by more than a tenth.
"""

import argparse
import asyncio
import socket
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import orjson

from benchmarks import rollouts
from benchmarks.audit import WORKLOAD_USER, AuditedCall, audited
from benchmarks.rig import Kwok, add_kwok_option, process, say
from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.errors import HollownodeError
from hollownode.kube.resources import NODES
from hollownode.sandbox import LocalControlPlane
from tests.conformance.lab import kubelet

FREQUENT, TOLERANCE = 10, 0.1
REAL, HOLLOW, KWOK = "kubelet", "hollownode", "KWOK"
FLEET_USER = "fleet"
"""What a hollownode process does for itself, however many nodes it runs. It is counted apart."""
START_UP = "start-up"
"""Counted apart too: a kubelet polls for its Node until it has registered, so those calls depend on a race."""
LAB = Path(kubelet.__file__).with_name("real-kubelet")

Runs = list[list[AuditedCall]]


class Tally(NamedTuple):
    calls: float
    bytes: float


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.real_kubelet", description=__doc__)
    parser.add_argument("--binaries", type=Path, metavar="DIR", help="the control plane's programs and the kubelet")
    add_kwok_option(parser)
    parser.add_argument("--runs", type=int, default=1, help="for each side; their mean is compared")
    parser.add_argument("--results", type=Path, metavar="DIR", help="keep every call here, and reuse the runs it holds")
    parser.add_argument("--only", choices=(REAL, HOLLOW, KWOK), help="run one side, and compare nothing")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    if (options.only and not options.results) or (options.only == KWOK and not options.kwok):
        parser.error("--only needs --results, and for KWOK also --kwok")
    sides = [options.only] if options.only else [REAL, HOLLOW, *([KWOK] if options.kwok else [])]
    with tempfile.TemporaryDirectory() as scratch:
        options.results = options.results or Path(scratch)
        options.results.mkdir(parents=True, exist_ok=True)
        runs = {side: [_calls(side, run + 1, options) for run in range(options.runs)] for side in sides}
    if options.only:
        return 0
    print(report(runs))
    return 1 if misses(runs[REAL], runs[HOLLOW]) else 0


def _calls(side: str, run: int, options: argparse.Namespace) -> list[AuditedCall]:
    file = options.results / f"{side}-{run}.jsonl"
    if file.exists():
        pass
    elif side == REAL and socket.gethostname() != kubelet.NODE:
        again = [*sys.argv[1:], "--only", REAL, "--results", options.results, "--runs", str(run)]
        if subprocess.call([LAB, "--", sys.executable, "-m", "benchmarks.real_kubelet", *again]):
            raise HollownodeError("the real kubelet's run failed; docs/experiments.md says what it needs")
    else:
        say(f"{side}, run {run}: {rollouts.PODS} pods in {rollouts.END} s")
        with audited(options.binaries) as (sandbox, calls), _node(side, sandbox, options):
            asyncio.run(_work(sandbox, calls))
            file.write_bytes(b"".join(orjson.dumps(call) + b"\n" for call in calls.copy()))
    return [orjson.loads(line) for line in file.read_bytes().splitlines()]


@contextmanager
def _node(side: str, sandbox: LocalControlPlane, options: argparse.Namespace) -> Iterator[None]:
    if side == REAL:
        kubelet.start(sandbox, sandbox.directory)
        yield
    elif side == HOLLOW:
        identity = sandbox.write_kubeconfig(FLEET_USER, FLEET_USER, ["system:masters"])
        command = [sys.executable, "-m", "hollownode", "run", "--profile=minimal", "--nodes=1", "--no-taint"]
        # The lab's images are 1 MB, on loopback.
        command += ["--set=kubelet.imagePullBandwidth=100Gi", "--set=kubelet.imagePullLatency=35ms"]
        with process([*command, f"--kubeconfig={identity}"], sys.stderr.fileno()):
            yield
    else:
        asyncio.run(_create_node(sandbox))
        with Kwok(*options.kwok).run(sandbox.write_kubeconfig("kwok", "kwok", ["system:masters"])):
            yield


def _client(sandbox: LocalControlPlane) -> Client:
    return Client(load_config(str(sandbox.write_kubeconfig(WORKLOAD_USER, WORKLOAD_USER, ["system:masters"]))))


async def _create_node(sandbox: LocalControlPlane) -> None:
    """KWOK registers none."""
    async with _client(sandbox) as client:
        await client.send("POST", NODES.collection(), {"metadata": {"name": kubelet.NODE}})


async def _work(sandbox: LocalControlPlane, calls: list[AuditedCall]) -> None:
    async with _client(sandbox) as client:
        await rollouts.wait_for_node(client)
        for call in calls.copy():
            call["phase"] = START_UP
        await rollouts.Timetable(client).run()


def _judged(call: AuditedCall) -> bool:
    return call["user"] != FLEET_USER and call["phase"] != START_UP


def tally(runs: Runs, kind: str) -> Tally:
    sizes = [[call["bytes"] for call in calls if call["kind"] == kind and _judged(call)] for calls in runs]
    return Tally(statistics.fmean(map(len, sizes)), statistics.fmean(map(sum, sizes)))


def frequent(*sides: Runs) -> list[str]:
    """Also those that only the simulator makes often, the real kubelet's busiest first."""
    kinds = sorted({call["kind"] for runs in sides for calls in runs for call in calls})
    kinds = [kind for kind in kinds if any(tally(runs, kind).calls >= FREQUENT for runs in sides)]
    return sorted(kinds, key=lambda kind: -tally(sides[0], kind).calls)


def misses(real: Runs, other: Runs) -> list[str]:
    return [
        kind
        for kind in frequent(real, other)
        if any(abs(b - a) > TOLERANCE * a for a, b in zip(tally(real, kind), tally(other, kind), strict=True))
    ]


def report(runs: dict[str, Runs]) -> str:
    rows = [["Call", *runs, *(f"{side}, kB" for side in runs)], ["---", *["---:"] * 2 * len(runs)]]
    for kind in frequent(*runs.values()):
        real, *others = (tally(side, kind) for side in runs.values())
        counts = _cells(real.calls, [other.calls for other in others])
        sizes = _cells(real.bytes / 1000, [other.bytes / 1000 for other in others])
        rows.append([kind, *counts, *(["-"] * len(runs) if kind.startswith("watch") else sizes)])
    lines = [f"| {' | '.join(row)} |" for row in rows]
    for side in list(runs)[1:]:
        off, judged = misses(runs[REAL], runs[side]), len(frequent(runs[REAL], runs[side]))
        verdict = f"{side}: {judged - len(off)} of {judged} kinds of call are within {TOLERANCE:.0%}"
        lines += ["", verdict + (f"; not {', '.join(off)}" if off else "")]
    for side, each in runs.items():
        own = sum(call["user"] == FLEET_USER for calls in each for call in calls) / len(each)
        apart = sum(not _judged(call) for calls in each for call in calls) / len(each)
        lines += ["", f"Not in the table for {side}: {apart - own:.0f} calls at start-up, {own:.0f} of a fleet's own"]
    return "\n".join(lines)


def _cells(real: float, others: list[float]) -> list[str]:
    return [f"{real:,.0f}", *(f"{x:,.0f} ({x / real - 1:+.0%})" if x and real else f"{x:,.0f}" for x in others)]


if __name__ == "__main__":
    try:
        sys.exit(main())
    except HollownodeError as error:
        sys.exit(str(error))

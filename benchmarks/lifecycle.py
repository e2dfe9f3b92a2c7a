"""What a test waits for: a sandbox, and a small fleet that grows, fails and shrinks."""

import subprocess
import time
from collections.abc import Iterator
from itertools import pairwise

import hollownode
from benchmarks.pods import PATIENCE
from benchmarks.scale import Setup, TableRow


def lifecycle(setup: Setup) -> Iterator[TableRow]:
    small, large, lost = setup.count(20), setup.count(30), setup.count(3)
    marks = {"": time.monotonic()}
    with hollownode.Sandbox(fast_timers=True, binaries=setup.sandbox.binaries) as cluster:
        marks["start the sandbox"] = time.monotonic()
        with cluster.fleet("eks", small) as fleet:
            marks[f"bring up {small} nodes"] = time.monotonic()
            fleet.scale(large)
            marks[f"grow to {large}"] = time.monotonic()
            with fleet.fault("unreachable", count=lost) as names:
                wait = ["wait", "node", *names, "--for=condition=Ready=Unknown", f"--timeout={PATIENCE}s"]
                kubectl = [cluster.kubectl, f"--kubeconfig={cluster.kubeconfig}"]
                subprocess.run([*kubectl, *wait], check=True, stdout=subprocess.DEVNULL)
                marks[f"see {lost} unreachable ones turn NotReady"] = time.monotonic()
            fleet.scale(small)
            marks[f"shrink to {small}"] = time.monotonic()
    marks["remove the fleet and stop the sandbox"] = time.monotonic()
    for (_, began), (step, ended) in pairwise(marks.items()):
        yield step, f"{ended - began:.1f} s"
    yield "all", f"{time.monotonic() - marks['']:.1f} s"

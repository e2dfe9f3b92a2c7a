"""Record scenarios with a real kubelet."""

import argparse
import socket
import sys
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.conformance import player, recording
from tests.conformance.lab.kubelet import NODE, start

AT_ONCE = 6


def main():
    parser = argparse.ArgumentParser(prog="real-kubelet", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a scenario or a topic; all if left out")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--add", action="store_true", help="keep the runs that are already recorded")
    parser.add_argument("--logs", type=Path, default=Path("/run/lab"), help="a new directory for the logs")
    options = parser.parse_args()
    topics = player.load_topics()
    if unknown := set(options.names).difference(topics, *topics.values()):
        parser.error(f"no such scenario or topic: {', '.join(sorted(unknown))}")
    if socket.gethostname() != NODE:
        parser.error("a kubelet would take over this machine: start it through the real-kubelet script")
    chosen = {
        name: steps
        for topic, scenarios in topics.items()
        for name, steps in scenarios.items()
        if not options.names or {name, topic} & set(options.names)
    }
    runs = defaultdict(list)
    with real_node(options.logs) as (sandbox, registry):
        for run in range(options.runs):
            print(f"run {run + 1} of {options.runs}", file=sys.stderr)
            for name, seen in player.play(sandbox, chosen, [NODE] * AT_ONCE, registry.publish(f"pinned {run}")).items():
                if seen.problem:
                    print(f"{name}: left out, as it stopped at: {seen.problem}", file=sys.stderr)
                else:
                    runs[name].append(seen)
    for topic, scenarios in topics.items():
        store(topic, scenarios, runs, options.add)
    return any(len(runs[name]) < options.runs for name in chosen)


def store(topic, scenarios, runs, add):
    stored = recording.load(topic)
    for name in scenarios.keys() & runs.keys():
        if not add or name not in stored:
            stored[name] = recording.Recording()
        for seen in runs[name]:
            stored[name].add(seen)
    recording.save(topic, {name: stored[name] for name in scenarios if name in stored})


@contextmanager
def real_node(logs):
    logs.mkdir(parents=True)
    with LocalControlPlane(SandboxOptions(audit_log=logs / "audit.log")) as sandbox:
        yield sandbox, start(sandbox, logs)


if __name__ == "__main__":
    sys.exit(main())

"""Record scenarios with a real kubelet."""

import argparse
import socket
import sys
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from hollownode.sandbox import LocalControlPlane, SandboxOptions, binaries
from tests.conformance import player, recording
from tests.conformance.boot import observe_boot, observe_kube_proxy
from tests.conformance.lab.kubelet import NODE, kube_proxy, start

AT_ONCE = 6


def main():
    parser = argparse.ArgumentParser(prog="real-kubelet", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="a scenario or a topic; all if left out")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--add", action="store_true", help="keep the runs that are already recorded")
    parser.add_argument("--logs", type=Path, default=Path("/run/lab"), help="a new directory for the logs")
    parser.add_argument(
        "--binaries", type=Path, help="a control plane, a kubelet, a kube-proxy and perhaps a containerd"
    )
    options = parser.parse_args()
    kubelet = binaries.find(["kube-apiserver", "kubelet"], options.binaries, None)["kubelet"]
    version = "{}.{}".format(*binaries.version_of(kubelet))
    topics = player.load_topics(version)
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
    with real_node(options.logs, options.binaries) as (sandbox, registry):
        boot = observe_boot(sandbox, NODE)
        with kube_proxy(sandbox, options.logs):
            recording.save_boot(version, boot | {"kubeProxy": observe_kube_proxy(sandbox, NODE)})
        for run in range(options.runs):
            print(f"run {run + 1} of {options.runs}", file=sys.stderr)
            for name, seen in player.play(sandbox, chosen, [NODE] * AT_ONCE, registry.publish(f"pinned {run}")).items():
                if seen.problem:
                    print(f"{name}: left out, as it stopped at: {seen.problem}", file=sys.stderr)
                else:
                    runs[name].append(seen)
    for topic, scenarios in topics.items():
        if scenarios.keys() & runs.keys():
            store(version, topic, scenarios, runs, options.add)
    return any(len(runs[name]) < options.runs for name in chosen)


def store(version, topic, scenarios, runs, add):
    stored = recording.load(version, topic)
    for name in scenarios.keys() & runs.keys():
        if not add or name not in stored:
            stored[name] = recording.Recording()
        for seen in runs[name]:
            stored[name].add(seen)
    recording.save(version, topic, {name: stored[name] for name in scenarios if name in stored})


@contextmanager
def real_node(logs, folder):
    logs.mkdir(parents=True)
    with LocalControlPlane(SandboxOptions(binaries=folder, audit_log=logs / "audit.log")) as sandbox:
        yield sandbox, start(sandbox, logs)


if __name__ == "__main__":
    sys.exit(main())

"""Record scenarios with a real kubelet."""

import argparse
import socket
import subprocess
import sys
import threading
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

from hollownode.sandbox import Sandbox, SandboxOptions
from tests.conformance import player, recording
from tests.conformance.lab.registry import Registry
from tests.support import Kubectl

HERE = Path(__file__).parent
NODE, NODE_IP, REGISTRY_PORT, AT_ONCE = "real-node", "10.99.0.2", 5000, 6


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
    """containerd and the kubelet end with the pid namespace that real-kubelet made."""

    def start(program, *arguments):
        with open(logs / f"{Path(program).name}.log", "w") as log:
            subprocess.Popen([program, *arguments], stdout=log, stderr=log)

    logs.mkdir(parents=True)
    registry = Registry(REGISTRY_PORT)
    threading.Thread(target=registry.serve_forever, daemon=True).start()
    start("containerd", "--config", HERE / "containerd.toml")
    with Sandbox(SandboxOptions(audit_log=logs / "audit.log")) as sandbox:
        identity = sandbox.write_kubeconfig(NODE, f"system:node:{NODE}", ["system:nodes"])
        flags = ["--config", HERE / "kubelet.yaml", "--kubeconfig", identity, "--client-ca-file"]
        start(sandbox.bin / "kubelet", *flags, sandbox.directory / "ca.crt", "--node-ip", NODE_IP, "-v", "3")
        for state in ("create", "condition=Ready"):
            Kubectl(sandbox)("wait", f"node/{NODE}", "--for", state, "--timeout=60s")
        yield sandbox, registry


if __name__ == "__main__":
    sys.exit(main())

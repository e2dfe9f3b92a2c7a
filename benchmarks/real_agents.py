"""Run real agents beside the built-in ones, and compare the requests that they make.

Run it as root under `unshare --net`, since flannel changes routes and firewall rules. Each agent starts, idles, sees
pods come and go, and is rolled out again. Exits 1 if the kinds of request differ, or a frequent one is off by a tenth.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from benchmarks.audit import call_of
from benchmarks.rig import fleet, say, wait_until
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.sandbox.options import CLUSTER_CIDR

Json = dict[str, Any]
FREQUENT, TOLERANCE, SETTLING = 5, 0.1, 20
STREAMING = " sendInitialEvents=true"
SIDES = REAL, HOLLOW = "real", "hollow"
CHART_LABELS = {
    "flannel": {"app": "flannel", "tier": "node"},
    "nfd": {"app.kubernetes.io/name": "node-feature-discovery", "role": "worker"},
    "opentelemetry": {"app.kubernetes.io/name": "opentelemetry-collector", "component": "agent-collector"},
}
# What the chart's kubernetesAttributes preset extracts, in each of its three pipelines.
ATTRIBUTES = """k8s.namespace.name k8s.pod.name k8s.pod.uid k8s.node.name k8s.pod.start_time k8s.deployment.name
    k8s.replicaset.name k8s.replicaset.uid k8s.daemonset.name k8s.daemonset.uid k8s.job.name k8s.job.uid
    k8s.container.name k8s.cronjob.name k8s.statefulset.name k8s.statefulset.uid container.image.tag
    container.image.name k8s.cluster.uid service.namespace service.name service.version service.instance.id"""
PROCESSOR = {"auth_type": "kubeConfig", "filter": {"node_from_env_var": "NODE_NAME"}}
PIPELINE = {"receivers": ["nop"], "processors": ["k8s_attributes"], "exporters": ["nop"]}
COLLECTOR = {
    "receivers": {"nop": {}},
    "processors": {
        "k8s_attributes": PROCESSOR | {"extract": {"otel_annotations": True, "metadata": ATTRIBUTES.split()}}
    },
    "exporters": {"nop": {}},
    "service": {"pipelines": dict.fromkeys(("logs", "metrics", "traces"), PIPELINE)},
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.real_agents", description=__doc__)
    for agent, program in zip(CHART_LABELS, ("flanneld", "nfd-worker", "otelcol-k8s"), strict=True):
        parser.add_argument(f"--{agent}", type=Path, metavar="PROGRAM", help=f"the path of {program}")
    parser.add_argument("--seconds", type=int, default=330, help="how long the agents idle (default: %(default)s)")
    parser.add_argument("--audit-log", type=Path, metavar="FILE", help="keep the audit log here")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the real agents' kinds of request as JSON")
    options = parser.parse_args()
    programs = {agent: path.absolute() for agent in CHART_LABELS if (path := getattr(options, agent))}
    if not programs or not all(os.access(path, os.X_OK) for path in programs.values()):
        parser.error("give the path of at least one agent, and only of programs that can be run")
    if options.seconds < SETTLING or (options.audit_log and options.audit_log.exists()):
        parser.error(f"--seconds must be at least {SETTLING}, and --audit-log a new file")
    _enter_closed_network()
    with tempfile.TemporaryDirectory() as scratch:
        log = options.audit_log or Path(scratch, "audit.log")
        with LocalControlPlane(SandboxOptions(audit_log=log)) as sandbox:
            rollout = _play(sandbox, programs, options.seconds)
        entries = [json.loads(line) for line in log.read_bytes().splitlines()]
    made = {agent: [requests_of(entries, side, agent) for side in SIDES] for agent in programs}
    if options.save:
        recorded = {agent: _summary(real, rollout) for agent, (real, _) in made.items()}
        options.save.write_text(json.dumps(recorded, indent=2, sort_keys=True) + "\n")
    print("| Agent | Request | Real | Hollow | Matches |\n|---|---|---:|---:|---|")
    verdicts = []
    for agent, sides in made.items():
        real, hollow = (Counter(request["kind"] for request in side) for side in sides)
        for kind in real | hollow:
            verdicts.append(_matches(kind, real, hollow))
            print(f"| {agent} | `{kind}` | {real[kind]} | {hollow[kind]} | {'yes' if verdicts[-1] else 'no'} |")
    return 0 if all(verdicts) else 1


def _matches(kind: str, real: Counter[str], hollow: Counter[str]) -> bool:
    if kind.startswith("watch") and STREAMING not in kind:
        # A watch lasts for a random time, so chance decides how often it is opened again.
        return all(side[kind] or side[kind + STREAMING] for side in (real, hollow))
    if max(real[kind], hollow[kind]) < FREQUENT:
        return bool(real[kind] and hollow[kind])
    return abs(hollow[kind] - real[kind]) <= TOLERANCE * real[kind]


def _enter_closed_network() -> None:
    links = json.loads(subprocess.check_output(["ip", "-json", "link", "show", "up"]))
    if any(link.get("ifname", "lo") != "lo" for link in links):
        raise SystemExit("this network may have a route out; run the benchmark under `unshare --net`")
    for command in ("link set lo up", "link add name eth0 up type veth", "address add 192.0.2.1/24 dev eth0"):
        subprocess.check_call(["ip", *command.split()])


def kubectl(sandbox: LocalControlPlane, command: str, stdin: Json | None = None) -> str:
    program = [str(sandbox.kubectl), f"--kubeconfig={sandbox.kubeconfig}", f"--cache-dir={sandbox.directory}/cache"]
    return subprocess.check_output([*program, *command.split()], input=json.dumps(stdin), text=True)


def install(sandbox: LocalControlPlane, name: str, agents: list[str]) -> None:
    """For the fleet of this name and in a namespace of this name, DaemonSets with the labels of the real charts."""
    group = f"system:serviceaccounts:{name}"
    kubectl(sandbox, f"create namespace {name}")
    kubectl(sandbox, f"create clusterrolebinding {group} --clusterrole=cluster-admin --group={group}")
    items: list[Json] = []
    for agent in agents:
        labels, named = CHART_LABELS[agent], {"metadata": {"name": agent}}
        pod = _pod(name) | {"serviceAccountName": agent}
        spec = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}}
        items += [named | {"apiVersion": "v1", "kind": "ServiceAccount"}]
        items += [named | {"apiVersion": "apps/v1", "kind": "DaemonSet", "spec": spec}]
    kubectl(sandbox, f"create -n {name} -f -", {"apiVersion": "v1", "kind": "List", "items": items})


def _pod(fleet_name: str) -> Json:
    placed = {"nodeSelector": {"hollownode.io/fleet": fleet_name}, "tolerations": [{"operator": "Exists"}]}
    return placed | {"containers": [{"name": "main", "image": "example.com/main:1"}]}


def _play(sandbox: LocalControlPlane, programs: dict[str, Path], seconds: int) -> float:
    """Returns the time of the rollout."""
    with ExitStack() as fleets:
        for side in SIDES:
            install(sandbox, side, list(programs))
        fleets.enter_context(fleet(sandbox, 1, "minimal", f"--fleet={REAL}"))
        built_in = [f"--set=agents.{agent}={{}}" for agent in programs]  # also brings the real agents' CRDs
        fleets.enter_context(fleet(sandbox, 1, "minimal", f"--fleet={HOLLOW}", *built_in))
        with _running(sandbox, programs):
            say(f"idle for {seconds} s")
            time.sleep(seconds)
            for side in SIDES:
                pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"generateName": "work-"}, "spec": _pod(side)}
                kubectl(sandbox, "create -f -", {"apiVersion": "v1", "kind": "List", "items": [pod] * 3})
            kubectl(sandbox, "wait pods --all --for=condition=Ready")
            kubectl(sandbox, "delete pods --all")
        say("rolling out")
        rollout = time.time()
        kubectl(sandbox, "delete pods --all-namespaces --field-selector=metadata.namespace!=kube-system")
        with _running(sandbox, programs):
            time.sleep(SETTLING)
    return rollout


@contextmanager
def _running(sandbox: LocalControlPlane, programs: dict[str, Path]) -> Iterator[None]:
    """Each program takes the part of its DaemonSet's pod, with its ServiceAccount's token."""

    def pods() -> dict[str, Json]:
        listed = json.loads(kubectl(sandbox, f"get pods -n {REAL} --field-selector=status.phase=Running -o json"))
        return {pod["spec"]["serviceAccountName"]: pod for pod in listed["items"]}

    wait_until(lambda: len(pods()) == len(programs), 120, "the agents' pods")
    folder = sandbox.directory
    (folder / "net.json").write_text(json.dumps({"Network": CLUSTER_CIDR, "Backend": {"Type": "vxlan"}}))
    (folder / "collector.json").write_text(json.dumps(COLLECTOR))
    flannel = "--ip-masq --kube-subnet-mgr --iface=eth0 --net-config-path=net.json --subnet-file=subnet.env"
    flags = {
        "flannel": f"{flannel} --kubeconfig-file=flannel.conf",
        "nfd": "-owner-refs=pod,ds -kubeconfig=nfd.conf",
        "opentelemetry": "--config=collector.json",
    }
    with ExitStack() as stack:
        running = {}
        for agent, pod in pods().items():
            config = json.loads(kubectl(sandbox, "config view --flatten -o json"))
            config["users"][0]["user"] = {"token": kubectl(sandbox, f"create token {agent} -n {REAL}").strip()}
            (folder / f"{agent}.conf").write_text(json.dumps(config))
            env = {"PATH": os.environ["PATH"], "KUBECONFIG": f"{agent}.conf", "KUBERNETES_NAMESPACE": REAL}
            env |= {"POD_NAME": pod["metadata"]["name"], "POD_UID": pod["metadata"]["uid"], "POD_NAMESPACE": REAL}
            env |= {} if agent == "flannel" else {"NODE_NAME": pod["spec"]["nodeName"]}  # flannel asks its pod
            command = [str(programs[agent]), *flags[agent].split()]
            running[agent] = stack.enter_context(subprocess.Popen(command, cwd=folder, env=env, stdout=sys.stderr))
            stack.callback(running[agent].kill)
        yield
        if ended := [agent for agent, program in running.items() if program.poll() is not None]:
            raise SystemExit(f"{' and '.join(ended)} ended early")


def requests_of(entries: list[Json], namespace: str, agent: str) -> list[Json]:
    """The kind, time, answer and user agent of each request that a ServiceAccount made."""
    requests = []
    for entry in entries:
        if entry["user"].get("username") == f"system:serviceaccount:{namespace}:{agent}" and (call := call_of(entry)):
            query = dict(parse_qsl(urlsplit(entry["requestURI"]).query))
            if query.get("fieldSelector", "").startswith("spec.nodeName="):
                query["fieldSelector"] = "spec.nodeName=NODE"
            if entry["verb"] == "watch":
                query.pop("resourceVersion", None)
            keys = ("fieldSelector", "labelSelector", "limit", "resourceVersion", "sendInitialEvents")
            kind = " ".join([call["kind"], *(f"{key}={query[key]}" for key in keys if key in query)])
            at = datetime.fromisoformat(call["at"]).timestamp()
            requests.append({"kind": kind, "at": at, "code": call["code"], "userAgent": entry["userAgent"]})
    return sorted(requests, key=lambda request: request["at"])


def _summary(requests: list[Json], rollout: float) -> Json:
    first = [request for request in requests if request["at"] < rollout]
    settled = first[0]["at"] + SETTLING
    later: dict[str, list[float]] = {}
    for request in first:
        if request["at"] > settled and not request["kind"].startswith("watch"):
            later.setdefault(request["kind"], []).append(request["at"])
    return {
        "userAgent": first[0]["userAgent"],
        "start": Counter(request["kind"] for request in first if request["at"] <= settled),
        "rollout": Counter(request["kind"] for request in requests[len(first) :]),
        "periods": {
            kind: round(statistics.median(b - a for a, b in pairwise(times)), 1)
            for kind, times in later.items()
            if len(times) > 2
        },
    }


if __name__ == "__main__":
    sys.exit(main())

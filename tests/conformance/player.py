"""Plays scenarios on nodes, and notes what the apiserver saw of each.

A scenario is a list of steps in a namespace of its own. A step may hold, and does in this order:

  pod: SPEC       create a pod on the node, named by `name` (p if left out)
  apply: OBJECT   create any other object
  kubectl: ARGS   run kubectl
  assumes: WHAT   what holds of the pod as this step's `kubectl patch pod` leaves it, written as for `until`
  until: WHAT     wait for the pod, as `kubectl wait --for WHAT` does
  settle: SECS    let time pass
  check: LABEL    note the pod's status

Any kubelet's 10 s timer can fire between two steps. `assumes` is for a scenario that then becomes another one: such a
run is not judged or recorded, and the scenario is played again. It fails if that happens three times.

A first step of `kubelets: {from: "1.35", before: "1.37"}` keeps the scenario to those versions.

$RUN differs on every run, so each image is new to the node. $NODE is the node, and $DIGEST an image's digest.
"""

import json
import queue
import re
import shlex
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from tests.conformance.pods import Pods, holds
from tests.conformance.recording import ANY
from tests.support import Kubectl, audit_entries, eventually

SCENARIOS = Path(__file__).with_name("scenarios")
TRIES = 3
ANY_DIGEST = "sha256:" + "5" * 64
NO_LIMIT = "9007199254740988Ki"  # how cgroup v1, which the lab needs, spells "no memory limit"
MASKS = [
    (r"\d{4}-\d\d-\d\dT[\d:.]+Z", "<time>"),
    (r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", "<uid>"),
    (r"[0-9a-f]{64}", "<sha>"),
    (r"\b\d+\.\d+\.\d+\.\d+\b", "<ip>"),
    (r"kube-api-access-\w{5}", "kube-api-access"),
    (r"\b(\d+m)?[\d.]+m?s\b", "<duration>"),
    (r"\d+ bytes", "<n> bytes"),
    (r"(used|capacity): \d+", r"\1: <n>"),
    (r"(?s)(rpc error|failed to pull|failed to resolve).*", "<runtime error>"),
]


@dataclass
class Observation:
    """One run of one scenario, with times, ids and addresses masked."""

    status: dict = field(default_factory=dict)  # check label: {field path: value}
    events: set = field(default_factory=set)
    requests: Counter = field(default_factory=Counter)
    problem: str = ""  # the step that failed, if one did
    overtaken: bool = False  # by the kubelet's timer, so that what a step assumes did not hold


def load_topics(version):
    """{topic: {scenario name: steps}} for the kubelet of a version such as "1.34". Each file is a topic."""

    def applies(steps):
        limits = steps[0].get("kubelets", {})
        return limits.get("from", version) <= version < limits.get("before", "2")

    topics = {path.stem: yaml.load(path.read_text(), yaml.CSafeLoader) for path in sorted(SCENARIOS.glob("*.yaml"))}
    return {topic: {name: steps for name, steps in topics[topic].items() if applies(steps)} for topic in topics}


def play(sandbox, scenarios, lanes, digest=ANY_DIGEST):
    """Return {name: Observation}. Each lane is a node's name, and carries one scenario at a time."""
    seen = {}
    for _ in range(TRIES):
        seen |= _play_once(sandbox, scenarios, lanes, digest)
        if not (scenarios := {name: steps for name, steps in scenarios.items() if seen[name].overtaken}):
            break
    return seen


def check_assumption(step, pod, seen):
    if "assumes" in step:
        seen.overtaken = not holds(step["assumes"], pod)
        assert not seen.overtaken, f"the scenario assumes {step['assumes']}"


def _play_once(sandbox, scenarios, lanes, digest):
    kubectl, run = Kubectl(sandbox), "r" + uuid.uuid4().hex[:7]
    plays = {name: Play(sandbox, name, run, digest) for name in scenarios}
    namespaces = [each.namespace for each in plays.values()]
    free = queue.SimpleQueue()
    for node in lanes:
        free.put(node)

    def perform(name):
        node = free.get()
        try:
            plays[name].perform(node, scenarios[name])
        finally:
            free.put(node)

    items = [{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}} for name in namespaces]
    kubectl("create", "-f", "-", stdin={"apiVersion": "v1", "kind": "List", "items": items})
    try:
        eventually(lambda: _furnished(kubectl, namespaces))
        with ThreadPoolExecutor(len(lanes)) as pool:
            list(pool.map(perform, sorted(scenarios, key=lambda name: -_waits(scenarios[name]))))
        time.sleep(3)  # for the requests that follow a pod's deletion
        audit, events = audit_entries(sandbox), kubectl.json("get", "events", "--all-namespaces")["items"]
    finally:
        kubectl("delete", "namespace", *namespaces, "--wait=false")
    return {name: each.observe(audit, events) for name, each in plays.items()}


def _waits(steps):
    """Long scenarios go first, or the last of them would run with nothing beside it."""
    seconds = sum(step.get("settle", 0) for step in steps)
    return seconds if seconds > 60 else 0


def _furnished(kubectl, namespaces):
    """Whether the controllers have given each namespace its service account and root certificate."""
    found = Counter(
        item["metadata"]["namespace"]
        for item in kubectl.json("get", "serviceaccounts,configmaps", "--all-namespaces")["items"]
    )
    return all(found[namespace] == 2 for namespace in namespaces)


class Play:
    def __init__(self, sandbox, name, run, digest):
        kubectl = Kubectl(sandbox)
        self.namespace, self.run, self.digest = f"{name}-{run}", run, digest
        self.kubectl = lambda *args, stdin=None: kubectl("--namespace", self.namespace, *args, stdin=stdin)
        self.pods, self.seen = Pods(sandbox, self.namespace), Observation()

    def perform(self, node, steps):
        self.node = node
        try:
            for step in filled_in(steps, RUN=self.run, NODE=node, DIGEST=self.digest):
                self._take(step)
        except AssertionError as error:
            self.seen.problem = self._mask(str(error).strip())
        finally:
            self.pods.close()

    def observe(self, audit, events):
        own = [entry for entry in audit if self._is_own(entry)]
        self.seen.requests = Counter(map(request_kind, own))
        if quirks := _writes_of_no_limit(own):
            self.seen.requests.subtract({"get pods": quirks, "patch pods/status": quirks})
        self.seen.events = {
            self._mask(event_line(e))
            for e in events
            if e["metadata"]["namespace"] == self.namespace
            and e.get("source") == {"component": "kubelet", "host": self.node}
        }
        return self.seen

    def _take(self, step):
        name, pod = step.get("name", "p"), None
        if "pod" in step:
            self.pods.create(name, {"nodeName": self.node, **step["pod"]})
        if "apply" in step:
            self.kubectl("apply", "--validate=false", "-f", "-", stdin=step["apply"])
        match shlex.split(step.get("kubectl", "")):
            case ["delete" | "patch" as verb, "pod", *arguments]:
                check_assumption(step, self.pods.run(verb, arguments), self.seen)
            case [_, *_] as arguments:
                self.kubectl(*arguments)
        if "until" in step:
            pod = self.pods.wait(name, step["until"])
        if "settle" in step:
            time.sleep(step["settle"])
            pod = None
        if "check" in step:
            pod = pod or self.pods.get(name)
            assert pod, f"pod/{name} is gone"
            self.seen.status[step["check"]] = masked_status(pod["status"], self._mask)

    def _mask(self, value):
        return masked(value, self.run, self.node)

    def _is_own(self, entry):
        user = entry.get("impersonatedUser") or entry["user"]
        return (
            user.get("username") == f"system:node:{self.node}"
            and entry["stage"] == ("ResponseStarted" if entry["verb"] == "watch" else "ResponseComplete")
            and entry.get("objectRef", {}).get("namespace") == self.namespace
        )


def filled_in(steps, **values):
    return json.loads(re.sub(rf"\$({'|'.join(values)})", lambda match: values[match[1]], json.dumps(steps)))


def masked(value, run, node):
    if not isinstance(value, str):
        return value
    value = value.replace(run, "RUN").replace(node, "NODE")
    for pattern, replacement in MASKS:
        value = re.sub(pattern, replacement, value)
    return value


def masked_status(status, mask):
    fields = {path: mask(value) for path, value in flatten(status)}
    if fields.get("resources.limits.memory") == NO_LIMIT:
        fields["resources.limits.memory"] = ANY
        if sum(path.startswith("resources.") for path in fields) == 1:
            fields["resources"] = ANY
    return fields


def _writes_of_no_limit(entries):
    """How many status writes did nothing but set or clear NO_LIMIT."""
    changes = [entry["requestObject"].get("status") for entry in entries if request_kind(entry) == "patch pods/status"]
    if NO_LIMIT not in str(changes):
        return 0
    return sum(changes.count({"resources": {"limits": limits}}) for limits in ({"memory": NO_LIMIT}, None))


def event_line(event):
    return f"{event['type']} {event['reason']} {event['involvedObject'].get('fieldPath', '-')} {event['message']}"


def request_kind(entry):
    target = entry["objectRef"]
    return f"{entry['verb']} " + "/".join(filter(None, [target["resource"], target.get("subresource")]))


def flatten(value, path=""):
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from flatten(item, f"{path}.{key}" if path else key)
    elif isinstance(value, list) and value:
        for index, item in enumerate(value):
            yield from flatten(item, f"{path}[{index}]")
    else:
        yield path, value

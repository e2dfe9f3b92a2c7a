"""An agent is written by hand, run, learned from the sandbox's audit log, and run again."""

import re
import time
from collections import defaultdict

import pytest

from hollownode.kube.request_paths import parse_request
from hollownode.kube.timestamps import parse_timestamp
from tests.learn.agents.logs import lines
from tests.support import FleetProcess, audit_entries, eventually, hollownode

NODES, PODS = 4, 12
PROFILE = """
version: 1
extends: minimal
agents:
  original:
    match: {namespace: round-trip, labels: {app: surveyor}}
    userAgent: surveyor/v1.2.3
    customResources:
      surveys.round-trip.example.com: {kind: Survey}
    watches:
      - {resource: pods, fieldSelector: "spec.nodeName=${name}"}
      - {resource: services, labelSelector: "!skip", cached: false, pageSize: 50}
      - {resource: surveys.round-trip.example.com}
    requests:
      - {verb: get, path: /version}
      - {verb: get, resource: nodes, name: "${name}", cached: true, every: 1s}
      - {verb: list, resource: configmaps, namespace: round-trip, every: 0.25s, jitter: 0.4}
      - {verb: patch, resource: nodes, name: "${name}", every: 2s, body: {metadata: {annotations: {at: "${time.now}"}}}}
      - when: podStart
        hostNetworkPods: false
        verb: get
        resource: surveys.round-trip.example.com
        namespace: ${pod.namespace}
        name: ${pod.name}
        ifMissing: {verb: create, body: {spec: {node: "${name}"}}}
      - when: podStop
        hostNetworkPods: false
        verb: delete
        resource: surveys.round-trip.example.com
        namespace: ${pod.namespace}
        name: ${pod.name}
"""
WORKLOADS = """
{apiVersion: v1, kind: ServiceAccount, metadata: {name: surveyor}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: surveyor}
spec:
  selector: {matchLabels: {app: surveyor}}
  template:
    metadata: {labels: {app: surveyor}}
    spec:
      serviceAccountName: surveyor
      hostNetwork: true
      tolerations: [{operator: Exists}]
      containers: [{name: main, image: example.com/surveyor:1}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      terminationGracePeriodSeconds: 1
      tolerations: [{operator: Exists}]
      containers: [{name: main, image: example.com/web:1}]
"""


def play(sandbox, kubectl, fleet, profile):
    """Run the agent while some pods come and go, and return that part of the audit log."""

    def ready(workload, field):
        return kubectl.json("get", workload, "-n", "round-trip")["status"].get(field, 0)

    before = len(audit_entries(sandbox))
    kubectl("apply", "-n", "round-trip", "-f", "-", stdin=WORKLOADS)
    with FleetProcess(sandbox, fleet, nodes=NODES, profile=profile):
        eventually(lambda: ready("daemonset/surveyor", "numberReady") == NODES)
        time.sleep(6)
        kubectl("scale", "deployment/web", "-n", "round-trip", "--replicas", PODS)
        eventually(lambda: ready("deployment/web", "readyReplicas") == PODS)
        time.sleep(5)
        kubectl("scale", "deployment/web", "-n", "round-trip", "--replicas", 0)
        eventually(lambda: not kubectl("get", "pods", "-n", "round-trip", "-l", "app=web", "-o", "name"))
        time.sleep(2)
        entries = audit_entries(sandbox)[before:]
    kubectl("delete", "daemonset/surveyor", "-n", "round-trip")
    return entries


def traffic(entries):
    """For each kind of request, how many were made, or for a loop, how many a second."""
    times = defaultdict(lambda: defaultdict(set))
    for entry in entries:
        if entry["user"]["username"] == "system:serviceaccount:round-trip:surveyor":
            [node] = entry["user"]["extra"]["authentication.kubernetes.io/node-name"]
            target = parse_request(entry["requestURI"].replace(node, "NODE"))
            query = re.sub(r"'(timeout|timeoutSeconds|resourceVersion)': '[1-9]\w*'", "", str(target.query))
            kind = (entry["userAgent"], entry["verb"], target.resource or target.path, target.namespace, query)
            times[*kind, entry["responseStatus"]["code"]][node].add(parse_timestamp(entry["requestReceivedTimestamp"]))
    return {
        kind: sum((len(each) - 1) / (max(each) - min(each)) for each in by_node.values())
        if kind[2] in ("nodes", "configmaps")
        else sum(map(len, by_node.values()))
        for kind, by_node in times.items()
    }


def test_a_learned_agent_makes_the_same_requests(sandbox, kubectl, tmp_path):
    kubectl("create", "namespace", "round-trip")
    rights = ["--clusterrole=cluster-admin", "--serviceaccount=round-trip:surveyor"]
    kubectl("create", "clusterrolebinding", "round-trip", *rights)
    (tmp_path / "original.yaml").write_text(PROFILE)
    original = play(sandbox, kubectl, "original", tmp_path / "original.yaml")

    done = hollownode("profile", "learn", "--audit-log", "-", "-o", tmp_path / "learned.yaml", input=lines(original))
    assert done.returncode == 0, done.stderr
    learned = play(sandbox, kubectl, "learned", tmp_path / "learned.yaml")

    assert len(traffic(original)) == 13
    assert traffic(learned) == pytest.approx(traffic(original), rel=0.1), (tmp_path / "learned.yaml").read_text()

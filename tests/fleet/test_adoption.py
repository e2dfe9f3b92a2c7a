"""Nodes that others create."""

import json
import time
from datetime import UTC, datetime
from pathlib import Path

import pytest

from tests.fleet.objects import internal_ip, node, pod, pod_spec, taints, together
from tests.support import FleetProcess, audit_entries, condition, eventually, hollownode

KWOK = {"kwok.x-k8s.io/node": "fake"}
LABELS = {"kubernetes.io/arch": "arm64", "topology.kubernetes.io/zone": "own-zone", "test": "adoption"}
CAPACITY = {"cpu": "96", "memory": "1Ti", "pods": "20", "example.com/gpu": "8"}


def karpenters(name, **metadata):
    spec = {"providerID": f"kwok://{name}", "taints": [{"key": "own", "effect": "NoSchedule"}]}
    return node(name, spec, {"capacity": CAPACITY}, **{"labels": LABELS, "annotations": KWOK, **metadata})


def ready(kubectl, name):
    stored = kubectl.json("get", "node", name)
    return condition(stored, "Ready") == "True" and stored


@pytest.fixture
def nodes(kubectl):
    yield lambda *nodes: kubectl("create", "-f", "-", stdin=together(*nodes))
    kubectl("delete", "nodes", "-l", "test=adoption")


def test_an_adopted_node_keeps_its_own_and_outlives_us(sandbox, kubectl, nodes):
    nodes(karpenters("early"), karpenters("other", annotations={}))
    with FleetProcess(sandbox, "adopt", "--adopt=kwok.x-k8s.io/node=fake", nodes=0, profile="gce-realistic") as fleet:
        eventually(lambda: ready(kubectl, "early"))
        nodes(karpenters("late"))
        eventually(lambda: condition(kubectl.json("get", "node", "late"), "KernelDeadlock"))
        early, late = (eventually(lambda name=name: ready(kubectl, name)) for name in ("early", "late"))
        labels, status = late["metadata"]["labels"], late["status"]
        assert labels.items() >= {**LABELS, "failure-domain.beta.kubernetes.io/zone": "own-zone"}.items()
        assert status["capacity"].items() >= CAPACITY.items() <= status["allocatable"].items()
        assert ("own:NoSchedule" in taints(late), late["spec"]["providerID"]) == (True, "kwok://late")
        assert status["nodeInfo"]["architecture"] == "arm64"
        assert {"type": "Hostname", "address": "late"} in status["addresses"]
        assert internal_ip(early) != internal_ip(late)

        gpu = {"resources": {"limits": {"example.com/gpu": "8"}}}
        kubectl("create", "-f", "-", stdin=pod("adopted", pod_spec("adopt", container=gpu, nodeName="late")))
        kubectl("wait", "pod/adopted", "--for=condition=Ready", "--timeout=60s")

        fleet.kill()
        fleet.start()
        kubectl("delete", "pod/adopted", "--timeout=30s")
        assert internal_ip(ready(kubectl, "late")) == internal_ip(late)

        kubectl("delete", "node", "late")
        nodes(karpenters("late"))
        eventually(lambda: ready(kubectl, "late"))
        kubectl("delete", "node", "early")
        assert fleet.stop() == 0
    assert kubectl("get", "nodes", "-l", "test=adoption", "-o", "name").split() == ["node/late", "node/other"]
    assert fleet.names == []
    assert not ready(kubectl, "other")


def test_a_node_is_taken_only_once_its_kubelets_lease_has_run_out(sandbox, kubectl, nodes):
    nodes(karpenters("held"), karpenters("free"))
    with FleetProcess(sandbox, "patient", "--adopt=turn=now", nodes=0) as fleet:
        kubectl("label", "node", "free", "turn=now")
        eventually(lambda: ready(kubectl, "free"))
        renewed = time.time()
        spec = {"holderIdentity": "held", "leaseDurationSeconds": 8}
        spec["renewTime"] = datetime.fromtimestamp(renewed, UTC).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        metadata = {"name": "held", "namespace": "kube-node-lease"}
        lease = {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": metadata, "spec": spec}
        kubectl("create", "-f", "-", stdin=lease)
        kubectl("label", "node", "held", "turn=now")
        eventually(lambda: "held" in fleet.names)
        assert time.time() >= renewed + 8


def test_two_fleets_do_not_take_nodes_from_each_other(sandbox, kubectl, nodes):
    names = [f"wanted-{number}" for number in range(6)]
    with (
        FleetProcess(sandbox, "one", "--adopt=test=adoption", nodes=1) as one,
        FleetProcess(sandbox, "two", "--adopt=test=adoption", nodes=1) as two,
    ):
        nodes(*map(karpenters, names))
        eventually(lambda: all(ready(kubectl, name) for name in names))
        assert sorted(one.names + two.names) == ["one-node-0", "two-node-0", *names]
        marks = [e for e in audit_entries(sandbox) if "hollownode.io/adopted" in str(e.get("requestObject"))]
        taken = [entry["objectRef"]["name"] for entry in marks if entry["responseStatus"]["code"] == 200]
        assert sorted(name for name in taken if name in names) == names


def test_cleanup_tells_what_it_let_go_from_what_it_removed(sandbox, kubectl, nodes):
    nodes(karpenters("lent"))
    with FleetProcess(sandbox, "mixed", "--adopt=kwok.x-k8s.io/node=fake", "--keep", nodes=0) as fleet:
        eventually(lambda: ready(kubectl, "lent"))
        assert fleet.stop() == 0
    cleanup = hollownode("cleanup", "--kubeconfig", sandbox.kubeconfig, "--fleet", "mixed")
    assert cleanup.stderr == "Removed 0 nodes of fleet mixed, and let go of 1 that it had adopted.\n"
    assert "hollownode.io/fleet" not in kubectl.json("get", "node", "lent")["metadata"]["labels"]


def test_what_others_wrote_for_an_adopted_node_stays(sandbox, kubectl):
    case, name = Path(__file__).with_name("cases") / "adopt-gpus-and-slice.yaml", "sim-gpu-0"
    kubectl("create", "-f", case)
    owner = {"apiVersion": "v1", "kind": "Node", "name": name, "controller": True}
    owner["uid"] = kubectl.json("get", "node", name)["metadata"]["uid"]
    csi_node = {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "CSINode",
        "spec": {"drivers": [{"name": "own.io", "nodeID": "a"}]},
    }
    mirror = pod(
        "mirrored",
        {"nodeName": name, "containers": [{"name": "a", "image": "a"}]},
        annotations={"kubernetes.io/config.mirror": "a"},
    )
    theirs = together(csi_node | {"metadata": {"name": name, "ownerReferences": [owner]}}, mirror)
    kubectl("create", "-f", "-", stdin=theirs)

    def gpus():
        status = kubectl.json("get", "node", name)["status"]
        return [status[part].get("nvidia.com/gpu") for part in ("capacity", "allocatable")]

    flags = ["--set=kubelet.nodeStatusUpdateFrequency=1s", "--set=staticPods={own: {containers: {own: {image: a}}}}"]
    with FleetProcess(sandbox, "guest", "--adopt=type=sim", *flags, nodes=0):
        eventually(lambda: ready(kubectl, name) and kubectl("get", "pod", f"own-{name}", "-n", "kube-system"))
        for count in ("16", None):
            patch = json.dumps({"status": {"capacity": {"nvidia.com/gpu": count}}})
            kubectl("patch", "node", name, "--subresource=status", "-p", patch)
            eventually(lambda count=count: gpus() == [count, count])
    assert kubectl("get", "resourceslices", "-o", "name").endswith("/sim-gpu-0-cards\n")
    wipes = [one for one in audit_entries(sandbox) if one["verb"] == "deletecollection" and name in one["requestURI"]]
    assert [one["responseStatus"]["code"] for one in wipes] == [200]
    assert kubectl.json("get", "csinode", name)["spec"]["drivers"][0]["name"] == "own.io"
    kubectl("delete", "pod", "mirrored", "--force")
    kubectl("delete", "-f", case)

"""Kubelets of other versions than the apiserver's."""

import json

import pytest

from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.conformance.boot import request_kinds
from tests.fleet.objects import pod, pod_spec
from tests.support import FleetProcess, Kubectl, audit_entries, eventually

VERSIONS = {"old": "v1.31.9", "new": "v1.35.2"}


@pytest.fixture(scope="module")
def fleet(sandbox, tmp_path_factory):
    profile = tmp_path_factory.mktemp("skew") / "profile.yaml"
    pools = "".join(f"  {pool}: {{nodeInfo: {{kubeletVersion: {one}}}}}\n" for pool, one in VERSIONS.items())
    profile.write_text(f"version: 1\nextends: minimal\nname: skew-${{pool}}-${{ordinal}}\npools:\n{pools}")
    with FleetProcess(sandbox, "skew", profile=profile) as running:
        yield running


def made_by(sandbox, node, resource):
    return [
        entry
        for entry in audit_entries(sandbox)
        if (entry.get("impersonatedUser") or entry["user"])["username"] == f"system:node:{node}"
        and entry.get("objectRef", {}).get("resource") == resource
    ]


def messages(kubectl, name):
    return [
        one["message"] for one in kubectl.json("get", "events", f"--field-selector=involvedObject.name={name}")["items"]
    ]


@pytest.mark.parametrize(("pool", "started"), [("old", "Started container main"), ("new", "Container started")])
def test_each_node_runs_pods_as_its_own_kubelet_does(fleet, kubectl, pool, started):
    kubectl("create", "-f", "-", stdin=pod(f"on-{pool}", pod_spec("skew", nodeName=f"skew-{pool}-0")))
    kubectl("wait", f"pod/on-{pool}", "--for=condition=Ready", "--timeout=60s")
    assert eventually(lambda: started in messages(kubectl, f"on-{pool}"))


@pytest.mark.parametrize(("pool", "reads"), [("old", 0), ("new", 1)])
def test_a_newer_kubelet_reads_its_node_before_it_rejects_a_pod_that_does_not_select_it(
    sandbox, fleet, kubectl, pool, reads
):
    def count():
        return sum(entry["requestURI"] == f"/api/v1/nodes/{node}" for entry in made_by(sandbox, node, "nodes"))

    node = f"skew-{pool}-0"
    before = count()
    kubectl("create", "-f", "-", stdin=pod(f"not-for-{pool}", pod_spec("another", nodeName=node)))
    kubectl("wait", f"pod/not-for-{pool}", "--for=jsonpath={.status.reason}=NodeAffinity", "--timeout=60s")
    assert count() - before == reads


@pytest.mark.parametrize(("pool", "subresource"), [("old", "proxy"), ("new", "pods")])
def test_the_subresource_under_which_a_caller_of_pods_is_reviewed(sandbox, fleet, kubectl, pool, subresource):
    kubectl("get", "--raw", f"/api/v1/nodes/skew-{pool}-0/proxy/pods")
    reviews = eventually(lambda: made_by(sandbox, f"skew-{pool}-0", "subjectaccessreviews"))
    assert reviews[0]["requestObject"]["spec"]["resourceAttributes"]["subresource"] == subresource


@pytest.mark.parametrize(("pool", "deletes"), [("old", False), ("new", True)])
def test_a_csi_node_of_an_earlier_node_is_replaced_but_only_a_newer_kubelet_deletes_it(
    sandbox, fleet, kubectl, pool, deletes
):
    def owner():
        return kubectl.json("get", "csinode", node)["metadata"]["ownerReferences"][0]["uid"]

    def deleted():
        return any(entry["verb"] == "delete" for entry in made_by(sandbox, node, "csinodes"))

    node = f"skew-{pool}-0"
    uid, reads = owner(), len(made_by(sandbox, node, "csinodes"))
    # The finalizer keeps the garbage collector from being there first.
    earlier = [{"apiVersion": "v1", "kind": "Node", "name": node, "uid": "of-an-earlier-node"}]
    stale = {"metadata": {"ownerReferences": earlier, "finalizers": ["example.com/hold"]}}
    kubectl("patch", "csinode", node, "--type=merge", "-p", json.dumps(stale))
    fleet.fault("kubelet-restart", node)
    eventually(lambda: len(made_by(sandbox, node, "csinodes")) >= reads + 4)
    assert deleted() is deletes
    kubectl("patch", "csinode", node, "--type=merge", "-p", json.dumps({"metadata": {"finalizers": None}}))
    assert eventually(lambda: owner() == uid)


@pytest.mark.control_plane
@pytest.mark.parametrize("gate", ["WatchList=false", "WatchList=true"])
def test_streaming_lists_and_the_fall_back_to_list(tmp_path, gate):
    """Without its watch cache, an apiserver can stream lists from an etcd as old as conda-forge's."""
    flags = [f"kube-apiserver:feature-gates={gate}", "kube-apiserver:watch-cache=false"]
    options = SandboxOptions(audit_log=tmp_path / "audit.log", flags=flags, kubernetes_version="1.34")
    newest = ["--set", "nodeInfo.kubeletVersion=v1.37.2", "--set", "kubeProxy=true", "--identity", "impersonate"]
    with LocalControlPlane(options) as sandbox, FleetProcess(sandbox, "new", *newest, nodes=1) as fleet:
        kubectl, [node] = Kubectl(sandbox), fleet.names
        kubectl("create", "secret", "generic", "password", "--from-literal=a=1")
        reads = {"env": [{"name": "A", "valueFrom": {"secretKeyRef": {"name": "password", "key": "a"}}}]}
        kubectl("create", "-f", "-", stdin=pod("p", pod_spec("new", container=reads)))
        kubectl("wait", "pod/p", "--for=condition=Ready", "--timeout=60s")
        fleet.fault("kubelet-restart", node)
        eventually(lambda: sum(entry["verb"] == "watch" for entry in made_by(sandbox, node, "secrets")) > 2)
        kinds = request_kinds(sandbox, f"system:node:{node}") + request_kinds(sandbox, "system:kube-proxy")
        assert kubectl.json("get", "pod/p")["status"]["containerStatuses"][0]["restartCount"] == 0
        assert "Requests failed" not in fleet.log
        assert fleet.log.count("newer than the server's v1.34") == 1
        assert ("fall back to LIST" in fleet.log) is (gate == "WatchList=false")
    streamed = {kind.split()[1] for kind in kinds if "sendInitialEvents" in kind}
    listed = {kind.split()[1] for kind in kinds if kind.startswith("list")}
    assert streamed == {
        "nodes",
        "pods",
        "services",
        "csidrivers",
        "runtimeclasses",
        "secrets",
        "configmaps",
        "endpointslices",
        "servicecidrs",
    }
    assert listed == (streamed if gate == "WatchList=false" else set())

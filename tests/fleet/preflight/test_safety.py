"""Beside real nodes, on kind and in a cloud."""

from contextlib import contextmanager
from ipaddress import ip_address, ip_network

import pytest

from hollownode.machine.blueprint import Blueprint
from hollownode.profile.loading import load_profile
from tests.fleet.objects import internal_ip, node, pod, pod_spec, taints, together, workload
from tests.support import FleetProcess, audit_entries, condition, eventually, hollownode

TAINT = "hollownode.io/node:NoSchedule"


@contextmanager
def present(kubectl, *objects):
    kubectl("create", "-f", "-", stdin=together(*objects))
    try:
        yield
    finally:
        kubectl("delete", "-f", "-", "--force", stdin=together(*objects))


def real_node(address, name="real", **spec):
    return node(name, spec, {"addresses": [{"type": "InternalIP", "address": address}]})


def test_alone_our_nodes_have_no_taint(sandbox):
    with FleetProcess(sandbox, "alone", nodes=1) as fleet:
        assert TAINT not in taints(fleet.nodes()[0])


def test_beside_another_node_they_are_tainted_and_keep_clear_of_its_network(sandbox, kubectl):
    plain = pod("plain", pod_spec("beside", tolerations=[]))
    with (
        present(kubectl, real_node("10.200.0.5"), plain),
        FleetProcess(sandbox, "beside", profile="gce-realistic") as fleet,
    ):
        assert "1 other node, so our nodes are tainted" in fleet.log
        for ours in fleet.nodes():
            assert TAINT in taints(ours)
            assert ip_address(internal_ip(ours)) not in ip_network("10.192.0.0/11")
        assert eventually(lambda: condition(kubectl.json("get", "pod", "plain"), "PodScheduled")) == "False"
        assert fleet.stop() == 0
        assert kubectl("get", "nodes", "-o", "name") == "node/real\n"


@pytest.mark.parametrize(("taken", "words"), [("name", "is not this fleet's"), ("address", "the address of node real")])
def test_a_name_or_address_that_is_taken_is_refused(sandbox, kubectl, taken, words):
    ours = Blueprint(load_profile("minimal"), "clash", 0, node_network=ip_network("10.7.0.0/24")).machine(1)
    other = real_node("10.8.0.1", ours.name) if taken == "name" else real_node(ours.internal_ips[0])
    with present(kubectl, other):
        options = ("--profile=minimal", "--fleet=clash", "--node-network=10.7.0.0/24")
        done = hollownode("--kubeconfig", sandbox.kubeconfig, *options)
        assert (done.returncode, words in done.stderr) == (1, True), done.stderr
        assert len(kubectl.json("get", "nodes")["items"]) == 1


def test_on_kind_addresses_are_on_link_and_unused(sandbox, kubectl):
    control_plane = real_node("172.18.0.2", providerID="kind://docker/kind/kind-control-plane")
    kindnet = workload("DaemonSet", "kindnet", pod_spec("kind", tolerations=[{"operator": "Exists"}]))
    kindnet["metadata"]["namespace"] = "kube-system"
    with (
        present(kubectl, control_plane, kindnet),
        FleetProcess(sandbox, "kind", nodes=3, profile="gce-realistic") as fleet,
    ):
        addresses = {ip_address(internal_ip(ours)) for ours in fleet.nodes()}
        assert len(addresses) == 3
        assert all(address in ip_network("172.18.128.0/17") for address in addresses)
        assert "This is a kind cluster" in fleet.log
        kubectl("-n", "kube-system", "rollout", "status", "daemonset/kindnet", "--timeout=60s")
        kubectl("-n", "kube-system", "delete", "pods", "-l", "app=kindnet", "--wait=false")
        refused = hollownode("--kubeconfig", sandbox.kubeconfig, "--fleet=served", "--kubelet-address=127.0.0.1")
        assert (refused.returncode, "crashes kind's kindnet" in refused.stderr) == (2, True)


def test_a_cloud_is_refused_unless_asked_for(sandbox, kubectl):
    with present(kubectl, real_node("10.0.1.7", providerID="aws:///us-east-1a/i-0123456789abcdef0")):
        refused = hollownode("--kubeconfig", sandbox.kubeconfig)
        assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
        assert "--allow-cloud" in refused.stderr
        with FleetProcess(sandbox, "cloud", "--allow-cloud", nodes=1, profile="eks") as fleet:
            (ours,) = fleet.nodes()
    name = ours["metadata"]["name"]
    assert ours["spec"]["providerID"] == f"hollownode://{name}"
    first = next(
        e
        for e in audit_entries(sandbox)
        if e["verb"] == "create" and e["requestURI"] == "/api/v1/nodes" and e["objectRef"]["name"] == name
    )
    assert condition(first["requestObject"], "Ready") == "True"
    assert "node.kubernetes.io/exclude-from-external-load-balancers" in first["requestObject"]["metadata"]["labels"]

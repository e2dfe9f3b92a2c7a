"""Only what a fleet made is changed or deleted, whatever else carries its label."""

import json
import signal
import threading
import time
import uuid
from contextlib import contextmanager

import pytest

from hollownode.kube.timestamps import micro_time
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.node_object import condition_json
from hollownode.node.kubelet.registration import AWAITING_CSI_NODE
from hollownode.profile.loading import load_profile
from tests.fleet.objects import node, pod_spec, together, workload
from tests.support import FleetProcess, audit_entries, condition, eventually, hollownode

SHORT_LEASE = ("--set", "kubelet.nodeLeaseDurationSeconds=8")
NODE_INFO = Blueprint(load_profile("minimal"), "other", 0).machine(0).node_info


def machine(name, **metadata):
    info = {**NODE_INFO, "bootID": str(uuid.uuid4()), "systemUUID": str(uuid.uuid4())}
    return node(name, status={"nodeInfo": info, "addresses": [{"type": "Hostname", "address": name}]}, **metadata)


def lease(name, namespace, **metadata):
    spec = {"holderIdentity": name, "leaseDurationSeconds": 8, "renewTime": micro_time(time.time())}
    metadata |= {"name": name, "namespace": namespace}
    return {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": metadata, "spec": spec}


@contextmanager
def heartbeat(kubectl, name):
    stop = threading.Event()

    def renew():
        kubectl("apply", "-f", "-", stdin=lease(name, "kube-node-lease"))

    def keep_renewing():
        while not stop.wait(1):
            renew()

    renew()
    (thread := threading.Thread(target=keep_renewing)).start()
    try:
        yield
    finally:
        stop.set()
        thread.join()
        kubectl("delete", "lease", name, "-n", "kube-node-lease")


@pytest.fixture
def command(sandbox, kubectl):
    yield lambda *arguments: hollownode(*arguments, "--kubeconfig", sandbox.kubeconfig)
    kubectl("delete", "nodes", "-l", FLEET_LABEL)


def test_cleanup_leaves_all_that_only_has_the_label(sandbox, kubectl, command):
    label = {"labels": {FLEET_LABEL: "mine"}}
    with FleetProcess(sandbox, "mine", "--keep", profile="gce-realistic") as fleet:
        copy = fleet.nodes()[0]
    copy["metadata"] = {"name": "copied", **label}
    subjects = {"roleRef": {"kind": "ClusterRole", "name": "view", "apiGroup": "rbac.authorization.k8s.io"}}
    binding = {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRoleBinding", **subjects}
    daemon_set = workload("DaemonSet", "theirs", pod_spec("none"))
    daemon_set["metadata"] |= {"namespace": "kube-system", **label}
    others = together(
        binding | {"metadata": {"name": "theirs", **label}}, daemon_set, lease("theirs", "kube-system", **label)
    )
    kubectl("create", "-f", "-", stdin=others)
    kubectl("create", "-f", "-", stdin=together(copy, machine("created", **label)))
    registered = together(machine("labelled"), machine("alive", **label), machine("leaseless", **label))
    kubectl("create", "--field-manager=kubelet", "-f", "-", stdin=registered)
    kubectl("label", "node", "labelled", fleet.selector)

    with heartbeat(kubectl, "alive"):
        done = command("cleanup", "--fleet=mine")
    assert done.returncode == 0
    assert "Removed 2 nodes of fleet mine.\nLeft nodes alive, copied, created, labelled, leaseless," in done.stderr
    assert fleet.names == ["alive", "copied", "created", "labelled", "leaseless"]
    left = kubectl.json("get", "daemonsets,clusterrolebindings,leases", "-A", "-l", fleet.selector)["items"]
    assert [one["metadata"]["name"] for one in left] == ["theirs"] * 3
    kubectl("delete", "-f", "-", stdin=others)


@pytest.mark.parametrize(
    ("name", "profile", "flags", "waits"),
    [
        ("many-writers", "production", ["--set=daemonSets=null"], False),
        ("light", "eks", ["--traffic=light", "--seed=42"], False),
        ("rare-seed", "production", ["--set=daemonSets=null", "--seed=20261227", *SHORT_LEASE], True),
        ("no-ids", "kubemark", SHORT_LEASE, True),
    ],
)
def test_cleanup_knows_its_own_without_their_profile_or_seed(sandbox, command, name, profile, flags, waits):
    with FleetProcess(sandbox, name, "--keep", *flags, profile=profile) as fleet:
        pass
    done = command("cleanup", "--fleet", name)
    assert done.stderr.endswith(f"Removed 2 nodes of fleet {name}.\n")
    assert ("Watching Leases" in done.stderr, fleet.names) == (waits, [])


def test_generated_nodes_are_cleaned_up(kubectl, command):
    kubectl("create", "-f", "-", stdin=hollownode("generate", "nodes", "--nodes=2", "--fleet=printed").stdout)
    assert command("cleanup", "--fleet=printed").stderr == "Removed 2 nodes of fleet printed.\n"


@pytest.mark.parametrize("flags", [[], ["--traffic=light"]])
def test_a_node_that_was_adopted_is_never_taken_for_one_that_we_made(sandbox, kubectl, command, flags):
    names = ["relabelled", "unmarked"]
    kubectl("create", "-f", "-", stdin=together(*(node(name, labels={"pool": "lent"}) for name in names)))
    with FleetProcess(sandbox, "lent", "--adopt=pool=lent", "--keep", *flags, nodes=0) as fleet:
        eventually(lambda: [condition(one, "Ready") for one in fleet.nodes()] == ["True"] * 2)
    kubectl("annotate", "node", "unmarked", "hollownode.io/adopted-")
    assert "let go of 1" in command("cleanup", "--fleet=lent").stderr
    kubectl("label", "node", "relabelled", fleet.selector)
    assert "Removed 0 nodes" in command("cleanup", "--fleet=lent").stderr
    assert fleet.names == names


def test_a_node_that_died_before_its_first_lease_is_cleaned_up(kubectl, command):
    booting = machine("booting", labels={FLEET_LABEL: "early"})
    booting["status"]["conditions"] = [condition_json(AWAITING_CSI_NODE, time.time(), time.time())]
    kubectl("create", "--field-manager=kubelet", "-f", "-", stdin=booting)
    assert "Removed 1 nodes" in command("cleanup", "--fleet=early").stderr


def test_a_node_that_takes_our_name_gets_nothing_of_ours(sandbox, kubectl):
    rates = "faults=[{kind: disk-pressure, meanTimeBetween: 1s, duration: 1s}]"
    with FleetProcess(sandbox, "usurped", "--reregister", "--set", rates, *SHORT_LEASE, nodes=1, listen=True) as fleet:
        fleet.process.send_signal(signal.SIGSTOP)
        try:
            kubectl("delete", "node", "usurped-node-0")
            kubectl("create", "-f", "-", stdin=node("usurped-node-0"))
        finally:
            fleet.process.send_signal(signal.SIGCONT)
        eventually(lambda: fleet.metric("nodes_refused") == 1)
        since = len(audit_entries(sandbox))
        time.sleep(5)
        writes = [one for one in audit_entries(sandbox)[since:] if one["verb"] in ("patch", "update")]
        assert not [one["requestURI"] for one in writes if one["objectRef"].get("name") == "usurped-node-0"]
    kubectl("delete", "node", "usurped-node-0")


def test_a_real_kubelet_that_registered_with_the_label_gets_no_pod_of_ours(sandbox, kubectl, command):
    real = machine("real", labels={FLEET_LABEL: "shared"})
    real["status"]["nodeInfo"]["kernelVersion"] = "6.1.0-real"
    kubectl("create", "--field-manager=kubelet", "-f", "-", stdin=real)
    with FleetProcess(sandbox, "shared", nodes=1, profile="gce-realistic") as fleet:
        assert "so left alone: node real." in fleet.log and "our nodes are tainted" in fleet.log
    assert kubectl("get", "nodes,daemonsets", "-A", "-l", fleet.selector, "-o", "name") == "node/real\n"


def test_a_real_node_with_the_label_gets_no_pod_or_fault_of_ours(sandbox, kubectl, command):
    kubectl("create", "-f", "-", stdin=machine("real", labels={FLEET_LABEL: "shared"}))
    with FleetProcess(sandbox, "shared", nodes=1, profile="gce-realistic") as fleet:
        assert "so left alone: node real." in fleet.log and "our nodes are tainted" in fleet.log

        def wanted():
            daemon_sets = kubectl.json("get", "daemonsets", "-A", "-l", fleet.selector)["items"]
            return [one["status"]["desiredNumberScheduled"] for one in daemon_sets]

        eventually(lambda: wanted() == [1, 1, 1])
        assert "real" not in fleet.fault("disk-pressure", "--fleet=shared", "--percent=100")
        assert json.loads(command("status", "--fleet=shared", "-o", "json").stdout)["fleets"][0]["nodes"]["total"] == 1
    assert kubectl("get", "nodes,daemonsets", "-A", "-l", fleet.selector, "-o", "name") == "node/real\n"


@pytest.mark.parametrize(
    ("name", "spec", "words"),
    [("taken-node-0", {}, "is not this fleet's"), ("vm", {"providerID": "aws:///a/i-0"}, "--allow-cloud")],
)
def test_the_label_gets_no_node_past_the_checks(kubectl, command, name, spec, words):
    kubectl("create", "-f", "-", stdin=machine(name, labels={FLEET_LABEL: "taken"}) | {"spec": spec})
    done = command("--fleet=taken", "--profile=minimal", "--duration=1s")
    assert (done.returncode, words in done.stderr) == (1, True)
    assert kubectl("get", "node", name)

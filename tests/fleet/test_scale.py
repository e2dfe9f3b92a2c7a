"""`hollownode scale`"""

import math
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from hollownode import Fleet
from hollownode.client.kubeconfig import load_config
from hollownode.fleet.resizing import shares
from hollownode.fleet.size import SizeStatus
from hollownode.sandbox import LocalControlPlane
from tests.fleet.objects import node, pod_spec, workload
from tests.fleet.policy import denied
from tests.support import FleetProcess, audit_entries, condition, eventually, hollownode


@pytest.fixture
def scale(sandbox):
    def run(fleet, nodes, *flags, code=0):
        done = hollownode("scale", "--kubeconfig", sandbox.kubeconfig, "--fleet", fleet, "--nodes", nodes, *flags)
        assert (done.returncode, done.stdout) == (code, ""), done.stderr
        return done.stderr

    return run


def indexes(fleet):
    return sorted(int(name.rpartition("-")[2]) for name in fleet.names)


def all_ready(fleet):
    return {condition(one, "Ready") for one in fleet.nodes()} == {"True"}


@pytest.mark.parametrize(
    ("now", "wanted", "expected"),
    [([10, 5], 20, [10, 10]), ([10, 5], 12, [10, 2]), ([10, 5], 4, [4, 0]), ([4, 0], 13, [10, 3]), ([4, 0], 4, [4, 0])],
)
def test_the_highest_indexes_come_last_and_go_first(now, wanted, expected):
    assert shares([SizeStatus(0, 10, now[0]), SizeStatus(100, 5, now[1])], wanted) == expected


@pytest.mark.parametrize("flags", [[], ["--workers=2"], ["--traffic=light"]])
def test_a_fleet_grows_and_shrinks_and_its_other_nodes_do_not_notice(sandbox, kubectl, scale, flags):
    pods = "--set=daemonSets={own: {containers: {own: {image: a}}}}"
    with FleetProcess(sandbox, "sized", pods, "--reregister", *flags) as fleet:
        since, uids = len(audit_entries(sandbox)), [one["metadata"]["uid"] for one in fleet.nodes()]
        assert "from 2 to 5 nodes. Of those, 5 are Ready." in scale("sized", 5, "--wait")
        assert indexes(fleet) == [0, 1, 2, 3, 4] and all_ready(fleet)
        eventually(lambda: len(kubectl.json("get", "pods", "-A")["items"]) == 5)
        scale("sized", 3)
        assert indexes(fleet) == [0, 1, 2]
        assert len(kubectl.json("get", "leases", "-n", "kube-node-lease")["items"]) == 3
        eventually(lambda: len(kubectl.json("get", "pods", "-A")["items"]) == 3, 15)
        assert [one["metadata"]["uid"] for one in fleet.nodes()][:2] == uids
        first = [one for one in audit_entries(sandbox)[since:] if one["user"]["username"] == "system:node:sized-node-0"]
        assert not [one for one in first if one["verb"] in ("list", "create") and "/nodes" in one["requestURI"]]

        scale("sized", 0)
        assert (fleet.names, kubectl("get", "daemonsets", "-A", "-o", "name").count("own-sized")) == ([], 1)
        scale("sized", 4, "--wait")
        assert indexes(fleet) == [0, 1, 2, 3] and all_ready(fleet)
    assert kubectl("get", "nodes,daemonsets,leases", "-A", "-l", fleet.selector) == ""


def test_the_size_survives_a_worker_and_the_command(sandbox, kubectl, scale):
    def renewed_since(then):
        leases = kubectl.json("get", "leases", "-n", "kube-node-lease")["items"]
        return sum(one["spec"]["renewTime"] > time.strftime("%FT%T", time.gmtime(then + 1)) for one in leases)

    with FleetProcess(sandbox, "lasting", "--workers=2", "--set=kubelet.nodeLeaseDurationSeconds=8", "--keep") as fleet:
        scale("lasting", 6, "--wait")
        for worker in Path(f"/proc/{fleet.process.pid}/task/{fleet.process.pid}/children").read_text().split():
            os.kill(int(worker), signal.SIGKILL)
        scale("lasting", 5)
        for end in (lambda: None, fleet.kill, fleet.stop):
            end()
            if fleet.process.poll() is not None:
                fleet.start().wait_until_ready()
                assert "has been scaled to 5 nodes" in fleet.log
            now = time.time()
            eventually(lambda now=now: renewed_since(now) == 5)
            assert indexes(fleet) == [0, 1, 2, 3, 4]
    with FleetProcess(sandbox, "lasting", "--keep", nodes=3) as smaller:
        assert "scaled to 5 nodes, so 2 are left without a kubelet" in smaller.log
    assert "no process runs a fleet named lasting" in scale("lasting", 1, code=1)
    assert "Removed 5 nodes" in hollownode("cleanup", "--kubeconfig", sandbox.kubeconfig, "--fleet=lasting").stderr
    assert kubectl("get", "leases", "-A", "-l", fleet.selector) == ""


def test_several_commands_share_the_change(sandbox, scale):
    with FleetProcess(sandbox, "shared") as fleet, FleetProcess(sandbox, "shared", "--first-index=10"):
        for size, expected in ((5, [0, 1, 10, 11, 12]), (1, [0]), (3, [0, 1, 10])):
            scale("shared", size, "--wait")
            assert indexes(fleet) == expected
        done = hollownode("--kubeconfig", sandbox.kubeconfig, "--fleet=shared", "--first-index=10")
        assert "already runs nodes 10 to 10" in done.stderr


def test_a_drain_keeps_to_budgets(sandbox, kubectl, scale):
    with FleetProcess(sandbox, "drained") as fleet:
        kubectl("cordon", "drained-node-0")
        kubectl("create", "-f", "-", stdin=workload("Deployment", "web", pod_spec("drained"), replicas=2))
        kubectl("create", "poddisruptionbudget", "web", "--selector=app=web", "--min-available=2")
        kubectl("rollout", "status", "deployment/web", "--timeout=60s")
        kubectl("uncordon", "drained-node-0")
        refusal = scale("drained", 1, "--drain", "--timeout=3s", code=1)
        assert "pod default/web-" in refusal and "disruption budget" in refusal
        assert [one["spec"].get("unschedulable") for one in fleet.nodes()] == [None, None]

        cluster = load_config(str(sandbox.kubeconfig)).pinned
        with ThreadPoolExecutor() as thread:
            endless = thread.submit(Fleet("drained", cluster).scale, 1, drain=True, timeout=math.inf)
            eventually(lambda: fleet.nodes()[1]["spec"].get("unschedulable"))
            fleet.kill()
            fleet.start().wait_until_ready()
            assert "has ended" in str(endless.exception())
        eventually(lambda: [one["spec"].get("unschedulable") for one in fleet.nodes()] == [None, None])

        kubectl("patch", "poddisruptionbudget", "web", "-p", '{"spec": {"minAvailable": 1}}')
        scale("drained", 1, "--drain")
        assert [one["spec"]["nodeName"] for one in kubectl.json("get", "pods")["items"]] == fleet.names * 2
        kubectl("delete", "deployment/web", "poddisruptionbudget/web")


def test_a_size_that_cannot_be_had_changes_nothing(sandbox, kubectl, scale):
    with FleetProcess(sandbox, "bounded", "--node-network=10.9.0.0/29") as fleet:
        assert "this fleet can have 5 nodes" in scale("bounded", 6, code=1)
        kubectl("create", "-f", "-", stdin=node("bounded-node-3"))
        assert "bounded-node-3 exists and is not this fleet's" in scale("bounded", 4, code=1)
        assert "from 0 to 125,000 nodes" in scale("bounded", 10**12, code=2)
        assert indexes(fleet) == [0, 1]
        scale("bounded", 3, "--wait")
    kubectl("delete", "node", "bounded-node-3")


def test_a_fleet_that_may_not_watch_its_claim_is_scaled_too(sandbox, kubectl, scale):
    rules = [
        {"apiGroups": ["", "storage.k8s.io", "node.k8s.io"], "resources": ["*"], "verbs": ["*"]},
        {
            "apiGroups": ["coordination.k8s.io"],
            "resources": ["*"],
            "verbs": ["get", "list", "create", "update", "delete"],
        },
    ]
    role = {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "ClusterRole", "metadata": {"name": "unwatching"}}
    kubectl("create", "-f", "-", stdin=role | {"rules": rules})
    kubectl("create", "clusterrolebinding", "unwatching", "--clusterrole=unwatching", "--user=unwatching")
    kubeconfig = sandbox.write_kubeconfig("unwatching", "unwatching")
    with FleetProcess(sandbox, "unwatching", "--controllers=none", nodes=1, kubeconfig=kubeconfig) as fleet:
        scale("unwatching", 2, "--wait")
        assert indexes(fleet) == [0, 1]


def test_a_removal_that_was_refused_is_tried_again(sandbox, kubectl, scale):
    with FleetProcess(sandbox, "stuck", nodes=3) as fleet:
        with denied(kubectl, "stuck", operations=["DELETE"]):
            assert "frozen by the test" in scale("stuck", 1, code=1)
        scale("stuck", 1)
        assert indexes(fleet) == [0]


@pytest.mark.control_plane
def test_a_request_outlasts_a_restart_of_the_apiserver():
    with LocalControlPlane() as own, FleetProcess(own, "patient", "--set=bootTime=3s", nodes=1) as fleet:
        with ThreadPoolExecutor() as thread:
            growth = thread.submit(Fleet("patient", load_config(str(own.kubeconfig)).pinned).scale, 3)
            eventually(lambda: "Scaling from" in fleet.log)
            own.start_apiserver()
            growth.result()
        assert indexes(fleet) == [0, 1, 2] and all_ready(fleet)


def test_a_stateful_set_is_scaled_with_kubectl(sandbox, scale):
    environment = os.environ | {"KUBECONFIG": str(sandbox.kubeconfig)}
    with FleetProcess(sandbox, "pods", "--replica=load/hollow-0", env=environment):
        refusal = scale("pods", 7, code=2)
    assert "for 8 nodes" in refusal and refusal.endswith(
        "kubectl scale statefulset hollow --namespace load --replicas 4\n"
    )


def test_new_nodes_take_their_boot_time_and_some_never_join(sandbox, scale):
    flags = "--set=bootTime=4s", "--set=bootFailureRate=0.25"
    with FleetProcess(sandbox, "launched", *flags, nodes=4, listen=True) as fleet:
        assert "3 nodes are Ready" in fleet.log and fleet.get("/readyz")[0] == 200
        launched = time.monotonic()
        assert "not all Ready" in scale("launched", 8, "--wait", "--timeout=2s", code=1)
        assert "Of those, 6 are Ready." in scale("launched", 8, "--wait")
        assert time.monotonic() - launched >= 4 and len(fleet.names) == 6
        scale("launched", 12)
        scale("launched", 4, "--wait")
        eventually(lambda: fleet.metric("nodes") == 4)

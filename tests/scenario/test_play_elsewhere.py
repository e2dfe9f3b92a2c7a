"""`play` on a cluster that is not its own, where it must harm nothing."""

import json
import os
import signal
import subprocess

import pytest

from hollownode.sandbox import LocalControlPlane
from tests.scenario.manifests import claim, manifest, template, workload, write_scenario
from tests.support import HOLLOWNODE, FleetProcess, eventually, hollownode

APPLY, READY, KEPT = {"apply": "workload.yaml"}, {"wait": "ready"}, {"nodesLost": 0}
KINDS = "namespaces,nodes,pods,deployments,statefulsets,jobs,services,configmaps,pvc,pv,storageclasses"


@pytest.fixture(scope="module")
def sandbox():
    with LocalControlPlane() as running:
        yield running


@pytest.fixture(scope="module", autouse=True)
def others(sandbox, kubectl):
    """Someone else's nodes, which have no taint, and their objects."""
    with FleetProcess(sandbox, "theirs"):
        kubectl("create", "configmap", "theirs", "--from-literal=a=b")
        kubectl("create", "service", "clusterip", "theirs", "--tcp=80")
        kubectl("create", "-f-", stdin=claim("data-old-0", storageClassName=""))
        kubectl("create", "quota", "theirs", "--hard=pods=5", "--namespace=kube-public")
        yield


@pytest.fixture(autouse=True)
def nothing_changes(kubectl, others):
    def objects():
        listed = kubectl.json("get", KINDS, "-A")["items"]
        return {(each["kind"], each["metadata"]["name"], each["metadata"]["uid"]) for each in listed}

    before = objects()
    yield
    assert objects() == before
    assert kubectl.json("get", "configmap", "theirs")["data"] == {"a": "b"}


def test_the_current_cluster_is_never_taken_for_granted(sandbox, tmp_path):
    environment = os.environ | {"KUBECONFIG": str(sandbox.kubeconfig)}
    done = hollownode("play", write_scenario(tmp_path, [{"sleep": "1s"}]), env=environment)
    assert done.returncode == 2 and "say where to play" in done.stderr


@pytest.mark.parametrize(
    ("fleet", "objects", "message"),
    [
        ("prod", [manifest("ConfigMap", "theirs", data={"a": "c"})], "ConfigMap theirs exists"),
        ("prod", [workload("theirs")], "would be selected by services/theirs"),
        ("prod", [workload("old", kind="StatefulSet", volumeClaimTemplates=[claim("data")])], "claim data-old-0"),
        ("prod", [manifest("Secret", "a", version="v2")], "does not serve Secret in v2"),
        ("prod", [workload("web", "kube-public")], "would use up the quota theirs"),
        ("theirs", [manifest("ConfigMap", "new")], "has a fleet of this name"),
    ],
)
def test_a_clash_is_refused_before_anything_is_made(sandbox, tmp_path, fleet, objects, message):
    scenario = write_scenario(tmp_path, [APPLY], objects, fleet)
    done = hollownode("play", scenario, "--kubeconfig", sandbox.kubeconfig, "--controllers", "volumes")
    assert done.returncode == 2 and message in done.stderr, done.stderr


def test_only_what_the_play_made_is_deleted(sandbox, tmp_path):
    (tmp_path / "theirs.yaml").write_text(json.dumps(manifest("ConfigMap", "theirs")))
    steps = [APPLY, APPLY, {"delete": "theirs.yaml"}, {"kubectl": "get configmap theirs ours -o name"}]
    scenario = write_scenario(tmp_path, steps, [manifest("ConfigMap", "ours")], objectives=KEPT)
    environment = os.environ | {"PATH": f"{sandbox.kubectl.parent}:{os.environ['PATH']}"}
    done = hollownode("play", scenario, "--kubeconfig", sandbox.kubeconfig, "--allow-kubectl", "-o-", env=environment)

    assert done.returncode == 0, done.stderr
    assert "configmap/theirs\nconfigmap/ours" in done.stderr
    assert "left out 1 object that this play had not made" in done.stdout and '"client": "exempt"' in done.stdout


def test_an_object_that_appears_meanwhile_fails_the_step(sandbox, kubectl, tmp_path):
    steps = [{"kubectl": "create configmap late"}, APPLY]
    scenario = write_scenario(tmp_path, steps, [manifest("ConfigMap", "late", data={"a": "b"})])
    environment = os.environ | {"PATH": f"{sandbox.kubectl.parent}:{os.environ['PATH']}"}
    done = hollownode("play", scenario, "--kubeconfig", sandbox.kubeconfig, "--allow-kubectl", "-o-", env=environment)

    assert "data" not in kubectl.json("get", "configmap", "late")
    kubectl("delete", "configmap", "late")
    assert done.returncode == 1 and "ConfigMap late exists, and this play did not make it" in done.stdout


def test_pods_keep_to_our_nodes_and_ctrl_c_removes_everything(sandbox, kubectl, tmp_path):
    job = manifest("Job", "job", version="batch/v1", spec={"template": template("job", restartPolicy="Never")})
    objects = [
        manifest("Namespace", "shop"),
        manifest("ServiceAccount", "default", "shop"),
        workload("web", "shop", replicas=4),
        workload("logs", "shop", "DaemonSet"),
        workload("db", kind="StatefulSet", volumeClaimTemplates=[claim("data")]),
        manifest("Pod", "bare", spec=template("bare")["spec"]),
        job,
    ]
    churn = {"churn": {"podsPerSecond": 1, "for": "1h", "background": True}}
    steps = [APPLY, READY, churn, {"fault": {"kind": "unreachable", "count": 1}}, {"sleep": "1h"}]
    command = ["play", write_scenario(tmp_path, steps, objects), "--kubeconfig", sandbox.kubeconfig]
    with subprocess.Popen(
        [*HOLLOWNODE, *command, "--controllers=volumes"], stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            assert any("Step 5" in line for line in process.stderr)
            eventually(lambda: "churn-2" in kubectl("get", "pods", "-A"))
            nodes = [pod["spec"].get("nodeName") for pod in kubectl.json("get", "pods", "-A")["items"]]
            faults = kubectl("get", "nodes", "-l", "hollownode.io/fleet=theirs", "-o", "yaml")
        finally:
            process.send_signal(signal.SIGINT)
        rest = process.stderr.read()

    assert len(nodes) >= 11 and {name.partition("-")[0] for name in nodes if name} == {"prod"}
    assert "hollownode.io/fault" not in faults
    assert process.returncode == 1 and "hollownode:" not in rest and "Traceback" not in rest, rest

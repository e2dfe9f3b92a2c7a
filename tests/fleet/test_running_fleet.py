"""One fleet with a Deployment on it, which these tests only look at."""

import re
import socket
from collections import Counter

import pytest

from tests.fleet.objects import pod_spec, workload
from tests.support import FleetProcess, audit_entries, condition, eventually, hollownode, refusals


@pytest.fixture(scope="module")
def fleet(sandbox, kubectl):
    quick = ("--set", "kubelet.nodeStatusUpdateFrequency=1s", "--set", "kubelet.nodeLeaseDurationSeconds=8")
    with FleetProcess(sandbox, "main", *quick, nodes=3, profile="gce-realistic", listen=True) as running:
        web = workload("Deployment", "main-web", pod_spec("main", "nginx:1.27"), replicas=6)
        kubectl("create", "-f", "-", stdin=web)
        yield running


def test_a_deployment_rolls_out_and_its_image_shows_in_the_status(kubectl, fleet):
    kubectl("rollout", "status", "deployment/main-web", "--timeout=90s")
    pods = kubectl.json("get", "pods", "-l", "app=main-web")["items"]
    assert len({pod["status"]["podIP"] for pod in pods}) == 6
    name = pods[0]["spec"]["nodeName"]

    def listed():
        images = kubectl.json("get", "node", name)["status"].get("images", [])
        return len(images) == 5 and images  # pause, three system pods' and nginx

    images = eventually(listed, 90)
    nginx = next(image["names"] for image in images if "nginx" in image["names"][0])
    assert re.fullmatch(r"docker.io/library/nginx@sha256:\w{64}", nginx[0])
    assert nginx[1] == "docker.io/library/nginx:1.27"
    assert images == sorted(images, key=lambda image: -image["sizeBytes"])
    assert 5500 < len(kubectl("get", "node", name, "-o", "json")) < 11000


def test_each_node_makes_a_kubelets_requests_under_its_own_name(sandbox, fleet):
    for name in fleet.names:

        def own(name=name):
            entries = [e for e in audit_entries(sandbox) if e["user"]["username"] == f"system:node:{name}"]
            return sum(entry["verb"] == "update" for entry in entries) >= 2 and entries

        entries = eventually(own)
        assert all(re.fullmatch(r"kubelet/v1[.\d]+ \(linux/amd64\) kubernetes/\w*", e["userAgent"]) for e in entries)
        assert all("system:nodes" in entry["user"]["groups"] for entry in entries)
        calls = Counter((e["verb"], e["objectRef"]["resource"]) for e in entries if e["stage"] != "ResponseStarted")
        assert [calls["create", resource] for resource in ("nodes", "csinodes", "leases")] == [1, 1, 1]
        watched = {entry["objectRef"]["resource"] for entry in entries if entry["verb"] == "watch"}
        assert watched - {"configmaps"} == {"nodes", "pods", "services", "csidrivers", "runtimeclasses"}
        assert refusals(entries) == []


def test_add_ons_have_identities_of_their_own(sandbox, fleet):
    name = fleet.names[0]
    about = [e for e in audit_entries(sandbox) if name in e["requestURI"] and e["userAgent"][:8] != "kubelet/"]
    users = {entry["userAgent"].partition("/")[0]: entry["user"] for entry in about}
    for program in ("node-problem-detector", "kube-proxy"):
        assert users[program]["username"] == f"system:{program}"
        assert "system:masters" not in users[program]["groups"]


def test_health_and_metrics(fleet):
    def get(path):
        status, text = fleet.get(path)
        assert status == 200
        return text

    eventually(lambda: "hollownode_pods 15.0" in get("/metrics"))
    assert get("/healthz") == get("/readyz") == "ok"
    metrics = get("/metrics")
    assert "hollownode_nodes_ready 3.0" in metrics
    for series in ('requests_total{code="200",method="PUT"}', "request_duration_seconds_count"):
        assert float(re.search(f"hollownode_{re.escape(series)} (.*)", metrics)[1]) > 0
    eventually(lambda: "hollownode_pod_start_duration_seconds_count 15.0" in get("/metrics"))


def test_a_second_process_for_the_same_nodes_is_told_and_removes_nothing(sandbox, fleet):
    second = hollownode("--kubeconfig", sandbox.kubeconfig, "--fleet", "main", "--first-index", 2)
    assert second.returncode == 1
    assert f"process {fleet.process.pid} on {socket.gethostname()} already runs nodes 0 to 2" in second.stderr
    refused = hollownode("cleanup", "--kubeconfig", sandbox.kubeconfig, "--fleet", "main")
    assert (refused.returncode, "still run by" in refused.stderr) == (1, True)
    assert [condition(node, "Ready") for node in fleet.nodes()] == ["True"] * 3

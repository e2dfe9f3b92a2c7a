"""Each command once, with a real control plane. `make lowest` runs this on the lowest versions that we declare."""

import json

import pytest
import yaml

from tests.support import FleetProcess, condition, eventually, hollownode


def output(*arguments, **options):
    done = hollownode(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_a_fleet_runs_a_pod_serves_metrics_and_leaves(sandbox, kubectl, tmp_path):
    cluster = ["--kubeconfig", sandbox.kubeconfig]
    with FleetProcess(sandbox, "low", nodes=3, profile="gce-realistic", listen=True) as fleet:
        assert [condition(node, "Ready") for node in fleet.nodes()] == ["True"] * 3
        kubectl("run", "low", "--image=nginx")
        eventually(lambda: kubectl.json("get", "pod", "low")["status"]["phase"] == "Running")
        name = fleet.names[0]
        summary = kubectl.json("get", "--raw", f"/api/v1/nodes/{name}/proxy/stats/summary")
        assert summary["node"]["nodeName"] == name
        code, metrics = fleet.get("/metrics")
        assert code == 200 and "hollownode_nodes_ready 3" in metrics

        assert json.loads(output("status", "-o", "json", *cluster))["fleets"][0]["nodes"]["ready"] == 3
        assert yaml.safe_load(output("profile", "learn", *cluster))["version"] == 1
        output("measure", "--duration", "1s", "-o", run := tmp_path / "run.json", *cluster)
        assert json.loads(output("compare", run, run, "-o", "json", "--html", tmp_path / "page.html"))["match"]
        assert output("fault", "not-ready", name, *cluster) == f"{name}\n"
        kubectl("delete", "pod", "low", "--force")
    assert fleet.process.returncode == 0, fleet.log
    assert not fleet.nodes()
    assert "Removed 0 nodes" in hollownode("cleanup", "--fleet", "low", *cluster).stderr


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("profile list", "gce-realistic"),
        ("profile show eks", "allocatable"),
        ("profile schema", '"$defs"'),
        ("generate nodes --profile production --nodes 1 -o yaml", "kind: Node"),
        ("generate workload --nodes 1", '"kind": "Deployment"'),
        ("compare kubemark gke --encoding protobuf", "images"),
    ],
)
def test_the_commands_that_need_no_cluster(arguments, expected):
    assert expected in output(*arguments.split())


def test_a_mistake_in_a_profile_is_named():
    done = hollownode("profile", "validate", "gke", "--set", "machine.maxPod=3")
    assert done.returncode == 2
    assert "maxPods" in done.stderr

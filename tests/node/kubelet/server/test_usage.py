"""What usage does to pods and nodes, and how it follows Leases and replicas, against a real apiserver."""

import pytest

from tests.node.kubelet.server.pods import create, pod, template
from tests.support import FleetProcess, audit_entries, condition, eventually

NS = "usage"


@pytest.fixture(scope="module")
def fleet(sandbox, kubectl):
    """The pods begin here, so that their waits overlap. The last node is left for the test that runs it short."""
    settings = ["--set", "kubelet.evictionPressureTransitionPeriod=15s", "--workers", 2]
    with FleetProcess(sandbox, "using", *settings, nodes=3) as running:
        first, second, _ = running.names
        limited = {"requests": {"cpu": "100m", "memory": "64Mi"}, "limits": {"cpu": "500m", "memory": "256Mi"}}
        leading = {"cpu_usage": "50m", "leader_lease": "boss", "leader_cpu_usage": "1", "leader_memory_usage": "1Gi"}
        create(
            kubectl,
            NS,
            pod("leak", running, first, limited, memory_usage="0..1Gi over 20s"),
            pod("resized", running, first, limited, cpu_usage="2", memory_usage="200Mi"),
            pod("candidate-a", running, first, **leading),
            pod("candidate-b", running, second, **leading),
        )
        yield running


@pytest.fixture(scope="module")
def cores(fleet, kubectl):
    nodes = fleet.names[:2]

    def read(prefix):
        pods = [
            one
            for node in nodes
            for one in kubectl.json("get", "--raw", f"/api/v1/nodes/{node}/proxy/stats/summary")["pods"]
        ]
        pods = sorted(
            (one for one in pods if one["podRef"]["name"].startswith(prefix)), key=lambda one: one["podRef"]["name"]
        )
        return [one["cpu"]["usageNanoCores"] / 1e9 for one in pods]

    return read


@pytest.fixture
def stored(fleet, kubectl):
    return lambda name: kubectl.json("get", "pod", name, "-n", NS)["status"]


def last_end(status):
    return next((one["lastState"].get("terminated") for one in status.get("containerStatuses", ())), None)


def test_a_full_node_reports_pressure_evicts_in_order_and_recovers(fleet, kubectl, stored):
    def pressure():
        return condition(fleet.nodes()[2], "MemoryPressure")

    short = fleet.names[2]
    create(
        kubectl,
        NS,
        pod("within", fleet, short, {"requests": {"memory": "12Gi"}}, memory_usage="1Gi for 15s, 11Gi"),
        pod("far-over", fleet, short, memory_usage="6Gi"),
        pod("over", fleet, short, {"requests": {"memory": "2Gi"}}, memory_usage="5Gi"),
    )
    eventually(lambda: pressure() == "True", 90)
    eventually(lambda: stored("over").get("reason") == "Evicted")
    first, second = stored("far-over"), stored("over")
    assert first["phase"] == "Failed" and "Threshold quantity: 100Mi" in first["message"]
    assert "Container app was using 5Gi, request is 2Gi" in second["message"]
    ends = [one["containerStatuses"][0]["state"]["terminated"]["finishedAt"] for one in (first, second)]
    assert ends[0] < ends[1]
    eventually(lambda: pressure() == "False")
    assert stored("within")["phase"] == "Running"
    assert "NodeHasInsufficientMemory" in kubectl(
        "get", "events", f"--field-selector=involvedObject.name={fleet.names[2]}"
    )


def test_memory_over_the_limit_is_oom_killed_and_restarts(stored):
    ending = eventually(lambda: last_end(stored("leak")))
    assert (ending["reason"], ending["exitCode"]) == ("OOMKilled", 137)
    eventually(lambda: stored("leak")["containerStatuses"][0]["restartCount"])


def test_a_resize_moves_both_limits(kubectl, cores, stored):
    def resize(**limits):
        patch = {"spec": {"containers": [{"name": "app", "resources": {"limits": limits}}]}}
        kubectl("patch", "pod", "resized", "-n", NS, "--subresource=resize", "--patch-file=/dev/stdin", stdin=patch)

    eventually(lambda: cores("resized") == [0.5])
    resize(cpu="750m")
    eventually(lambda: cores("resized") == [0.75])
    assert not last_end(stored("resized"))
    resize(memory="128Mi")
    assert eventually(lambda: last_end(stored("resized")))["reason"] == "OOMKilled"


def test_usage_moves_with_the_lease(sandbox, kubectl, cores):
    eventually(lambda: cores("candidate") == [0.05, 0.05])
    lease = {"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": {"name": "boss"}}
    for holder, expected in (("candidate-a_0b5c1e7e", [1, 0.05]), ("candidate-b", [0.05, 1])):
        kubectl("apply", "-n", NS, "-f", "-", stdin=lease | {"spec": {"holderIdentity": holder}})
        eventually(lambda expected=expected: cores("candidate") == expected)
    kubectl("delete", "lease", "boss", "-n", NS)
    eventually(lambda: cores("candidate") == [0.05, 0.05])
    reads = [entry for entry in audit_entries(sandbox) if f"/namespaces/{NS}/leases" in entry["requestURI"]]
    assert {entry["user"]["username"] for entry in reads} == {"admin"}


def test_a_shared_load_is_spread_over_the_ready_replicas(sandbox, fleet, kubectl, cores):
    assert not any(f"/namespaces/{NS}/pods?allowWatchBookmarks" in one["requestURI"] for one in audit_entries(sandbox))
    kubectl("cordon", fleet.names[2])
    pods = template(fleet, cpu_usage="1200m, shared")
    pods["metadata"]["labels"] = {"app": "web"}
    spec = {"replicas": 1, "selector": {"matchLabels": {"app": "web"}}, "template": pods}
    create(kubectl, NS, {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web"}, "spec": spec})
    for replicas in (1, 4, 2):
        kubectl("scale", "deployment", "web", "-n", NS, f"--replicas={replicas}")
        eventually(lambda replicas=replicas: cores("web") == [1.2 / replicas] * replicas)

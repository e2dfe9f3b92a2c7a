"""The built-in agents, all in one fleet, against a real apiserver."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from hollownode.profile.built_in import built_in_agents
from hollownode.profile.loading import load_profile
from tests.support import FleetProcess, audit_entries, eventually

FLEET = "builtin"
AGENTS = list(built_in_agents())
every_agent = pytest.mark.parametrize("name", AGENTS)


def cluster_objects(kubectl):
    kinds = "customresourcedefinitions,clusterroles,clusterrolebindings,serviceaccounts,daemonsets"
    return set(kubectl("get", kinds, "--namespace", "kube-system", "-o", "name").split())


def start_pod(kubectl, name, node, **spec):
    metadata = {"name": name, "labels": {"app": "guest"}}
    spec |= {"nodeName": node, "containers": [{"name": "main", "image": "guest"}], "terminationGracePeriodSeconds": 1}
    kubectl("create", "-f", "-", stdin={"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec})


def by_name(kubectl, resource):
    return {one["metadata"]["name"]: one for one in kubectl.json("get", resource)["items"]}


def requests_of(sandbox, name):
    account = f"system:serviceaccount:kube-system:{name}-{FLEET}"
    return [entry for entry in audit_entries(sandbox) if entry["user"]["username"] == account]


def resource_of(entry):
    target = entry.get("objectRef", {})
    return ".".join(filter(None, (target.get("resource"), target.get("apiGroup"))))


def unopened_watches(entries, spec, node):
    unopened = [
        (watch.resource, watch.field_selector.replace("${name}", node), watch.label_selector) for watch in spec.watches
    ]
    accepted = (entry for entry in entries if entry.get("responseStatus", {}).get("code") == 200)
    for entry in {entry["auditID"]: entry for entry in accepted if entry["verb"] == "watch"}.values():
        query = parse_qs(urlsplit(entry["requestURI"]).query)
        watch = (resource_of(entry), *(query.get(key, [""])[0] for key in ("fieldSelector", "labelSelector")))
        if watch in unopened:
            unopened.remove(watch)
    return unopened


@pytest.fixture(scope="module")
def run(sandbox, kubectl, tmp_path_factory):
    """Runs each agent on a node of its own while a pod comes and goes there, and returns what was seen."""
    path = tmp_path_factory.mktemp("agents") / "all.yaml"
    pools = {name: {"extends": "minimal", "agents": {name: {}}} for name in AGENTS}
    path.write_text(json.dumps({"version": 1, "pools": pools}))
    seen = {"before": cluster_objects(kubectl)}
    with FleetProcess(sandbox, FLEET, nodes=len(AGENTS), profile=path) as fleet:
        nodes = {node["metadata"]["labels"]["hollownode.io/pool"]: node["metadata"]["name"] for node in fleet.nodes()}
        eventually(lambda: all(requests_of(sandbox, name) for name in AGENTS if name != "fluent-bit"))
        for name in AGENTS:
            start_pod(kubectl, f"guest-{name}", nodes[name])
        for name in ("cilium", "calico"):
            start_pod(kubectl, f"host-{name}", nodes[name], hostNetwork=True)

        def started():
            pods = by_name(kubectl, "pods")
            assert {pod["status"]["phase"] for pod in pods.values()} == {"Running"}
            assert all("annotations" in pods[f"guest-{name}"]["metadata"] for name in ("calico", "calico-typha"))
            assert by_name(kubectl, "ciliumendpoints")
            return all(requests_of(sandbox, name) for name in AGENTS)

        def objects():
            kinds = ("pods", "nodes", "ciliumnodes", "ciliumendpoints", "ciliumidentities", "ipamhandles", "ipamblocks")
            return {kind: by_name(kubectl, kind) for kind in kinds}

        eventually(started)
        seen["running"] = objects()
        kubectl("delete", "pods", "--all")
        eventually(lambda: not any(name.startswith("k8s-pod-network") for name in by_name(kubectl, "ipamhandles")))
        eventually(lambda: not by_name(kubectl, "ciliumendpoints"))
        seen["stopped"] = objects()
        seen["during"] = cluster_objects(kubectl)
        assert fleet.stop() == 0, fleet.log
        seen["log"] = fleet.log
    return seen | {"nodes": nodes}


@every_agent
def test_nothing_is_refused_or_invalid(sandbox, run, name):
    # An apiserver without streaming lists answers one with 422, and the agent then falls back to a LIST.
    entries = [entry for entry in requests_of(sandbox, name) if "sendInitialEvents" not in entry["requestURI"]]
    statuses = [entry.get("responseStatus", {}) for entry in entries]
    assert requests_of(sandbox, name)
    assert [status for status in statuses if status.get("code") in (400, 403, 405, 415, 422)] == []


@every_agent
def test_every_watch_is_opened(sandbox, run, name):
    spec = load_profile("minimal", [f"agents.{name}={{}}"]).agents[name]
    assert unopened_watches(requests_of(sandbox, name), spec, run["nodes"][name]) == []


def test_the_command_warns_of_nothing(run):
    assert [line for line in run["log"].splitlines() if "warning" in line.lower()] == []


def test_nothing_is_left_behind(kubectl, run):
    brought = run["during"] - run["before"]
    assert {f"serviceaccount/{name}-{FLEET}" for name in AGENTS} <= brought
    eventually(lambda: not brought & cluster_objects(kubectl))


def test_cilium_has_a_node_that_its_node_owns(run):
    name = run["nodes"]["cilium"]
    node, cilium_node = run["running"]["nodes"][name], run["running"]["ciliumnodes"][name]
    assert cilium_node["metadata"]["ownerReferences"][0]["uid"] == node["metadata"]["uid"]
    assert cilium_node["spec"]["bootid"] == node["status"]["nodeInfo"]["bootID"]
    assert [address["type"] for address in cilium_node["spec"]["addresses"]] == ["InternalIP", "CiliumInternalIP"]


def test_cilium_keeps_an_endpoint_for_each_pod_off_the_hosts_network(sandbox, run):
    running = run["running"]
    assert list(running["ciliumendpoints"]) == ["guest-cilium"]
    pod, endpoint = running["pods"]["guest-cilium"], running["ciliumendpoints"]["guest-cilium"]
    assert endpoint["metadata"]["ownerReferences"][0]["uid"] == pod["metadata"]["uid"]
    assert endpoint["status"]["networking"]["addressing"] == [{"ipv4": pod["status"]["podIP"]}]
    identity = endpoint["status"]["identity"]
    assert isinstance(identity["id"], int)
    labels = running["ciliumidentities"][str(identity["id"])]["security-labels"]
    assert labels["k8s:app"] == "guest"
    assert sorted(identity["labels"]) == sorted(f"{key}={value}" for key, value in labels.items())
    # The garbage collector would remove it too, so its absence alone proves nothing.
    assert ("delete", "ciliumendpoints.cilium.io") in {
        (entry["verb"], resource_of(entry)) for entry in requests_of(sandbox, "cilium")
    }


@pytest.mark.parametrize("name", ["calico", "calico-typha"])
def test_calico_marks_its_node(run, name):
    node = run["stopped"]["nodes"][run["nodes"][name]]
    annotations = {"projectcalico.org/IPv4Address", "projectcalico.org/IPv4IPIPTunnelAddr"}
    assert annotations <= node["metadata"]["annotations"].keys()
    assert "CalicoIsUp" in [condition["reason"] for condition in node["status"]["conditions"]]


@pytest.mark.parametrize("name", ["calico", "calico-typha"])
def test_calico_gives_a_pod_an_address_and_takes_it_back(run, name):
    pod = run["running"]["pods"][f"guest-{name}"]
    annotations = pod["metadata"]["annotations"]
    assert annotations["cni.projectcalico.org/podIP"] == pod["status"]["podIP"] + "/32"
    handle = "k8s-pod-network." + annotations["cni.projectcalico.org/containerID"]

    def holders(moment):
        blocks = [block["spec"] for block in run[moment]["ipamblocks"].values()]
        [block] = [block for block in blocks if block["affinity"] == f"host:{run['nodes'][name]}"]
        assert len(block["allocations"]) == 64
        return [attribute["handle_id"] for attribute in block["attributes"]]

    assert handle in run["running"]["ipamhandles"]
    assert handle in holders("running")
    assert handle not in holders("stopped")


def test_calico_passes_over_a_pod_on_the_hosts_network(run):
    assert "annotations" not in run["running"]["pods"]["host-calico"]["metadata"]


def test_calico_writes_the_same_with_typha_and_without():
    with_typha, without = (
        load_profile("minimal", [f"agents.{name}={{}}"]).agents[name].requests for name in ("calico-typha", "calico")
    )
    assert [request for request in with_typha if request.resource != "endpoints"] == list(without)

"""One fleet with a pool for each built-in profile and one for a learned profile, against a real apiserver."""

import json

import pytest

from hollownode.inventory.dumps import nodes_in
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_object import TTL_ANNOTATION, settled_node
from hollownode.profile.built_in import built_in_profiles
from hollownode.profile.loading import load_profile
from tests.check_learning import generate, misses
from tests.inventory.clusters import cluster, secretive
from tests.profile.command import hollownode
from tests.support import FleetProcess, audit_entries, eventually, refusals

FLEET = "all"
PROFILES = [*built_in_profiles(), "learned"]
DUMP = cluster(secretive, 3)
every_profile = pytest.mark.parametrize("name", PROFILES)


@pytest.fixture(scope="module")
def machines(sandbox, kubectl, tmp_path_factory):
    path = tmp_path_factory.mktemp("profile") / "all.yaml"
    hollownode("profile", "learn", "-o", path.with_name("learned"), stdin=json.dumps(DUMP))
    path.write_text(json.dumps({"version": 1, "pools": {name: {"extends": name} for name in PROFILES}}))
    blueprint = Blueprint(load_profile(str(path)), FLEET, 0, kubectl.json("get", "--raw", "/version")["gitVersion"])
    with FleetProcess(sandbox, FLEET, "--set", "kubelet.imagePullBandwidth=100Gi", nodes=len(PROFILES), profile=path):
        yield {name: blueprint.machine(index) for index, name in enumerate(PROFILES)}


def essence(node):
    """A Node less its times, the order of its conditions, and what the control plane adds."""
    node = json.loads(json.dumps(node))
    metadata, spec, status = node["metadata"], node["spec"], node["status"]
    status["conditions"] = {c["type"]: (c["status"], c["reason"], c["message"]) for c in status["conditions"]}
    return {
        "labels": metadata["labels"],
        "annotations": {key: value for key, value in metadata.get("annotations", {}).items() if key != TTL_ANNOTATION},
        "spec": {key: value for key, value in spec.items() if not key.startswith("podCIDR")},
        **status,
    }


def settled(kubectl, machine):
    def agrees():
        node = kubectl.json("get", "node", machine.name, "--show-managed-fields")
        assert essence(node) == essence(settled_node(machine, 0))
        return node

    return eventually(agrees, timeout=120)


@every_profile
def test_a_live_node_is_the_generated_one_and_has_its_writers(kubectl, machines, name):
    node = settled(kubectl, machines[name])
    managers = {entry["manager"] for entry in node["metadata"]["managedFields"]} - {"kube-controller-manager"}
    writers = {"kubelet", *(contribution.manager for contribution in machines[name].contributions)}
    if "ancient-changes" in managers:  # the apiserver keeps ten entries, and merges the oldest under this name
        assert len(node["metadata"]["managedFields"]) == 10
        assert managers - {"ancient-changes"} <= writers
    else:
        assert managers == writers


@every_profile
def test_system_pods_run(kubectl, machines, name):
    machine = machines[name]
    expected = ["Running"] * (len(machine.profile.daemon_sets) + len(machine.static_pods))

    def running():
        pods = kubectl.json("get", "pods", "-n", "kube-system", "--field-selector", f"spec.nodeName={machine.name}")
        assert [pod["status"]["phase"] for pod in pods["items"]] == expected
        return True

    eventually(running)


def test_a_production_node_has_50_kb_and_a_third_of_it_is_managed_fields(kubectl, machines):
    node = settled(kubectl, machines["production"])
    whole, managed = (
        len(json.dumps(part, separators=(",", ":"))) for part in (node, node["metadata"]["managedFields"])
    )
    assert 47_500 < whole < 52_500
    assert 0.30 < managed / whole < 0.37


def test_a_gce_realistic_node_has_5_5_to_11_kb_as_kubectl_prints_it(kubectl, machines):
    settled(kubectl, machines["gce-realistic"])
    assert 5_500 < len(kubectl("get", "node", machines["gce-realistic"].name, "-o", "json")) < 11_000


def test_a_learned_node_has_the_dumps_field_managers(kubectl, machines):
    def managers(node):
        host = node["metadata"]["name"].partition(".")[0]
        return {entry["manager"].replace(host, "HOST") for entry in node["metadata"]["managedFields"]}

    assert managers(settled(kubectl, machines["learned"])) - {"kube-controller-manager"} == managers(DUMP[0])


def test_learn_and_compare_read_a_cluster(sandbox, kubectl, machines):
    for machine in machines.values():
        settled(kubectl, machine)
    dump = kubectl("get", "nodes", "-o", "json", "--show-managed-fields")
    learned = hollownode("profile", "learn", "--kubeconfig", sandbox.kubeconfig).stdout
    assert list(misses(nodes_in([json.loads(dump)], "dump"), generate(learned, len(machines)))) == []
    compared = hollownode("compare", "-", "cluster", "--kubeconfig", sandbox.kubeconfig, "-o", "json", stdin=dump)
    ratios = {row["section"]: row["ratio"] for row in json.loads(compared.stdout)["sections"]}
    assert (ratios["labels"], ratios["images"], ratios["total"]) == (1, 1, pytest.approx(1, abs=0.02))


def test_nothing_is_forbidden(sandbox, kubectl, machines):
    for machine in machines.values():
        settled(kubectl, machine)
    ours = [entry for entry in audit_entries(sandbox) if not entry.get("userAgent", "").startswith("kube-")]
    assert any(entry["user"]["username"].startswith("system:node:") for entry in ours)
    assert refusals(ours) == []

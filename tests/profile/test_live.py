"""One fleet with a pool for each built-in profile, against a real apiserver."""

import json
import subprocess
import sys

import pytest

from hollownode.model.blueprint import Blueprint
from hollownode.model.node_object import TTL_ANNOTATION, settled_node
from hollownode.profile.loading import built_in_profiles, load_profile
from hollownode.sandbox import Sandbox, SandboxOptions
from tests.support import Kubectl, audit_entries, eventually

FLEET = "all"
PROFILES = list(built_in_profiles())
every_profile = pytest.mark.parametrize("name", PROFILES)


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    """Our own, because other nodes in a cluster would get ours tainted."""
    with Sandbox(SandboxOptions(audit_log=tmp_path_factory.mktemp("audit") / "audit.log")) as running:
        yield running


@pytest.fixture(scope="module")
def kubectl(sandbox):
    return Kubectl(sandbox)


@pytest.fixture(scope="module")
def machines(sandbox, kubectl, tmp_path_factory):
    path = tmp_path_factory.mktemp("profile") / "all.yaml"
    path.write_text(json.dumps({"version": 1, "pools": {name: {"extends": name} for name in PROFILES}}))
    blueprint = Blueprint(load_profile(str(path)), FLEET, 0, kubectl.json("get", "--raw", "/version")["gitVersion"])
    options = ["--kubeconfig", sandbox.kubeconfig, "--profile", path, "--fleet", FLEET, "--nodes", str(len(PROFILES))]
    with subprocess.Popen([sys.executable, "-m", "hollownode", *options]) as process:
        yield {name: blueprint.machine(index) for index, name in enumerate(PROFILES)}
        process.terminate()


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
    assert managers == {"kubelet", *(contribution.manager for contribution in machines[name].contributions)}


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


def test_nothing_is_forbidden(sandbox, kubectl, machines):
    for machine in machines.values():
        settled(kubectl, machine)
    ours = [entry for entry in audit_entries(sandbox) if not entry.get("userAgent", "").startswith("kube-")]
    assert any(entry["user"]["username"].startswith("system:node:") for entry in ours)
    assert [entry["requestURI"] for entry in ours if entry.get("responseStatus", {}).get("code") == 403] == []

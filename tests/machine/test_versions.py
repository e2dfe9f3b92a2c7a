"""A Node follows the versions of its own kubelet and runtime."""

import pytest

from hollownode.kube.quantity import amount
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_object import registration
from hollownode.machine.node_status import node_status
from tests.profile.saving import load_saved

NEW_RUNTIME = "nodeInfo: {containerRuntimeVersion: 'containerd://2.3.7'}\n"


def blueprint(text="", server="v1.37.2", base="minimal"):
    return Blueprint(load_saved(f"version: 1\nextends: {base}\n{text}".encode()), "test", 0, server)


def status(machine):
    return registration(machine, 0)["status"]


def handlers(machine):
    return [handler["name"] for handler in status(machine).get("runtimeHandlers", ())]


def test_each_pool_has_the_kubelet_and_runtime_of_its_own_version():
    fleet = blueprint("pools: {new: {}, old: {nodeInfo: {kubeletVersion: v1.32.9-gke.1}}}", base="gke")
    pools = {machine.pool: status(machine) for machine, _ in fleet.samples()}
    assert fleet.kubelet_minors() == {(1, 32), (1, 37)}
    assert pools["old"]["nodeInfo"]["containerRuntimeVersion"].startswith("containerd://1.7.")
    assert pools["new"].keys() - pools["old"].keys() == {"runtimeHandlers", "features", "declaredFeatures"}


def test_nodes_of_one_pool_may_differ_in_version():
    fleet = blueprint("nodeInfo: {kubeletVersion: {oneOf: [v1.34.1, v1.36.0]}}", base="aks")
    assert fleet.kubelet_minors() == {(1, 34), (1, 36)}
    seen = {(one.kubelet.streaming_lists, bool(handlers(one))) for one in map(fleet.machine, range(4))}
    assert seen == {(False, False), (True, True)}


@pytest.mark.parametrize("name", ["aks", "eks", "gce-realistic", "gke", "gpu", "kind", "openshift"])
@pytest.mark.parametrize(
    ("server", "is_new"), [("v1.28.0", False), ("v1.30.0", False), ("v1.36.0", True), ("v1.39.0", True)]
)
def test_providers_ship_a_newer_runtime_with_a_newer_kubernetes(name, server, is_new):
    assert blueprint(server=server, base=name).machine(0).runtime.reports_user is is_new


@pytest.mark.parametrize(
    ("text", "listed", "has_nvidia"),
    [
        ("", [], False),
        (NEW_RUNTIME, ["", "runc"], False),
        (NEW_RUNTIME + "runtimeHandlers: []", [], False),
        (NEW_RUNTIME + "runtimeHandlers: null", [], False),
        (NEW_RUNTIME + "runtimeHandlers: [{name: a}]\ncontainerRuntime: {extraHandlers: [nvidia]}", ["a"], True),
        (NEW_RUNTIME + "containerRuntime: {extraHandlers: [nvidia]}", ["", "runc", "nvidia"], True),
        ("containerRuntime: {extraHandlers: [nvidia]}", [], True),
        ("runtimeHandlers: [{name: nvidia}]", ["nvidia"], True),
    ],
)
def test_handlers_come_from_the_profile_or_else_the_runtime(text, listed, has_nvidia):
    machine = blueprint(text).machine(0)
    assert (handlers(machine), machine.has_handler("nvidia")) == (listed, has_nvidia)


@pytest.mark.parametrize("text", ["features: null", "features: {supplementalGroupsPolicy: null}"])
def test_a_profile_can_remove_the_features_of_its_runtime(text):
    assert "features" in status(blueprint(base="gke").machine(0))
    assert "features" not in status(blueprint(text, base="gke").machine(0))


def test_storage_is_spelled_in_bytes_from_1_37():
    old, new = (blueprint(server=one).machine(0).capacity["ephemeral-storage"] for one in ("1.36", "1.37"))
    assert (old.endswith("Ki"), new) == (True, str(amount("bytes", old)))


def test_an_older_kubelet_drops_what_a_newer_one_reported():
    old, new = blueprint(server="1.30").machine(0), blueprint(NEW_RUNTIME).machine(0)
    assert node_status(status(new), old, old.conditions, {}, 0) == status(old)

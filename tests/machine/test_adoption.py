"""The machine that an adopted Node gets, and what is written to the Node."""

import copy
import math

import pytest

from hollownode.kube.patch import merge_patch
from hollownode.kube.quantity import amount
from hollownode.machine.adoption import adopt, is_copy
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.launch import adopted_boot_seconds
from hollownode.machine.node_object import settled_node
from hollownode.machine.ownership import adopted_index
from hollownode.machine.stated import StatedMachine
from hollownode.machine.templates import node_templates
from hollownode.profile.built_in import built_in_profiles
from hollownode.profile.loading import load_profile

TYPE, ARCH, ZONE = "node.kubernetes.io/instance-type", "kubernetes.io/arch", "topology.kubernetes.io/zone"
REGION, HOST = "topology.kubernetes.io/region", "kubernetes.io/hostname"
R7G = {TYPE: "r7g.4xlarge", ARCH: "arm64", ZONE: "eu-north-1b"}
R7G_MEMORY = Blueprint(load_profile("eks", (), "r7g.4xlarge"), "a", 0).machine(0).capacity["memory"]
each_profile = pytest.mark.parametrize("profile", sorted(built_in_profiles()))


def blueprint(profile, *overrides):
    return Blueprint(load_profile(profile, overrides), "ours", 0)


def arrival(labels=(), annotations=(), **status):
    metadata = {"name": "new", "uid": "u", "resourceVersion": "1"}
    return {
        "metadata": metadata | {"labels": dict(labels), "annotations": dict(annotations)},
        "spec": {},
        "status": status,
    }


def adopted(plan, node, index=9):
    """The Node once the fleet and all of the profile's writers have written to it."""
    plan = blueprint(plan) if isinstance(plan, str) else plan
    machine = plan.machine(index, node["metadata"]["name"], StatedMachine.of(node))
    machine, patch = adopt(machine, node, copied=is_copy(node), boots_at=None)
    marked, ours = merge_patch(node, patch), settled_node(machine, 0)
    for field in ("labels", "annotations"):
        marked["metadata"][field] = ours["metadata"].get(field, {}) | marked["metadata"][field]
    return marked | {"status": marked["status"] | ours["status"]}


def test_what_a_node_lacks_follows_from_its_type_architecture_and_zone():
    node = adopted("eks-karpenter", arrival(R7G))
    labels, status = node["metadata"]["labels"], node["status"]
    assert status["nodeInfo"]["kernelVersion"].endswith("aarch64")
    assert [labels[f"karpenter.k8s.aws/instance-{key}"] for key in ("family", "cpu", "memory")] == [
        "r7g",
        "16",
        "131072",
    ]
    assert (labels[REGION], labels["topology.ebs.csi.aws.com/zone"]) == ("eu-north-1", "eu-north-1b")
    assert labels["topology.k8s.aws/zone-id"].startswith("eun1-az")
    assert (status["capacity"]["cpu"], "hugepages-32Mi" in status["capacity"]) == ("16", True)
    assert "usw2" not in str(labels) and "us-west-2" not in str(labels)


@each_profile
def test_no_profile_gives_an_arm_node_an_x86_kernel_or_gpus(profile):
    plan = blueprint(profile)
    for index in range(12):
        node = adopted(plan, arrival(R7G), index)
        status, labels = node["status"], str(node["metadata"]["labels"])
        assert not any(word in labels for word in ("nvidia", "Intel", "AMD", "AVX"))
        assert not any(word in status["nodeInfo"]["kernelVersion"] for word in ("x86", "amd64"))
        assert (status["capacity"]["cpu"], status["capacity"].get("nvidia.com/gpu")) == ("16", None)


@pytest.mark.parametrize(
    ("profile", "own", "expected"),
    [
        ("eks", {TYPE: "m7g.large"}, {ARCH: "arm64"}),
        ("eks", {"beta.kubernetes.io/instance-type": "m7g.large"}, {ARCH: "arm64", TYPE: "m7g.large"}),
        ("eks", {ARCH: "arm64"}, {TYPE: None}),
        ("eks-karpenter", {ARCH: "arm64"}, {TYPE: "m7g.2xlarge"}),
        ("eks", {REGION: "eu-north-1"}, {ZONE: "eu-north-1a"}),
        ("eks", {ZONE: "a", REGION: "own"}, {"failure-domain.beta.kubernetes.io/region": "own"}),
        ("gke", {TYPE: "t2a-standard-4"}, {"cloud.google.com/machine-family": "t2a", ARCH: "arm64"}),
        ("eks", {ZONE: "us-east-1-bos-1a"}, {REGION: "us-east-1"}),
        ("eks", {ZONE: "0"}, {REGION: "us-west-2"}),
        ("gpu", {"nvidia.com/gpu.product": "own"}, {"nvidia.com/gpu.present": "true"}),
        ("production", {TYPE: "p3.8xlarge"}, {"nvidia.com/gpu.product": None, "nvidia.com/gpu.count": "4"}),
        ("minimal", {HOST: "template"}, {HOST: "new"}),
        ("minimal", {HOST: "new.example.com"}, {HOST: "new.example.com"}),
    ],
)
def test_labels_agree_with_the_nodes_own(profile, own, expected):
    labels = adopted(blueprint(profile, "zones=us-west-2a"), arrival(own))["metadata"]["labels"]
    assert {key: labels.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("profile", "own", "never", "still"),
    [
        (
            "eks-karpenter",
            {"karpenter.sh/nodepool": "a"},
            ("karpenter.sh/", "karpenter.k8s.aws/ec2"),
            "instance-family",
        ),
        ("eks-karpenter", {}, ("karpenter.sh/",), "instance-family"),
        ("eks", {"karpenter.sh/nodepool": "a"}, ("eks.amazonaws.com/", "alpha.eksctl.io/"), "zone-id"),
        ("eks", {}, ("karpenter.sh/",), "nodegroup"),
        ("gke", {"cloud.google.com/gke-spot": "true"}, ("cloud.google.com/gke-provisioning",), "machine-family"),
    ],
)
def test_the_keys_of_a_nodes_maker_are_never_written(profile, own, never, still):
    metadata = adopted(profile, arrival(own))["metadata"]
    written = {*metadata["labels"], *metadata["annotations"]} - own.keys()
    assert not [key for key in written if key.startswith(never)]
    assert any(key.endswith(f"/{still}") for key in written)


@pytest.mark.parametrize(
    ("kind", "capacity", "allocatable", "reported"),
    [
        ("r7g.4xlarge", {"cpu": "3", "pods": "4"}, {"cpu": "15900m", "pods": "58"}, {"cpu": "16", "pods": "58"}),
        ("r7g.4xlarge", {"cpu": "3"}, {"cpu": "15", "memory": "100Gi"}, {"cpu": "16", "memory": R7G_MEMORY}),
        ("r7g.4xlarge", {"memory": "1Gi"}, {"memory": "128Gi"}, {"memory": "128Gi"}),
        ("r7g.4xlarge", {"cpu": "4"}, {"cpu": "4"}, {"cpu": "4"}),
        ("r7g.4xlarge", {"cpu": "4"}, {"cpu": "3"}, {"cpu": "4"}),
        ("c-8x-amd64-linux", {"cpu": "3"}, {"cpu": "7900m", "memory": "9Gi"}, {"cpu": "7900m", "memory": "9Gi"}),
        ("g5.12xlarge", {"nvidia.com/gpu": "1"}, {"nvidia.com/gpu": "4"}, {"nvidia.com/gpu": "4"}),
        ("", {"cpu": "1"}, {"cpu": "2"}, {"cpu": "2"}),
    ],
)
def test_only_a_capacity_below_allocatable_is_changed(kind, capacity, allocatable, reported):
    status = adopted("eks", arrival({TYPE: kind} if kind else {}, capacity=capacity, allocatable=allocatable))["status"]
    assert status["capacity"].items() >= reported.items()
    assert status["allocatable"].items() >= allocatable.items()
    assert all(amount(key, status["capacity"][key]) >= amount(key, text) for key, text in status["allocatable"].items())


def test_a_machine_that_is_smaller_than_the_profiles_reservation_is_adopted():
    small = {"cpu": "1", "memory": "200Mi"}
    node = adopted("eks", arrival({TYPE: "tiny"}, capacity=small, allocatable=small))
    assert node["status"]["allocatable"].items() >= small.items()


@each_profile
@pytest.mark.parametrize("of_adopted", [False, True])
def test_a_copy_keeps_nothing_that_is_its_originals_alone(profile, of_adopted):
    plan = blueprint(profile)
    original = adopted(plan, arrival(), 0) if of_adopted else settled_node(plan.machine(0), 0)
    assert not is_copy(original)
    original["metadata"].setdefault("annotations", {})["hollownode.io/fault"] = "unreachable"
    node = copy.deepcopy(original)
    node["metadata"] |= {"name": "copied", "uid": "other", "resourceVersion": "1"}
    assert (is_copy(node), adopted_index(node["metadata"])) == (True, None)

    node = adopted(plan, node)
    assert (is_copy(node), adopted_index(node["metadata"])) == (False, 9)
    text, info = str(node["metadata"]) + str(node["status"]), original["status"]["nodeInfo"]
    identity = [one["address"] for one in original["status"]["addresses"] if one["address"] != "new"]
    identity += [info[key] for key in ("machineID", "systemUUID", "bootID") if profile != "kubemark"]
    assert not [value for value in (*identity, "unreachable") if f"{value}'" in text or f'{value}"' in text]
    assert node["metadata"]["labels"][HOST] == "copied"
    assert node["metadata"]["labels"].get(ZONE) == original["metadata"]["labels"].get(ZONE)


def test_a_boot_id_stays_only_with_its_machine():
    machine = blueprint("minimal").machine(9, "new")
    for system, kept in ((machine.node_info["systemUUID"], "old"), ("another", "")):
        node = arrival(nodeInfo={"bootID": "old", "systemUUID": system})
        assert (
            merge_patch(node, adopt(machine, node, copied=False, boots_at=None)[1])["status"]["nodeInfo"]["bootID"]
            == kept
        )


def test_a_real_nodes_dump_is_no_copy():
    addresses = [{"type": "Hostname", "address": "new.ec2.internal"}]
    assert not is_copy(arrival({HOST: "new"}, addresses=addresses, nodeInfo={"machineID": "a"}))


@each_profile
def test_a_node_from_a_template_becomes_what_the_autoscaler_foresaw(profile):
    plan = blueprint(profile)
    templates = list(node_templates(plan, 0, 5))
    assert len({one["metadata"]["name"] for one in templates}) == len(templates)
    for template in templates:
        labels = template["metadata"]["labels"]
        assert (labels["hollownode.io/fleet"], HOST in labels) == ("ours", False)
        node = copy.deepcopy(template)
        node["metadata"] |= {"name": node["metadata"]["name"] + "-abcde", "uid": "u", "resourceVersion": "1"}
        node = adopted(plan, node)
        assert node["metadata"]["labels"].items() >= labels.items()
        assert node["status"]["allocatable"] == template["status"]["allocatable"]


def test_launches_take_their_time_and_a_share_never_join():
    plan = blueprint("minimal", "bootTime=30s..60s", "bootFailureRate=0.2")
    own = [plan.boot_seconds(index) for index in range(50)]
    theirs = [adopted_boot_seconds(plan.profile, str(uid)) for uid in range(1000)]
    assert own.count(math.inf) == 10 and 160 < theirs.count(math.inf) < 240
    assert all(30 <= seconds <= 60 for seconds in own + theirs if seconds != math.inf)
    assert len(set(own)) == 41 and own == [plan.boot_seconds(index) for index in range(50)]
    assert blueprint("minimal").boot_seconds(0) == adopted_boot_seconds(load_profile("minimal"), "a") == 0

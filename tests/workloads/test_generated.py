import json
import os
from collections import Counter

import pytest

from hollownode.kube.quantity import amount
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.marks import FLEET_LABEL, TOLERATION
from hollownode.profile.loading import load_profile
from hollownode.workloads.generated import WorkloadPlan, density, mixed, room
from tests import support
from tests.profile.command import hollownode


def plan(nodes, pods_per_node, *overrides, profile="gce-realistic", seed=0, namespace=None):
    free = room(Blueprint(load_profile(profile, overrides), "hollow", seed))
    return WorkloadPlan("hollow", seed, nodes, pods_per_node, free, namespace)


def pods(objects):
    """The spec of each pod that runs at once."""
    specs = (each["spec"] for each in objects if each["kind"] in ("Deployment", "Job"))
    return [spec["template"]["spec"] for spec in specs for _ in range(spec.get("replicas") or spec["parallelism"])]


@pytest.mark.parametrize("shape", [mixed, density])
@pytest.mark.parametrize("profile", ["kubemark", "gce-realistic", "eks-karpenter", "production"])
@pytest.mark.parametrize(("nodes", "pods_per_node"), [(0, 10), (1, 1), (3, 10), (130, 30)])
def test_the_pods_number_what_was_asked_and_fit(shape, profile, nodes, pods_per_node):
    wanted = plan(nodes, pods_per_node, profile=profile)
    specs = pods(shape(wanted))
    assert len(specs) == nodes * pods_per_node
    for resource in ("cpu", "memory"):
        requests = [each["resources"]["requests"][resource] for spec in specs for each in spec["containers"]]
        assert sum(amount(resource, text) for text in requests) <= nodes * getattr(wanted.room, resource) * 1.05


@pytest.mark.parametrize("namespace", [None, "default"])
def test_names_are_unique_and_each_object_follows_what_it_needs(namespace):
    seen = {("Namespace", None, "default")}
    for each in mixed(plan(200, 10, namespace=namespace)):
        kind, name, space = each["kind"], each["metadata"]["name"], each["metadata"].get("namespace")
        assert (kind, space, name) not in seen
        assert each["metadata"]["labels"][FLEET_LABEL] == "hollow"
        needs = [("Namespace", None, space)] if space else []
        if kind == "Deployment":
            pod = each["spec"]["template"]["spec"]
            needs.append(("ConfigMap", space, pod["containers"][0]["envFrom"][0]["configMapRef"]["name"]))
            needs += [("Secret", space, volume["secret"]["secretName"]) for volume in pod.get("volumes", ())]
        assert seen.issuperset(needs)
        seen.add((kind, space, name))


def test_even_a_small_mix_has_every_kind_and_a_larger_one_varies():
    kinds = Counter(each["kind"] for each in mixed(plan(1, 2)))
    assert kinds.keys() == {"Namespace", "Deployment", "Service", "ConfigMap", "Secret", "Job"}
    containers = [spec["containers"][0] for spec in pods(mixed(plan(50, 10)))]
    assert len({each["image"] for each in containers}) > 30
    assert len({str(each["resources"]["requests"]) for each in containers}) > 15


@pytest.mark.parametrize("shape", [mixed, density])
def test_pods_keep_to_the_fleet_and_tolerate_its_taints(shape):
    for spec in pods(shape(plan(2, 10, "taints=dedicated=batch:NoSchedule"))):
        assert spec["nodeSelector"] == {FLEET_LABEL: "hollow"}
        assert spec["tolerations"] == [TOLERATION, {"key": "dedicated", "operator": "Exists"}]


def test_the_seed_decides_the_output():
    def generated(seed, hash_seed):
        return support.hollownode(
            "generate", "workload", "--seed", seed, env=os.environ | {"PYTHONHASHSEED": hash_seed}
        ).stdout

    assert generated(1, "1") == generated(1, "2") != generated(2, "1")


def test_density_is_30_pause_pods_a_node():
    specs = pods(json.loads(hollownode("generate", "workload", "--shape", "density", "--nodes", 7).stdout)["items"])
    assert Counter(each["image"] for spec in specs for each in spec["containers"]) == {
        "registry.k8s.io/pause:3.10": 210
    }


@pytest.mark.parametrize(("shape", "output"), [("mixed", "yaml"), ("density", "json")])
def test_kubectl_creates_it(kubectl, shape, output):
    text = hollownode("generate", "workload", "--shape", shape, "--namespace", "default", "-o", output).stdout
    created = kubectl("create", "--dry-run=server", "--validate=strict", "-f", "-", stdin=text)
    assert "deployment.apps/" in created

import json
import re
from collections import Counter

import pytest
import yaml

from hollownode.inventory.dumps import nodes_in
from hollownode.learn.document import learn_profile
from hollownode.learn.privacy import Anonymiser
from hollownode.machine.blueprint import Blueprint
from tests.check_learning import generate, leaks, misses
from tests.inventory import clusters
from tests.inventory.clusters import SECRETS, cluster, condition
from tests.profile.saving import load_saved


def learn(dump, *keep, hide_keys=False):
    return learn_profile(nodes_in([dump], "dump"), Anonymiser(keep, hide_keys=hide_keys))


def machines(dump, count=1, fleet="hollow"):
    blueprint = Blueprint(load_saved(learn(dump).encode()), fleet, 0)
    return [blueprint.machine(index) for index in range(count)]


@pytest.mark.parametrize(
    ("build", "count"),
    [
        *((clusters.aws, count) for count in (1, 2, 3, 7, 200)),
        (clusters.windows, 1),
        (clusters.windows, 6),
        (clusters.old, 3),
        (clusters.mixed, 60),
        (clusters.karpenter, 400),
    ],
)
def test_generated_nodes_are_within_the_tolerances(build, count):
    dump = cluster(build, count)
    text = learn(dump)
    assert [*misses(dump, generate(text, count)), *leaks(dump, text)] == []


@pytest.mark.parametrize("count", [1, 2, 12])
def test_with_keys_hidden_nothing_private_survives_and_the_size_does(count):
    dump = cluster(clusters.secretive, count)
    anonymiser = Anonymiser(hide_keys=True)
    text = learn_profile(dump, anonymiser)
    generated = generate(text, count)
    everything = f"{text} {json.dumps(generated, ensure_ascii=False)} {anonymiser.kept} {anonymiser.renamed}".lower()
    assert [word for word in (*SECRETS, "172.30.9", "2a01:4f8") if word in everything] == []
    assert list(leaks(dump, text)) == []
    assert [miss for miss in misses(dump, generated) if "bytes" in miss] == []
    for private in clusters.APP_IMAGES:
        assert private["names"][0][-64:] not in text and str(private["sizeBytes"]) not in text


def test_the_users_own_keys_stay_and_are_listed_and_nothing_else_private_does():
    dump = cluster(clusters.secretive, 4)
    anonymiser = Anonymiser()
    text = learn_profile(dump, anonymiser)
    assert list(misses(dump, generate(text, 4))) == []
    assert {"zorblat.com/team", "ZorblatAgentProblem", "zorblat-operator"} <= anonymiser.unvetted
    for name in anonymiser.unvetted:
        text = text.replace(name, "").replace(name.removeprefix("feature.node.kubernetes.io/"), "")
    assert [word for word in SECRETS if word in text.lower()] == []


@pytest.mark.parametrize(
    ("key", "stays"),
    [
        ("acme.dev/worker", True),
        ("acme.dev/wibble-7", False),
        ("acme.dev/in-quuxpay-eu", False),
        ("frobnitz.dev/member", False),
        ("acme.dev/731905562284", False),
        ("acme.dev/egress-172.30.9.4", False),
        ("node-role.kubernetes.io/ip-172-30-9-4", False),
    ],
)
def test_a_key_that_names_a_node_cluster_project_or_address_is_replaced(key, stays):
    names = ["worker", "wibble-7"]
    dump = cluster(lambda index, random: clusters.plain(names[index], f"10.0.10.{5 + index}", random), 2)
    for node in dump:
        node["metadata"]["labels"] |= {key: "true", "alpha.eksctl.io/cluster-name": "quuxpay-eu"}
        node["spec"]["providerID"] = f"gce://frobnitz/us-central1-a/{node['metadata']['name']}"
    assert (key in learn(dump)) == stays


@pytest.mark.parametrize("name", ["p6-b200.48xlarge", "a3-edgegpu-8g", "standard_m128bds_3_v3", "m9z.large"])
def test_an_instance_type_is_public_if_a_table_has_it_or_it_has_a_providers_form(name):
    (machine,) = machines(cluster(lambda index, random: clusters.aws(index, random, name), 1))
    assert machine.instance_type.lower() == name


def test_a_small_node_is_within_the_tolerances_too():
    dump = cluster(clusters.old, 2)
    for node in dump:
        del node["status"]["images"]
    assert list(misses(dump, generate(learn(dump), 2))) == []


def test_look_alikes_depend_on_shape_alone_so_guesses_cannot_be_checked():
    dump = cluster(clusters.aws, 3)
    assert learn(dump) == learn(json.loads(json.dumps(dump).replace("wibble", "mumpsy")))


def test_common_words_are_private_as_values():
    dump = cluster(clusters.aws, 1)
    dump[0]["metadata"]["labels"] |= {"karpenter.sh/nodepool": "prod-gpu", "env": "staging"}
    labels = generate(learn(dump), 1)[0]["metadata"]["labels"]
    assert re.fullmatch("[a-z]{4}-[a-z]{3}", labels["karpenter.sh/nodepool"]) and len(labels["env"]) == 7
    assert not re.search("prod|staging", str(labels))


def test_chosen_keys_and_images_are_kept():
    text = learn(
        cluster(clusters.secretive, 4), "zorblat.com/team", "gcr.io/zorblat/*", "ZorblatAgent*", hide_keys=True
    )
    (node,) = generate(text, 1)
    assert node["metadata"]["labels"]["zorblat.com/team"] == "quuxpay"
    assert "gcr.io/zorblat/kube-proxy:v1" in str(node["status"]["images"])
    assert node["status"]["conditions"][0]["reason"] == "WibbleIsUp"
    assert "hunter2" not in text


def test_what_is_kept_is_listed():
    anonymiser = Anonymiser()
    learn_profile(cluster(clusters.aws, 4), anonymiser)
    assert anonymiser.kept["images"] == {f"registry.k8s.io/{name}" for name in ("kube-proxy", "pause", "etcd")}
    assert {"karpenter.sh/capacity-type=spot", "topology.kubernetes.io/zone=eu-west-1c"} <= anonymiser.kept["values"]
    assert "v1.31.4-eks-aeac579" in anonymiser.kept["versions"]


def test_patterns_weights_and_reservations_are_found():
    dump = cluster(clusters.aws, 120)
    profile = yaml.safe_load(text := learn(dump))
    assert "pools" not in profile and profile["reserved"] == "eks"
    nodes = generate(text, 120)
    labels = [node["metadata"]["labels"] for node in nodes]
    assert Counter(each["karpenter.sh/capacity-type"] for each in labels) == {"spot": 90, "on-demand": 30}
    assert {(each["topology.kubernetes.io/zone"][-1], each["topology.k8s.aws/zone-id"][-1]) for each in labels} == {
        ("a", "1"),
        ("b", "2"),
        ("c", "3"),
    }
    assert len({node["spec"]["providerID"] for node in nodes}) == 120
    for node in nodes:
        ip, instance = node["status"]["addresses"][0]["address"], node["spec"]["providerID"].rpartition("/")[2]
        assert node["metadata"]["name"] == f"ip-{ip.replace('.', '-')}.eu-west-1.compute.internal"
        assert instance in node["metadata"]["annotations"]["csi.volume.kubernetes.io/nodeid"]
        assert node["status"]["allocatable"] == dump[0]["status"]["allocatable"]


def test_an_image_is_as_common_as_in_the_dump():
    dump = cluster(clusters.aws, 20)
    for node in dump[:5]:
        node["status"]["images"][0] = clusters.image("docker.io/library/redis:7")
    assert sum("redis" in str(node) for node in generate(learn(dump), 20)) == 5


@pytest.mark.parametrize("sick", [1, 3])
def test_passing_state_is_not_learned(sick):
    dump = cluster(clusters.aws, 3)
    expected = learn(dump)
    for node in dump[:sick]:
        node["metadata"]["finalizers"] = ["karpenter.sh/termination"]
        node["spec"] |= {
            "unschedulable": True,
            "taints": [{"key": "node.kubernetes.io/unreachable", "effect": "NoExecute"}],
        }
        node["status"]["volumesInUse"] = ["kubernetes.io/csi/ebs.csi.aws.com^vol-1"]
        gone = ("Unknown", "NodeStatusUnknown", "Kubelet stopped posting node status.")
        node["status"]["conditions"] = [condition(kind, *gone) for kind in clusters.HEALTHY]
    assert learn(dump) == expected


def test_each_field_keeps_its_writer():
    (machine,) = machines(cluster(clusters.secretive, 3))
    writers = {writer.manager: writer for writer in machine.contributions}
    assert list(writers["kubectl-label"].labels)[0:1] == ["owner"]
    assert writers["node-problem-detector"].per_node
    assert writers[machine.name.partition(".")[0]].through_status
    assert len(writers["zorblat-operator"].labels) == 2


@pytest.mark.parametrize(
    "names",
    [
        ["n1"],
        ["minikube"],
        ["node-1", "node-2"],
        ["worker-a", "worker-b"],
        ["k8s-node001", "k8s-node002"],
        ["alpha", "beta", "gamma"],
        ["10.0.10.5", "10.0.10.77"],
        ["host-1.example.com", "other"],
        ["***HIDDEN***", "***HIDDEN***"],
        ["gke-a-pool-0a1b2c3d-1234"],
        ["aks-pool-12345678-vmss00000a"],
        ["0f8fad5b-d9cb-469f-a165-70867728950e"],
    ],
    ids=str,
)
def test_any_kind_of_name_gives_a_large_fleet_its_own(names):
    dump = cluster(lambda index, random: clusters.plain(names[index], f"10.0.10.{5 + 72 * index}", random), len(names))
    one, other = ({machine.name for machine in machines(dump, 150, fleet)} for fleet in ("one", "other"))
    assert len(one | other) == 300
    assert Blueprint(load_saved(learn(dump).encode()), "hollow", 0).limit >= 10_000


def redact(value):
    if isinstance(value, dict):
        return {key: item if key in ("kind", "type") else redact(item) for key, item in value.items()}
    return [*map(redact, value)] if isinstance(value, list) else "***HIDDEN***"


@pytest.mark.parametrize("dump", [[{"kind": "Node"}], redact(cluster(clusters.secretive, 2))], ids=["bare", "redacted"])
def test_a_dump_that_says_next_to_nothing_still_gives_ready_nodes(dump):
    for node in generate(learn(dump), 3):
        assert {c["type"]: c["status"] for c in node["status"]["conditions"]}["Ready"] == "True"
        assert node["status"]["addresses"][0]["address"].count(".") == 3

"""A learned profile's nodes have the hardware and the address families of the dump's."""

import json
from collections import Counter
from pathlib import Path

import pytest
import yaml

from hollownode.inventory.dumps import nodes_in, read_nodes
from hollownode.kube.quantity import amount
from hollownode.learn.document import learn_profile
from hollownode.learn.privacy import Anonymiser
from hollownode.machine.allocatable import resources
from hollownode.profile.instance_types import instance_types
from hollownode.profile.loading import load_profile
from tests.check_learning import generate
from tests.inventory import clusters

PARTS = ("capacity", "allocatable")


def case(name):
    return read_nodes(str(Path(__file__).with_name(f"learn-{name}.json")))


def learn(dump):
    """The profile, as many nodes of it as the dump has, and what the user is told."""
    gaps = []
    text = learn_profile(nodes_in([dump], "dump"), Anonymiser(), gaps.append)
    return yaml.safe_load(text), generate(text, len(dump)), gaps


def hardware(nodes):
    def of(status):
        amounts = {(part, key, amount(key, text)) for part in PARTS for key, text in status[part].items()}
        return frozenset(amounts), status["nodeInfo"].get("swap", {}).get("capacity")

    return Counter(of(node["status"]) for node in nodes)


def cluster_of(profile, types, *overrides):
    dump = clusters.cluster(lambda index, random: clusters.aws(index, random, types[index]), len(types))
    loaded = load_profile(profile, overrides)
    for node, name in zip(dump, types, strict=True):
        machine = resources(loaded, name)
        node["status"] |= {"capacity": dict(machine.capacity), "allocatable": dict(machine.allocatable), "images": []}
    return dump


def test_one_type_label_may_stand_for_two_sizes():
    _, nodes, gaps = learn(dump := case("k3s-two-sizes"))
    assert Counter(node["status"]["capacity"]["memory"] for node in nodes) == {"7998000Ki": 3, "3882000Ki": 1}
    assert (hardware(nodes), gaps) == (hardware(dump), [])


@pytest.mark.parametrize("labelled", [True, False])
@pytest.mark.parametrize(
    "change",
    [
        {"capacity": {"memory": "15500000Ki"}, "allocatable": {"memory": "14483168Ki"}},
        {"capacity": {"ephemeral-storage": "500Gi"}, "allocatable": {"ephemeral-storage": "400Gi"}},
        {"capacity": {"hugepages-2Mi": "4Mi"}, "allocatable": {"hugepages-2Mi": "4Mi"}},
        {"allocatable": {"cpu": "3"}},
        {"allocatable": {"memory": "14900000Ki"}},
        {"nodeInfo": {"swap": {"capacity": 2**30}}},
    ],
    ids=str,
)
def test_any_difference_in_hardware_is_kept(change, labelled):
    dump = clusters.cluster(clusters.aws if labelled else clusters.old, 3)
    for node in dump:
        node["status"]["nodeInfo"]["kubeletVersion"] = "v1.34.3"  # an older one reports no swap
    for part, values in change.items():
        dump[0]["status"][part] |= values
    assert hardware(learn(dump)[1]) == hardware(dump)


def test_machines_that_differ_by_a_few_pages_are_one_pool():
    dump = clusters.cluster(clusters.old, 3)
    for node, memory in zip(dump, (16_499_000_000, 16_501_000_000, 16_600_000_000), strict=True):
        node["status"]["capacity"]["memory"] = node["status"]["allocatable"]["memory"] = str(memory)
    assert "pools" not in learn(dump)[0]


@pytest.mark.parametrize(
    ("profile", "rule"),
    [
        ("eks", "eks"),
        ("eks-karpenter", "eks"),
        *(("openshift", f"openshift{end}") for end in ("", "-auto", "-auto-tiers")),
    ],
)
def test_a_providers_pods_and_rule_are_found(profile, rule):
    dump = cluster_of(profile, ["m5.4xlarge", "m5.24xlarge"], f"reserved={rule}")
    learned, nodes, _ = learn(dump)
    assert (learned["reserved"], hardware(nodes)) == (rule, hardware(dump))


@pytest.mark.parametrize("profile", ["eks", "eks-karpenter"])
def test_types_too_many_for_a_pool_each_keep_their_own_figures(profile):
    types = [name for name in instance_types("aws") if name.startswith(("m5", "c5", "r5"))][:70]
    dump = cluster_of(profile, types) + cluster_of(profile, types[:2], "machine.disk=500Gi")
    learned, nodes, gaps = learn(dump)
    assert len(learned["pools"]) < 8
    assert (hardware(nodes), gaps) == (hardware(dump), [])


def test_machines_too_many_for_a_pool_each_are_merged_and_that_is_said():
    dump = cluster_of("minimal", ["m5.large"] * 257)
    for index, node in enumerate(dump):
        node["status"]["capacity"]["cpu"] = str(index + 1)
    (gap,) = learn(dump)[2]
    assert "too many kinds of machine" in gap


@pytest.mark.parametrize("value", ["16 GB", "1e90", "-1", "***"])
def test_what_cannot_be_read_is_said(value):
    dump = clusters.cluster(clusters.old, 1)
    dump[0]["status"]["capacity"]["memory"] = value
    dump[0]["status"]["images"] = [{"names": ["nginx:1"], "sizeBytes": value}]
    sizes, figures = learn(dump)[2]
    assert ("get 10 MB: 1 here" in sizes, f"capacity.memory ('{value}')" in figures) == (True, True)


def families(nodes):
    listed = ([one["address"] for one in node["status"]["addresses"] if one["type"] == "InternalIP"] for node in nodes)
    return Counter("".join("6" if ":" in address else "4" for address in addresses) for addresses in listed)


def test_an_ipv6_only_cluster_stays_so():
    _, nodes, _ = learn(case("ipv6-only"))
    assert families(nodes) == {"6": 3}
    assert len({json.dumps(node["status"]["addresses"][0]) for node in nodes}) == 3


@pytest.mark.parametrize("orders", ["46 46", "64 64", "4 6", "46 64 64 46", "4 46 6 64", "446 664"])
def test_each_node_keeps_its_address_families_in_their_order(orders):
    dump = clusters.cluster(clusters.old, len(orders.split()))
    for index, (node, order) in enumerate(zip(dump, orders.split(), strict=True)):
        ips = [
            f"10.1.{at}.{index + 2}" if one == "4" else f"fd00:{at + 1}::{index + 2}" for at, one in enumerate(order)
        ]
        node["status"]["addresses"][:1] = [{"type": "InternalIP", "address": ip} for ip in ips]
    assert families(learn(dump)[1]) == Counter(orders.split())

"""Run with UPDATE_GOLDEN=1 to rewrite the golden Nodes. A node's name, ids and addresses must never change."""

import json
import os
import re
from ipaddress import IPv4Network
from pathlib import Path

import pytest

from hollownode.machine.blueprint import MAX_NODES, Blueprint
from hollownode.machine.node_object import settled_node
from hollownode.profile.built_in import built_in_profiles
from hollownode.profile.loading import load_profile

every_profile = pytest.mark.parametrize("name", built_in_profiles())


def node(name, instance_type=None, *overrides):
    return settled_node(Blueprint(load_profile(name, overrides, instance_type), "hollow", 0).machine(0), 0)


@every_profile
def test_golden_node(name):
    path = Path(__file__).parent / "golden" / f"{name}.json"
    if os.environ.get("UPDATE_GOLDEN"):
        path.write_text(json.dumps(node(name), indent=1) + "\n")
    assert node(name) == json.loads(path.read_text())


@every_profile
def test_nodes_and_fleets_share_no_name_address_or_id(name):
    profile = load_profile(name)
    assert profile.description
    assert profile.source
    fleets = [Blueprint(profile, fleet, 0) for fleet in ("one", "two")]
    machines = [fleet.machine(index) for fleet in fleets for index in (*range(100), 256, 4096, 65536, MAX_NODES - 1)]
    nodes = [settled_node(machine, 0) for machine in machines]
    for values in (
        [machine.name for machine in machines],
        [machine.internal_ips[0] for machine in machines],
        [each["spec"]["providerID"] for each in nodes if "providerID" in each["spec"]],
        [machine.node_info[key] for machine in machines for key in ("machineID", "bootID") if machine.node_info[key]],
    ):
        assert len(set(values)) == len(values)
    taken = [IPv4Network(text) for text in ("100.64.0.0/10", "10.96.0.0/12", "10.244.0.0/16")]
    assert not any(network.overlaps(other) for network in fleets[0].networks for other in taken)


@every_profile
@pytest.mark.parametrize("instance_type", ["c7g.4xlarge", "a3-highgpu-8g", "Standard_NC24ads_A100_v4"])
def test_any_profile_takes_any_instance_type(name, instance_type):
    machine = Blueprint(load_profile(name, (), instance_type), "hollow", 0).machine(0)
    status = settled_node(machine, 0)["status"]
    # A GPU is behind a device plugin or a DRA driver, and never both.
    gpus = [status["allocatable"].get("nvidia.com/gpu"), *(str(len(one.devices())) for one in machine.dra_drivers)]
    expected = {"c7g.4xlarge": ["16"], "a3-highgpu-8g": ["208", "8"], "Standard_NC24ads_A100_v4": ["24", "1"]}
    assert [status["capacity"]["cpu"], *filter(None, gpus)] == expected[instance_type]


@pytest.mark.parametrize(
    ("name", "overrides", "node_name", "provider_id"),
    [
        ("gke", [], r"gke-hollow-default-pool-[0-9a-f]{8}-\w{4}", r"gce://[-\w]+/us-central1-[abc]/NAME"),
        ("eks", [], r"ip(-\d+){4}\.us-west-2\.compute\.internal", r"aws:///us-west-2[abc]/i-[0-9a-f]{17}"),
        ("eks", ["zones=us-east-1b"], r"ip(-\d+){4}\.ec2\.internal", r"aws:///us-east-1b/i-[0-9a-f]{17}"),
        ("aks", [], r"aks-userpool-\d{8}-vmss000000", r"azure:///subscriptions/[-\w]{36}/.*-vmss/virtualMachines/0"),
        ("kind", [], r"hollow-worker0", r"kind://docker/hollow/NAME"),
    ],
)
def test_names_and_ids_have_the_providers_format(name, overrides, node_name, provider_id):
    ours = node(name, None, *overrides)
    assert re.fullmatch(node_name, ours["metadata"]["name"])
    assert re.fullmatch(provider_id.replace("NAME", ours["metadata"]["name"]), ours["spec"]["providerID"])


def test_gce_sizes_as_kubectl_prints_them():
    realistic, prepulled = (len(json.dumps(node(name), indent=4)) for name in ("gce-realistic", "gce-prepulled"))
    assert 5_500 < realistic < 11_000
    assert 8_500 < prepulled - realistic < 9_500

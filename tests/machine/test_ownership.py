import uuid

import pytest

from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_object import settled_node
from hollownode.machine.ownership import Origin, fleet_of, origin_of
from hollownode.profile.built_in import built_in_profiles
from hollownode.profile.loading import load_profile


def generated(profile="minimal", seed=0, index=0):
    return settled_node(Blueprint(load_profile(profile), "ours", seed).machine(index), 0)


def labelled_by(manager, node):
    fields = {"f:metadata": {"f:labels": {"f:hollownode.io/fleet": {}}}}
    node["metadata"]["managedFields"] = [
        {"manager": "kubelet", "fieldsV1": {}},
        {"manager": manager, "fieldsV1": fields},
    ]
    return node


@pytest.mark.parametrize("profile", sorted(built_in_profiles().keys() - {"kubemark"}))
def test_a_nodes_ids_show_that_we_made_it(profile):
    assert origin_of(labelled_by("kubelet", generated(profile, 7, 200))) is Origin.MADE


def test_they_still_do_after_a_reboot_but_not_for_another_fleet():
    node = generated()
    node["status"]["nodeInfo"]["bootID"] = str(uuid.uuid4())
    assert origin_of(node) is Origin.MADE
    node["metadata"]["labels"]["hollownode.io/fleet"] = "other"
    assert (origin_of(node), fleet_of(node)) == (Origin.FOREIGN, None)


@pytest.mark.parametrize(
    ("manager", "origin"),
    [("kubelet", Origin.REGISTERED), ("ancient-changes", Origin.REGISTERED), ("kubectl-label", Origin.FOREIGN)],
)
def test_with_other_ids_it_matters_who_wrote_the_label(manager, origin):
    assert origin_of(labelled_by(manager, generated(seed=12345))) is origin


def test_a_run_knows_the_nodes_of_its_own_seed():
    assert (fleet_of(generated(seed=12345)), fleet_of(generated(seed=12345), 12345)) == (None, "ours")

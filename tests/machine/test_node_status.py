"""The resources of an adopted Node."""

import pytest

from hollownode.machine.adoption import adopt
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_status import node_status
from hollownode.profile.loading import load_profile

GPU, FPGA = "example.com/gpu", "example.com/fpga"
PARTS = ("capacity", "allocatable")


def as_adopted(machine, node):
    node["metadata"] |= {"name": machine.name, "uid": "1", "resourceVersion": "1"}
    return adopt(machine, node, copied=False, boots_at=None)[0]


def with_amounts(status, resource, amounts):
    for part, count in zip(PARTS, amounts, strict=True):
        status[part] = {name: text for name, text in {**status.get(part, {}), resource: count}.items() if text}
    return status


@pytest.mark.parametrize(
    ("resource", "at_first", "changed_to", "stays"),
    [
        (GPU, ("8", "8"), ("16", "16"), ("16", "16")),
        (GPU, ("8", "8"), ("16", "8"), ("16", "16")),
        (GPU, ("8", "8"), ("8", "6"), ("8", "6")),
        (GPU, ("8", "7"), ("8", "7"), ("8", "7")),
        (GPU, ("8", None), ("8", "8"), ("8", "8")),
        (GPU, ("8", "8"), (None, "8"), (None, None)),
        (GPU, ("8", "8"), (None, None), (None, None)),
        (FPGA, (None, None), ("2", "2"), ("2", "2")),
        (FPGA, (None, None), (None, None), (None, None)),
        ("cpu", ("48", "47"), ("1", "1"), ("48", "47")),
    ],
)
def test_only_extended_resources_stay_as_others_write_them(resource, at_first, changed_to, stays):
    profile = load_profile("minimal", [f"machine.capacity={{{FPGA}: 2}}"])
    stored = with_amounts({}, resource, at_first)
    machine = as_adopted(Blueprint(profile, "ours", 0).machine(0), {"metadata": {}, "status": stored})
    synced = node_status(stored, machine, [], {}, 0)
    assert synced["allocatable"][FPGA] == "2"
    later = node_status(with_amounts(dict(synced), resource, changed_to), machine, [], {}, 0, synced)
    assert tuple(later[part].get(resource) for part in PARTS) == stays


def test_an_adopted_nodes_volumes_are_in_its_own_zone():
    node = {"metadata": {"labels": {"topology.kubernetes.io/zone": "z1"}}}
    machine = as_adopted(Blueprint(load_profile("eks"), "ours", 0).machine(0), node)
    labels = {key: value for part in (machine, *machine.contributions) for key, value in part.labels.items()}
    assert labels["topology.ebs.csi.aws.com/zone"] == "z1"

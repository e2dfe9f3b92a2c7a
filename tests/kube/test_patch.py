import pytest

from hollownode.kube.patch import diff

A, B = {"type": "A", "status": "True"}, {"type": "B", "status": "False", "reason": "Why"}
HOST, INTERNAL = {"type": "Hostname", "address": "n"}, {"type": "InternalIP", "address": "10.0.0.1"}


def order(*kinds):
    return {"$setElementOrder/conditions": [{"type": kind} for kind in kinds]}


@pytest.mark.parametrize(
    ("old", "new", "patch"),
    [
        ({"phase": "Running", "conditions": [A]}, {"phase": "Running", "conditions": [A]}, {}),
        ({"phase": "Pending", "reason": "x"}, {"phase": "Running"}, {"phase": "Running", "reason": None}),
        ({}, {"lastProbeTime": None}, {"lastProbeTime": None}),
        ({"capacity": {"cpu": "1", "pods": "9"}}, {"capacity": {"cpu": "2", "pods": "9"}}, {"capacity": {"cpu": "2"}}),
        ({"images": [1, 2]}, {"images": [1, 3]}, {"images": [1, 3]}),
        ({}, {"conditions": [A, B]}, {"conditions": [A, B]}),
        ({"conditions": [A]}, {"conditions": [B, A]}, {**order("B", "A"), "conditions": [B]}),
        ({"conditions": [A, B]}, {"conditions": [B, A]}, order("B", "A")),
        (
            {"conditions": [A, B]},
            {"conditions": [A, {"type": "B", "status": "True"}]},
            {**order("A", "B"), "conditions": [{"type": "B", "status": "True", "reason": None}]},
        ),
        (
            {"conditions": [A, B]},
            {"conditions": [A]},
            {**order("A"), "conditions": [{"$patch": "delete", "type": "B"}]},
        ),
        (
            {"podIPs": [{"ip": "a"}]},
            {"podIPs": [{"ip": "b"}]},
            {"$setElementOrder/podIPs": [{"ip": "b"}], "podIPs": [{"ip": "b"}, {"$patch": "delete", "ip": "a"}]},
        ),
        ({"addresses": [HOST]}, {"addresses": [INTERNAL]}, {"addresses": [INTERNAL, {"$patch": "replace"}]}),
    ],
)
def test_diff(old, new, patch):
    assert diff(old, new) == patch

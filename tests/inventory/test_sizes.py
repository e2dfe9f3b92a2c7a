import copy
import json

import pytest

from hollownode.inventory.sizes import Encoding, sections, size

NODE = {
    "apiVersion": "v1",
    "kind": "Node",
    "metadata": {"name": "a", "labels": {"zone": "b"}, "annotations": {"note": "é"}},
    "spec": {"podCIDR": "10.0.0.0/24", "unschedulable": True},
    "status": {
        "conditions": [{"type": "Ready", "status": "True"}, {"type": "KernelDeadlock", "status": "False"}],
        "images": [{"names": ["a", "b"], "sizeBytes": 5}],
        "features": {},
    },
}
PRINTERS = {
    Encoding.COMPACT: lambda obj: json.dumps(obj, separators=(",", ":"), ensure_ascii=False),
    Encoding.KUBECTL: lambda obj: json.dumps(obj, indent=4, ensure_ascii=False) + "\n",
}


@pytest.mark.parametrize("encoding", PRINTERS)
def test_size_is_the_length_of_the_printed_object(encoding):
    assert size(NODE, encoding) == len(PRINTERS[encoding](NODE).encode())


def test_kubectl_escapes_markup():
    assert size({"a": "<"}, Encoding.KUBECTL) == len('{\n    "a": "\\u003c"\n}\n')


@pytest.mark.parametrize("encoding", PRINTERS)
@pytest.mark.parametrize(
    ("section", "remove"),
    [
        ("labels", lambda node: node["metadata"].pop("labels")),
        ("images", lambda node: node["status"].pop("images")),
        ("spec", lambda node: node["spec"].pop("podCIDR")),
        ("condition KernelDeadlock", lambda node: node["status"]["conditions"].pop()),
    ],
)
def test_a_section_is_what_removing_it_saves(encoding, section, remove):
    smaller = copy.deepcopy(NODE)
    remove(smaller)
    assert sections(NODE, encoding)[section] == size(NODE, encoding) - size(smaller, encoding)


def test_the_sections_of_a_list_item_sum_to_the_whole_object():
    pod = {"metadata": {"name": "p"}, "spec": {"containers": [{"name": "c"}]}, "status": {"conditions": [{}]}}
    found = sections(pod, kind="Pod")
    assert list(found) == ["containers", "conditions", "other"]
    assert sum(found.values()) == size({"apiVersion": "v1", "kind": "Pod", **pod})

import pytest

from hollownode.machine.agent_values import LackingFactError, RequestValues
from hollownode.machine.blueprint import Blueprint
from hollownode.profile.loading import load_profile

FACTS = {
    "pod.name": 'a"b',
    "pod.labels": {"b": "2", "a": "1"},
    "pod.labelPairs": {"a": "1"},
    "pod.labelsHash": "300",
    "node.podCIDR": "",
}
BLUEPRINT = Blueprint(load_profile("minimal", ["agents.cilium={}", "variables.team=web"]), "f", 0)


def values(index=0, key="one", name=None):
    return RequestValues(BLUEPRINT.machine(index, name).values, key, FACTS.get)


@pytest.mark.parametrize(
    ("template", "filled"),
    [
        ("${name}/${team}/${pod.name|upper}", 'f-node-0/web/A"B'),
        ("$${name}", "${name}"),
        ({"${name}": [1, True, None]}, {"f-node-0": [1, True, None]}),
        (["${pod.labelsHash}", "${pod.labelsHash|int}", "${name|int}"], ["300", 300, "f-node-0"]),
        ({"labels": "${pod.labels:k8s:}"}, {"labels": {"k8s:a": "1", "k8s:b": "2"}}),
        ({"a": "own", "<<": "${pod.labels}"}, {"a": "own", "b": "2"}),
        (["x", "${pod.labelPairs:k8s:}", ["y"]], ["x", "k8s:a=1", ["y"]]),
        ({"cidr": "${node.podCIDR}", "all": ["${node.podCIDR}", "${ipv6}"]}, {"all": []}),
    ],
)
def test_a_body_is_filled_in(template, filled):
    assert values().body(template) == filled


def test_a_text_that_needs_what_the_node_lacks_is_an_error():
    with pytest.raises(LackingFactError):
        values().text("cidr=${node.podCIDR}")


def test_a_generator_has_one_value_for_each_node_and_key():
    drawn = [values(index, key).text("${hex:12}") for index, key in ((0, "a"), (0, "a"), (1, "a"), (0, "b"))]
    assert drawn[0] == drawn[1]
    assert len(set(drawn)) == 3


def test_an_adopted_node_has_its_own_name():
    assert values(name="theirs").text("${name}") == "theirs"

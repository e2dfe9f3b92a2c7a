import random

import pytest

from hollownode.kube import names


@pytest.mark.parametrize(
    ("made", "expected"),
    [
        (names.dashed_name("/var/lib/CNI/", 56), "var-lib-cni"),
        (names.dashed_name("Standard_D8s_v3", 9), "standard"),
        (names.dashed_name("/var/lib/kubelet", 8, keep_end=True), "kubelet"),
        (names.dashed_name("/", 56), ""),
        (names.cut_to_label("a" * 61 + "-.b"), "a" * 61),
        (names.masked_name("node-1.example.com"), "node-1.example.com"),
        (names.masked_name("Node-***"), "nodexxxx"),
        (names.masked_label_value("***"), "xxx"),
        (names.masked_label_key("***/Team"), "xxx/Team"),
        (names.masked_label_key("/"), "x/x"),
    ],
)
def test_what_text_becomes(made, expected):
    assert made == expected


def test_any_text_gives_a_valid_name():
    chance = random.Random(1)
    for _ in range(2000):
        text = "".join(chance.choices("aZ0-_./* é\u0130", k=chance.choice([1, 3, 8, 70, 300])))
        assert names.DNS_LABEL.fullmatch(names.dashed_name(text, 63, keep_end=chance.random() < 0.5) or "empty"), text
        assert names.DNS_NAME.fullmatch(names.masked_name(text)), text
        assert names.LABEL_VALUE.fullmatch(names.masked_label_value(text)), text
        assert names.is_label_key(names.masked_label_key(text)), text

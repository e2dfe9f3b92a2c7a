"""The experiments' arithmetic. The experiments themselves take minutes and are run by hand."""

import pytest

from benchmarks.audit import call_of
from benchmarks.kubemark_gap import table
from benchmarks.real_kubelet import FLEET_USER, START_UP, misses


def entry(verb, stage, **more):
    known = {"user": {"username": "node"}, "requestURI": "/version?x", "responseStatus": {"code": 200}}
    return {"verb": verb, "stage": stage, "requestReceivedTimestamp": "", **known, **more}


def test_a_call_is_sized_by_both_bodies():
    target = {"resource": "pods", "subresource": "status"}
    call = call_of(entry("patch", "ResponseComplete", objectRef=target, requestObject={}, responseObject={"a": 1}))
    assert (call["kind"], call["bytes"]) == ("patch pods/status", len('{}{"a":1}'))


def test_a_watch_counts_once():
    assert call_of(entry("watch", "ResponseStarted"))
    assert not call_of(entry("watch", "ResponseComplete"))


def gets(count, size=100, user="node", phase=""):
    return [{"kind": "get pods", "bytes": size, "user": user, "phase": phase}] * count


@pytest.mark.parametrize(
    ("real", "other", "missed"),
    [
        ([gets(100)], [gets(110)], False),
        ([gets(100)], [gets(111, size=90)], True),
        ([gets(100)], [gets(100, size=89)], True),
        ([gets(10)], [[]], True),
        ([[]], [gets(10)], True),
        ([gets(9)], [[]], False),
        ([gets(9) + gets(9, phase=START_UP)], [[]], False),
        ([gets(80), gets(120)], [gets(100)], False),
        ([gets(100)], [gets(100) + gets(50, user=FLEET_USER)], False),
    ],
)
def test_frequent_calls_must_be_within_a_tenth(real, other, missed):
    assert misses(real, other) == (["get pods"] if missed else [])


def test_a_ratio_is_given_only_for_runs_that_lie_apart():
    runs = {"a": (1, 2, 3), "b": (2, 3, 4), "c": (4, 5, 6)}
    text = table({name: [{"CPU": value} for value in values] for name, values in runs.items()})
    assert text.endswith("| CPU | 2.00 ± 1.00 | 3.00 ± 1.00 | 5.00 ± 1.00 (2.50x) |")

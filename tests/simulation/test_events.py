import re

import pytest

from hollownode.simulation.events import Event, EventCorrelator

POD = {"kind": "Pod", "namespace": "shop", "name": "web", "uid": "1"}


def event(message="Started", subject=POD, kind="Normal", reason="Started"):
    return Event(subject, kind, reason, message)


def test_a_repeat_counts_on_the_same_event():
    recorder = EventCorrelator("kubelet", "node")
    first, second = recorder.record(event(), 0), recorder.record(event(), 61)
    assert re.fullmatch(r"web\.[0-9a-f]+", first["metadata"]["name"])
    assert first["source"] == {"component": "kubelet", "host": "node"}
    assert second == {**first, "count": 2, "lastTimestamp": "1970-01-01T00:01:01Z"}


def test_another_container_message_or_pod_is_another_event_even_at_the_same_moment():
    recorder = EventCorrelator("kubelet", "node")
    events = [event(), event("Other"), event(subject={**POD, "fieldPath": "x"}), event(subject={**POD, "uid": "2"})]
    stored = [recorder.record(one, 5) for one in events]
    assert [one["count"] for one in stored] == [1] * 4
    assert len({one["metadata"]["name"] for one in stored}) == 4


def test_similar_events_combine_from_the_tenth_until_ten_quiet_minutes():
    recorder = EventCorrelator("kubelet", "node")
    stored = [recorder.record(event(f"m{number}"), number) for number in range(12)]
    assert [(one["message"], one["count"]) for one in stored[8:]] == [
        ("m8", 1),
        ("(combined from similar events): m9", 1),
        ("(combined from similar events): m10", 2),
        ("(combined from similar events): m11", 3),
    ]
    assert recorder.record(event("later"), 612)["message"] == "later"


def test_spam_is_dropped_by_type_but_still_counted():
    recorder = EventCorrelator("kubelet", "node")
    assert [bool(recorder.record(event(), 0)) for _ in range(30)] == [True] * 25 + [False] * 5
    assert recorder.record(event(kind="Warning"), 0)
    assert recorder.record(event(), 299) is None
    assert recorder.record(event(), 300)["count"] == 32
    assert recorder.record(event(), 301) is None


def test_a_forgotten_object_starts_anew():
    recorder = EventCorrelator("kubelet", "node")
    recorder.record(event(), 0)
    recorder.forget("1")
    assert recorder.record(event(), 1)["count"] == 1


def test_a_node_with_the_longest_name_gets_a_valid_event_in_the_default_namespace():
    node = {"kind": "Node", "name": "a" * 235 + "." + "b" * 17, "uid": "n"}
    metadata = EventCorrelator("kubelet", "node").record(event(subject=node), 1_800_000_000)["metadata"]
    assert metadata["namespace"] == "default"
    assert re.fullmatch(r"a{235}\.[0-9a-f]{16}", metadata["name"])


@pytest.mark.parametrize(("by_type", "sent"), [(True, 50), (False, 25)])
def test_normal_and_warning_events_shared_one_budget_before_1_32(by_type, sent):
    correlator, subject = EventCorrelator("kubelet", "a", by_type), {"name": "p", "uid": "1"}
    events = [Event(subject, kind, "Reason", "message") for kind in ("Normal", "Warning") * 40]
    assert sum(bool(correlator.record(event, 0)) for event in events) == sent

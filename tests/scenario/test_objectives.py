from datetime import UTC, datetime

import pytest

from hollownode.measure.measurement import (
    Call,
    ComponentUsage,
    Measurement,
    Percentiles,
    Sample,
    TimelinePeriod,
    Timing,
)
from hollownode.scenario.objectives import OBJECTIVES, judge
from hollownode.scenario.result import Recovery, SizeResult, Span


def call(verb, count, p99, mean=0.01, **more):
    return Call(verb=verb, resource="pods", count=count, latency=Timing(count=count, mean=mean, p99=p99), **more)


def finding(key, limit, size=(), **measured):
    run = Measurement(started=datetime.now(UTC), seconds=100, nodes=1, **measured)
    [one] = judge({key: limit}, SizeResult(nodes=1, measurement=run, **dict(size)))
    return one


@pytest.mark.parametrize("key", OBJECTIVES)
def test_nothing_holds_that_was_not_measured(key):
    assert finding(key, 1e9).outcome == "not measured"
    assert judge({key: 1e9}, SizeResult(nodes=1))[0].outcome == "not measured"


@pytest.mark.parametrize(
    ("key", "limit", "calls", "outcome", "value"),
    [
        ("apiLatency.p99", 1, [call("PUT", 10**6, 0.01), call("POST", 10, 2)], "missed", 2),
        ("apiLatency.p99", 1, [call("PUT", 10, 0.01), call("POST", 9, 2), call("LIST", 10, 3)], "held", 0.01),
        ("listLatency.p99", 1, [call("PUT", 10, 0.01), call("LIST", 2, 3)], "missed", 3),
        ("apiLatency.p99", 1, [call("PUT", 10, None)], "held", 0.005),
        ("apiLatency.p99", 0.001, [call("PUT", 10, None)], "not measured", 0.005),
        ("listLatency.p99", 30, [call("LIST", 10, None, mean=20)], "missed", 60),
        ("listLatency.p99", 90, [call("LIST", 10, None, mean=20)], "not measured", 60),
        ("throttled", 2, [call("PUT", 100, 1, failed=5, throttled=3)], "missed", 3),
        ("errors", 2, [call("PUT", 100, 1, failed=5, throttled=3)], "held", 2),
    ],
)
def test_calls_are_judged_by_kind(key, limit, calls, outcome, value):
    one = finding(key, limit, calls=calls)
    assert (one.outcome, one.value) == (outcome, value)


@pytest.mark.parametrize(("key", "value"), [("peakCpu", 3), ("meanCpu", 2), ("peakMemory", 9)])
def test_usage_is_judged_by_its_peak_or_its_mean(key, value):
    samples = [Sample(at=5, cores=1, memory=9), Sample(at=10, cores=3, memory=7)]
    usage = ComponentUsage(cores=2, memory=8, peak_memory=9, samples=samples)
    assert finding(f"etcd.{key}", 1, components={"etcd": usage}).value == value


def test_a_miss_is_dated_by_the_first_period_over_the_limit():
    periods = [
        TimelinePeriod(at=at, seconds=5, api_latency=Percentiles(p50=0, p90=0, p99=p99))
        for at, p99 in ((5, 1), (10, 2), (15, 9))
    ]
    assert finding("apiLatency.p99", 1, calls=[call("PUT", 10, 2)], timeline=periods).missed_at == 10


@pytest.mark.parametrize(
    ("size", "complete", "outcome"),
    [
        ({}, False, "not measured"),
        ({"faults": [Span(name="restart etcd", start=1, end=2)]}, False, "held"),
        ({"steps": [Span(name="sleep 5m", start=0, end=300)]}, True, "not measured"),
    ],
)
def test_an_apiserver_that_could_not_be_scraped_does_not_pass(size, complete, outcome):
    assert finding("apiLatency.p99", 1, size, calls=[call("PUT", 10, 0.1)], complete=complete).outcome == outcome


@pytest.mark.parametrize(("stuck", "limit", "outcome"), [(0, 60, "held"), (2, 60, "not measured"), (2, 5, "missed")])
def test_pods_that_never_started_do_not_pass(stuck, limit, outcome):
    timing = Timing(count=100, mean=1, p99=40)
    assert finding("podStartup.p99", limit, slo_startup=timing, stuck_pods=stuck).outcome == outcome


@pytest.mark.parametrize(
    ("seconds", "recovered", "outcome"), [(9, True, "held"), (9, False, "not measured"), (11, False, "missed")]
)
def test_a_recovery_holds_only_once_it_is_complete(seconds, recovered, outcome):
    recoveries = [Recovery(after="a", since=0, seconds=seconds, recovered=recovered)]
    assert finding("recovery", 10, {"recoveries": recoveries}).outcome == outcome

import math
import statistics

import pytest

from hollownode.measure import apiservers, components, counters, estimates
from hollownode.measure.components import Reading
from hollownode.measure.reader import OwnTraffic
from hollownode.measure.scrape import Scrape

LIST_NODES = 'verb="LIST",resource="nodes",scope="cluster"'


def scrape(*lines, at=0):
    return Scrape("\n".join(["# HELP", *lines, ""]).encode(), at)


def test_a_series_is_not_confused_with_a_longer_name():
    text = scrape('a_sum{x="1"} 5', 'a{x="q\\"},"} 2', "a_total 7", 'a{x="2"} 1e3')
    assert [(sample.labels["x"], sample.value) for sample in text.series("a")] == [('q"},', 2), ("2", 1000)]
    assert (text.value("a_total"), text.value("b")) == (7, None)


@pytest.mark.parametrize(
    ("labels", "name"),
    [
        ({"group": "coordination.k8s.io", "resource": "leases"}, "leases.coordination.k8s.io"),
        ({"resource": "leases.coordination.k8s.io"}, "leases.coordination.k8s.io"),
        ({"group": "", "kind": "Pod"}, "pods"),
        ({"group": "", "kind": "Endpoints"}, "endpoints"),
        ({"group": "networking.k8s.io", "kind": "NetworkPolicy"}, "networkpolicies.networking.k8s.io"),
        ({"group": "node.k8s.io", "kind": "RuntimeClass"}, "runtimeclasses.node.k8s.io"),
    ],
)
def test_versions_name_a_resource_alike(labels, name):
    assert counters.resource(labels) == name


@pytest.mark.parametrize(("sized", "theirs"), [(4, 600), (3, None)])
def test_others_bytes_are_given_only_if_all_of_ours_are_known(sized, theirs):
    first = scrape(f'apiserver_request_total{{{LIST_NODES},code="200"}} 10')
    last = scrape(
        f'apiserver_request_total{{{LIST_NODES},code="200"}} 15',
        f'apiserver_request_total{{{LIST_NODES},code="429"}} 1',
        f'apiserver_request_total{{{LIST_NODES},code="200",dry_run="All"}} 4',
        f"apiserver_response_sizes_sum{{{LIST_NODES}}} 1000",
    )
    ledger = OwnTraffic()
    ledger.replies["LIST nodes (cluster)"], ledger.reply_bytes["LIST nodes (cluster)"] = sized, 400
    [call], [own] = counters.calls([(first, last)], {}, ledger)
    assert (call.count, call.failed, call.response_bytes, own.count) == (6, 1, theirs, 4)


@pytest.mark.parametrize(("percent", "expected"), [(50, None), (90, 0.021), (99, None)])
def test_a_percentile_needs_a_bucket_with_two_ends(percent, expected):
    buckets = {0.005: 74, 0.025: 94, math.inf: 100}
    assert estimates.percentile(buckets, percent) == (expected and pytest.approx(expected))


def test_equal_batches_give_the_textbook_standard_error():
    values, batches = [1.0, 4.0, 2.0, 9.0], estimates.BatchedMean()
    for value in values:
        batches.add(5 * value, 5)
    assert (batches.mean, batches.error) == pytest.approx((4, statistics.stdev(values) / 2))


def test_cpu_is_summed_over_replicas_and_skips_a_restart():
    history = components.History()
    history.add(0, {"a": Reading(0, 100, 10), "b": Reading(0, 50, 20)})
    history.add(5, {"a": Reading(5, 105, 10), "b": Reading(5, 52.5, 20)})
    history.add(10, {"a": Reading(10, 1, 5), "b": Reading(10, 55, 20)})
    history.add(15, {"a": Reading(15, 1, 5), "b": Reading(15, 57.5, 20)})
    assert [(s.at, s.cores, s.memory) for s in history.usage().samples] == [(5, 1.5, 30), (15, 0.5, 25)]


def test_a_kubelets_figures_are_timed_by_its_own_clock():
    text = scrape(
        'pod_cpu_usage_seconds_total{namespace="kube-system",pod="etcd-a"} 12.5 1700000000500',
        'pod_cpu_usage_seconds_total{namespace="default",pod="etcd-a"} 99 1700000000500',
        'pod_memory_working_set_bytes{namespace="kube-system",pod="etcd-a"} 4e+07 1700000000500',
    )
    assert components.pod_readings(text) == {"etcd-a": Reading(1700000000.5, 12.5, 4e7)}


def test_an_apiserver_that_was_never_reached_makes_the_run_incomplete():
    process = apiservers.ApiserverProcess(1, scrape(at=0), scrape(at=60))
    assert apiservers.coverage([process], 1, 0, 60) == (True, [])
    complete, [note] = apiservers.coverage([process], 3, 0, 60)
    assert not complete
    assert "only 1 of 3" in note

"""Turns the apiservers' first and last scrapes into what happened between them."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from hollownode.measure.estimates import BatchedMean, percentile
from hollownode.measure.measurement import BodyTotals, Call, ClientLoad, Timing, WatchEvents
from hollownode.measure.reader import MARK, OwnTraffic
from hollownode.measure.scrape import Scrape

DURATION = "apiserver_request_duration_seconds"
_STREAMS = ("attach", "exec", "log", "portforward", "proxy")

Labels = Mapping[str, str]
Spans = Sequence[tuple[Scrape, Scrape]]
K = TypeVar("K", bound=Hashable)


class CallKey(NamedTuple):
    verb: str
    resource: str
    subresource: str
    scope: str
    own: bool


def call_key(labels: Labels) -> CallKey:
    verb = labels.get("verb", "")
    own = labels.get("dry_run") == MARK and verb in ("GET", "LIST", "WATCH")
    return CallKey(verb, resource(labels), labels.get("subresource", ""), labels.get("scope", ""), own)


def resource(labels: Labels) -> str:
    """`leases.coordination.k8s.io`, however this version labels it."""
    name = labels.get("resource", "")
    if not name and (kind := labels.get("kind", "").lower()):  # watch events, before 1.34
        stem = kind[:-1] + "ie" if kind.endswith("y") else kind + "e" if kind.endswith("s") else kind
        name = kind if kind == "endpoints" else f"{stem}s"
    return ".".join(filter(None, (name, labels.get("group"))))


def growth(spans: Spans, name: str, key: Callable[[Labels], K]) -> dict[K, float]:
    """How much a counter grew, summed over processes and over the labels that `key` drops."""
    sums: defaultdict[K, float] = defaultdict(float)
    for first, last in spans:
        for scrape, sign in ((first, -1), (last, 1)):
            for sample in scrape.series(name):
                sums[key(sample.labels)] += sign * sample.value
    return dict(sums)


def add_durations(spans: Spans, batches: defaultdict[CallKey, BatchedMean]) -> None:
    counts = growth(spans, f"{DURATION}_count", call_key)
    for key, seconds in growth(spans, f"{DURATION}_sum", call_key).items():
        batches[key].add(seconds, counts.get(key, 0))


def calls(spans: Spans, batches: Mapping[CallKey, BatchedMean], ledger: OwnTraffic) -> tuple[list[Call], list[Call]]:
    """Everyone else's calls and our own, the most frequent first."""
    counts: defaultdict[CallKey, int] = defaultdict(int)
    failed: defaultdict[CallKey, int] = defaultdict(int)
    throttled: defaultdict[CallKey, int] = defaultdict(int)
    by_code = growth(spans, "apiserver_request_total", lambda labels: (call_key(labels), labels.get("code", "")))
    for (key, code), count in by_code.items():
        counts[key] += round(count)
        failed[key] += round(count) if code == "429" or code.startswith("5") else 0
        throttled[key] += round(count) if code == "429" else 0
    buckets: defaultdict[CallKey, dict[float, float]] = defaultdict(dict)
    by_bound = growth(spans, f"{DURATION}_bucket", lambda labels: (call_key(labels), float(labels["le"])))
    for (key, bound), count in by_bound.items():
        buckets[key][bound] = count
    sizes = growth(spans, "apiserver_response_sizes_sum", call_key)

    theirs: list[Call] = []
    ours: list[Call] = []
    for key, count in sorted(counts.items(), key=lambda item: (-item[1], item[0])):
        if count <= 0:
            continue
        call = Call(
            verb=key.verb,
            resource=key.resource,
            subresource=key.subresource,
            scope=key.scope,
            count=count,
            failed=max(0, failed[key]),
            throttled=max(0, throttled[key]),
        )
        # Watches and streams stay open for as long as the client likes, so their latency and size mean nothing.
        if key.verb not in ("WATCH", "CONNECT") and key.subresource not in _STREAMS:
            call.latency = _latency(batches.get(key), buckets[key])
            call.response_bytes = _response_bytes(key, call.name, sizes, counts, ledger)
        (ours if key.own else theirs).append(call)
    return theirs, ours


def _latency(batches: BatchedMean | None, buckets: Mapping[float, float]) -> Timing | None:
    if not batches or not batches.weight:
        return None
    p50, p90, p99 = (percentile(buckets, percent) for percent in (50, 90, 99))
    return Timing(count=round(batches.weight), mean=batches.mean, mean_error=batches.error, p50=p50, p90=p90, p99=p99)


def _response_bytes(
    key: CallKey, name: str, sizes: Mapping[CallKey, float], counts: Mapping[CallKey, int], ledger: OwnTraffic
) -> float | None:
    """The size metric includes replies to our own requests. It can be split only if we sized every one of those."""
    theirs, ours = key._replace(own=False), key._replace(own=True)
    if (both := sizes.get(theirs)) is None or both < 0:
        return None
    if not counts.get(theirs) or not counts.get(ours):
        return both
    if ledger.replies[name] != counts[ours] or ledger.reply_bytes[name] > both:
        return None
    return ledger.reply_bytes[name] if key.own else both - ledger.reply_bytes[name]


def flow_schemas(spans: Spans) -> list[ClientLoad]:
    """Priority and fairness is the only part of the apiserver whose metrics tell clients apart."""
    served, refused, seconds = (
        growth(spans, f"apiserver_flowcontrol_{name}", lambda labels: labels.get("flow_schema", ""))
        for name in ("dispatched_requests_total", "rejected_requests_total", "request_execution_seconds_sum")
    )
    loads = [
        ClientLoad(
            client=name,
            count=count,
            seconds=max(0, seconds.get(name, 0)),
            failed=max(0, round(refused.get(name, 0))),
        )
        for name in served | refused
        if (count := round(served.get(name, 0) + refused.get(name, 0))) > 0
    ]
    return sorted(loads, key=lambda load: -load.count)


def request_bodies(spans: Spans) -> dict[str, BodyTotals]:
    sizes, counts = (
        growth(
            spans, f"apiserver_request_body_size_bytes_{part}", lambda labels: f"{labels['verb']} {resource(labels)}"
        )
        for part in ("sum", "count")
    )
    return {name: BodyTotals(count=round(n), bytes=max(0, sizes[name])) for name, n in sorted(counts.items()) if n > 0}


def watch_events(spans: Spans, ledger: OwnTraffic) -> dict[str, WatchEvents]:
    sent = growth(spans, "apiserver_watch_events_total", resource)
    sent = {name: count - ledger.events[name] for name, count in sent.items()}
    sizes = growth(spans, "apiserver_watch_events_sizes_sum", resource)
    return {
        name: WatchEvents(sent=round(count), encoded_bytes=max(0, sizes.get(name, 0)))
        for name, count in sorted(sent.items())
        if count > 0
    }


def open_watches(scrapes: Sequence[Scrape], ledger: OwnTraffic) -> dict[str, float]:
    watches: defaultdict[str, float] = defaultdict(float, {name: -n for name, n in ledger.open_watches.items()})
    for scrape in scrapes:
        for sample in scrape.series("apiserver_longrunning_requests"):
            if sample.labels.get("verb") == "WATCH":
                watches[resource(sample.labels)] += sample.value
    return {name: count for name, count in watches.items() if count > 0}


def etcd_writes(spans: Spans) -> int:
    operations = growth(spans, "etcd_request_duration_seconds_count", lambda labels: labels.get("operation"))
    return max(0, round(sum(operations.get(name, 0) for name in ("create", "update", "delete"))))


def objects(scrape: Scrape) -> dict[str, int]:
    samples = scrape.series("apiserver_resource_objects") or scrape.series("apiserver_storage_objects")
    return {resource(sample.labels): round(sample.value) for sample in samples if sample.value > 0}

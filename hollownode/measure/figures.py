"""A measurement as a flat list of figures, each with its noise."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from hollownode.measure.measurement import BodyTotals, Call, Measurement, Timing, WatchEvents

MIN_CALLS = 10

# These are noise floors: how much two identical runs can differ in ways that neither run shows on its own.
_IDLE_CORES = 0.005
_HEAP_BYTES = 10e6
_SECTION_BYTES = 20
_PASSING_WATCHES = 1
_CLUSTER_WATCHES = 3  # how many watches the control plane itself keeps on one resource
_SIZE_SPREAD = 0.5  # the metrics give no spread for a call's sizes, so assume this share of the mean

_NODE_CALLS = {("PUT", "leases.coordination.k8s.io"), ("PATCH", "nodes"), ("GET", "nodes")}


class FigureKind(StrEnum):
    COUNT = "count"
    BYTES = "bytes"
    WATCHES = "watches"
    EVENTS = "events"
    OBJECTS = "objects"
    SIZE = "size"
    LATENCY = "latency"
    CPU = "cpu"
    MEMORY = "memory"


class Growth(StrEnum):
    """How a figure depends on the number of nodes."""

    NONE = "none"
    PARTLY = "partly"
    FULLY = "fully"


@dataclass(frozen=True, slots=True)
class Figure:
    kind: FigureKind
    name: str
    unit: str
    value: float
    error: float = 0
    """One standard error."""
    calls: float = math.inf
    """How many calls or events it rests on."""
    growth: Growth = Growth.NONE
    judged: bool = True


def figures(run: Measurement, others: list[Measurement]) -> Iterator[Figure]:
    """Yield the run's figures. A call, watch or section that only `others` have counts as zero, not as missing."""
    if run.complete:
        yield from _totals(run, others)
    for call in run.calls or ():
        growth = Growth.PARTLY if call.verb == "LIST" else Growth.NONE
        if call.latency:
            yield from _latency(call.name, call.latency, growth)
        if call.response_bytes is not None and call.count:
            yield _mean_size(f"{call.name} response", BodyTotals(count=call.count, bytes=call.response_bytes), growth)
    for name, volume in (run.request_bodies or {}).items():
        if volume.count:
            yield _mean_size(f"{name} request", volume, Growth.NONE)
    for name, timing in run.probe.items():
        yield from _latency(f"probe {name}", timing, Growth.PARTLY if name.startswith("LIST") else Growth.NONE)
    for name, timing in run.pod_startup.items():
        yield from _latency(f"pod {name}", timing, Growth.NONE)
    for name, usage in run.components.items():
        yield Figure(FigureKind.CPU, name, "cores", usage.cores, usage.cores_error + _IDLE_CORES, growth=Growth.PARTLY)
        yield Figure(FigureKind.MEMORY, name, "B", usage.memory, _HEAP_BYTES, growth=Growth.PARTLY)
    for kind, sizes in run.sizes.items():
        yield Figure(FigureKind.SIZE, kind, "B", sizes.mean, _SECTION_BYTES)
        for name in {name for other in others if kind in other.sizes for name in other.sizes[kind].sections}:
            yield Figure(FigureKind.SIZE, f"{kind} {name}", "B", sizes.sections.get(name, 0), _SECTION_BYTES)
    # Object counts and etcd's size depend on what happened before the run, so they are not judged.
    for name, count in run.objects.items():
        yield Figure(FigureKind.OBJECTS, name, "", count, growth=Growth.PARTLY, judged=False)
    if run.etcd.size_bytes is not None:
        yield Figure(FigureKind.SIZE, "etcd", "B", run.etcd.size_bytes, growth=Growth.PARTLY, judged=False)


def _totals(run: Measurement, others: list[Measurement]) -> Iterator[Figure]:
    if run.calls is not None:
        counts = {call.name: call.count for call in run.calls}
        for name, call in {call.name: call for other in others for call in other.calls or ()}.items():
            yield _rate(run, name, counts.get(name, 0), _growth(call))
        yield _rate(run, "calls answered 429 or 5xx", sum(call.failed for call in run.calls), Growth.PARTLY)
    if run.etcd.writes is not None:
        yield _rate(run, "etcd writes", run.etcd.writes, Growth.PARTLY)
    watches = run.watches or {}
    if run.watches is not None:
        for name in {name for other in others for name in other.watches or ()}:
            count = watches.get(name, 0)
            growth = Growth.FULLY if count >= max(run.nodes, MIN_CALLS) else Growth.PARTLY
            yield Figure(FigureKind.WATCHES, name, "", count, _PASSING_WATCHES, growth=growth)
    if run.watch_events is not None:
        for name in {name for other in others for name in other.watch_events or ()}:
            events = run.watch_events.get(name) or WatchEvents(sent=0, encoded_bytes=0)
            # Events come in bursts: one change, or one round of bookmarks, may reach every open watch at once.
            burst = max(1, watches.get(name, 0))
            error = math.sqrt(events.sent * min(burst, _CLUSTER_WATCHES) + burst**2)
            for kind, unit, total in (
                (FigureKind.EVENTS, "/s", events.sent),
                (FigureKind.BYTES, "B/s", events.encoded_bytes),
            ):
                rate = total / run.seconds
                noise = error * (rate / events.sent if events.sent else 0)
                yield Figure(kind, f"{name} watch events", unit, rate, noise, events.sent, Growth.PARTLY)


def _growth(call: Call) -> Growth:
    return Growth.FULLY if (call.verb, call.resource) in _NODE_CALLS else Growth.PARTLY


def _rate(run: Measurement, name: str, count: int, growth: Growth) -> Figure:
    return Figure(
        FigureKind.COUNT, name, "/s", count / run.seconds, math.sqrt(max(1, count)) / run.seconds, count, growth
    )


def _mean_size(name: str, volume: BodyTotals, growth: Growth) -> Figure:
    mean = volume.bytes / volume.count
    return Figure(
        FigureKind.BYTES, name, "B", mean, _SIZE_SPREAD * mean / math.sqrt(volume.count), volume.count, growth
    )


def _latency(name: str, timing: Timing, growth: Growth) -> Iterator[Figure]:
    for label, value, error in (
        ("mean", timing.mean, timing.mean_error),
        ("p50", timing.p50, timing.p50_error),
        ("p90", timing.p90, None),
        ("p99", timing.p99, None),
    ):
        if value is not None:
            judged = error is not None
            yield Figure(FigureKind.LATENCY, f"{name} {label}", "s", value, error or 0, timing.count, growth, judged)

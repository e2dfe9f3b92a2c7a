"""The few differences of a comparison that matter: related figures together, ranked by how much load they are."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from hollownode.measure import wording
from hollownode.measure.comparison import Comparison, Row, Verdict
from hollownode.measure.figures import FigureKind
from hollownode.measure.measurement import Call
from hollownode.measure.startup import WHOLE

_LEADING, _NAMED, _FIGURES, _MANY_CALLS = 5, 3, 3, 3
_METHODS = {"create": "POST", "update": "PUT", "patch": "PATCH", "apply": "APPLY", "delete": "DELETE"}
_STARTUP, _FAILURES, _WRITES = "pod start-up", "calls answered 429 or 5xx", "etcd writes"
# These are no part of a total, so their share is a choice. Users feel the first two. The others follow from the calls.
_SHARES = {_STARTUP: 1, _FAILURES: 1, _WRITES: 0.25, "the probe": 0.1}
_MEAN = "mean latency"
_RELATED = ("rate", _MEAN, "p99 latency", f"{WHOLE} p99")


class Aspect(NamedTuple):
    """One figure of a subject, such as the rate of a call."""

    subject: str
    label: str
    row: Row


class Difference(NamedTuple):
    subject: str
    aspects: list[Aspect]
    """The heaviest mismatches first, and then figures that put them in context."""


def leading(comparison: Comparison) -> list[Difference]:
    runs = [*comparison.left.values(), *comparison.right.values()]
    calls = sorted((call for run in runs for call in run.calls or ()), key=lambda call: -call.count)
    aspects = [Aspect(*_split(row, calls), row) for row in comparison.rows]
    shares = _shares(aspects, [run.calls or [] for run in runs])
    weights = {each: _gap(each.row) * shares[each] for each in aspects if each.row.verdict is Verdict.MISMATCH}
    # A slow apiserver is slow at every call, which is one difference and not one for each call.
    slow = sorted((each for each in weights if each.label == _MEAN), key=lambda each: -weights[each])
    if len(slow) >= _MANY_CALLS:
        total = sum(weights.pop(each) for each in slow)
        weights |= {Aspect("API latency", f"mean of {each.subject}", each.row): total for each in slow}
    groups = defaultdict(list)
    for aspect in sorted(weights, key=lambda each: -weights[each]):
        groups[aspect.subject].append(aspect)
    related = (each for each in aspects if each.label in _RELATED and each.row.ratio is not None)
    context = [each for each in related if each.row.verdict is not Verdict.MISMATCH]
    return [
        Difference(subject, group[:_FIGURES] + [each for each in context if each.subject == subject])
        for subject, group in list(groups.items())[:_LEADING]
    ]


def folded(comparison: Comparison, differences: list[Difference]) -> dict[Verdict, list[Row]]:
    shown = {aspect.row for difference in differences for aspect in difference.aspects}
    return {each: [row for row in comparison.rows if row.verdict is each and row not in shown] for each in Verdict}


def sentence(comparison: Comparison, differences: list[Difference]) -> str:
    if not differences:
        return f"{wording.conclusion(comparison)}."
    names = [f"{each.subject} ({_change(each.aspects[0])})" for each in differences[:_NAMED]]
    return f"B differs from A{' most' * (len(differences) > _NAMED)} in {wording.listed(names)}."


def _change(aspect: Aspect) -> str:
    row = aspect.row
    if not (row.left and row.left.value) or not (row.right and row.right.value):
        side = "A" if row.left and row.left.value else "B"
        return f"{aspect.label} only in {side}" if row.kind is not FigureKind.COUNT else f"only in {side}"
    a, b = (wording.estimate(side, row.unit) for side in (row.left, row.right))
    return f"{aspect.label}{' per node' * row.per_node} from {a} to {b}"


def _split(row: Row, calls: list[Call]) -> tuple[str, str]:
    """The subject and the label."""
    name = wording.short(row.name)
    start, _, end = name.rpartition(" ")
    first, _, rest = name.partition(" ")
    if name.endswith(" watch events"):
        label = "events" if row.kind is FigureKind.EVENTS else "event bytes"
        return f"watches of {name.removesuffix(' watch events')}", label
    match row.kind:
        case FigureKind.COUNT:
            return name, "rate"
        case FigureKind.LATENCY if first in ("pod", "probe"):
            return _STARTUP if first == "pod" else "the probe", rest
        case FigureKind.LATENCY:
            return start, f"{end} latency"
        case FigureKind.BYTES:
            return _writer(start, calls) if end == "request" else start, f"{end} size"
        case FigureKind.WATCHES:
            return f"watches of {name}", "number open"
        case FigureKind.SIZE:
            return f"{first} size", rest or "total"
        case FigureKind.OBJECTS:
            return name, "objects"
        case _:
            return name, "CPU" if row.kind is FigureKind.CPU else "memory"


def _writer(name: str, calls: list[Call]) -> str:
    """The apiserver counts request bodies under verbs of their own and with no subresource, as in "create pods"."""
    verb, _, resource = name.partition(" ")
    wanted = _METHODS.get(verb), resource
    return next((wording.short(call.name) for call in calls if (call.verb, call.resource) == wanted), name)


def _shares(aspects: list[Aspect], runs: list[list[Call]]) -> dict[Aspect, float]:
    """How much of its whole each figure is, such as a component's share of all CPU."""
    of_calls: defaultdict[str, float] = defaultdict(float)
    for calls in runs:
        counts = [(call, call.count) for call in calls]
        seconds = [(call, call.count * call.latency.mean) for call in calls if call.latency]
        for name, share in (*_normalised(counts), *_normalised(seconds)):
            of_calls[name] = max(of_calls[name], share)
    wholes: defaultdict[tuple[str, str], float] = defaultdict(float)
    for aspect in aspects:
        if aspect.label != "total":  # the sections add up to it
            wholes[_whole(aspect)] += _larger(aspect.row)
    startup = max((_larger(each.row) for each in aspects if each.label == f"{WHOLE} mean"), default=0)

    def share_of(aspect: Aspect) -> float:
        if aspect.subject == _STARTUP and WHOLE not in aspect.label:
            return min(1, _larger(aspect.row) / (startup or 1))  # one of its stages
        if aspect.subject in _SHARES:
            return _SHARES[aspect.subject]
        if aspect.row.kind in (FigureKind.COUNT, FigureKind.LATENCY) or aspect.label.endswith(" size"):
            return of_calls[aspect.subject]
        return min(1, _larger(aspect.row) / (wholes[_whole(aspect)] or 1))

    return {aspect: share_of(aspect) for aspect in aspects}


def _normalised(amounts: Iterable[tuple[Call, float]]) -> list[tuple[str, float]]:
    totals: defaultdict[str, float] = defaultdict(float)
    for call, amount in amounts:
        totals[wording.short(call.name)] += amount
    whole = sum(totals.values()) or 1
    return [(name, total / whole) for name, total in totals.items()]


def _whole(aspect: Aspect) -> tuple[str, str]:
    return aspect.row.kind, aspect.subject if aspect.row.kind is FigureKind.SIZE else aspect.row.unit


def _larger(row: Row) -> float:
    return max(side.value for side in (row.left, row.right) if side)


def _gap(row: Row) -> float:
    """From 0, for equal sides, to 1, for one that is nothing beside the other."""
    return abs(row.left.value - row.right.value) / (_larger(row) or 1) if row.left and row.right else 0

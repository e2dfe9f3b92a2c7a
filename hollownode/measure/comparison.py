"""Judges two sets of runs, figure by figure."""

import math
import statistics
from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum

from hollownode.measure.figures import MIN_CALLS, Figure, FigureKind, Growth, figures
from hollownode.measure.measurement import Measurement
from hollownode.measure.sandbox_settings import differences

UPSTREAM_BAND = 1 / 0.66  # the Avg-Test of kubernetes/perf-tests, benchmark/
TRAFFIC_BAND = 1.25
STANDARD_ERRORS = 2
_SAME_SIZE = 1.05
# Latency is assumed to drift by this share between identical runs, until there are enough runs to measure the drift.
_LATENCY_DRIFT, _RUNS_THAT_SHOW_DRIFT = 0.15, 3

Runs = dict[str, Measurement]
"""By file name."""


class Verdict(StrEnum):
    MISMATCH = "mismatch"
    MATCH = "match"
    NOT_JUDGED = "not judged"


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    error: float


@dataclass(frozen=True, slots=True)
class Row:
    kind: FigureKind
    name: str
    unit: str
    per_node: bool
    left: Estimate | None
    right: Estimate | None
    allowed: tuple[float, float]
    """The lowest and highest ratio that count as a match without any allowance for noise."""
    verdict: Verdict
    remark: str = ""

    @property
    def ratio(self) -> float | None:
        """Right over left."""
        if not self.left or not self.right:
            return None
        return self.right.value / self.left.value if self.left.value else math.inf if self.right.value else 1


@dataclass(frozen=True, slots=True)
class Comparison:
    left: Runs
    right: Runs
    rows: list[Row]
    """The worst first."""
    notes: list[str]

    def count(self, verdict: Verdict) -> int:
        return sum(row.verdict is verdict for row in self.rows)

    @property
    def matches(self) -> bool:
        return bool(self.count(Verdict.MATCH)) and not self.count(Verdict.MISMATCH)


def compare(left: Runs, right: Runs) -> Comparison:
    runs = [*left.values(), *right.values()]
    sizes = [run.nodes for run in runs]
    per_node = min(sizes) > 0 and max(sizes) > _SAME_SIZE * min(sizes)
    ours, theirs = _by_figure(left, runs), _by_figure(right, runs)
    # These are the ratios that a figure would show if its total were fixed per cluster (not per node), or fixed per run
    # (not per second).
    fixed_by_cluster = _mean(left, "nodes") / _mean(right, "nodes") if per_node else None
    fixed_by_run = _mean(left, "seconds") / _mean(right, "seconds") if all(run.around_command for run in runs) else 1
    rows = [
        _judge(ours.get(key, []), theirs.get(key, []), fixed_by_cluster, fixed_by_run)
        for key in sorted(ours.keys() | theirs.keys())
    ]
    return Comparison(left, right, sorted(filter(None, rows), key=_badness), _notes(left | right, per_node))


_Samples = list[tuple[Figure, Measurement]]


def _by_figure(side: Runs, everyone: list[Measurement]) -> dict[tuple[FigureKind, str], _Samples]:
    found: defaultdict[tuple[FigureKind, str], _Samples] = defaultdict(list)
    for run in side.values():
        for figure in figures(run, everyone):
            if figure.calls >= MIN_CALLS or _is_rate(figure):
                found[figure.kind, figure.name].append((figure, run))
    return found


def _judge(left: _Samples, right: _Samples, fixed_by_cluster: float | None, fixed_by_run: float) -> Row | None:
    everything = [figure for figure, _ in left + right]
    if max(statistics.fmean(figure.calls for figure, _ in side) for side in (left, right) if side) < MIN_CALLS:
        return None
    figure = everything[0]
    if figure.kind is FigureKind.OBJECTS and all(each.value < MIN_CALLS for each in everything):
        return None
    per_node = fixed_by_cluster is not None and figure.growth is not Growth.NONE
    stretches = [fixed_by_run] if _is_rate(figure) or figure.kind is FigureKind.CPU else []
    if fixed_by_cluster and all(each.growth is Growth.PARTLY for each in everything):
        stretches.append(fixed_by_cluster)
    band = UPSTREAM_BAND if figure.kind in (FigureKind.LATENCY, FigureKind.CPU, FigureKind.MEMORY) else TRAFFIC_BAND
    low = math.prod(min(1, stretch) for stretch in stretches) / band
    high = math.prod(max(1, stretch) for stretch in stretches) * band
    a, b = _estimate(left, per_node), _estimate(right, per_node)
    if not a or not b:
        verdict, remark = Verdict.NOT_JUDGED, "one side only"
    elif not all(each.judged for each in everything):
        verdict, remark = Verdict.NOT_JUDGED, ""
    elif figure.kind is FigureKind.COUNT and _never(left, right):
        verdict, remark = Verdict.MISMATCH, "never on one side"
    elif _exceeds(b, a, high) or _exceeds(a, b, 1 / low):
        verdict, remark = Verdict.MISMATCH, ""
    else:
        verdict, remark = Verdict.MATCH, "" if low * a.value <= b.value <= high * a.value else "within noise"
    return Row(figure.kind, figure.name, figure.unit, per_node, a, b, (low, high), verdict, remark)


def _is_rate(figure: Figure) -> bool:
    return figure.unit.endswith("/s")


def _never(left: _Samples, right: _Samples) -> bool:
    """Whether one side made no such call, in runs long and large enough for MIN_CALLS at the other's rate."""
    for silent, busy in ((left, right), (right, left)):
        if not any(figure.calls for figure, _ in silent):
            exposure, other = (sum(run.seconds * max(1, run.nodes) for _, run in side) for side in (silent, busy))
            return round(sum(figure.calls for figure, _ in busy) * exposure / other) >= MIN_CALLS
    return False


def _exceeds(larger: Estimate, smaller: Estimate, factor: float) -> bool:
    return larger.value - factor * smaller.value > STANDARD_ERRORS * math.hypot(larger.error, factor * smaller.error)


def _estimate(samples: _Samples, per_node: bool) -> Estimate | None:
    """Return the mean over runs. Its error is the larger of the noise within runs and the spread between them."""
    if not samples:
        return None
    values = [figure.value / (run.nodes if per_node else 1) for figure, run in samples]
    errors = [figure.error / (run.nodes if per_node else 1) for figure, run in samples]
    if samples[0][0].kind is FigureKind.LATENCY and len(samples) < _RUNS_THAT_SHOW_DRIFT:
        errors = [math.hypot(error, _LATENCY_DRIFT * value) for error, value in zip(errors, values, strict=True)]
    between = statistics.stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0
    return Estimate(statistics.fmean(values), max(between, math.hypot(*errors) / len(errors)))


def _mean(side: Runs, field: str) -> float:
    return statistics.fmean(getattr(run, field) for run in side.values())


def _badness(row: Row) -> tuple[int, float, float]:
    """Sort key: mismatches first, then by distance from the middle of the allowed band, then the most certain.

    The distance is measured in half-widths of the band.
    """
    low, high = map(math.log, row.allowed)
    ratio = row.ratio
    distance = -1 if ratio is None else abs(2 * math.log(ratio) - low - high) / (high - low) if ratio else math.inf
    a, b = row.left, row.right
    doubt = math.hypot(a.error, b.error) / abs(a.value - b.value) if a and b and a.value != b.value else math.inf
    return list(Verdict).index(row.verdict), -distance, doubt


def _notes(runs: Runs, per_node: bool) -> list[str]:
    notes = ["the clusters differ in size, so figures that grow with it are per node"] if per_node else []
    if len(versions := sorted({run.kubernetes_version for run in runs.values()})) > 1:
        notes.append(f"the Kubernetes versions differ: {', '.join(versions)}")
    notes += differences(runs)
    for name, run in runs.items():
        if not run.complete:
            notes.append(f"{name}: its counters miss part of the run, so its rates and watches are left out")
        if run.interrupted:
            notes.append(f"{name}: the run was interrupted")
        notes += [f"{name}: {note}" for note in run.notes]
    return notes

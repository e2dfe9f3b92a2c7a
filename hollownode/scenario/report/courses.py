"""What each chart of a size shows, as data."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from itertools import cycle, pairwise

from hollownode.measure.components import APISERVER
from hollownode.measure.measurement import Measurement, TimelinePeriod
from hollownode.measure.time_chart import Points, Series, TimeChart
from hollownode.scenario.objectives import COMPONENTS, OBJECTIVES
from hollownode.scenario.result import SizeResult

_SHORTEST = 1e-3
_SAME_ROUND = 1  # a sample this many seconds from the end of a period was taken for that period


def duration(size: SizeResult) -> float:
    run = size.measurement
    return max(1, run.seconds if run else 0, *(step.end for step in size.steps))


def charts_of(size: SizeResult) -> list[TimeChart]:
    """Only those that have a value."""
    return [chart for chart in _charts(size) if any(series.values for series in chart.series)]


def worst_step(size: SizeResult, objective: str) -> int | None:
    """Only for a time, which may cross its limit long before it reaches the value that is reported."""
    known = OBJECTIVES.get(objective)
    course = known.observe(size.measurement, size).course if known and known.unit == "s" and size.measurement else ()
    return size.step_at(max(course, key=lambda point: point[1])[0]) if course else None


def most_telling(size: SizeResult) -> list[tuple[str, str, Series]]:
    """Single lines with their names and units: those over their limit, and then the first of each chart."""
    lines = [
        (f"{chart.title}, {series.label}".replace("one object ", ""), chart.unit, series, index == 0)
        for chart in charts_of(size)
        for index, series in enumerate(each for each in chart.series if each.values)
    ]
    over = [line for line in lines if line[2].limit is not None and max(line[2].values) > line[2].limit]
    return [line[:3] for line in over + [line for line in lines if line[3] and line not in over]]


def _charts(size: SizeResult) -> Iterator[TimeChart]:
    if not (run := size.measurement):
        return
    limits = {finding.objective: finding.limit for finding in size.objectives}
    periods = sorted(run.timeline, key=lambda period: period.at)

    def course(field: str) -> Points:
        return [(period.at, getattr(period, field)) for period in periods]

    def rate(field: str) -> Points:
        lengths = (max(period.seconds, _SHORTEST) for period in periods)
        return [(at, count and count / length) for (at, count), length in zip(course(field), lengths, strict=True)]

    startup = _percentiles("", "podStartup", "pod_startup", periods, limits)
    yield TimeChart("Pod start-up", "s", _styled(startup))
    single = _percentiles("one object ", "apiLatency", "api_latency", periods, limits)
    lists = _percentiles("LIST ", "listLatency", "list_latency", periods, limits)
    yield TimeChart("API latency", "s", _styled(single + lists), logarithmic=True)
    calls = (("all", "a", "calls"), ("429s", "b", "throttled"), ("errors", "bad", "errors"))
    yield TimeChart("Calls", "/s", [Series(label, style, rate(field)) for label, style, field in calls])
    yield TimeChart("CPU", "cores", _styled(_usage(run, "cores", "peakCpu", limits)))
    yield TimeChart("Memory", "B", _styled(_usage(run, "memory", "peakMemory", limits)))
    if health := sorted(size.health, key=lambda each: each.at):
        ready = Series("Ready", "a", [(each.at, each.ready_nodes) for each in health])
        others = [(each.at, max(0, each.nodes - each.ready_nodes)) for each in health]
        yield TimeChart("Nodes", "", [ready, Series("not Ready", "bad", others)])
    else:
        yield TimeChart("Nodes", "", [Series("registered", "a", course("nodes"))])
    pods = [Series("running", "a", course("running_pods")), Series("pending", "b", course("pending_pods"))]
    yield TimeChart("Pods", "", pods)


def _percentiles(
    label: str, key: str, field: str, periods: list[TimelinePeriod], limits: Mapping[str, float]
) -> list[Series]:
    """Those that an objective names, or else p99."""
    names = [name for name in ("p99", "p90", "p50") if f"{key}.{name}" in limits] or ["p99"]
    return [
        Series(
            label + name,
            "",
            [(period.at, getattr(getattr(period, field), name, None)) for period in periods],
            limits.get(f"{key}.{name}"),
        )
        for name in names
    ]


def _usage(run: Measurement, field: str, objective: str, limits: Mapping[str, float]) -> list[Series]:
    keys = {name: key for key, name in COMPONENTS.items()}
    found = []
    for name, usage in (dict.fromkeys(keys) | run.components).items():  # so that each keeps its colour
        samples = sorted((sample.at, getattr(sample, field)) for sample in usage.samples) if usage else []
        # Elsewhere the figures come from kubelets, which refresh them less often than there are rounds.
        rounds = sorted(period.at for period in run.timeline) if run.sandbox or name == APISERVER else []
        limit = limits.get(f"{keys.get(name)}.{objective}")
        found.append(Series(name.removeprefix("kube-"), "", _with_gaps(samples, rounds), limit))
    return found


def _styled(series: list[Series]) -> list[Series]:
    return [each._replace(style=style) for each, style in zip(series, cycle(("a", "b", "c", "d", "good", "soft")))]


def _with_gaps(samples: list[tuple[float, float]], rounds: list[float]) -> Points:
    """A component that was down has no sample for a round of scrapes."""
    points: list[tuple[float, float | None]] = list(samples[:1])
    for (before, _), (at, value) in pairwise(samples):
        if bisect_right(rounds, before + _SAME_ROUND) < bisect_right(rounds, at - _SAME_ROUND):
            points.append((at, None))
        points.append((at, value))
    return points

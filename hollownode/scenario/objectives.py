"""What a scenario can ask to hold, and whether it did."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from hollownode.measure import latency
from hollownode.measure.measurement import Measurement
from hollownode.measure.startup import WHOLE
from hollownode.measure.wording import counted, short
from hollownode.scenario.result import Finding, FindingOutcome, PlayResult, SizeResult

SLOS = {"podStartup.p99": 5.0, "apiLatency.p99": 1.0, "listLatency.p99": 30.0}
"""Kubernetes' own, from sig-scalability/slos in kubernetes/community."""
COMPONENTS = {
    "apiserver": "kube-apiserver",
    "etcd": "etcd",
    "controllerManager": "kube-controller-manager",
    "scheduler": "kube-scheduler",
}
_FROM_SCRAPES = ("apiLatency", "listLatency", "throttled", "errors", "apiserver")
_NO_CALLS = "the apiserver's metrics could not be read"


class Observed(NamedTuple):
    value: float | None
    detail: str = ""
    course: Sequence[tuple[float, float]] = ()
    """The same figure for each moment of the run, which tells when it first went wrong."""
    at_least: bool = False


class Objective(NamedTuple):
    title: str
    unit: str
    observe: Callable[[Measurement, SizeResult], Observed]


def _pod_startup(percent: int, run: Measurement, _: SizeResult) -> Observed:
    course = _course(run, "pod_startup", percent)
    if timing := run.slo_startup:
        detail = counted(timing.count, "pod")
        detail += f", of which {run.stuck_pods:,} never started" if run.stuck_pods else ""
        unknown = run.stuck_pods > timing.count * (100 - percent) / 100
        return Observed(latency.bounded(timing, percent), detail, course, at_least=unknown)
    if not (whole := run.pod_startup.get(WHOLE)):
        return Observed(None, "no pod started during the run")
    if run.timeline:
        return Observed(None, "every pod that started had a claim, or was unschedulable at first")
    return Observed(latency.bounded(whole, percent), "with image pulls and init containers")


def _api_latency(percent: int, lists: bool, run: Measurement, _: SizeResult) -> Observed:
    if not (found := latency.slowest([*(run.calls or ()), *run.own_calls], percent, lists=lists)):
        return Observed(None, _NO_CALLS if run.calls is None else "no such call was made")
    value, call = found
    detail = "or less" if value == latency.FIRST_BUCKET else short(call.name)
    course = _course(run, "list_latency" if lists else "api_latency", percent)
    return Observed(value, detail, course, at_least=value == latency.LAST_BUCKET)


def _course(run: Measurement, field: str, percent: int) -> list[tuple[float, float]]:
    return [(period.at, getattr(each, f"p{percent}")) for period in run.timeline if (each := getattr(period, field))]


def _share(field: str, run: Measurement, _: SizeResult) -> Observed:
    if not (total := sum(call.count for call in run.calls or ())):
        return Observed(None, _NO_CALLS if run.calls is None else "no call was made")
    throttled = sum(call.throttled or 0 for call in run.calls or ())
    count = throttled if field == "throttled" else sum(call.failed for call in run.calls or ()) - throttled
    course = [(period.at, 100 * getattr(period, field) / period.calls) for period in run.timeline if period.calls]
    return Observed(100 * count / total, f"{count:,} of {total:,} calls", course)


def _peak(component: str, field: str, run: Measurement, _: SizeResult) -> Observed:
    if not (usage := run.components.get(component)):
        return Observed(None, f"the CPU and memory of {component} could not be read")
    course = [(sample.at, getattr(sample, field)) for sample in usage.samples]
    return Observed(max(value for _, value in course), course=course)


def _mean_cpu(component: str, run: Measurement, size: SizeResult) -> Observed:
    peak = _peak(component, "cores", run, size)
    return peak if peak.value is None else peak._replace(value=run.components[component].cores)


def _nodes_lost(_: Measurement, size: SizeResult) -> Observed:
    if size.lost_nodes is None:
        return Observed(None, "the nodes could not be watched")
    course = [(at, number) for number, at in enumerate(sorted(size.lost_nodes.values()), 1)]
    return Observed(len(course), f"the first was {next(iter(size.lost_nodes))}" if course else "", course)


def _recovery(_: Measurement, size: SizeResult) -> Observed:
    if not size.recoveries:
        return Observed(None, "there was no fault or restart to recover from")
    course = [(each.since + min(each.seconds, 1), each.seconds) for each in size.recoveries]
    unfinished = [each for each in size.recoveries if not each.recovered]
    longest = max(size.recoveries, key=lambda each: each.seconds)
    detail = f"not recovered from {unfinished[0].after} by the end" if unfinished else f"after {longest.after}"
    return Observed(longest.seconds, detail, course, at_least=bool(unfinished))


def _all() -> Iterable[tuple[str, Objective]]:
    for percent in (50, 90, 99):
        yield f"podStartup.p{percent}", Objective(f"pod start-up p{percent}", "s", partial(_pod_startup, percent))
        for key, title, lists in (("apiLatency", "API latency", False), ("listLatency", "LIST latency", True)):
            yield f"{key}.p{percent}", Objective(f"{title} p{percent}", "s", partial(_api_latency, percent, lists))
    yield "throttled", Objective("share of 429s", "%", partial(_share, "throttled"))
    yield "errors", Objective("share of errors", "%", partial(_share, "errors"))
    yield "nodesLost", Objective("nodes lost", "", _nodes_lost)
    yield "recovery", Objective("time to recover", "s", _recovery)
    for key, component in COMPONENTS.items():
        name = component.removeprefix("kube-").replace("-", " ")
        yield f"{key}.peakMemory", Objective(f"{name} peak memory", "B", partial(_peak, component, "memory"))
        yield f"{key}.peakCpu", Objective(f"{name} peak CPU", "cores", partial(_peak, component, "cores"))
        yield f"{key}.meanCpu", Objective(f"{name} mean CPU", "cores", partial(_mean_cpu, component))


OBJECTIVES = dict(_all())


def judge(limits: Mapping[str, float], size: SizeResult) -> list[Finding]:
    return [_finding(key, limit, size) for key, limit in limits.items()]


def judge_measurement(name: str, run: Measurement) -> PlayResult:
    size = SizeResult(nodes=run.nodes, measurement=run, interrupted=run.interrupted)
    size.objectives = judge(SLOS, size)
    return PlayResult(name=name, played=False, default_objectives=True, sizes=[size])


def _finding(key: str, limit: float, size: SizeResult) -> Finding:
    title, unit, observe = OBJECTIVES[key]
    seen = observe(size.measurement, size) if size.measurement else Observed(None, "no step began")
    finding = Finding(
        objective=key,
        title=title,
        unit=unit,
        limit=limit,
        value=seen.value,
        at_least=seen.at_least,
        detail=seen.detail,
        outcome=FindingOutcome.UNMEASURED,
    )
    # A latency below the histogram's first bound may still be above a limit that is below it too.
    if seen.value is None or (seen.value == latency.FIRST_BUCKET > limit and "Latency" in key):
        return finding
    if seen.value > limit:
        finding.outcome = FindingOutcome.MISSED
        worst = max(seen.course, key=lambda point: point[1], default=(None,))[0]
        finding.missed_at = min((at for at, value in seen.course if value > limit), default=worst)
    elif not seen.at_least and key.startswith(_FROM_SCRAPES) and _has_gaps(size):
        finding.detail = "the apiserver's metrics cover only part of the run"
    elif not seen.at_least:
        finding.outcome = FindingOutcome.HELD
    return finding


def _has_gaps(size: SizeResult) -> bool:
    """An apiserver that is too busy to be scraped must not pass on its quiet moments. A restart is a gap by design."""
    run = size.measurement
    assert run
    restarted = any(each.name.startswith("restart") for each in size.faults)
    lost_at_the_end = bool(run.timeline) and run.timeline[-1].calls is None
    ended_early = bool(size.steps) and run.seconds < 0.9 * size.steps[-1].end - 1
    return ended_early or not (run.complete or (restarted and not lost_at_the_end))

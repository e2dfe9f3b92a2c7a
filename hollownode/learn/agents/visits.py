"""Groups an agent's requests by the pod that they are for."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hollownode.learn.agents.naming import ANY_NAME, EVENTS, POD_NAME
from hollownode.learn.agents.runs import OPENING, AgentRun
from hollownode.learn.agents.sample import LoggedCall, RequestShape
from hollownode.learn.agents.spool import Spool

_NEAR = 1.0


@dataclass(eq=False)
class PodVisit:
    """The requests of one run about one pod."""

    run: AgentRun
    pod: tuple[str, str]
    deleted: float | None
    calls: list[LoggedCall] = field(default_factory=list)

    def trigger(self, call: LoggedCall) -> str:
        # A kubelet's own delete, which may be the only one in the log, comes just after the pod has stopped.
        late = self.deleted is not None and call.time > self.deleted - 3
        early = call.time - self.calls[0].time < 1 and self.calls[-1].time - call.time > 2 * _NEAR
        return "podStop" if call.shape.verb == "delete" or (late and not early) else "podStart"

    @property
    def is_at_start(self) -> bool:
        """Whether the agent found the pod there when it started."""
        return _is_opening(self.run, self.calls[0].time)


def _is_opening(run: AgentRun, time: float) -> bool:
    return run.started and time - run.start < OPENING / 2


def visits_of(spool: Spool, run: AgentRun) -> Iterator[PodVisit]:
    by_pod = defaultdict(list)
    for call in run.requests:
        if call.pod:
            by_pod[call.pod].append(call)
    query = "SELECT time, change FROM pods WHERE namespace = ? AND name = ? AND change != '' ORDER BY time LIMIT 1000"
    for pod, calls in by_pod.items():
        changes = list(spool.rows(query, *pod))
        # A StatefulSet's pod comes back under the same name.
        starts = [time for time, change in changes if change == "start"]
        stops = [time for time, change in changes if change == "stop"]
        lives: dict[tuple[int, int], PodVisit] = {}
        removed, previous = 0, ""
        for call in calls:
            removed += previous == "delete" and call.shape.verb == "create"
            previous = "delete" if previous == "delete" and call.shape.verb == "get" else call.shape.verb
            life = bisect_left(starts, call.time)
            if (key := (life, 0 if starts else removed)) not in lives:
                stop = bisect_left(stops, starts[life - 1] if life else call.time if removed else 0)
                lives[key] = PodVisit(run, pod, stops[stop] if stop < len(stops) else None)
            lives[key].calls.append(call)
        yield from lives.values()


def adopt_companions(spool: Spool, runs: Sequence[AgentRun]) -> None:
    """Set the `pod` of requests that name none but come with one, as a CNI's request for the pod's namespace does."""
    found: dict[RequestShape, list[tuple[AgentRun, LoggedCall, PodVisit | None]]] = defaultdict(list)
    busy, changes, arrivals, pods_found = 0.0, 0, 0, {}
    for run in runs:
        visits = list(visits_of(spool, run))
        moments = sorted(_moments(visits), key=lambda moment: moment[0])
        busy += sum(min(2 * _NEAR, b[0] - a[0]) for a, b in pairwise(moments)) + 2 * _NEAR * bool(moments)
        pods_found[run] = sum(_is_opening(run, time) for time, _ in moments)
        changes += len(moments) - pods_found[run]
        arrivals += sum(not visit.is_at_start and visit.trigger(visit.calls[0]) == "podStart" for visit in visits)
        for call in (call for call in run.requests if not call.pod):
            visit = _nearest(moments, call)
            kind = call.shape._replace(
                namespace="", name="" if call.shape.resource == "namespaces" else call.shape.name
            )
            found[kind].append((run, call, visit))
    chance = busy / max(1, sum(run.end - run.start for run in runs))
    for calls in found.values():
        later = [(call, visit) for run, call, visit in calls if not _is_opening(run, call.time)]
        matched = [(call, visit) for call, visit in later if visit]
        if chance > 0.6 or len(matched) < max(3, changes / 5, len(later) * min(0.9, max(0.5, 3 * chance))):
            continue
        # At the start, the agent's own requests are mixed with those for the pods that it finds.
        usual = round(sum(visit.trigger(call) == "podStart" for call, visit in matched) / max(1, arrivals))
        room = {run: usual * count for run, count in pods_found.items()}
        for run, call, visit in calls:
            if visit and _is_opening(run, call.time) and room[run]:
                room[run] -= 1
                matched.append((call, visit))
        _adopt(matched)


def _moments(visits: Sequence[PodVisit]) -> Iterator[tuple[float, PodVisit]]:
    """When each pod starts and stops, as far as the agent's requests show."""
    for visit in visits:
        for time in {visit.trigger(call): call.time for call in reversed(visit.calls)}.values():
            yield time, visit


def _nearest(moments: list[tuple[float, PodVisit]], call: LoggedCall) -> PodVisit | None:
    at = bisect_left(moments, call.time, key=lambda moment: moment[0])
    near = [moment for moment in moments[max(0, at - 8) : at + 8] if abs(moment[0] - call.time) < _NEAR]
    near.sort(key=lambda moment: (moment[1].pod[0] not in call.target, abs(moment[0] - call.time)))
    return near[0][1] if near else None


def _adopt(matched: Sequence[tuple[LoggedCall, PodVisit]]) -> None:
    in_namespace = all(call.target[1] == visit.pod[0] for call, visit in matched)
    for call, visit in matched:
        shape = call.shape._replace(namespace="${pod.namespace}") if in_namespace else call.shape
        if call.target[::2] == ("namespaces", visit.pod[0]):
            shape = shape._replace(name="${pod.namespace}")
        elif shape.name == ANY_NAME and shape.resource not in EVENTS:
            shape = shape._replace(name=POD_NAME)
        call.shape, call.pod, call.adopted = shape, visit.pod, True

"""Learns what an agent does for each pod on its node."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median

from hollownode.kube.objects import Json
from hollownode.learn.agents.requests import MOST_REPEATS, TimedRequest
from hollownode.learn.agents.runs import OPENING, AgentRun
from hollownode.learn.agents.sample import LoggedCall, RequestShape
from hollownode.learn.agents.spool import Spool
from hollownode.learn.agents.timing import delay_of, period_of

_NEAR = 0.5


@dataclass(eq=False)
class _PodVisit:
    """The requests of one run about one pod."""

    run: AgentRun
    pod: tuple[str, str]
    deleted: float | None
    calls: list[LoggedCall] = field(default_factory=list)

    def trigger(self, call: LoggedCall) -> str:
        # A kubelet's own delete, which may be the only one in the log, comes just after the pod has stopped.
        late = self.deleted is not None and call.time > self.deleted - 3
        early = call.time - self.calls[0].time < 1 and self.calls[-1].time - call.time > 1
        return "podStop" if call.shape.verb == "delete" or (late and not early) else "podStart"


def learn_pod_requests(spool: Spool, runs: Sequence[AgentRun], skipped: dict[str, str]) -> Iterator[TimedRequest]:
    """This also sets the `pod` of requests that name none but always come with one, so call it first."""
    visits = [visit for run in runs for visit in _visits(spool, run)]
    _adopt_companions(runs, visits)
    by_shape: dict[RequestShape, dict[_PodVisit, list[LoggedCall]]] = defaultdict(lambda: defaultdict(list))
    for visit in visits:
        for call in visit.calls:
            by_shape[call.shape][visit].append(call)
    network = {"hostNetworkPods": False} if _passes_over_itself(runs, visits) else {}
    once: dict[tuple[str, RequestShape], list[tuple[_PodVisit, LoggedCall]]] = defaultdict(list)
    for shape, calls in sorted(by_shape.items()):
        if loop := _as_pod_loop(calls):
            yield TimedRequest(0, shape, {"when": "podStart"} | loop | network)
            continue
        for visit, each in calls.items():
            for call in each:
                once[visit.trigger(call), shape].append((visit, call))
    began: dict[str, dict[_PodVisit, float]] = {"podStart": {}, "podStop": {}}
    for (when, _), made in once.items():
        for visit, call in made:
            began[when][visit] = min(call.time, began[when].get(visit, call.time))
    for (when, shape), made in once.items():
        # After a restart, an agent may go over its pods with fewer requests than a new pod gets.
        new = {visit for visit in began[when] if not _is_at_start(visit)} or set(began[when])
        share = sum(visit in new for visit, _ in made) / len(new)
        if share < 0.5:
            skipped[f"{shape} at {when}"] = "it is for only some pods"
            continue
        delays = [call.time - began[when][visit] for visit, call in made]
        settings = {"when": when} | delay_of(delays, 2) | network
        if when == "podStart" and _only_once(made, visits):
            settings["oncePer"] = "pod"
        yield from [TimedRequest(median(delays), shape, settings)] * min(int(share + 0.5), MOST_REPEATS)


def _visits(spool: Spool, run: AgentRun) -> Iterator[_PodVisit]:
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
        lives: dict[tuple[int, int], _PodVisit] = {}
        removed, previous = 0, ""
        for call in calls:
            removed += previous == "delete" and call.shape.verb == "create"
            previous = "delete" if previous == "delete" and call.shape.verb == "get" else call.shape.verb
            life = bisect_left(starts, call.time)
            if (key := (life, 0 if starts else removed)) not in lives:
                stop = bisect_left(stops, starts[life - 1] if life else call.time if removed else 0)
                lives[key] = _PodVisit(run, pod, stops[stop] if stop < len(stops) else None)
            lives[key].calls.append(call)
        yield from lives.values()


def _is_at_start(visit: _PodVisit) -> bool:
    return visit.run.started and visit.calls[0].time - visit.run.start < OPENING / 2


def _adopt_companions(runs: Sequence[AgentRun], visits: Sequence[_PodVisit]) -> None:
    """A CNI gets each new pod's namespace, for one. Only the timing shows that this is for the pod."""
    arrivals: dict[AgentRun, list[tuple[float, _PodVisit]]] = defaultdict(list)
    for visit in sorted(visits, key=lambda visit: visit.calls[0].time):
        arrivals[visit.run].append((visit.calls[0].time, visit))
    if 2 * _NEAR * len(visits) > 0.6 * sum(run.end - run.start for run in runs):
        return  # any request would be near some pod's
    found: dict[tuple[str, ...], list[tuple[LoggedCall, _PodVisit | None]]] = defaultdict(list)
    for run in runs:
        for call in (call for call in run.requests if not call.pod):
            at = bisect_left(arrivals[run], call.time, key=lambda arrival: arrival[0])
            near = [each for each in arrivals[run][max(0, at - 8) : at + 8] if abs(each[0] - call.time) < _NEAR]
            best = min(
                near, key=lambda each: (each[1].pod[0] not in call.target, abs(each[0] - call.time)), default=None
            )
            found[call.shape.verb, call.shape.full_resource].append((call, best and best[1]))
    for pairs in found.values():
        matched = [(call, visit) for call, visit in pairs if visit]
        if len(matched) < 0.8 * len(pairs) or sum(not _is_at_start(visit) for _, visit in matched) < 3:
            continue
        in_namespace = all(call.target[1] == visit.pod[0] for call, visit in matched)
        is_namespace = all(call.target[::2] == ("namespaces", visit.pod[0]) for call, visit in matched)
        for call, visit in matched:
            shape = call.shape._replace(namespace="${pod.namespace}") if in_namespace else call.shape
            call.shape, call.pod = shape._replace(name="${pod.namespace}") if is_namespace else shape, visit.pod
            visit.calls.append(call)
    for visit in visits:
        visit.calls.sort(key=lambda call: call.time)


def _as_pod_loop(calls: dict[_PodVisit, list[LoggedCall]]) -> Json | None:
    series = [[call.time for call in each] for each in calls.values()]
    period = period_of(series)
    # Two requests are more likely one at each end of the pod's life, and a quick few are one for each container.
    lasting = [times for times in series if len(times) > 2 and times[-1] - times[0] > 2]
    return period.settings() if period and len(lasting) >= len(series) / 4 else None


def _passes_over_itself(runs: Sequence[AgentRun], visits: Sequence[_PodVisit]) -> bool:
    """The log does not say which pods are on the host's network, but an agent that skips its own is like a CNI."""
    known = any(run.started and run.caller.pod for run in runs)
    return known and not any(visit.pod[1] == visit.run.caller.pod for visit in visits)


def _only_once(made: list[tuple[_PodVisit, LoggedCall]], visits: Sequence[_PodVisit]) -> bool:
    """Whether the agent, when it started again, went over the pods that it found without making this request."""
    found = {visit for visit in visits if _is_at_start(visit)}
    return len(found) >= 3 and sum(visit in found for visit, _ in made) < len(found) / 4

"""Learns what an agent does for each pod on its node."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from hollownode.kube.objects import Json
from hollownode.learn.agents.requests import MOST_REPEATS, TimedRequest
from hollownode.learn.agents.runs import AgentRun
from hollownode.learn.agents.sample import LoggedCall, RequestShape
from hollownode.learn.agents.spool import Spool
from hollownode.learn.agents.timing import delay_of, period_of
from hollownode.learn.agents.visits import PodVisit, visits_of


def learn_pod_requests(spool: Spool, runs: Sequence[AgentRun], skipped: dict[str, str]) -> Iterator[TimedRequest]:
    visits = [visit for run in runs for visit in visits_of(spool, run)]
    by_shape: dict[RequestShape, dict[PodVisit, list[LoggedCall]]] = defaultdict(lambda: defaultdict(list))
    for visit in visits:
        for call in visit.calls:
            by_shape[call.shape][visit].append(call)
    network = {"hostNetworkPods": False} if _passes_over_itself(runs, visits) else {}
    once: dict[tuple[str, RequestShape], list[tuple[PodVisit, LoggedCall]]] = defaultdict(list)
    for shape, calls in sorted(by_shape.items()):
        if loop := _as_pod_loop(calls):
            yield TimedRequest(0, shape, {"when": "podStart"} | loop | network)
            continue
        for visit, each in calls.items():
            for call in each:
                once[visit.trigger(call), shape].append((visit, call))
    began: dict[str, dict[PodVisit, float]] = {"podStart": {}, "podStop": {}}
    for (when, _), made in once.items():
        for visit, call in made:
            began[when][visit] = min(call.time, began[when].get(visit, call.time))
    for (when, shape), made in once.items():
        # After a restart, an agent may go over its pods with fewer requests than a new pod gets.
        new = {visit for visit in began[when] if not visit.is_at_start} or set(began[when])
        share = sum(visit in new for visit, _ in made) / len(new)
        if share < 0.5:
            skipped[f"{shape} at {when}"] = "it is for only some pods"
            continue
        delays = [call.time - began[when][visit] for visit, call in made]
        settings = {"when": when} | delay_of(delays, 2) | network
        if when == "podStart" and (reads := _for_each_container(shape, made, share)):
            settings["when"], share = "containerStart", reads
        elif when == "podStart" and _only_once(made, visits):
            settings["oncePer"] = "pod"
        yield from [TimedRequest(median(delays), shape, settings)] * min(int(share + 0.5), MOST_REPEATS)


def _as_pod_loop(calls: dict[PodVisit, list[LoggedCall]]) -> Json | None:
    series = [[call.time for call in each] for each in calls.values()]
    if not (period := period_of(series)) or any(call.adopted for each in calls.values() for call in each):
        return None
    # Requests at two times are more likely one at each end of the pod's life, and a quick few one for each container.
    lasting = sum(
        times[-1] - times[0] > 2 and sum(b - a > period.every / 4 for a, b in pairwise(times)) > 1 for times in series
    )
    return period.settings() if lasting >= len(series) / 4 else None


def _for_each_container(shape: RequestShape, made: list[tuple[PodVisit, LoggedCall]], share: float) -> int:
    """The log does not show containers, but they explain why a log shipper reads some pods more often than others."""
    least = min(Counter(visit for visit, _ in made).values())
    varies = share > least and abs(share - round(share)) > share / 20
    return least if varies and (shape.verb, shape.full_resource) == ("get", "pods") else 0


def _passes_over_itself(runs: Sequence[AgentRun], visits: Sequence[PodVisit]) -> bool:
    """The log does not say which pods are on the host's network, but an agent that skips its own is like a CNI."""
    known = any(run.started and run.caller.pod for run in runs)
    return known and not any(visit.pod[1] == visit.run.caller.pod for visit in visits)


def _only_once(made: list[tuple[PodVisit, LoggedCall]], visits: Sequence[PodVisit]) -> bool:
    """Whether the agent, when it started again, went over the pods that it found without making this request."""
    found = {visit for visit in visits if visit.is_at_start}
    return len(found) >= 3 and sum(visit in found for visit, _ in made) < len(found) / 4

"""Learns what an agent asks for at its start and again and again, and which request follows from which."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median, median_low
from typing import NamedTuple

from hollownode.kube.objects import Json
from hollownode.learn.agents.runs import OPENING, AgentRun
from hollownode.learn.agents.sample import LoggedCall, RequestShape
from hollownode.learn.agents.timing import Period, delay_of, duration, period_of

MOST_REPEATS = 20
Sequels = dict[RequestShape, dict[str, RequestShape]]
"""For a request, its `ifMissing` and `ifFound`."""


class TimedRequest(NamedTuple):
    order: float
    shape: RequestShape
    settings: Json


def take_sequels(runs: Sequence[AgentRun]) -> Sequels:
    """Find the writes that depend on the answer to the request before, and remove them from the runs."""
    answers: Counter[tuple[RequestShape, str]] = Counter()
    pairs: dict[tuple[RequestShape, str, RequestShape], list[LoggedCall]] = defaultdict(list)
    for run in runs:
        latest: dict[tuple[str, ...], LoggedCall] = {}
        for call in run.requests:
            answers[call.shape, _outcome(call)] += 1
            if call.shape.name and (before := latest.get(call.target)):
                wait, verbs = call.time - (before.ended or before.time), (before.shape.verb, call.shape.verb)
                missing = before.code == 404 and verbs[1] == "create" != verbs[0] and wait < 5
                if missing or (before.code < 300 and verbs in (("get", "update"), ("get", "patch")) and wait < 1):
                    pairs[before.shape, _outcome(before), call.shape].append(call)
            latest[call.target] = call
    sequels: Sequels = defaultdict(dict)
    taken: set[LoggedCall] = set()
    for (first, outcome, second), calls in sorted(pairs.items(), key=lambda pair: pair[0][1], reverse=True):
        # An update needs its get. A patch depends on one only if the other answer leads to something else.
        depends = second.verb != "patch" or "ifMissing" in sequels[first]
        if depends and len(calls) > answers[first, outcome] * (0.5 if outcome == "ifMissing" else 0.8):
            sequels[first][outcome] = second
            taken.update(calls)
    for run in runs:
        run.requests = [call for call in run.requests if call not in taken]
    return sequels


def _outcome(call: LoggedCall) -> str:
    return "ifMissing" if call.code == 404 else "ifFound"


def learn_own_requests(runs: Sequence[AgentRun], skipped: dict[str, str]) -> Iterator[TimedRequest]:
    """Those that are not about a pod."""
    by_shape: dict[RequestShape, dict[AgentRun, list[float]]] = defaultdict(lambda: defaultdict(list))
    for run in runs:
        for call in run.requests:
            if not call.pod:
                by_shape[call.shape][run].append(call.time)
    for shape, times in sorted(by_shape.items()):
        delays = [each[0] - run.start for run, each in times.items() if run.started]
        order = median(delays or [each[0] - run.start for run, each in times.items()])
        found = _as_loop(runs, times, delays) or _at_start(runs, times) or _at_random(runs, times)
        if not found:
            skipped[str(shape)] = "few of its pods do it"
        yield from (TimedRequest(order, shape, settings) for settings in found)


def _as_loop(runs: Sequence[AgentRun], times: dict[AgentRun, list[float]], delays: list[float]) -> list[Json]:
    if not (period := period_of(list(times.values()))):
        return []
    # A burst of requests has a period too, but does not go on.
    if sum(map(len, times.values())) < 0.6 * sum(run.end - run.start for run in runs) / period.every:
        return []
    # The same request may also be made once at the start, just before or after the loop's first.
    extra = [sum(time - each[0] < period.every / 10 for time in each) - 1 for run, each in times.items() if run.started]
    if extra and (count := min(median_low(extra), MOST_REPEATS)):
        rest = period_of([each[count:] if run.started else each for run, each in times.items()])
        if rest and rest.jitter < 0.3:
            return [{}] * count + [rest.settings()]
    if period.jitter == 1:  # the waits within bursts say little of the rate
        period = Period(sum(run.end - run.start for run in runs) / sum(map(len, times.values())), 1)
    return [period.settings() | delay_of(delays, max(1, period.every / 5))]


def _at_start(runs: Sequence[AgentRun], times: dict[AgentRun, list[float]]) -> list[Json]:
    started = [run for run in runs if run.started]
    ages = [[time - run.start for time in times[run]] for run in started or runs if run in times]
    if len(ages) < len(started or runs) / 2:
        return []
    # If pods that were running already make it as often, it has nothing to do with the start.
    if started and sum(not run.started for run in times) > max(1, (len(runs) - len(started)) / 2):
        return []
    firsts = [each[0] for each in ages]
    usual = median(firsts)
    if not started and usual > min(OPENING, median(run.end - run.start for run in runs) / 10):
        return []
    near = sum(abs(age - usual) < max(OPENING, usual / 5) for each in ages for age in each)
    if near < 0.7 * sum(map(len, ages)):
        return []
    return [delay_of(firsts, 2)] * min(median_low(map(len, ages)), MOST_REPEATS)


def _at_random(runs: Sequence[AgentRun], times: dict[AgentRun, list[float]]) -> list[Json]:
    """Something that we cannot see causes it, so it keeps only its average rate."""
    count, callers = sum(map(len, times.values())), len({run.caller for run in times})
    # One busy pod among idle ones is a leader, whose work does not grow with the cluster.
    if callers < 2 or callers < min(count, len({run.caller for run in runs})) / 3:
        return []
    every = sum(run.end - run.start for run in runs) / count
    return [Period(every, 1.0).settings() | {"delay": f"0s..{duration(every)}"}]

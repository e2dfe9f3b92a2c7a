"""Learns an agent's informers from the watches of its runs."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from statistics import median, median_high

from hollownode.kube.objects import Json
from hollownode.learn.agents.runs import OPENING, AgentRun
from hollownode.learn.agents.sample import LoggedCall, RequestShape
from hollownode.learn.agents.timing import duration

LONGEST_WATCH = 600
"""client-go renews a watch after five to ten minutes, so a shorter log may not show it."""


def learn_watches(runs: Sequence[AgentRun], skipped: dict[str, str]) -> Iterator[tuple[RequestShape, Json]]:
    by_shape: dict[RequestShape, dict[AgentRun, list[LoggedCall]]] = defaultdict(lambda: defaultdict(list))
    for run in runs:
        for watch in run.watches:
            by_shape[watch.shape][run].append(watch)
    expected = sum(1 if run.started else min(1, (run.end - run.start) / LONGEST_WATCH) for run in runs)
    for shape, by_run in sorted(by_shape.items()):
        if any(watch.pod for watches in by_run.values() for watch in watches):
            skipped[str(shape)] = "a watch for each pod"
        elif len(by_run) < expected / 3:
            skipped[str(shape)] = "few of its pods do it"
        else:
            settings = _listing(by_run) | _timeout(by_run) | _lifetime(by_run)
            yield from [(shape, settings)] * median_high(map(_at_once, by_run.values()))


def _listing(by_run: dict[AgentRun, list[LoggedCall]]) -> Json:
    watches = [watch for each in by_run.values() for watch in each]
    lists = [run.lists[watch] for run, each in by_run.items() for watch in each if watch in run.lists]
    if sum(watch.streaming for watch in watches) > len(lists):
        return {"streaming": True}
    if first_lists := Counter(call.shape for call in lists if not call.resumed):
        shape = first_lists.most_common(1)[0][0]
        return ({} if shape.cached else {"cached": False}) | (
            {} if shape.page_size == 500 else {"pageSize": shape.page_size}
        )
    if any(run.started for run in by_run) or not all(watch.resumed for watch in watches):
        return {} if lists else {"list": False}
    return {}


def _timeout(by_run: dict[AgentRun, list[LoggedCall]]) -> Json:
    timeouts = [watch.timeout for watches in by_run.values() for watch in watches]
    if not median_high(timeouts):
        return {"timeout": "forever"}
    low, high = min(filter(None, timeouts)), max(timeouts)
    if low == high and len(timeouts) > 1:
        return {"timeout": duration(low)}
    return {} if low >= 300 and high <= 600 else {"timeout": f"{duration(low)}..{duration(high)}"}


def _lifetime(by_run: dict[AgentRun, list[LoggedCall]]) -> Json:
    """Some watches are only there to wait for something at the start."""
    started = [(run, watches) for run, watches in by_run.items() if run.started]
    ages = [
        max(watch.ended or 0 for watch in watches) - run.start
        for run, watches in started
        if all(watch.ended and watch.ended < run.end - OPENING for watch in watches)
    ]
    return {"for": duration(median(ages))} if len(ages) > len(started) / 2 else {}


def _at_once(watches: list[LoggedCall]) -> int:
    """Two informers may watch the same thing. A watch and its renewal overlap for a moment at most."""
    ends: list[float] = []
    most = 1
    for watch in watches:
        heapq.heappush(ends, watch.ended or watch.time + (watch.timeout or LONGEST_WATCH))
        while ends and ends[0] < watch.time + 1:
            heapq.heappop(ends)
        most = max(most, len(ends))
    return min(most, 20)

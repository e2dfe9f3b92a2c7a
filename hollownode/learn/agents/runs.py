"""Cuts a pod's requests into the runs of its container, and tells informers' lists from other lists."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from hollownode.learn.agents.sample import CallingPod, LoggedCall

OPENING = 10.0
"""How many seconds a program takes to make its first requests."""


@dataclass(eq=False)
class AgentRun:
    caller: CallingPod
    start: float = 0
    end: float = 0
    started: bool = False
    """Whether its start is in the log."""
    requests: list[LoggedCall] = field(default_factory=list)
    watches: list[LoggedCall] = field(default_factory=list)
    lists: dict[LoggedCall, LoggedCall] = field(default_factory=dict)
    """The list that came before a watch."""


def runs_of(caller: CallingPod, log_start: float) -> list[AgentRun]:
    lists = _informer_lists(caller.calls)
    watches = [call for call in caller.calls if call.shape.verb == "watch"]
    fresh = [watch for watch in watches if _is_fresh(watch, lists.get(watch))]
    cuts = _restarts(watches, fresh, lists)
    runs, listed = [AgentRun(caller) for _ in range(len(cuts) + 1)], set(lists.values())
    for call in caller.calls:
        run = runs[bisect_right(cuts, call.time)]
        run.start, run.end = run.start or call.time, max(run.end, call.ended or call.time)
        if call.shape.verb == "watch":
            run.watches.append(call)
            run.lists |= {call: lists[call]} if call in lists else {}
        elif call not in listed:
            run.requests.append(call)
    runs = [run for run in runs if run.start]
    for run in runs:
        run.started = run is not runs[0] or _starts_in_log(run, set(fresh), log_start)
        run.start = max(run.start, log_start)
    if runs:
        last = runs[-1]
        still_watching = any(watch.ended is None for watch in last.watches)
        # Without a watch, only a longer silence than usual suggests that the pod is gone.
        quiet = last.end - last.start < OPENING / 2 or caller.log_end - last.end < 2 * _longest_wait(last)
        if still_watching or (quiet and not last.watches):
            last.end = max(last.start, caller.log_end)
    return runs


def _informer_lists(calls: Sequence[LoggedCall]) -> dict[LoggedCall, LoggedCall]:
    waiting: dict[tuple[str, ...], list[LoggedCall]] = defaultdict(list)
    ends: dict[tuple[str, ...], list[float]] = defaultdict(list)
    lists = {}
    for call in calls:
        key = call.shape.selection
        if call.shape.verb == "list":
            waiting[key] = [*waiting[key][-4:], call]
        elif call.shape.verb == "watch":
            if waiting[key] and not call.streaming:
                last = max(waiting[key], key=lambda each: (call.time - each.time < 5 and each.shape.cached, each.time))
                # A watch that takes over from one that was open during the list is a renewal, and needed no list.
                renews = any(last.time < end <= call.time + 0.1 for end in ends[key])
                patience = 60 if last.shape.page_size and not last.shape.cached else 5  # for its other pages
                if not renews and call.time - (last.ended or last.time) < patience:
                    lists[call] = last
                    waiting[key].remove(last)
            ends[key] = [*ends[key][-4:], call.ended or 0]
    return lists


def _is_fresh(watch: LoggedCall, its_list: LoggedCall | None) -> bool:
    """An informer that has fallen behind lists from the resourceVersion that it had, and a new one has none."""
    return not its_list.resumed if its_list else watch.streaming and not watch.resumed


def _restarts(watches: list[LoggedCall], fresh: list[LoggedCall], lists: dict[LoggedCall, LoggedCall]) -> list[float]:
    """The times at which every watch had ended, and informers then began afresh."""
    cuts, new, open_until = [], set(fresh), None
    for watch in watches:
        began = lists.get(watch, watch).time
        if watch in new and open_until is not None and open_until <= began:
            cuts.append(max(open_until, began - OPENING))
        # The end of a watch is not logged if its apiserver is killed.
        open_until = max(open_until or 0, watch.ended or watch.time + (watch.timeout or 3600))
    return sorted(cuts)


def _starts_in_log(run: AgentRun, fresh: set[LoggedCall], log_start: float) -> bool:
    if run.watches and (run.watches[0] in fresh or run.watches[0].resumed):
        return run.watches[0] in fresh and run.start >= log_start - 1
    return run.caller.is_new or run.start - log_start > 1 + 1.5 * _longest_wait(run)


def _longest_wait(run: AgentRun) -> float:
    return max((later.time - earlier.time for earlier, later in pairwise(run.requests)), default=0)

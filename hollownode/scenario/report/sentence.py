"""The verdict in one sentence: what held, what broke first, at which size and in which step."""

import math
from collections.abc import Iterator
from itertools import groupby

from hollownode.measure.wording import as_sentence, clock, counted, listed
from hollownode.scenario.report import courses, phrases
from hollownode.scenario.result import Finding, FindingOutcome, PlayResult, SizeResult

_OURS = ", but hollownode or this machine may be the cause"
_NAMED = 2  # how many objectives one clause names


def first_broken(result: PlayResult) -> SizeResult | None:
    return next((size for size in phrases.in_order(result) if _is_broken(size)), None)


def focus(result: PlayResult) -> SizeResult:
    """The size to show first: the one that broke first, or else the largest that was measured."""
    sizes = phrases.in_order(result)
    return first_broken(result) or next((size for size in reversed(sizes) if size.measurement), sizes[-1])


def outcome(result: PlayResult) -> FindingOutcome:
    if first_broken(result):
        return FindingOutcome.MISSED
    return (
        FindingOutcome.HELD if all(map(_all_held, result.sizes)) and not result.unplayed else FindingOutcome.UNMEASURED
    )


def broke_at(size: SizeResult) -> float | None:
    """When the first objective was missed, or a step failed."""
    moments = [finding.missed_at for finding in _with(size, FindingOutcome.MISSED) if finding.missed_at is not None]
    return min([*moments, *(step.end for step in size.steps[-1:] if size.failure)], default=None)


def broken_step(size: SizeResult) -> int | None:
    if not size.steps or (at := broke_at(size)) is None:
        return None
    return len(size.steps) if size.failure and at == size.steps[-1].end else size.step_at(at) or 1


def sentence(result: PlayResult) -> str:
    return as_sentence("; ".join(_clauses(result)))


def remarks(result: PlayResult) -> list[str]:
    """What must be read along with the sentence: why a step failed, and why the break may not be the cluster's."""
    size = first_broken(result)
    return [as_sentence(text) for text in (size.failure, *size.bottlenecks) if text] if size else []


def _clauses(result: PlayResult) -> Iterator[str]:
    broken, past_the_break = first_broken(result), False
    for held, group in groupby(phrases.in_order(result), key=_all_held):
        sizes = list(group)
        if held:
            every = _every(sizes[0]) if len({len(size.objectives) for size in sizes}) == 1 else "every objective"
            yield f"{every} held at {listed([phrases.size_name(result, size) for size in sizes])}{_doubt(*sizes)}"
            continue
        for size in sizes:
            if size is broken:
                past_the_break = True
                yield f"at {phrases.size_name(result, size)}, {_break(size)}{_OURS * bool(size.bottlenecks)}"
            elif not past_the_break:
                yield _unfinished(result, size)
            elif size.interrupted:
                yield f"Ctrl-C stopped {phrases.size_name(result, size)}"
    if result.unplayed:
        yield f"{listed([phrases.times(each) for each in result.unplayed])} {_was(len(result.unplayed))} not played"


def _break(size: SizeResult) -> str:
    if size.failure and not size.steps:
        return "the fleets did not start"
    missed, at, held = _with(size, FindingOutcome.MISSED), broke_at(size), _held(size)
    first = [finding for finding in missed if finding.missed_at == at]
    failed = f"{phrases.step_name(size, len(size.steps))} failed" if size.failure else ""
    if not first:
        also = f", and {_with_values(missed)} broke too" if missed else ""
        return f"{held and f'{held} until '}{failed}{also}"
    # A miss with no time may have come earlier still.
    is_first = len(missed) + bool(failed) > len(first) and all(each.missed_at is not None for each in missed)
    ending = failed or "Ctrl-C" * size.interrupted
    what = f"{_with_values(first)} broke{' first' * is_first}{_when(size, at)}"
    worst = courses.worst_step(size, first[0].objective) if len(first) == 1 and at is not None else None
    if worst and worst != broken_step(size):
        what += f" and was worst in {phrases.step_name(size, worst)}"
    return f"{held and f'{held}, and '}{what}{ending and f', before {ending}'}"


def _with_values(findings: list[Finding]) -> str:
    worst = sorted(findings, key=lambda each: -(each.value or 0) / each.limit if each.limit else -math.inf)
    names = [phrases.with_limit(each) for each in worst[:_NAMED]]
    return listed(names + [counted(len(worst) - _NAMED, "other")] * (len(worst) > _NAMED))


def _when(size: SizeResult, at: float | None) -> str:
    if at is None:
        return " over the run as a whole" if size.steps else ""
    if not (number := broken_step(size)):
        return f" at {clock(at)}"
    step = size.steps[number - 1]
    # A step such as a sleep does not say what was going on, but a fault from an earlier step does.
    faults = [fault for fault in size.faults if fault.start < min(at, step.start) and at <= fault.end]
    during = f", during {phrases.cut(faults[-1].name)}" if faults else ""
    return f" in {phrases.step_name(size, number)}{during}"


def _unfinished(result: PlayResult, size: SizeResult) -> str:
    """Of a size at which nothing broke, but not everything was seen to hold."""
    name, unmeasured = phrases.size_name(result, size), _with(size, FindingOutcome.UNMEASURED)
    if size.interrupted and result.played and not size.steps:
        return f"Ctrl-C stopped the run at {name} before its first step"
    step = f" in {phrases.step_name(size, len(size.steps))}" if size.steps else ""
    until = f" until Ctrl-C{step}" * size.interrupted
    if not (held := _held(size)):
        return f"at {name}, no objective was measured{until}"
    names = listed([each.title for each in unmeasured]) if len(unmeasured) <= _NAMED else str(len(unmeasured))
    rest = f", and {names} {_was(len(unmeasured))} not measured" if unmeasured else ""
    return f"at {name}, {held}{until}{rest}{_doubt(size)}"


def _held(size: SizeResult) -> str:
    if not (count := len(_with(size, FindingOutcome.HELD))):
        return ""
    return f"{_every(size) if count == len(size.objectives) else f'{count} of {len(size.objectives)} objectives'} held"


def _doubt(*sizes: SizeResult) -> str:
    """A fleet that falls behind sends less than real nodes would, so it can also make an objective hold."""
    if any(size.bottlenecks for size in sizes):
        return ", but hollownode or this machine may have limited the load"
    partial = any(size.measurement and not size.measurement.complete for size in sizes)
    return ", but the apiserver's counters miss part of the run" if partial else ""


def _every(size: SizeResult) -> str:
    count = len(size.objectives)
    if count == 1:
        return f"the objective for {size.objectives[0].title}"
    return "both objectives" if count == 2 else f"all {count} objectives"


def _with(size: SizeResult, wanted: FindingOutcome) -> list[Finding]:
    return [finding for finding in size.objectives if finding.outcome is wanted]


def _is_broken(size: SizeResult) -> bool:
    return bool(size.failure or _with(size, FindingOutcome.MISSED))


def _all_held(size: SizeResult) -> bool:
    return size.passed and bool(size.objectives)


def _was(count: int) -> str:
    return "was" if count == 1 else "were"

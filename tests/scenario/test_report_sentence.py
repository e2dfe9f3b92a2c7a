import pytest

from hollownode.scenario.report.sentence import focus, outcome, remarks, sentence
from hollownode.scenario.result import Finding, FindingOutcome, SizeResult, Span
from tests.scenario.results import measurement, result

STEPS = [Span(name="apply", start=0, end=10), Span(name="sleep", start=10, end=60)]


def finding(title, outcome, value=None, **fields):
    return Finding(objective=title, title=title, unit="s", limit=5, value=value, outcome=outcome, **fields)


def held(title):
    return finding(title, FindingOutcome.HELD, 1)


def missed(title, at, value=9, **fields):
    return finding(title, FindingOutcome.MISSED, value, missed_at=at, **fields)


def unmeasured(title):
    return finding(title, FindingOutcome.UNMEASURED)


def size(times, *objectives, steps=STEPS, **fields):
    return SizeResult(times=times, nodes=int(10 * times), objectives=objectives, steps=steps, **fields)


FINE = held("X"), held("Y"), held("Z")
CASES = {
    "all held": (
        result(size(0.5, *FINE), size(3, *FINE)),
        "All 3 objectives held at 0.5x (5 nodes) and 3x (30 nodes).",
    ),
    "one size, one objective": (result(size(1, held("X"))), "The objective for X held at 10 nodes."),
    "the smallest size, then the earliest miss": (
        result(size(5, missed("Z", 1)), size(1, *FINE), size(3, missed("X", 30), missed("Y", 10), held("Z"))),
        "All 3 objectives held at 1x (10 nodes); at 3x (30 nodes), 1 of 3 objectives held, and Y (9 s, limit 5 s) "
        "broke first in step 1 (apply).",
    ),
    "a larger size held": (
        result(size(1, missed("X", 20, at_least=True)), size(2, held("X"))),
        "At 1x (10 nodes), X (≥ 9 s, limit 5 s) broke in step 2 (sleep); the objective for X held at 2x (20 nodes).",
    ),
    "two at once": (
        result(size(1, missed("X", 20), missed("Y", 20, 50))),
        "At 10 nodes, Y (50 s, limit 5 s) and X (9 s, limit 5 s) broke in step 2 (sleep).",
    ),
    "a miss with no time may have been the first": (
        result(size(1, missed("X", None), missed("Y", 20))),
        "At 10 nodes, Y (9 s, limit 5 s) broke in step 2 (sleep).",
    ),
    "only a miss with no time": (
        result(size(1, missed("X", None, 5.001))),
        "At 10 nodes, X (> 5 s, limit 5 s) broke over the run as a whole.",
    ),
    "during a fault": (
        result(size(1, missed("X", 20), faults=[Span(name="fault reboot", start=9, end=40)])),
        "At 10 nodes, X (9 s, limit 5 s) broke in step 2 (sleep), during fault reboot.",
    ),
    "our own bottleneck": (
        result(size(1, missed("X", 20), bottlenecks=["The machine was full."])),
        "At 10 nodes, X (9 s, limit 5 s) broke in step 2 (sleep), but hollownode or this machine may be the cause.",
    ),
    "held under too little load": (
        result(size(1, held("X"), bottlenecks=["The machine was full."])),
        "The objective for X held at 10 nodes, but hollownode or this machine may have limited the load.",
    ),
    "not measured": (
        result(size(1, held("X"), unmeasured("Y"))),
        "At 10 nodes, 1 of 2 objectives held, and Y was not measured.",
    ),
    "nothing measured": (result(size(1, unmeasured("X"))), "At 10 nodes, no objective was measured."),
    "no objectives": (result(size(1)), "At 10 nodes, no objective was measured."),
    "a failed step": (
        result(size(1, *FINE, failure="timed out")),
        "At 10 nodes, all 3 objectives held until step 2 (sleep) failed.",
    ),
    "a miss and then a failed step": (
        result(size(1, missed("X", 5), held("Y"), failure="timed out")),
        "At 10 nodes, 1 of 2 objectives held, and X (9 s, limit 5 s) broke first in step 1 (apply), "
        "before step 2 (sleep) failed.",
    ),
    "a failed step and then a miss": (
        result(size(1, missed("X", 61), failure="timed out")),
        "At 10 nodes, step 2 (sleep) failed, and X (9 s, limit 5 s) broke too.",
    ),
    "no fleets": (
        result(size(1, *FINE), size(3, unmeasured("X"), steps=[], failure="no memory")),
        "All 3 objectives held at 1x (10 nodes); at 3x (30 nodes), the fleets did not start.",
    ),
    "Ctrl-C": (
        result(size(1, *FINE, interrupted=True), unplayed=[2, 3]),
        "At 1x (10 nodes), all 3 objectives held until Ctrl-C in step 2 (sleep); 2x and 3x were not played.",
    ),
    "Ctrl-C after a break": (
        result(size(1, missed("X", 20)), size(3, held("X"), interrupted=True)),
        "At 1x (10 nodes), X (9 s, limit 5 s) broke in step 2 (sleep); Ctrl-C stopped 3x (30 nodes).",
    ),
    "Ctrl-C before a step": (
        result(size(1, unmeasured("X"), steps=[], interrupted=True)),
        "Ctrl-C stopped the run at 10 nodes before its first step.",
    ),
    "Ctrl-C between sizes": (
        result(size(1, *FINE), unplayed=[3]),
        "All 3 objectives held at 1x (10 nodes); 3x was not played.",
    ),
    "a measurement": (
        result(size(1, missed("X", 65), steps=[]), played=False),
        "At 10 nodes, X (9 s, limit 5 s) broke at 1:05.",
    ),
    "a measurement with holes": (
        result(size(1, *FINE, measurement=measurement(1, 10).model_copy(update={"complete": False})), played=False),
        "All 3 objectives held at 10 nodes, but the apiserver's counters miss part of the run.",
    ),
}


@pytest.mark.parametrize(("played", "expected"), CASES.values(), ids=CASES)
def test_the_sentence(played, expected):
    assert sentence(played).replace("\N{MULTIPLICATION SIGN}", "x") == expected


@pytest.mark.parametrize("played", [played for played, _ in CASES.values()], ids=CASES)
def test_only_a_result_that_passed_is_green(played):
    assert (outcome(played) is FindingOutcome.HELD) == (played.passed and bool(played.sizes[0].objectives))


def test_a_value_that_came_later_than_the_break_is_not_put_down_to_that_step():
    late = size(3, missed("podStartup.p99", 5), measurement=measurement(3, 60))
    assert sentence(result(late)).endswith("broke in step 1 (apply) and was worst in step 2 (sleep).")


def test_the_size_that_broke_is_shown_with_its_causes():
    broken = size(2, *FINE, failure="timed out", bottlenecks=["hollownode fell behind."])
    played = result(size(1, *FINE, bottlenecks=["Elsewhere."]), broken, size(3, missed("X", 1)))
    assert (focus(played), remarks(played)) == (broken, ["Timed out.", "hollownode fell behind."])

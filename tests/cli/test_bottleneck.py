import pytest

from hollownode.fleet.processes.warnings import bottleneck


@pytest.mark.parametrize(
    ("busy", "loop_lag", "starting", "words"),
    [
        (0.95, 0.1, False, "is the bottleneck: it uses 95%"),
        (0.95, 1.5, True, "is the bottleneck: it uses 95%"),
        (0.33, 1.3, False, "held up for 1.3 s"),
        (0.33, 1.3, True, "held up for 1.3 s"),
    ],
)
def test_a_busy_process_is_told_from_one_that_was_held_up(busy, loop_lag, starting, words):
    assert words in bottleneck(busy, loop_lag, starting)


@pytest.mark.parametrize(("busy", "loop_lag", "starting"), [(0.95, 0.1, True), (0.5, 0.9, False)])
def test_a_process_that_keeps_up_says_nothing(busy, loop_lag, starting):
    assert bottleneck(busy, loop_lag, starting) is None

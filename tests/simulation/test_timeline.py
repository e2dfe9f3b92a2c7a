import math

import pytest

from hollownode.simulation.timeline import StepRunner, Timeline, next_tick


def test_timers_run_in_order_each_at_its_own_moment_however_late_the_clock_moves():
    timeline, seen = Timeline(0), []
    for name, moment in [("c", 3), ("a", 1), ("b", 1), ("late", 11), ("never", math.inf), ("past", -5)]:
        timeline.at(moment, lambda name=name: seen.append((name, timeline.now)))
    timeline.at(2, lambda: seen.append("cancelled")).cancel()
    timeline.advance(10)
    assert seen == [("past", 0), ("a", 1), ("b", 1), ("c", 3)]
    assert (timeline.now, timeline.next_moment) == (10, 11)


def test_time_stands_still_when_the_clock_is_set_back():
    timeline = Timeline(10)
    timeline.advance(5)
    assert timeline.now == 10


def test_cancelled_timers_do_not_pile_up():
    timeline = Timeline(0)
    timeline.at(1, print)
    for moment in range(2, 10_000):
        timeline.at(moment, print).cancel()
    assert len(timeline._queue) < 100
    assert timeline.next_moment == 1


def test_a_process_waits_is_woken_and_is_not_done_while_it_runs():
    timeline, seen = Timeline(0), []

    def steps():
        for moment in (2, math.inf):
            yield moment
            seen.append((timeline.now, process.done))

    process = StepRunner(timeline, steps())
    timeline.advance(100)
    process.wake()
    timeline.advance(200)
    assert seen == [(2, False), (100, False)]
    assert process.done


def test_a_process_that_raises_is_done_and_the_rest_goes_on():
    timeline, seen = Timeline(0), []
    process = StepRunner(timeline, (1 / divisor for divisor in (1, 0)))
    timeline.at(2, lambda: seen.append("next"))
    with pytest.raises(ZeroDivisionError):
        timeline.advance(5)
    timeline.advance(5)
    assert process.done
    assert seen == ["next"]


def test_a_cancelled_process_takes_no_further_step():
    timeline, moments = Timeline(0), iter([1, 2, 3])
    process = StepRunner(timeline, moments)
    timeline.advance(1)
    process.cancel()
    timeline.advance(10)
    assert list(moments) == [3]


@pytest.mark.parametrize(("after", "tick"), [(0, 0.5), (0.5, 2.5), (2.4, 2.5), (-4, -3.5), (math.inf, math.inf)])
def test_next_tick(after, tick):
    assert next_tick(after, 0.5, 2) == tick


def test_a_tick_is_followed_by_the_next_despite_rounding_at_todays_times():
    origin = moment = 1_800_000_000.123456
    for count in range(1, 1000):
        moment = next_tick(moment, origin, 0.3)
        assert moment == pytest.approx(origin + 0.3 * count, abs=0.001)

import asyncio

import pytest

from hollownode.tasks import Flag, Tasks, all_of, task_that_raised, wait


async def test_a_crash_names_the_task_or_timer_and_ends_no_other():
    async def crash():
        raise KeyError

    crashes = []
    async with Tasks("node a", crashes.append) as tasks:
        other = tasks.start("status loop", asyncio.sleep(60))
        tasks.start("Lease loop", crash())
        tasks.call_later("pod loop", 0, lambda: 1 / 0)
        while len(crashes) < 2:
            await asyncio.sleep(0)
        assert (other.get_name(), other.done()) == ("the status loop of node a", False)
    assert {type(error): task_that_raised(error) for error in crashes} == {
        KeyError: "the Lease loop of node a",
        ZeroDivisionError: "the pod loop of node a",
    }
    assert (other.cancelled(), task_that_raised(KeyError())) == (True, None)


async def test_when_one_of_several_fails_no_other_is_left_running():
    async def crash():
        raise KeyError

    with pytest.raises(KeyError):
        await all_of({"slow": asyncio.sleep(60), "broken": crash()})
    await asyncio.sleep(0)
    assert asyncio.all_tasks() == {asyncio.current_task()}


async def test_a_flag_wakes_all_who_still_wait_and_stays_set_until_cleared():
    flag = Flag()
    gone, *waiting = [asyncio.create_task(flag.wait()) for _ in range(3)]
    await asyncio.sleep(0)
    gone.cancel()
    flag.set()
    assert await asyncio.gather(*waiting, wait(flag, 1)) == [True] * 3
    flag.clear()
    assert (await wait(flag, 0), flag._waiters) == (False, ())

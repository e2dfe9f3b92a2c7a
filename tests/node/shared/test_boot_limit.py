import asyncio

import pytest

from hollownode.node.shared.boot_limit import FEWEST, LIGHT_SECONDS, MOST, BootLimit

pytestmark = pytest.mark.looptime


async def most_at_once(capacity, seconds=1, *, light=False, failing=False):
    """A boot takes these seconds, and longer once more than `capacity` are under way."""
    limit, booting, most = BootLimit(light=light), 0, 0

    async def boot():
        nonlocal booting, most
        async with limit.slot(lambda: True):
            booting += 1
            most = max(most, booting)
            await asyncio.sleep(seconds * max(1, booting / capacity))
            booting -= 1
            if failing:
                raise KeyError

    async with limit.slot(lambda: False):
        pass  # cut short, so it is no measure for the others
    await asyncio.gather(*(boot() for _ in range(2000)), return_exceptions=True)
    return most


@pytest.mark.parametrize(("capacity", "least", "most"), [(2, FEWEST, 2 * FEWEST), (50, 50, 150), (1000, MOST, MOST)])
async def test_it_fills_the_control_plane_and_does_not_flood_it(capacity, least, most):
    assert least <= await most_at_once(capacity) <= most


@pytest.mark.parametrize("capacity", [8, 16, 25])
async def test_light_nodes_may_slow_each_other_to_a_set_time(capacity):
    slowest = await most_at_once(capacity, 0.5, light=True) / capacity * 0.5
    assert slowest == pytest.approx(LIGHT_SECONDS, rel=0.25)


async def test_a_boot_that_fails_frees_its_slot_and_proves_nothing():
    assert await most_at_once(1000, failing=True) == FEWEST

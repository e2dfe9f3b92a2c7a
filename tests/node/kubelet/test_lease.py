"""When the Lease is renewed, and what follows a failure."""

import asyncio
import time

import pytest

from hollownode.node.kubelet.lease import Lease
from hollownode.node.refusals import Refusals
from tests.virtual import DOWN, after, encoded, gaps, on_virtual_time, silence

pytestmark = on_virtual_time
STORED = encoded("Lease")


def usual(request):
    return request.body or (STORED if "/leases/" in request.path else encoded("Node"))


@pytest.fixture
def start(wired_client, wire, tasks):
    wire.usual = usual

    def start(duration=40):
        lease = Lease(wired_client, "a", duration, Refusals("a", lambda: None))
        tasks.start("Lease loop", lease.run())
        return lease

    return start


@pytest.fixture
async def renewing(start, wire):
    """Starts the loop, and forgets the requests of its first round."""

    async def begin():
        lease = start()
        await asyncio.sleep(1)
        wire.sent.clear()
        return lease

    return begin


async def test_a_missing_lease_is_created_after_reading_its_owner(start, wire):
    wire.script = [404]
    start()
    await asyncio.sleep(11)
    asked = [(one.verb, "leases" if "/leases" in one.path else "nodes") for one in wire.sent]
    assert asked == [("GET", "leases"), ("GET", "nodes"), ("POST", "leases"), ("PUT", "leases")]
    assert wire.times()[:3] == [0, 0, 0]


async def test_no_lease_is_created_for_a_node_that_is_gone(start, wire):
    wire.usual = 404
    start()
    await asyncio.sleep(35)
    assert wire.verbs() == ["GET"] * 8


@pytest.mark.parametrize("duration", [40, 8])
async def test_it_is_renewed_each_quarter_of_its_duration_plus_jitter_and_never_read_again(start, wire, duration):
    start(duration)
    await asyncio.sleep(100 * duration)
    periods = [gap / (duration / 4) for gap in gaps(wire.times("PUT"))]
    assert (1 <= min(periods) < 1.005, 1.035 < max(periods) <= 1.04, set(wire.times("GET"))) == (True, True, {0})


async def test_the_period_counts_from_the_answer(renewing, wire):
    await renewing()
    wire.script = [after(3, STORED)]
    await asyncio.sleep(25)
    assert 13 <= wire.times("PUT")[1] - wire.times("PUT")[0] <= 13.4


async def test_a_conflict_is_settled_at_once_by_reading_it_again(renewing, wire):
    await renewing()
    wire.script = [409]
    await asyncio.sleep(12)
    assert wire.verbs() == ["PUT", "GET", "GET", "PUT"]  # the Lease that was read has no owner, so the Node is read too
    assert len(set(wire.times())) == 1


async def test_after_five_failures_it_is_read_with_back_off_and_then_renewed(renewing, wire):
    await renewing()
    wire.script = [DOWN] * 13
    await asyncio.sleep(40)
    assert wire.verbs() == ["PUT"] * 5 + ["GET"] * 10 + ["PUT"]
    assert gaps(wire.times()) == [0] * 5 + [0.2, 0.4, 0.8, 1.6, 3.2, 6.4, 7, 7, 0, 0]


async def test_a_silent_connection_costs_ten_seconds_a_try_and_is_closed_after_the_second(renewing, wire):
    await renewing()
    wire.script = [silence] * 2
    await asyncio.sleep(25)
    assert wire.closed_idle == 0
    await asyncio.sleep(10)
    assert (gaps(wire.times("PUT")), wire.closed_idle) == ([10, 10], 1)


async def test_it_knows_when_it_ran_out(renewing, wire):
    began = time.monotonic()
    lease = await renewing()
    wire.usual = DOWN
    await asyncio.sleep(60)
    assert lease.expires_at == began + 40
    wire.usual = usual
    await asyncio.sleep(8)
    assert (lease.lapsed_at, lease.expires_at > time.monotonic()) == (began + 40, True)

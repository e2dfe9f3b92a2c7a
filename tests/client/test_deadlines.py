import asyncio

import pytest

from hollownode.client.errors import TransportError
from hollownode.client.limits import Pacer
from tests.virtual import after, now, on_virtual_time, silence

pytestmark = on_virtual_time


async def test_requests_that_share_a_timer_each_time_out_at_their_own_time(wired_client, wire):
    wired_client._pacer = Pacer()
    wire.script = [after(1, 200), silence, after(9, 200), silence, silence]

    async def outcome(start, timeout):
        await asyncio.sleep(start)
        try:
            await wired_client.request("PUT", "/a", timeout=timeout)
        except TransportError:
            return "timed out", now()
        return "answered", now()

    ends = await asyncio.gather(*map(outcome, (0, 2, 3, 4, 5), (10, 10, 10, 10, 3)))
    assert [what for what, _ in ends] == ["answered", "timed out", "answered", "timed out", "timed out"]
    assert [when for _, when in ends] == pytest.approx([1, 12, 12, 14, 8])
    assert wired_client.meter.timed_out == 3

import asyncio

from hollownode.client.transport.slow_reading import SlowReader
from tests.virtual import now, on_virtual_time

pytestmark = on_virtual_time


async def test_bytes_are_acknowledged_at_the_rate_and_a_pause_earns_no_credit():
    read = []
    reader = SlowReader(1000, read.append)
    reader.receive(10_000)
    await asyncio.sleep(4.1)
    assert sum(read) == 4000
    await asyncio.sleep(100)
    assert sum(read) == 10_000
    reader.receive(3000)
    began = now()
    await reader.finish()
    assert round(now() - began, 3) == 3

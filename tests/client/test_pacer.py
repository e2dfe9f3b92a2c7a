import asyncio
from itertools import pairwise
from types import SimpleNamespace

import pytest

from hollownode.client import limits
from hollownode.client.limits import NAP_SECONDS, REQUESTS_PER_TURN, Pacer


@pytest.fixture
def naps(monkeypatch):
    """Time stands still, and a nap is only noted."""
    taken = []
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 100.0, sleep=taken.append))
    return taken


async def test_heartbeats_of_an_idle_fleet_share_a_nap(naps):
    pacer = Pacer()
    await pacer.turn(is_watch=True)
    pacer.heartbeat()
    pacer.heartbeat()
    await asyncio.sleep(0)
    assert naps == [NAP_SECONDS]


@pytest.mark.parametrize("work", [lambda pacer: pacer.turn(is_watch=False), Pacer.turn_to_serve])
async def test_requests_and_scrapes_wait_for_no_nap(naps, work):
    pacer = Pacer()
    await work(pacer)
    pacer.heartbeat()
    await asyncio.sleep(0)
    assert naps == []


@pytest.mark.parametrize(
    ("work", "most"), [(lambda pacer: pacer.turn(is_watch=False), REQUESTS_PER_TURN), (Pacer.turn_to_serve, 1)]
)
async def test_a_burst_is_spread_over_turns_of_the_event_loop(work, most):
    pacer = Pacer()
    burst, done = [asyncio.create_task(work(pacer)) for _ in range(100)], [0]
    while done[-1] < len(burst):
        await asyncio.sleep(0)
        done.append(sum(task.done() for task in burst))
    assert max(after - before for before, after in pairwise(done)) == most


@pytest.mark.parametrize(("latency", "nap"), [(0.005, None), (0.05, 0.01), (3, NAP_SECONDS)])
async def test_a_flow_of_requests_is_batched_by_a_fifth_of_their_latency(naps, latency, nap):
    pacer = Pacer()
    await pacer.turn(is_watch=False)
    for _ in range(200):
        pacer.answered(latency)
    for _ in range(2):  # the first finds that the process has long been awake
        await pacer.turn(is_watch=False)
        await asyncio.sleep(0)
    assert naps == ([pytest.approx(nap, rel=0.01)] if nap else [])

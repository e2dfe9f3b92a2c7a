import asyncio
from functools import partial
from itertools import pairwise
from types import SimpleNamespace

from hollownode.node.shared import turns


async def test_a_burst_is_done_in_order_and_a_little_in_each_turn(monkeypatch):
    done = []
    monkeypatch.setattr(turns, "time", SimpleNamespace(monotonic=lambda: 0.01 * len(done)))
    spread = turns.Turns()
    for number in range(10):
        spread.take(partial(done.append, number))
    counts = [0, len(done)]
    while len(done) < 10:
        await asyncio.sleep(0)
        counts.append(len(done))
    assert (done, [after - before for before, after in pairwise(counts)]) == (list(range(10)), [3, 3, 3, 1])

"""What a running fleet loads, and when it collects garbage."""

import os
import re

import pytest

from hollownode.fleet.processes import memory
from tests.support import FleetProcess


def test_a_light_fleet_loads_no_library_that_it_does_not_use(sandbox):
    env = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    with FleetProcess(sandbox, "lean", "--traffic=light", env=env) as fleet:
        loaded = set(re.findall(r"(?m)^import time:.*\| +(\w+)$", fleet.log))
    assert "uvloop" in loaded
    assert loaded & {"aiohttp", "cryptography", "faker", "kubernetes", "prometheus_client", "rich"} == set()


@pytest.mark.parametrize(
    ("course", "collected_at"),
    [
        pytest.param([(size, 100 + 10 * size) for size in range(500)], [], id="a boot"),
        pytest.param([(100, 1000), (100, 1400), (50, 700), (100, 1100)], [], id="pods come and go"),
        pytest.param([(100, blocks) for blocks in range(1000, 2000, 100)], [1600], id="garbage"),
        pytest.param([(100 + at, 1000 + 100 * at) for at in range(9)], [1600], id="garbage in a creeping fleet"),
    ],
)
def test_a_full_collection_runs_only_for_growth_that_the_fleet_does_not_explain(monkeypatch, course, collected_at):
    collections, ran, heap = memory.FullCollections(), [], []
    monkeypatch.setattr(memory.sys, "getallocatedblocks", lambda: heap[-1])
    monkeypatch.setattr(memory.gc, "collect", lambda: ran.append(heap[-1]))
    for size, blocks in course:
        heap.append(blocks)
        collections.see(size)
    assert ran == collected_at

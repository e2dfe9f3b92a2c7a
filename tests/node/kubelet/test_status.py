"""When the Node's status is sent."""

import asyncio
import json
import time

import pytest

from hollownode.client import protobuf
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.images import ImageStore, pulled_image
from hollownode.node.events import Events
from hollownode.node.kubelet.status import NodeStatus
from hollownode.node.refusals import Refusals
from hollownode.profile.loading import load_profile
from hollownode.simulation.faults import PRESSURES, RUNTIME_DOWN
from tests.virtual import DOWN, gaps, now, on_virtual_time

pytestmark = on_virtual_time
MACHINE = Blueprint(load_profile("minimal"), "timed", 0).machine(0)
TICK = 10.4  # with all its jitter


@pytest.fixture
def images():
    return ImageStore()


@pytest.fixture
def start(wired_client, wire, tasks, images):
    """Gives the loop once it has made its first report. Each PATCH is answered with the Node that it wants."""

    async def start(polling=False):
        events = Events(wired_client, tasks, "kubelet", MACHINE.name)
        status = NodeStatus(wired_client, MACHINE, images, events, Refusals(MACHINE.name, lambda: None))

        def node(stored):
            metadata = {"name": MACHINE.name, "labels": MACHINE.labels, "resourceVersion": str(len(wire.sent))}
            wanted = status.wanted(stored, time.time())
            return protobuf.encode({"apiVersion": "v1", "kind": "Node", "metadata": metadata, "status": wanted})

        def usual(request):
            stored = status.stored
            return (
                node(stored.decode()["status"]) if request.verb == "PATCH" else protobuf.wrap("v1", "Node", stored.raw)
            )

        status.see(protobuf.unwrap(node({})))
        wire.usual = usual
        await status.sync()
        assert wire.verbs() == ["PATCH"]
        tasks.start("status loop", status.run(polling))
        return status

    return start


def change(status, condition):
    status.overrides[condition.type] = condition
    status.touch()


def patches(wire):
    return [json.loads(one.body).get("status") for one in wire.sent if one.verb == "PATCH"]


async def test_an_idle_node_reports_every_five_minutes_and_never_reads(start, wire):
    await start()
    await asyncio.sleep(3600)
    assert wire.verbs() == ["PATCH"] * 12
    assert all(300 <= gap <= 300 + TICK for gap in gaps(wire.times()))


async def test_a_kubelet_of_1_30_reads_its_node_for_every_update(start, wire):
    await start(polling=True)
    await asyncio.sleep(290)
    assert wire.verbs() == ["PATCH", *["GET"] * 28]
    assert wire.sent[1].query == {"resourceVersion": "0", "timeout": "10s"}


async def test_being_woken_for_nothing_sends_nothing(start, wire):
    status = await start()
    for _ in range(100):
        status.touch()
        await asyncio.sleep(2.5)
    assert wire.times() == [0]


async def test_changes_wait_for_the_next_tick_go_together_and_their_events_follow(start, wire):
    status = await start()
    for condition in (RUNTIME_DOWN, PRESSURES["disk-pressure"]):
        await asyncio.sleep(3)
        change(status, condition)
    await asyncio.sleep(30)
    assert wire.verbs()[1:] == ["PATCH", "POST", "POST"]
    assert 10 <= wire.sent[1].at <= TICK
    changed = {one["type"]: one["status"] for one in patches(wire)[1]["conditions"] if "status" in one}
    assert changed == {"Ready": "False", "DiskPressure": "True"}


async def test_the_report_after_a_change_is_spread_so_that_a_fleet_does_not_move_in_step(start, wire):
    status, spreads = await start(), []
    for number in range(30):
        status.volumes_in_use[f"volume-{number}"] += 1
        status.touch()
        before = len(wire.sent)
        await asyncio.sleep(800)
        spreads.append(gaps(wire.times()[before:])[0])
    assert (150 <= min(spreads) < 220, 380 < max(spreads) <= 450 + TICK) == (True, True)


async def test_a_failure_is_tried_five_times_on_a_fresh_node_and_again_at_the_next_tick(start, wire):
    status = await start()
    wire.script = [500, wire.usual, 500, DOWN, DOWN, DOWN]
    change(status, RUNTIME_DOWN)
    await asyncio.sleep(25)
    assert wire.verbs()[1:] == ["PATCH", "GET", "PATCH", "GET", "GET", "GET", "PATCH", "POST"]
    *at_once, next_tick, _ = gaps(wire.times()[1:])
    assert (set(at_once), 10 <= next_tick <= TICK, status.ready) == ({0}, True, False)


async def test_a_new_image_shows_only_after_the_kubelets_half_minute_cache(start, wire, images):
    status = await start()
    await asyncio.sleep(35)
    images.add(pulled_image("nginx:1"), time.time())
    status.check_images()
    await asyncio.sleep(100 - now())
    (_, reported), (_, patch) = wire.times(), patches(wire)
    assert (60 <= reported <= 60 + TICK, len(patch["images"])) == (True, 1)

"""When events are sent, and in what order."""

import asyncio

import pytest

from hollownode.client.client import decode
from hollownode.node.events import QUEUE_LENGTH, Events
from hollownode.simulation.events import Event
from tests.virtual import DOWN, after, gaps, now, on_virtual_time, silence

pytestmark = on_virtual_time


@pytest.fixture
def events(wired_client, tasks):
    return Events(wired_client, tasks, "kubelet", "a")


def tell(events, *reasons):
    for reason in reasons:
        events.about_node("Normal", reason, "a message")


def reasons(wire):
    return [decode(one.body)["reason"] for one in wire.sent]


async def test_they_go_in_order_and_one_at_a_time(events, wire):
    wire.usual = after(2, 201)
    tell(events, "A", "B", "C")
    await events.flush(60)
    assert (reasons(wire), wire.times(), now()) == (["A", "B", "C"], [0, 2, 4], 6)


async def test_a_repeat_is_patched_and_created_again_if_it_has_expired(events, wire):
    wire.script = [201, 200, 404]
    tell(events, "A", "A", "A")
    await events.flush(60)
    assert (wire.verbs(), decode(wire.sent[-1].body)["count"]) == (["POST", "PATCH", "PATCH", "POST"], 3)


async def test_in_an_outage_one_is_tried_twelve_times_while_the_next_waits(events, wire):
    wire.script = [DOWN] * 12
    tell(events, "A", "B")
    await events.flush(600)
    first, *later = gaps(wire.times())
    assert (reasons(wire), 0 < first < 10, later) == (["A"] * 12 + ["B"], True, [10] * 10 + [0])


@pytest.mark.parametrize("status", [403, 422, 500])
async def test_one_that_the_server_has_refused_is_dropped(events, wire, status):
    wire.script = [status]
    tell(events, "A", "B")
    await events.flush(600)
    assert (reasons(wire), now()) == (["A", "B"], 0)


async def test_a_full_queue_drops_the_newest(events, wire):
    for number in range(QUEUE_LENGTH + 5):
        events.record(Event({"name": f"pod-{number}", "uid": str(number)}, "Normal", str(number), "a message"))
    await events.flush(600)
    assert reasons(wire) == [str(number) for number in range(QUEUE_LENGTH)]


async def test_a_flush_gives_up_in_time_and_the_sending_goes_on(events, wire):
    wire.script = [silence]
    tell(events, "A")
    await events.flush(5)
    assert now() == 5
    await asyncio.sleep(100)
    assert reasons(wire) == ["A", "A"]

"""When a reflector lists and when it watches."""

import asyncio

import pytest

from hollownode.client.errors import TransportError
from hollownode.client.reflector import Reflector
from hollownode.kube.resources import NODES
from tests.virtual import DOWN, after, empty_list, encoded, gaps, on_virtual_time, silence, watch_event

pytestmark = on_virtual_time


async def until_its_timeout(request):
    await asyncio.sleep(int(request.query["timeoutSeconds"]))
    return 200


@pytest.fixture
def run_for(wired_client, wire, tasks):
    wire.usual = lambda request: until_its_timeout(request) if request.verb == "WATCH" else empty_list(7)

    async def run(seconds, store=None, **options):
        tasks.start("watch", Reflector(wired_client, NODES, store, **options).run())
        await asyncio.sleep(seconds)

    return run


def backs_off(delays):
    """From 0.8 s to 30 s, each with up to as much again in jitter."""
    least = [min(30, 0.8 * 2**number) for number in range(len(delays))]
    return all(low <= delay <= 2 * low for low, delay in zip(least, delays, strict=True))


async def test_it_lists_once_and_renews_its_watch_every_five_to_ten_minutes(run_for, wire):
    await run_for(6 * 3600)
    listed, *watches = wire.sent
    assert (listed.verb, listed.query) == ("GET", {"limit": "500", "resourceVersion": "0"})
    assert {(watch.verb, watch.query["resourceVersion"]) for watch in watches} == {("WATCH", "7")}
    lengths = gaps(wire.times("WATCH"))
    assert (watches[0].at, 300 <= min(lengths) < 350, 550 < max(lengths) < 600) == (0, True, True)


async def test_failed_lists_back_off(run_for, wire):
    wire.script = [DOWN] * 9
    await run_for(300)
    assert wire.verbs()[:11] == ["GET"] * 10 + ["WATCH"]
    assert backs_off(gaps(wire.times("GET")))


@pytest.mark.parametrize("failure", [DOWN, 429])
async def test_a_watch_that_cannot_begin_backs_off_and_causes_no_list(run_for, wire, failure):
    wire.script = [empty_list(7), *[failure] * 8]
    await run_for(250)
    assert wire.verbs() == ["GET", *["WATCH"] * 9]
    assert backs_off(gaps(wire.times("WATCH")))


async def test_the_back_off_is_forgotten_after_two_quiet_minutes(run_for, wire):
    wire.script = [empty_list(7), *[429] * 6, after(200, 200), 429]
    await run_for(400)
    *_, long_watch, last = gaps(wire.times("WATCH"))
    assert (long_watch, 0.8 <= last <= 1.6) == (200, True)


async def test_a_broken_watch_resumes_at_once_from_its_last_event(run_for, wire):
    def breaks(request):
        request.on_data(watch_event("ADDED", encoded("Node", version=8)))
        request.on_data(watch_event("BOOKMARK", encoded("Node", version=12)))
        return TransportError()

    wire.script = [empty_list(7), breaks]
    await run_for(10)
    assert [(one.at, one.verb, one.query["resourceVersion"]) for one in wire.sent[1:]] == [
        (0, "WATCH", "7"),
        (0, "WATCH", "12"),
    ]


@pytest.mark.parametrize("ending", [after(0.5, 200), 410, 500], ids=["too short", "too old", "failed"])
async def test_what_leads_to_a_new_list_after_a_pause(run_for, wire, ending):
    wire.script = [empty_list(7), ending]
    await run_for(10)
    assert wire.verbs() == ["GET", "WATCH", "GET", "WATCH"]
    assert (0.8 <= wire.sent[2].at <= 2.1, wire.sent[2].query) == (True, {"resourceVersion": "7"})


async def test_a_list_at_a_version_that_has_gone_is_followed_at_once_by_one_at_the_newest(run_for, wire):
    wire.script = [empty_list(7), 410, 410]
    await run_for(10)
    old, newest = wire.sent[2:4]
    assert (newest.at, newest.verb, newest.query) == (old.at, "GET", {"limit": "500"})


async def test_a_watch_that_the_server_never_ends_is_given_up_half_a_minute_late(run_for, wire):
    wire.script = [empty_list(7), silence]
    await run_for(640)
    first, second, *_ = wire.sent[1:]
    assert (second.verb, second.at) == ("WATCH", int(first.query["timeoutSeconds"]) + 30)


def streams(*events, ending=200, seconds=5):
    async def outcome(request):
        for change, name, version in events:
            closing = {"k8s.io/initial-events-end": "true"} if change == "END" else {}
            request.on_data(watch_event("BOOKMARK" if closing else change, encoded("Node", name, version, closing)))
        return await asyncio.sleep(seconds, ending)

    return outcome


def steps(wire):
    """Each request's kind, and the version that it asks for."""
    return [
        ("STREAM" if "sendInitialEvents" in one.query else one.verb, one.query.get("resourceVersion"))
        for one in wire.sent
    ]


class Calls(list):
    def replace(self, items):
        self.append([item.metadata.name for item in items])

    def update(self, item, deleted):
        self.append(item.metadata.name)


async def test_a_streamed_list_reaches_the_store_whole_and_only_at_its_closing_bookmark(run_for, wire):
    cut_short = streams(("ADDED", "lost", 3), ending=TransportError())
    initial = [("ADDED", "a", 9), ("ADDED", "b", 2), ("BOOKMARK", "", 9), ("ADDED", "c", 4), ("DELETED", "b", 10)]
    wire.script = [cut_short, streams(*initial, ("END", "", 10), ("MODIFIED", "a", 11))]
    await run_for(20, store := Calls(), streaming=True)
    assert store == [["a", "c"], "a"]
    assert steps(wire) == [("STREAM", None), ("STREAM", None), ("WATCH", "11")]


@pytest.mark.parametrize("refusal", [422, 403, 500, 410, after(0.5, 200)])
async def test_a_refused_stream_is_followed_at_once_by_a_list_and_tried_again_at_the_next(run_for, wire, refusal):
    wire.script = [refusal, empty_list(7), 410]
    await run_for(10, streaming=True)
    assert steps(wire) == [("STREAM", None), ("GET", "0"), ("WATCH", "7"), ("STREAM", "7")]
    assert wire.sent[1].at <= 0.5


@pytest.mark.parametrize("failure", [DOWN, 429])
async def test_a_stream_that_cannot_begin_backs_off_and_causes_no_list(run_for, wire, failure):
    wire.script = [failure] * 8
    await run_for(250, streaming=True)
    assert steps(wire) == [("STREAM", None)] * 9
    assert backs_off(gaps(wire.times()))


async def test_a_stream_from_a_version_that_has_gone_is_followed_at_once_by_one_from_the_newest(run_for, wire):
    wire.script = [streams(("END", "", 10), ending=410), 410]
    await run_for(20, streaming=True)
    assert steps(wire) == [("STREAM", None), ("STREAM", "10"), ("STREAM", None)]
    assert wire.sent[1].at == wire.sent[2].at > 5

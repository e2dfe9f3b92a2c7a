"""When a request, or any other attempt, is made again."""

import asyncio
from itertools import islice

import pytest

from hollownode.client.errors import NotProcessedError, TransportError, UnreachableError
from hollownode.client.retry import Backoff, retry
from hollownode.client.transport.exchange import Response
from hollownode.kube.errors import ApiError, StatusError
from tests.virtual import DOWN, gaps, now, on_virtual_time, silence

pytestmark = on_virtual_time


def failing(*errors):
    """An attempt that raises each of these and then returns, and the times at which it is made."""
    times, left = [], list(errors)

    async def attempt():
        times.append(now())
        if left:
            raise left.pop(0)
        return "done"

    return attempt, times


async def test_delays_double_up_to_the_limit_and_each_failure_is_told():
    errors, told = [ApiError(str(number)) for number in range(6)], []
    attempt, times = failing(*errors)
    assert await retry(attempt, Backoff(1, 10), told.append) == "done"
    assert (times[0], gaps(times), told) == (0, [1, 2, 4, 8, 10, 10], errors)


async def test_when_the_delays_run_out_the_last_error_comes_at_once():
    attempt, times = failing(*map(ApiError, "abcd"))
    with pytest.raises(ApiError, match="c"):
        await retry(attempt, [3, 0])
    assert (times, now()) == ([0, 3, 3], 3)


async def test_another_kind_of_error_and_a_listener_that_raises_both_end_it():
    attempt, times = failing(KeyError(), ApiError())
    with pytest.raises(KeyError):
        await retry(attempt, Backoff(1, 1))
    with pytest.raises(ZeroDivisionError):
        await retry(attempt, Backoff(1, 1), lambda _: 1 / 0)
    assert times == [0, 0]


@pytest.mark.parametrize(("quiet", "expected"), [(119, 8), (121, 1)])
async def test_a_back_off_starts_over_after_a_quiet_spell(quiet, expected):
    backoff = Backoff(1, 30, reset=120)
    assert list(islice(backoff, 3)) == [1, 2, 4]
    await asyncio.sleep(quiet)
    assert next(backoff) == expected


@pytest.mark.parametrize("status", [429, 503])
async def test_a_request_waits_as_retry_after_says_ten_times_at_most(wired_client, wire, status):
    wire.usual = Response(status, {"retry-after": "2"}, b"")
    with pytest.raises(StatusError):
        await wired_client.request("POST", "/")
    assert gaps(wire.times()) == [2] * 10


@pytest.mark.parametrize(
    ("method", "outcome", "times"),
    [
        ("GET", TransportError(), list(range(11))),
        ("PUT", TransportError(), [0]),  # the server may have acted on it
        ("PUT", NotProcessedError(), [0] * 11),
        ("GET", DOWN, [0]),
        ("GET", 503, [0]),
    ],
)
async def test_which_failed_requests_are_sent_again(wired_client, wire, method, outcome, times):
    wire.usual = outcome
    with pytest.raises(ApiError):
        await wired_client.request(method, "/")
    assert wire.times() == times


async def test_the_timeout_covers_all_tries_together(wired_client, wire):
    wire.script, wire.usual = [Response(429, {"retry-after": "6"}, b"")], silence
    with pytest.raises(TransportError, match="within 10 s") as failure:
        await wired_client.request("GET", "/", timeout=10)
    assert (wire.times(), now(), isinstance(failure.value, UnreachableError)) == ([0, 6], 10, False)


async def test_a_rate_limit_spends_its_burst_and_holds_up_no_urgent_request(wired_client, wire):
    limited = wired_client.limited(2, 3)
    requests = [limited.request("GET", "/") for _ in range(6)]
    await asyncio.gather(*requests, limited.urgent().request("PUT", "/"))
    assert (wire.times("GET"), wire.times("PUT")) == ([0, 0, 0, 0.5, 1, 1.5], [0])

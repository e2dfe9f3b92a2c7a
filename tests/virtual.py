"""Runs a loop on virtual time, to test when it sends each request and in what order.

`Wire` is no apiserver and knows nothing of the API: it notes each request, and gives the outcome that the test has
scripted. What an apiserver answers, and whether it accepts our requests, is tested against a real one.
"""

import asyncio
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest

from hollownode.client import protobuf
from hollownode.client.errors import UnreachableError
from hollownode.client.messages import CLASSES
from hollownode.client.transport.exchange import Response

on_virtual_time = [pytest.mark.looptime, pytest.mark.usefixtures("virtual_clocks")]
DOWN = UnreachableError("the test has the apiserver down")


class Sent(NamedTuple):
    at: float
    verb: str
    """The method, or WATCH."""
    path: str
    query: dict
    body: bytes
    on_data: object


class Wire:
    """Stands where a client's connections would.

    An outcome is a status code, a body, a Response, an error to raise, or a function that makes one of the request.
    """

    def __init__(self):
        self.sent, self.closed_idle = [], 0
        self.script = []
        """The outcomes of the next requests."""
        self.usual = 200
        """The outcome once the script has run out."""

    async def exchange(self, _credential, method, url, _headers, body, on_data):
        parts = urlsplit(url)
        request = Sent(now(), "WATCH" if on_data else method, parts.path, dict(parse_qsl(parts.query)), body, on_data)
        self.sent.append(request)
        outcome = self.script.pop(0) if self.script else self.usual
        outcome = outcome(request) if callable(outcome) else outcome
        outcome = await outcome if asyncio.iscoroutine(outcome) else outcome
        if isinstance(outcome, Exception):
            raise outcome.with_traceback(None)
        if isinstance(outcome, Response):
            return outcome
        return Response(outcome, {}, b"") if isinstance(outcome, int) else Response(200, {}, outcome)

    def close_idle(self):
        self.closed_idle += 1

    def verbs(self):
        return [request.verb for request in self.sent]

    def times(self, verb=None):
        return [request.at for request in self.sent if verb in (None, request.verb)]


def now():
    return float(asyncio.get_running_loop().time())


def gaps(times):
    return [round(later - earlier, 3) for earlier, later in pairwise(times)]


async def silence(_request):
    await asyncio.Future()


def after(seconds, outcome):
    return lambda _request: asyncio.sleep(seconds, outcome)


def encoded(kind, name="a", version=1, annotations=(), **fields):
    metadata = {
        "name": name,
        "uid": f"uid-of-{name}",
        "resourceVersion": str(version),
        "annotations": dict(annotations),
    }
    return protobuf.encode({"apiVersion": "v1", "kind": kind, "metadata": metadata, **fields})


def empty_list(version):
    body = CLASSES["List"](metadata={"resourceVersion": str(version)}).SerializeToString()
    return protobuf.wrap("v1", "NodeList", body)


def watch_event(change, body):
    event = CLASSES["WatchEvent"](type=change, object={"raw": body}).SerializeToString()
    return len(event).to_bytes(4) + event

"""Counts of what a process has done, cheap enough to update on every request and simple enough to add up."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar

N = TypeVar("N", bound=float)
BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 40, 80, float("inf"))
CLIENT_GO_BUCKETS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, float("inf"))


@dataclass(slots=True)
class Histogram:
    """Seconds, counted in BUCKETS."""

    counts: list[int] = field(default_factory=lambda: [0] * len(BUCKETS))
    total: float = 0

    def observe(self, seconds: float) -> None:
        self.counts[bisect_left(BUCKETS, seconds)] += 1
        self.total += seconds

    def add(self, other: "Histogram") -> None:
        self.counts = [ours + theirs for ours, theirs in zip(self.counts, other.counts, strict=True)]
        self.total += other.total


@dataclass(slots=True)
class ProcessMeter:
    requests: Counter[tuple[str, int]] = field(default_factory=Counter)
    """Requests by method (or WATCH) and status code. The code is 0 when no answer came."""
    latency: Histogram = field(default_factory=Histogram)
    pod_start: Histogram = field(default_factory=Histogram)
    """From a node seeing a pod to its Running status being stored."""
    last_error: str = ""
    excused: int = 0
    """Refusals of agents, which are among the notices, and the node authorizer's "no relationship found" 403s.

    It gives those for a deleted pod or that pod's objects.
    """
    throttled: int = 0
    """Requests that got a 429 because the apiserver had no room for them."""
    timed_out: int = 0
    """Requests other than watches that took too long, for the apiserver or for us."""
    longest_hold: float = 0
    """The longest that the event loop has kept a timer waiting."""
    notices: dict[str, str] = field(default_factory=dict)
    """What the user is told once for the whole fleet, by topic."""
    crashes: int = 0
    """Errors that our own code did not expect."""
    last_crash: str = ""
    restarts: Counter[str] = field(default_factory=Counter)
    """By what was started again: kubelet, watch or worker."""

    @property
    def errors(self) -> int:
        """The count of failed requests, less the `excused` ones and the codes that a kubelet expects."""
        return sum(count for kind, count in self.requests.items() if is_error(*kind)) - self.excused

    def held(self, seconds: float) -> None:
        self.longest_hold = max(self.longest_hold, seconds)

    def add(self, other: "ProcessMeter") -> None:
        self.requests.update(other.requests)
        self.latency.add(other.latency)
        self.pod_start.add(other.pod_start)
        self.excused += other.excused
        self.throttled += other.throttled
        self.timed_out += other.timed_out
        self.held(other.longest_hold)
        self.notices = other.notices | self.notices
        self.last_error = other.last_error or self.last_error
        self.crashes += other.crashes
        self.last_crash = other.last_crash or self.last_crash
        self.restarts.update(other.restarts)


class ClientMeter:
    """One program's requests, as client-go counts them. Every node has one, so it holds only what has occurred."""

    __slots__ = ("answers", "durations", "host", "seconds")

    def __init__(self, host: str) -> None:
        self.host = host
        self.answers: dict[tuple[str, int], int] = {}
        """By method and status code. The code is 0 when no answer came."""
        self.durations: dict[tuple[str, float], int] = {}
        """By method and the upper bound of a bucket."""
        self.seconds: dict[str, float] = {}

    def count(self, method: str, code: int, seconds: float) -> None:
        """A watch counts as a GET, and is not timed."""
        answer = _shared_key("GET" if method == "WATCH" else method, code)
        self.answers[answer] = self.answers.get(answer, 0) + 1
        if code and method != "WATCH":
            bucket = _shared_key(method, CLIENT_GO_BUCKETS[bisect_left(CLIENT_GO_BUCKETS, seconds)])
            self.durations[bucket] = self.durations.get(bucket, 0) + 1
            self.seconds[method] = self.seconds.get(method, 0) + seconds


@lru_cache(maxsize=None, typed=True)
def _shared_key(method: str, number: N) -> tuple[str, N]:
    return method, number


def is_error(method: str, code: int) -> bool:
    """A 422 for a watch is how a server says that it has no streaming lists."""
    return not 200 <= code < 300 and code not in (404, 409, 410) and (method, code) != ("WATCH", 422)

"""Finds in a fleet's reports that the control plane cannot keep up."""

from collections import deque
from typing import NamedTuple

from hollownode.fleet.processes.report import Report

WINDOW, LEAST_REPORTS, LEAST_REQUESTS = 60, 3, 20
"""Of the last minute's reports, so many must show turned-away requests, and so many requests in all."""


class _Second(NamedTuple):
    turned_away: int
    nodes: int


class Overload:
    def __init__(self) -> None:
        self._seconds: deque[_Second] = deque(maxlen=WINDOW)
        self._counts = 0, 0, 0
        self.began_at: int | None = None
        """How many nodes had started when the first overload began."""

    def see(self, report: Report, *, we_are_late: bool) -> bool:
        """Returns whether the control plane is overloaded now."""
        meter = report.meter
        counts = meter.throttled, meter.timed_out, sum(n for (_, code), n in meter.requests.items() if 0 < code < 300)
        throttled, timed_out, answered = (max(0, now - then) for now, then in zip(counts, self._counts, strict=True))
        self._counts = counts
        # With no answer at all it is an outage, and our own delay makes requests time out too.
        self._seconds.append(_Second(throttled + (timed_out if answered and not we_are_late else 0), report.started))
        bad = [second for second in self._seconds if second.turned_away]
        overloaded = len(bad) >= LEAST_REPORTS and sum(second.turned_away for second in bad) >= LEAST_REQUESTS
        if overloaded and self.began_at is None:
            self.began_at = bad[0].nodes
        return overloaded

    @property
    def sentence(self) -> str:
        return (
            f"The control plane is overloaded: from a fleet size of {self.began_at:,} on, it has answered 429 or let "
            "requests time out; the nodes carry on, so unless that is your test, run fewer or give it more CPU."
        )

"""Tells the user what a fleet's reports show to be wrong, without repeating it too often."""

import logging
import math
import time
from collections import deque

from hollownode.fleet.processes.overload import Overload
from hollownode.fleet.processes.report import Report

log = logging.getLogger(__name__)
WINDOW = 10
"""Rates are taken over this many reports, which come once a second."""
ERROR_SECONDS, REFUSAL_SECONDS, BOTTLENECK_SECONDS = 30, 60, 60
BUSY, SLOW_LOOP_SECONDS = 0.9, 1


def bottleneck(busy: float, loop_lag: float, starting: bool) -> str | None:
    """What to say when the delay is on our side. Start-up may take a whole core, as long as timers keep time."""
    late = loop_lag > SLOW_LOOP_SECONDS
    if busy > BUSY and (late or not starting):
        return (
            f"hollownode, not the cluster, is the bottleneck: it uses {busy:.0%} of a core, and its timers run "
            f"{loop_lag:.1f} s late. Give it --workers, or fewer nodes."
        )
    if late:
        return (
            f"hollownode was held up for {loop_lag:.1f} s, though it uses only {busy:.0%} of a core. If that repeats, "
            "give it a core of its own."
        )
    return None


class Reminders:
    def __init__(self) -> None:
        self._said: dict[str, float] = {}

    def due(self, topic: str, seconds: float) -> bool:
        if due := time.monotonic() - self._said.get(topic, -math.inf) >= seconds:
            self._said[topic] = time.monotonic()
        return due


class Warnings:
    def __init__(self) -> None:
        self._due = Reminders().due
        self._busy: deque[float] = deque(maxlen=WINDOW + 1)
        self._overload = Overload()
        self._errors_told = self._crashes_told = 0

    def see(self, report: Report) -> None:
        if (fresh := report.meter.errors - self._errors_told) and self._due("errors", ERROR_SECONDS):
            self._errors_told += fresh
            log.warning("Requests failed: %s. The last: %s", f"{fresh:,}", report.meter.last_error)
        if (fresh := report.meter.crashes - self._crashes_told) and self._due("crashes", ERROR_SECONDS):
            self._crashes_told += fresh
            log.warning("Internal errors: %s. The last was in %s", f"{fresh:,}", report.meter.last_crash)
        for topic, notice in report.meter.notices.items():
            if self._due(topic, math.inf):
                log.warning("%s", notice)
        if report.refused and self._due("refused", REFUSAL_SECONDS):
            log.warning(
                "Nodes that are refused, and keep trying: %s. For example, %s", f"{report.refused:,}", report.refusal
            )
        self._busy.append(report.busy)
        busy, starting = sum(self._busy) / (WINDOW + 1), report.starting > 0
        overloaded = self._overload.see(report, we_are_late=busy > BUSY and report.loop_lag > SLOW_LOOP_SECONDS)
        if overloaded and self._due("overload", math.inf):
            log.warning("%s", self._overload.sentence)
        if overloaded and busy <= BUSY:
            return  # a control plane on this machine takes the cores, and one more for us would not help
        if (verdict := bottleneck(busy, report.loop_lag, starting)) and self._due("bottleneck", BOTTLENECK_SECONDS):
            log.warning("%s", verdict)

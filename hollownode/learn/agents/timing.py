"""Finds the period of a request from the times at which it was made."""

from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from statistics import fmean, median, pstdev
from typing import NamedTuple

from hollownode.kube.objects import Json


class Period(NamedTuple):
    every: float
    jitter: float

    def settings(self) -> Json:
        return {"every": duration(self.every)} | ({"jitter": self.jitter} if self.jitter else {})


def period_of(series: Sequence[Sequence[float]]) -> Period | None:
    """Each series is of one pod. The mean wait is used, so that two loops that look like one keep their total rate."""
    waits = [wait for times in series for wait in _waits(times)]
    if len(waits) < max(2, len(series) / 2) or (every := fmean(waits)) < 0.01:
        return None
    spread = sqrt(3) * pstdev(waits) / every  # the half width of a uniform distribution that varies as much
    return Period(every, 0 if spread < 0.05 else min(1.0, round(spread, 2)))


def _waits(times: Sequence[float]) -> list[float]:
    """Leave out a pause or two in a steady loop, since the pod was down or cut off."""
    waits = sorted(later - earlier for earlier, later in pairwise(times))
    if len(waits) < 8:
        return waits
    usual, rare = median(waits), max(2, len(waits) // 100)
    steady = usual > 0.1 and waits[len(waits) // 5] > usual / 2 and waits[-rare - 1] < 2.5 * usual
    return [wait for wait in waits if wait < 2.5 * usual] if steady else waits


def delay_of(delays: Sequence[float], least: float) -> Json:
    """The setting for first requests that came this long after their cause. Less than `least` is no delay."""
    if not delays or median(delays) < least:
        return {}
    ordered = sorted(delays)
    low, high = ordered[len(ordered) // 20], ordered[-1 - len(ordered) // 20]
    return {"delay": duration(median(delays)) if high < 1.2 * low else f"{duration(low)}..{duration(high)}"}


def duration(seconds: float) -> str:
    """A round figure is taken if it is within 2%, as a real period is most likely one."""
    seconds = min(max(seconds, 0.01), 30 * 86400)
    rounded = float(f"{seconds:.2g}")
    seconds = rounded if abs(rounded - seconds) < 0.02 * seconds else float(f"{seconds:.3g}")
    return f"{seconds / 60:.0f}m" if seconds % 60 == 0 else f"{seconds:.3f}".rstrip("0").rstrip(".") + "s"

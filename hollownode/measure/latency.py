"""API latency as Kubernetes' SLOs take it: for each kind of call on its own, with LISTs apart from the rest."""

from collections.abc import Iterable

from hollownode.measure.figures import MIN_CALLS
from hollownode.measure.measurement import Call, Percentiles, Timing

FIRST_BUCKET, LAST_BUCKET = 0.005, 60
"""The bounds of the apiserver's histogram, outside which a percentile cannot be interpolated."""


def bounded(timing: Timing, percent: int) -> float:
    """The percentile, or the bound that it lies beyond. The mean tells which bound that is."""
    if (value := getattr(timing, f"p{percent}")) is not None:
        return float(value)
    return LAST_BUCKET if timing.mean > LAST_BUCKET * (1 - percent / 100) else FIRST_BUCKET


def slowest(calls: Iterable[Call], percent: int, *, lists: bool) -> tuple[float, Call] | None:
    """Rare calls count only if there are no others, since one slow answer would be their percentile."""
    timed = [(call.latency, call) for call in calls if call.latency and call.resource and _is_list(call) == lists]
    frequent = [each for each in timed if each[0].count >= MIN_CALLS] or timed
    return max(((bounded(timing, percent), call) for timing, call in frequent), key=lambda each: each[0], default=None)


def slowest_percentiles(calls: list[Call], *, lists: bool) -> Percentiles | None:
    found = {f"p{percent}": each[0] for percent in (50, 90, 99) if (each := slowest(calls, percent, lists=lists))}
    return Percentiles(**found) if found else None


def _is_list(call: Call) -> bool:
    """The apiserver counts the deletion of a collection as a DELETE of a wider scope."""
    return call.verb == "LIST" or (call.verb.startswith("DELETE") and call.scope in ("namespace", "cluster"))

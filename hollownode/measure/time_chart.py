"""A chart over time. Its lines are SVG that stretches to any width, and its text is HTML, which stays legible."""

import math
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from hollownode.measure.wording import amount, clock

WIDTH, HEIGHT = 1000, 100
_COLUMNS = 125  # each keeps its lowest and highest point, so a long run's page stays small and loses no peak
_TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200)
_TICKS = 6
_LIMIT_IN_VIEW = 10  # a limit that is more times above every value would flatten the lines
_LOG_FLOOR = 0.001

Points = Sequence[tuple[float, float | None]]
"""A value of None is a gap."""


class Series(NamedTuple):
    label: str
    style: str
    points: Points
    limit: float | None = None

    @property
    def values(self) -> list[float]:
        return [value for _, value in self.points if value is not None]


class TimeChart(NamedTuple):
    title: str
    unit: str
    series: Sequence[Series]
    logarithmic: bool = False


def top_of(charts: Iterable[TimeChart]) -> float:
    """The end of a scale on which all these charts can be drawn."""
    series = [each for chart in charts for each in chart.series]
    highest = max((value for each in series for value in each.values), default=0)
    limits = [each.limit for each in series if each.limit]
    if any(chart.logarithmic for chart in charts):
        return float(10 ** math.ceil(math.log10(max(highest, 1, *limits))))
    highest = max([highest, *(limit for limit in limits if limit <= _LIMIT_IN_VIEW * highest)])
    if highest < 1e-9:
        return 2
    power = 10.0 ** math.floor(math.log10(highest))
    return next((step * power for step in (1, 2, 3, 4, 6, 8) if step * power >= highest), 10 * power)


def draw(chart: TimeChart, seconds: float, top: float, backdrop: str = "", footer: str = "") -> str:
    """`backdrop` is SVG to put behind the lines, and `footer` is HTML."""

    def y(value: float) -> float:
        if chart.logarithmic:
            return HEIGHT * (1 - math.log(max(value / _LOG_FLOOR, 1), top / _LOG_FLOOR))
        return HEIGHT * (1 - value / top)

    ticks = _ticks(chart, top)
    shapes = [backdrop, f'<path class="grid" d="{"".join(f"M0 {y(tick):.0f}H{WIDTH}" for tick in ticks)}"/>']
    for series in reversed(chart.series):
        if series.limit is not None and series.limit <= top:
            shapes.append(f'<path class="limit {series.style}" d="M0 {y(series.limit):.1f}H{WIDTH}"/>')
        runs = [[f"{x} {round(y(value), 1):g}" for x, value in run] for run in _unbroken(series.points, seconds)]
        lines = "".join(f"M{' '.join(run)}" for run in runs if len(run) > 1)
        dots = "".join(f"M{run[0]}h.01" for run in runs if len(run) == 1)
        shapes += [f'<path class="line {series.style}{s}" d="{d}"/>' for s, d in (("", lines), (" dots", dots)) if d]
    unit = "" if chart.unit == "cores" else chart.unit
    labels = "".join(f'<span style="top:{y(tick):.0f}%">{amount(tick, unit if tick else "")}</span>' for tick in ticks)
    return (
        f"<figure><figcaption><b>{escape(chart.title)}</b>{''.join(_legend(chart))}</figcaption>"
        f'<div class="plot"><svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none" role="img" '
        f'aria-label="{escape(chart.title)}">{"".join(shapes)}</svg>{labels}</div>{footer}</figure>'
    )


def time_axis(seconds: float) -> str:
    step = next((each for each in _TICK_SECONDS if seconds / each <= _TICKS), 3600 * math.ceil(seconds / 3600 / _TICKS))
    ticks = range(0, int(0.96 * seconds) + 1, step)  # a label at the very end would stick out of the page
    labels = "".join(f'<span style="left:{at / seconds:.1%}">{clock(at)}</span>' for at in ticks)
    return f'<div class="axis">{labels}</div>'


def x_of(at: float, seconds: float) -> int:
    return round(WIDTH * min(1, at / seconds))


def _ticks(chart: TimeChart, top: float) -> list[float]:
    if chart.logarithmic:
        powers = range(round(math.log10(_LOG_FLOOR)), round(math.log10(top)) + 1)
        return [10.0**power for power in powers[:: math.ceil(len(powers) / 6)]]
    return [0, top / 2, top] if chart.unit or top % 2 == 0 else [0, top]  # there is no half of a node


def _legend(chart: TimeChart) -> Iterator[str]:
    for series in chart.series:
        if series.label and series.values:
            peak, limit = (amount(value, chart.unit) for value in (max(series.values), series.limit))
            facts = f"peak {peak}" + f' <i class="limit {series.style}"></i>limit {limit}' * (series.limit is not None)
            yield f'<span><i class="{series.style}"></i>{escape(series.label)} <span class="soft">{facts}</span></span>'


def _unbroken(points: Points, seconds: float) -> Iterator[list[tuple[int, float]]]:
    for _, run in groupby(points, key=lambda point: point[1] is None):
        placed = [(x_of(at, seconds), value) for at, value in run if value is not None]
        kept = []
        for _, group in groupby(placed, key=lambda point: point[0] * _COLUMNS // WIDTH):
            column = sorted(group, key=lambda point: point[1])
            kept += sorted({column[0], column[-1]})
        if kept:
            yield kept

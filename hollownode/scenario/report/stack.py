"""One size's charts, stacked on one time axis, under its steps and faults."""

from collections.abc import Iterator, Mapping, Sequence
from html import escape

from hollownode.measure import markup
from hollownode.measure.time_chart import HEIGHT, draw, time_axis, top_of, x_of
from hollownode.measure.wording import clock
from hollownode.scenario.report import courses, phrases, sentence
from hollownode.scenario.result import SizeResult, Span

_LISTED = 16
_FAULT_LANES = 3
_EDGES = 30  # lines for more steps would hide the chart


def shared_tops(sizes: Sequence[SizeResult]) -> dict[str, float]:
    """The end of each chart's scale, by title."""
    charts = [chart for size in sizes for chart in courses.charts_of(size)]
    return {title: top_of([c for c in charts if c.title == title]) for title in {chart.title for chart in charts}}


def render(size: SizeResult, tops: Mapping[str, float]) -> str:
    if not (charts := courses.charts_of(size)):
        return markup.paragraph("Nothing was recorded over time.", "soft") + _spans(size)
    seconds, broke = courses.duration(size), sentence.broke_at(size)
    backdrop, axis = _backdrop(size, seconds, broke), time_axis(seconds)
    figures = "".join(draw(chart, seconds, tops[chart.title], backdrop) for chart in charts)
    lanes = "".join(_lanes(size, seconds))
    hints = [
        "The red line marks the first break." * (broke is not None),
        "Faults and restarts are shaded." * bool(size.faults),
        "API latency is that of the slowest kind of call, on a logarithmic scale." * any(c.logarithmic for c in charts),
        "Percentiles are judged over the whole run, so a line can cross a limit that held."
        * any(chart.unit == "s" for chart in charts),
    ]
    return (
        f'<div><div class="lanes">{lanes}{axis}</div>{figures}{axis}</div>'
        f'<p class="soft">{markup.small(" ".join(filter(None, hints)))}</p>{_spans(size)}'
    )


def _backdrop(size: SizeResult, seconds: float, broke: float | None) -> str:
    edges = sorted({x_of(step.start, seconds) for step in size.steps}) if len(size.steps) <= _EDGES else []
    bands = sorted({(x_of(fault.start, seconds), x_of(fault.end, seconds)) for fault in size.faults})
    paths = {
        "fault": "".join(f"M{start} 0V{HEIGHT}H{max(end, start + 2)}V0z" for start, end in bands),
        "edge": "".join(f"M{x} 0V{HEIGHT}" for x in edges),
        "break": "" if broke is None else f"M{x_of(broke, seconds)} 0V{HEIGHT}",
    }
    return "".join(f'<path class="{style}" d="{path}"/>' for style, path in paths.items() if path)


def _lanes(size: SizeResult, seconds: float) -> Iterator[str]:
    def box(span: Span, number: int | None = None, style: str = "") -> str:
        start, name = min(span.start / seconds, 0.995), escape(phrases.cut(span.name))
        place = f"left:{start:.1%};width:{max(0, min(1, span.end / seconds) - start):.1%}"
        label = f"<b>{number}</b>" if number else ""
        return f'<span class="{style}" style="{place}" title="{name}">{label}<i>{name}</i></span>'

    if size.steps:
        broken = sentence.broken_step(size)
        boxes = (box(step, number, "bad" * (number == broken)) for number, step in enumerate(size.steps, 1))
        yield f'<div class="lane"><b>Steps</b>{"".join(boxes)}</div>'
    lanes: list[list[Span]] = [[] for _ in range(_FAULT_LANES)]
    for fault in sorted(size.faults, key=lambda each: each.start):
        next((lane for lane in lanes if not lane or lane[-1].end <= fault.start), lanes[-1]).append(fault)
    for index, lane in enumerate(filter(None, lanes)):
        yield f'<div class="lane faults">{"<b>Faults</b>" * (index == 0)}{"".join(map(box, lane))}</div>'


def _times(span: Span) -> str:
    return " to ".join(dict.fromkeys((clock(span.start), clock(span.end))))


def _spans(size: SizeResult) -> str:
    """The names in full, since a short step has no room for its own."""
    named = [(f"<b>{number}</b>", step) for number, step in enumerate(size.steps, 1)]
    named += [('<i class="swatch" title="fault"></i>', fault) for fault in size.faults]
    items = "".join(
        f'<li>{label} {escape(span.name)} <span class="soft">{_times(span)}</span>' for label, span in named
    )
    listing = items and f'<ul class="steps">{items}</ul>'
    return markup.folded(f"Steps and faults ({len(named)})", listing) if len(named) > _LISTED else listing

"""The charts that set side A beside side B. Colours come from the style sheet."""

import math
from collections.abc import Sequence
from html import escape

from hollownode.measure.comparison import Row
from hollownode.measure.markup import bar
from hollownode.measure.wording import amount

RATIO_LIMIT = 8


def ratio_bar(row: Row) -> str:
    """The ratio on a logarithmic axis, over the band that is allowed."""
    if row.ratio is None:
        return ""

    def x(ratio: float) -> float:
        return 100 + 94 * math.log(min(RATIO_LIMIT, max(1 / RATIO_LIMIT, ratio)), RATIO_LIMIT)

    low, high, at = x(row.allowed[0]), x(row.allowed[1]), x(row.ratio)
    return (
        '<svg class="ratio" viewBox="0 0 200 16" aria-hidden="true">'
        f'<rect class="band" x="{low:.1f}" width="{high - low:.1f}" height="16"/>'
        f'<path class="grid" d="M100 0V16"/><path class="stem" d="M100 8H{at:.1f}"/>'
        f'<circle cx="{at:.1f}" cy="8" r="4"/></svg>'
    )


def ratio_axis() -> str:
    ticks = ((0, "start", f"1/{RATIO_LIMIT}"), (100, "middle", "1"), (197, "end", RATIO_LIMIT))
    labels = "".join(f'<text x="{x}" y="13" text-anchor="{anchor}">{label}</text>' for x, anchor, label in ticks)
    return f'<svg class="ratio" viewBox="0 0 200 16" aria-hidden="true">{labels}</svg>'


def paired_bars(title: str, unit: str, pairs: Sequence[tuple[str, float, float]]) -> str:
    longest = max((max(a, b) for _, a, b in pairs), default=0) or 1

    def line(side: str, value: float) -> str:
        return f'<div class="{side}">{bar(value / longest)} {amount(value, unit)}</div>'

    rows = (f'<div class="pair">{escape(name)}<div>{line("a", a)}{line("b", b)}</div></div>' for name, a, b in pairs)
    return f"<figure><figcaption><b>{escape(title)}</b></figcaption>{''.join(rows)}</figure>"

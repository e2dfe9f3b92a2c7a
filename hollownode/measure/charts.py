"""The page's charts, as inline SVG. Colours come from its style sheet."""

import math
from collections.abc import Sequence
from html import escape

from hollownode.measure.comparison import Row
from hollownode.measure.wording import amount

Line = tuple[str, Sequence[tuple[float, float]]]
"""A side, "a" or "b", and its points."""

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


def over_time(title: str, unit: str, lines: Sequence[Line]) -> str:
    left, right, top, bottom = 60, 350, 10, 130
    longest = max((at for _, points in lines for at, _ in points), default=0) or 1
    highest = _round_up(max((value for _, points in lines for _, value in points), default=0))
    parts = []
    for share in (0, 0.5, 1):
        x, y = left + share * (right - left), bottom - share * (bottom - top)
        parts += [
            f'<path class="grid" d="M{left} {y}H{right}"/>',
            f'<text x="{left - 6}" y="{y + 4}" text-anchor="end">{amount(share * highest, unit)}</text>',
            f'<text x="{x}" y="{bottom + 16}" text-anchor="middle">{share * longest:.0f} s</text>',
        ]
    for side, points in lines:
        path = " ".join(
            f"{left + at / longest * (right - left):.1f},{bottom - value / highest * (bottom - top):.1f}"
            for at, value in points
        )
        parts.append(f'<path class="line {side}" d="M{path}h0"/>' if path else "")
    return _figure(title, 375, 152, parts)


def paired_bars(title: str, unit: str, pairs: Sequence[tuple[str, float, float]]) -> str:
    left, width, step = 250, 250, 28
    longest = max((max(a, b) for _, a, b in pairs), default=0) or 1
    parts = []
    for index, (name, *values) in enumerate(pairs):
        y = index * step
        short = name if len(name) <= 42 else f"{name[:41]}…"
        parts.append(f'<text x="{left - 8}" y="{y + 16}" text-anchor="end">{escape(short)}</text>')
        for side, offset, value in zip("ab", (1, 13), values, strict=True):
            length = width * value / longest
            parts += [
                f'<rect class="{side}" x="{left}" y="{y + offset}" width="{length:.1f}" height="10"/>',
                f'<text x="{left + length + 5:.1f}" y="{y + offset + 9}">{amount(value, unit)}</text>',
            ]
    return _figure(title, 565, len(pairs) * step, parts)


def _round_up(value: float) -> float:
    if value < 1e-9:
        return 1
    power = 10.0 ** math.floor(math.log10(value))
    return next((step * power for step in (1, 2, 3, 4, 6, 8) if step * power >= value), 10 * power)


def _figure(title: str, width: int, height: int, parts: list[str]) -> str:
    return (
        f"<figure><figcaption>{escape(title)}</figcaption>"
        f'<svg viewBox="0 0 {width} {height}" role="img" aria-label="{escape(title)}">{"".join(parts)}</svg></figure>'
    )

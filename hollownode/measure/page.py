"""A comparison as one HTML page that needs no script and no network."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files
from string import Template

from hollownode.measure import charts, wording
from hollownode.measure.comparison import STANDARD_ERRORS, Comparison, Estimate, Row, Runs, Verdict
from hollownode.measure.figures import MIN_CALLS, FigureKind

_BARS = 12
_KEYS = '<b class="key a">A</b> <b class="key b">B</b>'
_BAR_CHARTS = (
    ("Node size by section", FigureKind.SIZE, "B", "Node "),
    ("Pod size by section", FigureKind.SIZE, "B", "Pod "),
    ("Calls and writes a second", FigureKind.COUNT, "/s", ""),
    ("Open watches", FigureKind.WATCHES, "", ""),
    ("Latency of the probe", FigureKind.LATENCY, "s", "probe "),
    ("Pod start-up", FigureKind.LATENCY, "s", "pod "),
)


def render(comparison: Comparison) -> str:
    rows = {verdict: [row for row in comparison.rows if row.verdict is verdict] for verdict in Verdict}
    folded = (("Matching", rows[Verdict.MATCH]), ("Shown, not judged", rows[Verdict.NOT_JUDGED]))
    return Template(files(__package__).joinpath("page.html").read_text("utf-8")).substitute(
        verdict=Verdict.MATCH if comparison.matches else Verdict.MISMATCH,
        conclusion=wording.conclusion(comparison),
        scores="".join(_scores(comparison.rows)),
        runs="".join(
            f'<p><b class="key {side}">{side.upper()}</b> {escape(name)} '
            f'<span class="soft">{escape(wording.describe(run))}</span></p>'
            for side, runs in _compared_runs(comparison)
            for name, run in runs.items()
        ),
        notes=f'<ul class="soft">{"".join(f"<li>{escape(note)}</li>" for note in comparison.notes)}</ul>',
        mismatches=_section("Mismatches, the worst first", "mismatch", _table(rows[Verdict.MISMATCH])),
        charts=_section(f"Control plane over time {_KEYS}", "charts small", "".join(_usage_charts(comparison)))
        + _section(f"Sizes and traffic {_KEYS}", "charts", "".join(_bar_charts(comparison.rows))),
        others="".join(
            f"<details><summary>{title} ({len(group)})</summary>{_table(group)}</details>" for title, group in folded
        ),
        limit=charts.RATIO_LIMIT,
        errors=STANDARD_ERRORS,
        calls=MIN_CALLS,
    )


def _compared_runs(comparison: Comparison) -> tuple[tuple[str, Runs], ...]:
    return ("a", comparison.left), ("b", comparison.right)


def _scores(rows: list[Row]) -> Iterator[str]:
    for kind in FigureKind:
        if judged := [row.verdict for row in rows if row.kind is kind and row.verdict is not Verdict.NOT_JUDGED]:
            style = Verdict.MISMATCH if Verdict.MISMATCH in judged else Verdict.MATCH
            yield f'<li class="{style}">{kind}<b>{judged.count(Verdict.MATCH)} of {len(judged)}</b>match</li>'


def _section(title: str, style: str, content: str) -> str:
    return f'<h2>{title}</h2><div class="{style}">{content}</div>' if content else ""


def _table(rows: list[Row]) -> str:
    head = "<th>Kind<th>Figure" + "".join(f'<th class="number">{name}' for name in ("A", "B", "B/A"))
    head += f"<th>{charts.ratio_axis()}<th>"
    body = "".join(
        f'<tr><td class="soft">{row.kind}<td class="name">{escape(wording.title(row))}'
        f'{_cell(row.left, row)}{_cell(row.right, row)}<td class="number"><b>{wording.ratio(row)}</b>'
        f'<td>{charts.ratio_bar(row)}<td class="soft">{row.remark}'
        for row in rows
    )
    return f'<div class="scroll"><table><tr>{head}{body}</table></div>' if rows else ""


def _cell(side: Estimate | None, row: Row) -> str:
    noisy = side and side.value and row.verdict is not Verdict.NOT_JUDGED
    noise = f' <small class="soft">±{side.error / side.value:.0%}</small>' if side and noisy else ""
    return f'<td class="number">{wording.estimate(side, row.unit)}{noise}'


def _usage_charts(comparison: Comparison) -> Iterator[str]:
    runs = [(side, run) for side, each in _compared_runs(comparison) for run in each.values()]
    for field, label, unit in (("cores", "CPU, cores", ""), ("memory", "memory", "B")):
        for name in sorted({name for _, run in runs for name in run.components}):
            lines = [
                (side, [(sample.at, getattr(sample, field)) for sample in run.components[name].samples])
                for side, run in runs
                if name in run.components
            ]
            yield charts.over_time(f"{name.removeprefix('kube-')} {label}", unit, lines)


def _bar_charts(rows: list[Row]) -> Iterator[str]:
    for title, kind, unit, prefix in _BAR_CHARTS:
        pairs = [
            (wording.title(row).removeprefix(prefix), row.left.value, row.right.value)
            for row in rows
            if row.left and row.right and (row.kind, row.unit) == (kind, unit) and row.name.startswith(prefix)
        ]
        if pairs:
            largest = sorted(pairs, key=lambda pair: -max(pair[1:]))[:_BARS]
            yield charts.paired_bars(title, unit, sorted(largest) if kind is FigureKind.LATENCY else largest)

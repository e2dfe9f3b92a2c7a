"""A comparison as one HTML page that needs no script and no network."""

from collections.abc import Iterator, Sequence
from html import escape

from hollownode.measure import charts, differences, markup, wording
from hollownode.measure.comparison import STANDARD_ERRORS, Comparison, Estimate, Row, Runs, Verdict
from hollownode.measure.figures import MIN_CALLS, FigureKind
from hollownode.measure.time_chart import Series, TimeChart, draw, time_axis, top_of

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
_FOLDS = {Verdict.MISMATCH: "Other mismatches", Verdict.MATCH: "Matching", Verdict.NOT_JUDGED: "Shown, not judged"}
_METHOD = (
    f"Ratios are B over A, drawn on a logarithmic axis from 1/{charts.RATIO_LIMIT} to {charts.RATIO_LIMIT}. The green "
    "band is what matches outright. A figure is a mismatch when it lies outside that band by more than "
    f"{STANDARD_ERRORS} standard errors (±), or is a call that one side makes often and the other never. Calls made "
    f"fewer than {MIN_CALLS} times are left out."
)


def render(comparison: Comparison, remarks: Sequence[str] = ()) -> str:
    """`remarks` are sentences to put under the first."""
    return markup.document(f"hollownode compare: {wording.conclusion(comparison)}", _sections(comparison, remarks))


def _sections(comparison: Comparison, remarks: Sequence[str]) -> Iterator[str]:
    found = differences.leading(comparison)
    count = [f"{wording.conclusion(comparison)}."] if found else []
    style = "good" if comparison.matches else "bad"
    yield markup.headline(differences.sentence(comparison, found), style, [*count, *remarks])
    for side, runs in _compared_runs(comparison):
        for name, run in runs.items():
            about = f'<span class="soft">{escape(wording.describe(run))}</span>'
            yield f'<p><b class="key {side}">{side.upper()}</b> {escape(name)} {about}</p>'
    yield markup.bullets(map(wording.as_sentence, comparison.notes), "soft")
    if found:
        yield f"<h2>The differences that matter</h2>{_table(''.join(map(_group, found)), 'groups', drawn=True)}"
    if usage := "".join(_usage_charts(comparison)):
        yield f'<h2>Control plane over time {_KEYS}</h2><div class="charts">{usage}</div>'
    yield f'<h2>Other figures</h2><ul class="scores">{"".join(_scores(comparison.rows))}</ul>'
    for verdict, rows in differences.folded(comparison, found).items():
        drawn = verdict is Verdict.MISMATCH
        body = "".join(_row(f"{row.kind}: {wording.title(row)}", row, drawn) for row in rows)
        yield markup.folded(f"{_FOLDS[verdict]} ({len(rows)})", _table(body, "", drawn))
    bars = "".join(_bar_charts(comparison.rows))
    yield markup.folded("Sizes and traffic as charts", bars and f'<p>{_KEYS}</p><div class="charts">{bars}</div>')
    yield f"<p class=soft>{markup.small(_METHOD)}</p>"


def _compared_runs(comparison: Comparison) -> tuple[tuple[str, Runs], ...]:
    return ("a", comparison.left), ("b", comparison.right)


def _scores(rows: list[Row]) -> Iterator[str]:
    for kind in FigureKind:
        if judged := [row.verdict for row in rows if row.kind is kind and row.verdict is not Verdict.NOT_JUDGED]:
            style = "bad" if Verdict.MISMATCH in judged else "good"
            yield f'<li>{kind}<b class="{style}">{judged.count(Verdict.MATCH)} of {len(judged)}</b>match</li>'


def _table(body: str, style: str, drawn: bool) -> str:
    head = "<th>Figure" + "".join(f'<th class="number">{name}' for name in ("A", "B", "B/A"))
    return markup.table(head + f'<th class="wide">{charts.ratio_axis()}' * drawn, body, style)


def _group(difference: differences.Difference) -> str:
    rows = (_row(each.label + ", per node" * each.row.per_node, each.row, True) for each in difference.aspects)
    return f'<tbody><tr><th colspan="5">{escape(difference.subject)}{"".join(rows)}</tbody>'


def _row(name: str, row: Row, drawn: bool) -> str:
    wrong = row.verdict is Verdict.MISMATCH
    remark = row.remark or row.verdict * (drawn and not wrong)
    label = escape(name) + (remark and f' <span class="soft">({remark})</span>')
    return (
        f'<tr class="{"mismatch" * wrong}"><td class="name">{label}{_cell(row.left, row)}{_cell(row.right, row)}'
        f'<td class="number ratio">{wording.ratio(row)}'
    ) + f'<td class="wide drawn">{charts.ratio_bar(row)}' * drawn


def _cell(side: Estimate | None, row: Row) -> str:
    noisy = side and side.value > side.error and row.verdict is not Verdict.NOT_JUDGED
    noise = f' <span class="soft wide">±{side.error / side.value:.0%}</span>' if side and noisy else ""
    return f'<td class="number">{wording.estimate(side, row.unit)}{noise}'


def _usage_charts(comparison: Comparison) -> Iterator[str]:
    runs = [(side, run) for side, each in _compared_runs(comparison) for run in each.values()]
    seconds = max(1, *(run.seconds for _, run in runs))
    for name in sorted({name for _, run in runs for name in run.components}):
        for field, label, unit in (("cores", "CPU, cores", "cores"), ("memory", "memory", "B")):
            series = [
                Series("", side, [(sample.at, getattr(sample, field)) for sample in run.components[name].samples])
                for side, run in runs
                if name in run.components
            ]
            chart = TimeChart(f"{name.removeprefix('kube-')} {label}", unit, series)
            yield draw(chart, seconds, top_of([chart]), footer=time_axis(seconds))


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

"""The verdict on one screen. Colour only repeats what the words say."""

from collections.abc import Iterator

from rich.console import Console
from rich.table import Table
from rich.text import Text

from hollownode.measure.time_chart import Series
from hollownode.measure.wording import amount, clock, listed, printable
from hollownode.scenario.report import courses, load, phrases, sentence, trust
from hollownode.scenario.result import Finding, Outcome, Result, SizeResult

_STYLES = {Outcome.HELD: "green", Outcome.MISSED: "red", Outcome.UNMEASURED: "yellow"}
_BLOCKS = "▁▂▃▄▅▆▇█"
_SPARK_WIDTH, _SPARKS, _CONTRIBUTORS = 40, 3, 3
_WIDEST = 100


def print_verdict(result: Result, console: Console) -> None:
    def say(text: str, style: str = "") -> None:
        for line in Text(printable(text), style).wrap(console, min(console.width, _WIDEST)):
            line.rstrip()
            console.print(line, soft_wrap=True)

    shown, broken = sentence.focus(result), sentence.first_broken(result)
    say(sentence.sentence(result), f"bold {_STYLES[sentence.outcome(result)]}")
    for remark in [*sentence.remarks(result), *trust.failures(result, but_for=broken)]:
        say(remark, "yellow")
    for table in (_objectives(result, shown), _sparklines(result, shown), _load(result, shown)):
        if table.rows:
            console.print("", table)
    console.print()
    for warning in [*_unmeasured(result), *trust.bottlenecks(result, but_for=broken)]:
        say(warning, "yellow")
    if facts := [*trust.headroom(result, only=shown), *trust.notes(result)]:
        say(" ".join(facts))
    if omissions := trust.omissions(result):
        say(f"Not simulated: {listed([each.subject for each in omissions])}.")


def _objectives(result: Result, shown: SizeResult) -> Table:
    sizes = phrases.in_order(result)
    table = _table("Objective", "limit", *(phrases.size_name(result, size) for size in sizes))
    for objective, findings in phrases.objective_rows(result):
        limit = phrases.quantity(objective.limit, objective.unit)
        table.add_row(_text(objective.title), _text(limit), *map(_cell, findings, sizes))
    return table


def _cell(finding: Finding | None, size: SizeResult) -> Text:
    if not finding or finding.outcome is Outcome.UNMEASURED:
        return Text(Outcome.UNMEASURED, "yellow")
    if finding.outcome is Outcome.HELD:
        return Text.assemble(("held   ", "green"), _text(phrases.value_of(finding)))
    step = None if finding.missed_at is None else size.step_at(finding.missed_at)
    return _text(f"MISSED {phrases.value_of(finding)}" + (f", step {step}" if step else ""), "bold red")


def _unmeasured(result: Result) -> Iterator[str]:
    titles: dict[str, dict[str, None]] = {}
    for finding in (finding for size in result.sizes if size.measurement for finding in size.objectives):
        if finding.outcome is Outcome.UNMEASURED and (reason := phrases.detail_of(finding)):
            titles.setdefault(reason, {})[finding.title] = None
    if titles:
        yield f"Not measured: {'; '.join(f'{listed(list(names))} ({reason})' for reason, names in titles.items())}."


def _sparklines(result: Result, size: SizeResult) -> Table:
    seconds = courses.duration(size)
    ruler = [" "] * _SPARK_WIDTH
    for number, step in sorted(enumerate(size.steps, 1), key=lambda each: each[1].start - each[1].end):
        label, start = str(number), _column(step.start, seconds)
        if ruler[start : start + len(label)] == [" "] * len(label):  # the longer step gets a column that two start in
            ruler[start : start + len(label)] = label
    title = f"{clock(seconds)}{_at(result, size)}"
    table = _table(f"Steps in {title}" if size.steps else f"Over {title}", "".join(ruler), "peak")
    charts = [chart for chart in courses.charts_of(size) if chart.title in ("Pod start-up", "API latency", "Memory")]
    for chart in charts[:_SPARKS]:
        series = next(each for each in chart.series if each.values)
        label = f"{chart.title}, {series.label}".replace("one object ", "")
        table.add_row(_text(label), _spark(series, seconds), amount(max(series.values), chart.unit))
    if table.rows and size.faults:
        spans = [range(_column(each.start, seconds), _column(each.end, seconds) + 1) for each in size.faults]
        table.add_row("Faults", "".join("^" if any(x in span for span in spans) else " " for x in range(_SPARK_WIDTH)))
    return table


def _spark(series: Series, seconds: float) -> str:
    """A value fills the columns of the interval that it ends."""
    cells: list[float | None] = [None] * _SPARK_WIDTH
    previous = -1
    for at, value in series.points:
        column = _column(at, seconds)
        for x in range(min(previous + 1, column), column + 1) if value is not None else ():
            cells[x] = max(cells[x] or 0, value or 0)
        previous = column
    top = max(series.values) or 1
    return "".join(" " if cell is None else _BLOCKS[round(cell / top * (len(_BLOCKS) - 1))] for cell in cells)


def _column(at: float, seconds: float) -> int:
    return min(_SPARK_WIDTH - 1, int(at / seconds * _SPARK_WIDTH))


def _load(result: Result, size: SizeResult) -> Table:
    table = _table(f"Load{_at(result, size)}", "calls", "time", "most of all")
    found = load.breakdowns(size.measurement)
    for breakdown in found:
        for row in breakdown.rows[: _CONTRIBUTORS if len(found) == 1 else _CONTRIBUTORS - 1]:
            name = f"flow schema {row.name}" if breakdown.by == "Flow schema" else row.name
            shares = (f"{load.percent(share):>4}" for share in (row.call_share, row.time_share))
            table.add_row(_text(name), *shares, _text(row.parts[0].name if row.parts else ""))
    return table


def _at(result: Result, size: SizeResult) -> str:
    return f" at {phrases.times(size.times)}" if phrases.is_scaled(result) else ""


def _table(*headers: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for header in headers:
        table.add_column(Text(header), overflow="fold")
    return table


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)

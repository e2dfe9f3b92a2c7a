"""A measurement and a comparison as tables."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from hollownode.measure import differences, wording
from hollownode.measure.comparison import Comparison, Row, Verdict
from hollownode.measure.measurement import Measurement, Timing
from hollownode.measure.wording import amount, printable

_BUSIEST_CALLS = 10
_FOLDS = {Verdict.MISMATCH: "mismatched", Verdict.MATCH: "matching", Verdict.NOT_JUDGED: "not judged"}
_STYLES = {Verdict.MISMATCH: "red", Verdict.MATCH: "", Verdict.NOT_JUDGED: "dim"}


def print_summary(run: Measurement, console: Console) -> None:
    _say(console, wording.describe(run), "bold")
    calls = _table("", ">count", ">mean", ">p50", ">p99", ">responses")
    for call in (run.calls or [])[:_BUSIEST_CALLS]:
        _add(
            calls, wording.short(call.name), f"{call.count:,}", *_times(call.latency), amount(call.response_bytes, "B")
        )
    for prefix, timings in (("probe", run.probe), ("pod", run.pod_startup)):
        for name, timing in timings.items():
            _add(calls, f"{prefix} {name}", f"{timing.count:,}", *_times(timing), "-")
    usage = _table("", ">CPU", ">memory")
    for name, each in run.components.items():
        _add(usage, name, f"{each.cores:.3f} cores", amount(each.memory, "B"))
    for table in (calls, usage):
        if table.rows:
            console.print(table, "")
    facts = [f"median {kind} {amount(sizes.median, 'B')}" for kind, sizes in run.sizes.items()]
    if run.watches is not None:
        facts.append(f"{sum(run.watches.values()):,.0f} open watches")
    if run.calls is not None:
        theirs, ours = (sum(call.count for call in side) for side in (run.calls, run.own_calls))
        facts.append(f"{theirs:,} calls, apart from {ours:,} of our own")
    _say(console, "; ".join(facts))
    for note in run.notes:
        _say(console, f"Note: {note}", "yellow")


def print_comparison(comparison: Comparison, console: Console, remarks: Sequence[str], every_row: bool) -> None:
    found = differences.leading(comparison)
    style = "bold green" if comparison.matches else "bold red"
    _say(console, differences.sentence(comparison, found), style)
    for remark in remarks:
        _say(console, remark, "yellow")
    console.print()
    for side, runs in (("A", comparison.left), ("B", comparison.right)):
        for name, run in runs.items():
            _say(console, f"{side}: {name} ({wording.describe(run)})")
    if every_row:
        table = _table("kind", "figure", ">A", ">B", ">B/A", "verdict")
        for row in comparison.rows:
            _add(table, row.kind, wording.title(row), *_judgement(row), style=_STYLES[row.verdict])
    else:
        table = _table("figure", ">A", ">B", ">B/A", "verdict")
        for difference in found:
            _add(table, difference.subject, style="bold")
            for _, label, row in difference.aspects:
                _add(table, f"  {label}{', per node' * row.per_node}", *_judgement(row), style=_STYLES[row.verdict])
    if table.rows:
        console.print("", table)
    console.print()
    for note in comparison.notes:
        _say(console, f"Note: {note}", "yellow")
    if every_row or found:
        _say(console, f"{wording.conclusion(comparison)}.", style)
    rest = [f"{len(rows)} {_FOLDS[each]}" for each, rows in differences.folded(comparison, found).items() if rows]
    if rest and not every_row:
        _say(console, f"--all shows the rest: {wording.listed(rest)}.")


def _judgement(row: Row) -> list[str]:
    estimates = (wording.estimate(side, row.unit) for side in (row.left, row.right))
    return [*estimates, wording.ratio(row), ", ".join(filter(None, (row.verdict, row.remark)))]


def _times(timing: Timing | None) -> list[str]:
    return [amount(value, "s") for value in ((timing.mean, timing.p50, timing.p99) if timing else (None,) * 3)]


def _table(*headers: str) -> Table:
    """A header that begins with > is a column of numbers."""
    table = Table(box=None, pad_edge=False)
    for header in headers:
        numbers = header.startswith(">")
        table.add_column(header.lstrip(">"), justify="right" if numbers else "left", no_wrap=numbers, overflow="fold")
    return table


def _add(table: Table, *cells: str, style: str = "") -> None:
    table.add_row(*(Text(printable(cell)) for cell in cells), style=style)


def _say(console: Console, line: str, style: str = "") -> None:
    console.print(Text(printable(line), style), soft_wrap=True)

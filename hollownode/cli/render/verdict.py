"""The verdict on one screen. Colour only repeats what the words say."""

from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from hollownode.cli.render import sparklines
from hollownode.measure.wording import amount, clock, listed, printable
from hollownode.scenario.report import courses, load, phrases, sentence, trust
from hollownode.scenario.result import Finding, Outcome, Result, SizeResult

_STYLES = {Outcome.HELD: "green", Outcome.MISSED: "red", Outcome.UNMEASURED: "yellow"}
_SPARKLINES, _CONTRIBUTORS = 3, 3
_SCREEN_LINES, _WIDEST = 30, 120
_ASCII = str.maketrans("\N{MULTIPLICATION SIGN}µ…▁▂▃▄▅▆▇█", "xu~_.-=+*#@") | str.maketrans({"≥": ">=", "≤": "<="})


def print_verdict(result: Result, console: Console) -> None:
    shown, broken = sentence.focus(result), sentence.first_broken(result)
    remarks = [*sentence.remarks(result), *trust.failures(result, but_for=broken)]
    opening = [_text(sentence.sentence(result), f"bold {_STYLES[sentence.outcome(result)]}")]
    opening += [_text(remark, "yellow") for remark in remarks]
    closing = [_text(each, "yellow") for each in (*_unmeasured(result), *trust.bottlenecks(result, but_for=broken))]
    if facts := [*trust.headroom(result, only=shown), *trust.notes(result)]:
        closing.append(_text(" ".join(facts)))
    if omissions := trust.omissions(result):
        closing.append(_text(f"Not simulated: {listed([each.subject for each in omissions])}."))
    objectives, clients = _objectives(result), _load(result, shown)
    # Sparklines give way to warnings, so that the sentence does not scroll off the screen.
    for count in range(_SPARKLINES, -1, -1):
        tables = [table for table in (objectives, _sparklines(result, shown, count), clients) if table.rows]
        lines = _lines(console, [Group(*opening), *tables, *([Group(*closing)] if closing else [])])
        if len(lines) <= max(_SCREEN_LINES, console.height - 2):
            break
    for line in lines:
        console.print(line, soft_wrap=True)


def _lines(console: Console, blocks: list[RenderableType]) -> list[Text]:
    def encodable(text: str) -> str:
        plain = text if console.encoding.startswith("utf") else text.translate(_ASCII)
        return plain.encode(console.encoding, "replace").decode(console.encoding)

    spaced = Group(*[part for block in blocks for part in ("", block)][1:])
    rendered = console.render_lines(spaced, console.options.update_width(min(console.width, _WIDEST)), pad=False)
    lines = [Text.assemble(*((encodable(part.text), part.style or "") for part in line)) for line in rendered]
    for line in lines:
        line.rstrip()
    return lines


def _objectives(result: Result) -> Table:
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


def _sparklines(result: Result, size: SizeResult, count: int) -> Table:
    seconds = courses.duration(size)
    title = f"{'Steps in' if size.steps else 'Over'} {clock(seconds)}{_at(result, size)}"
    table = _table(title, sparklines.ruler(size.steps, seconds), "peak")
    for name, unit, series in courses.most_telling(size)[:count]:
        table.add_row(_text(name), sparklines.line(series, seconds), amount(max(series.values), unit))
    if table.rows and size.faults:
        table.add_row("faults", sparklines.marks(size.faults, seconds))
    return table


def _load(result: Result, size: SizeResult) -> Table:
    table = _table(f"Load{_at(result, size)}", "calls", "time", "mostly")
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

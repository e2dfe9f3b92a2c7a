"""The verdict on one screen. Colour only repeats what the words say."""

from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.table import Table
from rich.text import Text

from hollownode.cli.render import sparklines
from hollownode.measure.wording import amount, clock, listed, printable
from hollownode.scenario.report import courses, load, phrases, sentence, trust
from hollownode.scenario.result import Finding, FindingOutcome, PlayResult, SizeResult

_STYLES = {FindingOutcome.HELD: "green", FindingOutcome.MISSED: "red", FindingOutcome.UNMEASURED: "yellow"}
_SPARKLINES, _CONTRIBUTORS, _ROOMY_SIZES = 3, 3, 2
_SCREEN_LINES, _WIDEST = 30, 120
_ASCII = str.maketrans("\N{MULTIPLICATION SIGN}µ…▁▂▃▄▅▆▇█", "xu~_.-=+*#@") | str.maketrans({"≥": ">=", "≤": "<="})


def print_verdict(result: PlayResult, console: Console) -> None:
    shown, broken = sentence.focus(result), sentence.first_broken(result)
    remarks = [*sentence.remarks(result), *trust.failures(result, but_for=broken)]
    opening = [_text(sentence.sentence(result), f"bold {_STYLES[sentence.outcome(result)]}")]
    opening += [_text(remark, "yellow") for remark in remarks]
    details = [_details(FindingOutcome.MISSED, [shown]), _details(FindingOutcome.UNMEASURED, result.sizes)]
    closing = list(_trust(result, shown))
    objectives = [Group(_objectives(result), *map(_text, filter(None, details)))] if shown.objectives else []
    clients = _load(result, shown)
    # Sparklines give way to warnings, so that the sentence does not scroll off the screen.
    for count in range(_SPARKLINES, -1, -1):
        tables = [table for table in (_sparklines(result, shown, count), clients) if table.rows]
        lines = _lines(console, [Group(*opening), *objectives, *tables, *([Group(*closing)] if closing else [])])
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


def _objectives(result: PlayResult) -> Table:
    sizes = phrases.in_order(result)
    roomy = len(sizes) <= _ROOMY_SIZES
    names = (phrases.size_name(result, size) if roomy else phrases.times(size.times) for size in sizes)
    table = _table("Objective", "limit", *names)
    for objective, findings in phrases.objective_rows(result):
        cells = (_cell(finding, size, roomy) for finding, size in zip(findings, sizes, strict=True))
        table.add_row(_text(objective.title), _text(phrases.quantity(objective.limit, objective.unit)), *cells)
    return table


def _cell(finding: Finding | None, size: SizeResult, roomy: bool) -> Text:
    if not finding or finding.outcome is FindingOutcome.UNMEASURED:
        return Text(FindingOutcome.UNMEASURED, "yellow")
    if finding.outcome is FindingOutcome.HELD:
        return _text("held   " * roomy + phrases.value_of(finding), "green")
    step = size.step_at(finding.missed_at) if roomy and finding.missed_at is not None else None
    return _text(f"MISSED {phrases.value_of(finding)}" + (f", step {step}" if step else ""), "bold red")


def _details(outcome: FindingOutcome, sizes: list[SizeResult]) -> str:
    """Such as which call was slow, or why there is no value."""
    titles: dict[str, dict[str, None]] = {}
    for finding in (finding for size in sizes if size.measurement for finding in size.objectives):
        if finding.outcome is outcome and (detail := phrases.detail_of(finding)):
            titles.setdefault(detail, {})[finding.title] = None
    parts = "; ".join(f"{listed(list(names))} ({detail})" for detail, names in titles.items())
    return parts and f"{outcome.capitalize()}: {parts}."


def _sparklines(result: PlayResult, size: SizeResult, count: int) -> Table:
    seconds = courses.duration(size)
    title = f"{'Steps in' if size.steps else 'Over'} {clock(seconds)}{_at(result, size)}"
    table = _table(title, sparklines.ruler(size.steps, seconds), "peak")
    for name, unit, series in courses.most_telling(size)[:count]:
        table.add_row(_text(name), sparklines.line(series, seconds), amount(max(series.values), unit))
    if table.rows and size.faults:
        table.add_row("faults", sparklines.marks(size.faults, seconds))
    return table


def _load(result: PlayResult, size: SizeResult) -> Table:
    table = _table(f"Load{_at(result, size)}", "calls", "time", "mostly")
    found = load.breakdowns(size.measurement)
    for breakdown in found:
        for row in breakdown.rows[: _CONTRIBUTORS if len(found) == 1 else _CONTRIBUTORS - 1]:
            name = f"flow schema {row.name}" if breakdown.by == "Flow schema" else row.name
            shares = (f"{load.percent(share):>4}" for share in (row.call_share, row.time_share))
            table.add_row(_text(name), *shares, _text(row.parts[0].name if row.parts else ""))
    return table


def _trust(result: PlayResult, shown: SizeResult) -> Iterator[Text]:
    """In full for the size that is shown. The page has it for all."""
    alone, name = result.model_copy(update={"sizes": [shown]}), f"At {phrases.times(shown.times)}: "
    warnings = [] if shown is sentence.first_broken(result) else trust.bottlenecks(alone)
    if facts := [*warnings, *trust.facts(alone)]:
        yield _text(name * (len(result.sizes) > 1) + " ".join(facts), "yellow" * bool(warnings))
    if others := [phrases.times(size.times) for size in result.sizes if size.bottlenecks and size is not shown]:
        yield _text(f"At {listed(others)}, hollownode or this machine may have been the bottleneck.", "yellow")
    if omissions := trust.omissions(result):
        yield _text(f"Not simulated: {listed([each.subject for each in omissions])}.")


def _at(result: PlayResult, size: SizeResult) -> str:
    return f" at {phrases.times(size.times)}" if phrases.is_scaled(result) else ""


def _table(*headers: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for header in headers:
        table.add_column(Text(header), overflow="fold")
    return table


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)

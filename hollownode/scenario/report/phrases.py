"""Names for the sizes, steps and values of a result."""

from hollownode.measure.wording import amount, counted
from hollownode.scenario.result import Finding, FindingOutcome, PlayResult, SizeResult

_LONGEST_NAME = 60


def in_order(result: PlayResult) -> list[SizeResult]:
    return sorted(result.sizes, key=lambda size: size.times)


def times(factor: float) -> str:
    return f"{factor:g}\N{MULTIPLICATION SIGN}"


def is_scaled(result: PlayResult) -> bool:
    return len(result.sizes) > 1 or bool(result.unplayed) or result.sizes[0].times != 1


def size_name(result: PlayResult, size: SizeResult) -> str:
    nodes = counted(size.nodes, "node")
    return f"{times(size.times)} ({nodes})" if is_scaled(result) else nodes


def step_name(size: SizeResult, number: int) -> str:
    return f"step {number} ({cut(size.steps[number - 1].name)})"


def cut(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def quantity(value: float | None, unit: str) -> str:
    text = amount(value, unit).replace(" %", "%")
    return "1 core" if text == "1 cores" else text


def value_of(finding: Finding) -> str:
    if finding.value is None:
        return ""
    text = quantity(finding.value, finding.unit)
    if finding.outcome is FindingOutcome.MISSED and text == quantity(finding.limit, finding.unit):
        return f"> {text}"  # rounding would hide the miss
    return "≥ " * finding.at_least + "≤ " * (finding.detail == "or less") + text


def with_limit(finding: Finding) -> str:
    return f"{finding.title} ({value_of(finding) or 'no value'}, limit {quantity(finding.limit, finding.unit)})"


def detail_of(finding: Finding) -> str:
    return "" if finding.detail == "or less" else finding.detail


def objective_rows(result: PlayResult) -> list[tuple[Finding, list[Finding | None]]]:
    """Each objective, with how it fared at each size."""
    by_size = [{finding.objective: finding for finding in size.objectives} for size in in_order(result)]
    every = {key: finding for findings in by_size for key, finding in findings.items()}
    return [(finding, [findings.get(key) for findings in by_size]) for key, finding in every.items()]

"""What `hollownode compare` calls when it is given measurements."""

import json
import math
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.console import Console

from hollownode.cli.render import runs as render
from hollownode.cli.saving import check_outputs, save_page
from hollownode.measure import page
from hollownode.measure.comparison import Comparison, Runs, compare
from hollownode.measure.measurement import MAX_BYTES, Header, Measurement, load
from hollownode.measure.wording import listed
from hollownode.reading import read_at_most
from hollownode.scenario.objectives import judge_measurement
from hollownode.scenario.report import phrases
from hollownode.scenario.result import FindingOutcome, PlayResult

_UNWRAPPED = 400


def saved_kind(path: Path) -> type[Header] | None:
    """What the file claims to be, even if it is damaged. A pipe is not looked at, as that would drain it."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            data = read_at_most(file, MAX_BYTES if path.stat().st_size <= MAX_BYTES else 4096)
    except OSError:
        return None
    text = data.decode(json.detect_encoding(data), "replace")
    kinds: tuple[type[Header], ...] = (PlayResult, Measurement)  # in this order, since a result holds measurements
    return next((kind for kind in kinds if kind.model_fields["format"].default in text), None)


def compare_runs(left: list[Path], right: list[Path], output: str, html: Path | None, every_row: bool = False) -> bool:
    """Print the comparison as a "table" or as "json", and return whether the sides match."""
    comparison = compare(*({str(path): load(path) for path in side} for side in (left, right)))
    remarks = list(_missed_slos(comparison))
    if html:
        check_outputs(html, inputs=[*left, *right], inputs_are="the measurements")
        save_page(html, page.render(comparison, remarks))
    if output == "json":
        print(json.dumps(_as_json(comparison), indent=2))
    else:
        console = Console(width=None if Console().is_terminal else _UNWRAPPED)
        render.print_comparison(comparison, console, remarks, every_row)
    return comparison.matches


def _missed_slos(comparison: Comparison) -> Iterator[str]:
    """A p99 is too noisy to judge by its ratio, but one that is over its limit matters whatever the other side has."""
    for side, runs in (("A", comparison.left), ("B", comparison.right)):
        findings = [each for name, run in runs.items() for each in judge_measurement(name, run).sizes[0].objectives]
        missed = sorted(
            (each for each in findings if each.outcome is FindingOutcome.MISSED), key=lambda each: each.value or 0
        )
        if worst := {each.objective: each for each in missed}:
            names = listed([phrases.with_limit(each) for each in worst.values()])
            yield f"{'A run of ' * (len(runs) > 1)}{side} misses Kubernetes' SLO for {names}."
            if "podStartup.p99" in worst and not all(run.slo_startup for run in runs.values()):
                yield f"The pod start-up of {side} includes image pulls and init containers, which the SLO leaves out."


def _as_json(comparison: Comparison) -> dict[str, Any]:
    def side(runs: Runs) -> list[dict[str, Any]]:
        return [
            {
                "file": name,
                "nodes": run.nodes,
                "seconds": run.seconds,
                "sandbox": run.sandbox and run.sandbox.model_dump(),
            }
            for name, run in runs.items()
        ]

    return {
        "match": comparison.matches,
        "a": side(comparison.left),
        "b": side(comparison.right),
        "notes": comparison.notes,
        "figures": [
            {
                "kind": row.kind,
                "name": row.name,
                "unit": row.unit,
                "perNode": row.per_node,
                "a": row.left and asdict(row.left),
                "b": row.right and asdict(row.right),
                "ratio": None if row.ratio == math.inf else row.ratio,
                "allowed": row.allowed,
                "verdict": row.verdict,
                "remark": row.remark,
            }
            for row in comparison.rows
        ],
    }

"""What `hollownode compare` calls when it is given measurements."""

import json
import math
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.console import Console

from hollownode.cli.render import runs as render
from hollownode.errors import InputError
from hollownode.files import write_file
from hollownode.measure import page
from hollownode.measure.comparison import Comparison, Runs, compare
from hollownode.measure.measurement import FORMAT, MAX_BYTES, load
from hollownode.reading import read_at_most

_UNWRAPPED = 400


def is_measurement(path: Path) -> bool:
    """Whether the file claims to be one, even if it is damaged. A pipe is not looked at, as that would drain it."""
    try:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            data = read_at_most(file, MAX_BYTES if path.stat().st_size <= MAX_BYTES else 4096)
    except OSError:
        return False
    return FORMAT in data.decode(json.detect_encoding(data), "replace")


def compare_runs(left: list[Path], right: list[Path], output: str, html: Path | None) -> bool:
    """Print the comparison as a "table" or as "json", and return whether the sides match."""
    comparison = compare(*({str(path): load(path) for path in side} for side in (left, right)))
    if html:
        if html.exists() and any(map(html.samefile, filter(Path.exists, [*left, *right]))):
            raise InputError(f"{html} is one of the measurements; name another file for the page")
        try:
            write_file(html, page.render(comparison))
        except OSError as error:
            raise InputError(f"cannot write {html}: {error.strerror}") from None
    if output == "json":
        print(json.dumps(_as_json(comparison), indent=2))
    else:
        render.print_comparison(comparison, Console(width=None if Console().is_terminal else _UNWRAPPED))
    return comparison.matches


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

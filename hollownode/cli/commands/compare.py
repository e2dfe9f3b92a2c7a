"""`hollownode compare`: two sets of Nodes, or two sets of measurements."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from hollownode.cli import options
from hollownode.cli.options import Output
from hollownode.defaults import DEFAULT_FLEET
from hollownode.errors import InputError
from hollownode.inventory.sizes import Encoding

_SIDE = "A dump, a profile, `cluster`, `cluster:CONTEXT` or a measurement. A folder, a,b or 'a*' gives several files."


def register(app: typer.Typer) -> None:
    app.command()(compare)


def compare(
    a: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    b: Annotated[
        str | None,
        typer.Argument(metavar="B", help="What to compare it with, in any of the same forms. Ratios are B over A."),
    ] = None,
    encoding: Annotated[
        Encoding, typer.Option("--encoding", case_sensitive=False, help="For Nodes: which bytes to count.")
    ] = Encoding.COMPACT,
    output: Annotated[Output, typer.Option("--output", "-o", case_sensitive=False, help="The format.")] = Output.TABLE,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="For measurements: also write a page with charts.")
    ] = None,
    every_row: Annotated[
        bool, typer.Option("--all", help="For measurements: list every figure, not only the differences that matter.")
    ] = False,
    kubeconfig: options.Kubeconfig = None,
    context: options.ContextOption = None,
) -> None:
    """Compare Nodes by section, or measurements figure by figure."""
    from hollownode.cli.render.nodes import print_comparison
    from hollownode.cli.run_comparison import compare_runs, saved_kind
    from hollownode.inventory.comparison import comparison, summarise
    from hollownode.inventory.sources import files_of, nodes_of
    from hollownode.measure.measurement import Measurement
    from hollownode.scenario.result import PlayResult

    if a == b == "-":
        raise InputError("only one side can be standard input")
    left, right = files_of(a), [] if b is None else files_of(b)
    kinds = {file: saved_kind(file) for file in left + right}
    results = [file for file, kind in kinds.items() if kind is PlayResult]
    runs = [[file for file in files if kinds[file] is Measurement] for files in (left, right)]
    if results and not all(runs):
        raise InputError(
            f"{results[0]} is the result of a play, and compare takes measurements; "
            f"`hollownode report {results[0]}` shows its sizes side by side"
        )
    if b is None:
        alone = f"; for one measurement alone, use `hollownode report {runs[0][0]}`" if runs[0] else ""
        raise InputError(f"compare needs a second side, B{alone}")
    for found, files, opposite in ((runs[0], left, runs[1]), (runs[1], right, runs[0])):
        if opposite and not found:  # a pipe cannot be looked into, so it is taken to be like the other side
            found += [file for file in files if not file.is_file()]
    if all(runs):
        for file in dict.fromkeys(file for file in left + right if file not in runs[0] + runs[1]):
            _say(f"{file} is not a measurement, so it is passed over.")
        raise typer.Exit(0 if compare_runs(runs[0], runs[1], output.value, html, every_row) else 1)
    for files, measurements, other in ((left, runs[0], b), (right, runs[1], a)):
        if files and files == measurements:
            raise InputError(f"{files[0]} is a measurement and {other} is not; compare like with like")
    if html:
        raise InputError("--html is for measurements; for Nodes, use the table or -o json")

    result = comparison(
        *(summarise(nodes_of(side, kubeconfig, context, DEFAULT_FLEET, _say), encoding) for side in (a, b))
    )
    result = {"encoding": encoding.value, **result, "a": {"name": a, **result["a"]}, "b": {"name": b, **result["b"]}}
    if output is Output.JSON:
        print(json.dumps(result, indent=2))
    else:
        print_comparison(result)


def _say(text: str) -> None:
    print(text, file=sys.stderr)

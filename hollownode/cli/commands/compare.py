"""`hollownode compare`: two sets of Nodes, or two sets of measurements."""

import json
from pathlib import Path
from typing import Annotated

import typer

from hollownode.analysis.sizes import Encoding
from hollownode.cli import options
from hollownode.cli.options import Output
from hollownode.errors import InputError

_SIDE = "A dump, a profile, `cluster`, `cluster:CONTEXT` or a measurement. A folder, a,b or 'a*' gives several files."


def register(app: typer.Typer) -> None:
    app.command()(compare)


def compare(
    a: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same. Ratios are B over A.")],
    encoding: Annotated[
        Encoding, typer.Option("--encoding", case_sensitive=False, help="For Nodes: which bytes to count.")
    ] = Encoding.COMPACT,
    output: Annotated[Output, typer.Option("--output", "-o", case_sensitive=False, help="The format.")] = Output.TABLE,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="For measurements: also write a page with charts.")
    ] = None,
    kubeconfig: options.Kubeconfig = None,
    context: options.Context = None,
) -> None:
    """Compare Nodes by section, or measurements figure by figure."""
    from hollownode.analysis.objects import comparison, summarise
    from hollownode.analysis.sides import files_of, nodes_of
    from hollownode.cli.comparison_text import print_comparison
    from hollownode.cli.run_comparison import compare_runs, is_measurement

    if a == b == "-":
        raise InputError("only one side can be standard input")
    left, right = files_of(a), files_of(b)
    if measurements := [file for file in left + right if is_measurement(file)]:
        others = [side for side, files in ((a, left), (b, right)) if not files]
        if others := others + [str(file) for file in left + right if file not in measurements]:
            raise InputError(f"{measurements[0]} is a measurement and {others[0]} is not; compare like with like")
        raise typer.Exit(0 if compare_runs(left, right, output.value, html) else 1)
    if html:
        raise InputError("--html is for measurements; for Nodes, use the table or -o json")

    result = comparison(
        *(summarise(nodes_of(side, kubeconfig, context, options.DEFAULT_FLEET), encoding) for side in (a, b))
    )
    result = {"encoding": encoding.value, **result, "a": {"name": a, **result["a"]}, "b": {"name": b, **result["b"]}}
    if output is Output.JSON:
        print(json.dumps(result, indent=2))
    else:
        print_comparison(result)

"""`hollownode report`"""

from pathlib import Path
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command()(report)


def report(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `play -o` or `measure -o` saved.")],
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Also write the verdict as a page with charts.")
    ] = None,
) -> None:
    """Show the verdict on a saved result or measurement."""
    from rich.console import Console

    from hollownode.cli.render.verdict import print_verdict
    from hollownode.cli.saving import check_outputs, save_page
    from hollownode.measure.measurement import Header, Measurement, load_saved
    from hollownode.scenario.objectives import judge_measurement
    from hollownode.scenario.report import page
    from hollownode.scenario.result import PlayResult

    check_outputs(html, inputs=[file])
    saved: Header = load_saved(file, PlayResult, Measurement)
    result = judge_measurement(file.name, saved) if isinstance(saved, Measurement) else saved
    assert isinstance(result, PlayResult)
    if html:
        save_page(html, page.render(result))
    print_verdict(result, Console())

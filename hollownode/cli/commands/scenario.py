"""`hollownode scenario`: checking scenarios without playing them."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from hollownode.cli import options
from hollownode.cli.commands.play import Times, sizes_of
from hollownode.errors import InputError


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Check scenarios, and print their schema.", no_args_is_help=True)
    for command in (validate, schema):
        group.command()(command)
    app.add_typer(group, name="scenario")


def validate(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="The scenarios to check.")],
    times: Times = "1",
    overrides: options.Overrides = None,
) -> None:
    """Check scenarios with their profiles and manifests, as `play --sandbox` does first."""
    from hollownode.measure.wording import counted
    from hollownode.scenario.loading import load_scenario
    from hollownode.scenario.plan import ScenarioPlan

    problems, sizes = [], sizes_of(times)
    for file in files:
        try:
            loaded = load_scenario(file, overrides or ())
            largest = [ScenarioPlan(loaded, size, "", None) for size in sizes][-1]
            print(
                f"{file} is valid: {counted(len(largest.steps), 'step')} on {counted(largest.nodes, 'node')}",
                file=sys.stderr,
            )
        except InputError as error:
            problems.append(str(error))
    if problems:
        raise InputError("\n".join(problems))


def schema() -> None:
    """Print the JSON Schema of a scenario, for editors."""
    from hollownode.scenario.format import json_schema

    print(json.dumps(json_schema(), indent=2))

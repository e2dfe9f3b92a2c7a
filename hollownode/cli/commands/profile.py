"""`hollownode profile`: looking at profiles and checking them."""

import json
import sys
from typing import Annotated

import typer

from hollownode.cli import options
from hollownode.cli.commands.learn import learn
from hollownode.defaults import DEFAULT_FLEET, DEFAULT_PROFILE
from hollownode.errors import InputError

# Some mistakes show only in the values of certain zones, instance types or choices.
_NODES_CHECKED = 200


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="List, explain, check and learn profiles.", no_args_is_help=True)
    group.command("list")(list_profiles)
    for command in (show, validate, schema, learn):
        group.command()(command)
    app.add_typer(group, name="profile")


def list_profiles() -> None:
    """List the built-in profiles."""
    from hollownode.profile.built_in import built_in_profiles
    from hollownode.profile.loading import load_profile

    width = max(map(len, built_in_profiles()))
    for name in built_in_profiles():
        print(f"{name:{width}}  {load_profile(name).description}")


def show(
    name: Annotated[str | None, typer.Argument(metavar="[NAME|FILE]", help="The same as --profile.")] = None,
    profile: options.ProfileName = DEFAULT_PROFILE,
    instance_type: options.InstanceTypeOption = None,
    overrides: options.Overrides = None,
) -> None:
    """Describe a profile's nodes, and explain their allocatable line by line."""
    from hollownode.cli.render.profile import describe
    from hollownode.profile.loading import load_profile

    print("\n".join(describe(name or profile, load_profile(name or profile, overrides or (), instance_type))))


def validate(
    files: Annotated[list[str], typer.Argument(metavar="NAME|FILE...", help="The profiles to check.")],
    instance_type: options.InstanceTypeOption = None,
    overrides: options.Overrides = None,
) -> None:
    """Check profiles, and say where each mistake is."""
    from hollownode.machine.blueprint import Blueprint
    from hollownode.profile.loading import load_profile

    problems = []
    for file in files:
        prefix = ""  # the loader names the file itself
        try:
            profile = load_profile(file, overrides or (), instance_type, strict=True)
            prefix = f"{file}: "
            blueprint = Blueprint(profile, DEFAULT_FLEET, 0)
            for index in range(min(blueprint.limit, _NODES_CHECKED)):
                blueprint.machine(index)
            print(f"{file} is valid, for up to {blueprint.limit:,} nodes", file=sys.stderr)
        except InputError as error:
            problems.append(f"{prefix}{error}")
    if problems:
        raise InputError("\n".join(problems))


def schema() -> None:
    """Print the JSON Schema of a profile, for editors."""
    from hollownode.profile.json_schema import json_schema

    print(json.dumps(json_schema(), indent=2))

"""Gathers the commands, and gives them all the same manners: environment variables, help, -v and repeated options."""

import copy
import logging
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from typing import Annotated, Any

import typer

from hollownode.cli.render import help_text
from hollownode.logs import log_to_stderr

_HELP = """Fake Kubernetes nodes that the apiserver cannot tell from real ones.

With no command, `run` is meant. `hollownode --sandbox` tries it on a control plane of its own, and
`hollownode COMMAND --help` lists a command's options. Most can also be set in the environment, as HOLLOWNODE_NODES=100.
"""
_COMMANDS = (
    *("run", "clone", "play", "scenario", "sandbox", "status", "scale"),
    *("fault", "cleanup", "profile", "generate", "measure", "compare", "report"),
)
_ROOT_OPTIONS = ("-h", "--help", "--version")
_VERBOSE = ("-v", "--verbose")


def build(wanted: str = "") -> Any:
    """If `wanted` names a command, no other is loaded."""
    app = typer.Typer(
        name="hollownode",
        help=_HELP,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,  # they print local variables, and so credentials
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    )
    app.callback()(_root)
    for name in [wanted] if wanted in _COMMANDS else _COMMANDS:
        import_module(f"hollownode.cli.commands.{name}").register(app)
    root, verbose = typer.main.get_command(app), _verbose_option()
    for command in walk(root):
        help_text.install(command)
        command.params.append(copy.copy(verbose))  # a copy, since only some get an environment variable
        if not hasattr(command, "commands"):
            _read_environment(command)
            command.parse_args = partial(_parse_and_tell_of_repeats, command)
    return root


def walk(command: Any) -> Iterator[Any]:
    yield command
    for child in getattr(command, "commands", {}).values():
        yield from walk(child)


def with_default_command(arguments: list[str]) -> list[str]:
    first = next((argument for argument in arguments if argument not in _VERBOSE), "")
    # A lone -v starts no nodes, since the user may have meant it as --version.
    if not arguments or (first.startswith("-") and first not in _ROOT_OPTIONS):
        return ["run", *arguments]
    return arguments


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hollownode {version('hollownode')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Typer takes a group's options from a function."""


def _verbose_option() -> Any:
    """Every command has it and none is given its value. Typer makes an option only for a command, so here is one."""

    def turn_on(wanted: bool) -> None:
        if wanted:
            log_to_stderr(logging.DEBUG)

    def holder(verbose: bool = typer.Option(False, *_VERBOSE, callback=turn_on, help="Log debug lines.")) -> None:
        pass

    app = typer.Typer(add_completion=False)
    app.command()(holder)
    (option,) = typer.main.get_command(app).params
    option.expose_value = False
    return option


def _read_environment(command: Any) -> None:
    """Let `--instance-type` also be HOLLOWNODE_INSTANCE_TYPE, and so on, but for options whose meaning varies."""
    for parameter in command.params:
        varies = "--output" in parameter.opts or ("--keep" in parameter.opts and command.name in ("learn", "clone"))
        if parameter.param_type_name == "option" and not parameter.envvar and not varies:
            parameter.envvar = "HOLLOWNODE_" + max(parameter.opts, key=len).lstrip("-").replace("-", "_").upper()
            parameter.show_envvar = False
            # Typer splits a repeatable option's variable at spaces. A list with commas may have spaces in it.
            if parameter.multiple and (parameter.metavar or "").endswith(",..."):
                parameter.value_from_envvar = partial(_whole_variable, parameter)


def _whole_variable(parameter: Any, context: typer.Context) -> list[str] | None:
    value = parameter.resolve_envvar_value(context)
    return [value] if value else None


def _parse_and_tell_of_repeats(command: Any, context: typer.Context, arguments: list[str]) -> Any:
    """The last value wins, as in kubectl and as wrapper scripts expect, but the user may have meant them all."""
    _, _, given = command.make_parser(context).parse_args(list(arguments))
    for parameter, times in Counter(given).items():
        if times > 1 and not parameter.multiple and not parameter.is_flag:
            name = max(parameter.opts, key=len)
            print(f"hollownode: {name} is given {times} times, and only the last counts", file=sys.stderr)
    return type(command).parse_args(command, context, arguments)

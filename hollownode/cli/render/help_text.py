"""What `--help` lists. Typer's own listing names Python's types, in a way that changes between its releases."""

from collections import defaultdict
from enum import EnumType
from functools import partial
from typing import Any, NamedTuple, get_args, get_type_hints

import typer

_NAME_WIDTH = 28


class HelpEntry(NamedTuple):
    name: str
    description: str
    variable: str | None = None


def install(command: Any) -> None:
    command.collect_usage_pieces = partial(_usage, command)
    command.format_options = partial(_list, command)


def _usage(command: Any, _context: typer.Context) -> list[str]:
    if hasattr(command, "commands"):
        return ["COMMAND", "[OPTIONS]"]
    return ["[OPTIONS]", *(_argument(each) for each in command.params if each.param_type_name == "argument")]


def _list(command: Any, context: typer.Context, formatter: Any) -> None:
    for title, rows in sections(command, context).items():
        with formatter.section(title):
            formatter.write_dl([(row.name, row.description) for row in rows], col_max=_NAME_WIDTH)


def sections(command: Any, context: typer.Context) -> dict[str, list[HelpEntry]]:
    """A command's subcommands, arguments and options, by title. docs/commands.md is made from them too."""
    found: defaultdict[str, list[HelpEntry]] = defaultdict(list)
    for name, child in getattr(command, "commands", {}).items():
        found["Commands"].append(HelpEntry(name, child.help.partition("\n\n")[0]))
    types = get_type_hints(command.callback) if command.callback else {}
    for parameter in command.get_params(context):
        if parameter.hidden:
            continue
        if parameter.param_type_name == "option":
            row = HelpEntry(_option(parameter, types.get(parameter.name)), _description(parameter), parameter.envvar)
            found[getattr(parameter, "rich_help_panel", None) or "Options"].append(row)
        elif parameter.help:
            found["Arguments"].append(HelpEntry(_argument(parameter), _description(parameter)))
    return found


def _argument(parameter: Any) -> str:
    return str(parameter.metavar or parameter.name.upper())


def _option(parameter: Any, annotation: Any) -> str:
    names = ", ".join([*sorted(parameter.opts, key=len), *parameter.secondary_opts])
    return names if parameter.is_flag else f"{names} {parameter.metavar or _placeholder(parameter, annotation)}"


def _placeholder(parameter: Any, annotation: Any) -> str:
    kind = next(iter(get_args(annotation)), annotation)  # X, of `X | None` or `list[X]`
    if isinstance(kind, EnumType):
        return "|".join(str(member.value) for member in kind.__members__.values())  # type: ignore[var-annotated]
    if kind in (int, float):
        return "N"
    return str(max(parameter.opts, key=len).rpartition("-")[2].upper())


def _description(parameter: Any) -> str:
    sentences = [parameter.help or ""]
    if parameter.multiple:
        sentences.append("It can be repeated.")
    if parameter.default is not None and not getattr(parameter, "is_flag", False):
        sentences.append(f"Default: {parameter.default}.")
    return " ".join(sentences)

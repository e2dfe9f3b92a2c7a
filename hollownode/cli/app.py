"""The entry point: gathers the commands, and turns our errors into a sentence and an exit code."""

import os
import sys
from importlib.metadata import version
from typing import Any

import typer

from hollownode.cli.commands import cleanup, compare, fault, generate, measure, profile, run, sandbox, status
from hollownode.errors import HollownodeError


def build() -> Any:
    app = typer.Typer(
        name="hollownode",
        help="Fake Kubernetes nodes that the apiserver cannot tell from real ones. With no command, `run` is meant.",
        add_completion=False,
        pretty_exceptions_enable=False,  # they print local variables, and so credentials
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(lambda: None)
    for module in (run, sandbox, status, fault, cleanup, profile, generate, measure, compare):
        module.register(app)
    root = typer.main.get_command(app)
    _read_environment(root)
    return root


def _read_environment(command: Any) -> None:
    """Let `--instance-type` also be HOLLOWNODE_INSTANCE_TYPE, and so on, but for options whose meaning varies."""
    for parameter in command.params:
        varies = "--output" in parameter.opts or ("--keep" in parameter.opts and command.name == "learn")
        if parameter.param_type_name == "option" and not parameter.envvar and not varies:
            parameter.envvar = "HOLLOWNODE_" + max(parameter.opts, key=len).lstrip("-").replace("-", "_").upper()
            parameter.show_envvar = False
    for child in getattr(command, "commands", {}).values():
        _read_environment(child)


def main() -> None:
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(f"hollownode {version('hollownode')}")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "run")
    try:
        build()(arguments, prog_name="hollownode")
    except HollownodeError as error:
        print(f"hollownode: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
    except BrokenPipeError:
        # The reader left, as `| head` does. Python would complain again when it flushes stdout at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)

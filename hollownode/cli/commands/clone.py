"""`hollownode clone`: a profile, a workload and a scenario from a cluster or its dumps."""

import os
import shlex
from pathlib import Path
from typing import Annotated

import typer

from hollownode.cli import options
from hollownode.cli.render.wrapped import say
from hollownode.errors import InputError
from hollownode.files import write_file


def register(app: typer.Typer) -> None:
    app.command()(clone)


def clone(
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="DIR", help="Where to write profile.yaml, workload.yaml and scenario.yaml."
        ),
    ],
    dumps: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[DUMP]...",
            help="Files or folders of objects as JSON or YAML, or - for standard input. Default: standard input if it "
            "is piped, else the cluster.",
        ),
    ] = None,
    audit_logs: Annotated[
        list[str] | None,
        typer.Option(
            "--audit-log",
            metavar="FILE",
            help="Learn what the DaemonSets that have no built-in agent ask of the apiserver. Repeatable.",
        ),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            "--keep", metavar="NAME", help="Keep a name, label, annotation or image as it is. * is a wildcard."
        ),
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the files of an earlier clone.")] = False,
    kubeconfig: options.Kubeconfig = None,
    context: options.ContextOption = None,
) -> None:
    """Write a twin of a cluster that is safe to share, and that `play` runs. The cluster is only read."""
    from hollownode.clone.sources import read_cluster, read_dumps
    from hollownode.clone.twin import FILES, make_twin
    from hollownode.inventory.documents import input_is_piped

    if not dumps and not (kubeconfig or context or "-" in (audit_logs or ())) and input_is_piped():
        dumps = ["-"]
    if "-" in (dumps or ()) and "-" in (audit_logs or ()):
        raise InputError("standard input cannot be both the dump and the audit log; name a file for one of them")
    _check(output, [output / name for name in FILES], overwrite, [*(dumps or ()), *(audit_logs or ())])
    snapshot = read_dumps(dumps, say) if dumps else read_cluster(kubeconfig, context, say)
    twin = make_twin(snapshot, audit_logs or (), [one.strip() for text in keep or () for one in text.split(",")])
    try:
        output.mkdir(parents=True, exist_ok=True)
        for name, content in twin.files.items():
            write_file(output / name, content)
    except OSError as error:
        raise InputError(f"cannot write {error.filename}: {error.strerror}") from None
    for line in twin.report:
        say(line.lstrip(), indent="  " * line.startswith(" "))
    say(f"Next: hollownode play {shlex.quote(str(output / 'scenario.yaml'))} --sandbox")


def _check(output: Path, files: list[Path], overwrite: bool, inputs: list[str]) -> None:
    """Before the reading, which can take minutes."""
    folder = next(one for one in (output, *output.absolute().parents) if os.path.lexists(one))
    if not os.path.isdir(folder) or str(output) == "-":
        raise InputError(f"{output} cannot be a folder; -o names the one for the twin's three files")
    if not os.access(folder, os.W_OK):
        raise InputError(f"cannot write in {folder}: permission denied")
    existing = [file for file in files if os.path.lexists(file)]
    for path in (os.path.realpath(path) for path in inputs if path != "-"):
        if any(Path(os.path.realpath(file)).is_relative_to(path) for file in existing):
            raise InputError(f"{output} holds files that are also to be read; name another folder for the twin")
    if existing and not overwrite:
        raise InputError(f"{existing[0]} exists, and may have your edits; name another folder, or pass --overwrite")

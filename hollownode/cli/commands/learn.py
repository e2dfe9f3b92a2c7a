"""`hollownode profile learn`: a profile from real nodes, and agents from an audit log."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hollownode.cli import options
from hollownode.cli.render.wrapped import say
from hollownode.errors import InputError
from hollownode.files import write_file

if TYPE_CHECKING:
    from hollownode.learn.privacy import Anonymiser


def learn(
    dumps: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[DUMP]...",
            help="From `kubectl get nodes -o json|yaml`. Default: standard input if it is piped, else the cluster.",
        ),
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Where to write. Default: standard output.")
    ] = None,
    audit_logs: Annotated[
        list[str] | None,
        typer.Option(
            "--audit-log",
            metavar="FILE",
            help="Learn agents from an apiserver's audit log, or from - for standard input. Repeatable.",
        ),
    ] = None,
    extends: Annotated[
        str | None,
        typer.Option(
            "--extends",
            metavar="NAME",
            help="With --audit-log and no dump, the built-in profile that gives the nodes. Default: minimal.",
        ),
    ] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            "--keep",
            metavar="KEY",
            help="Keep a label, annotation, taint, condition, image, field manager, object name or user agent as it "
            "is. * is a wildcard.",
        ),
    ] = None,
    hide_keys: Annotated[
        bool,
        typer.Option("--hide-keys", help="Also replace your own label keys, condition types and field managers."),
    ] = False,
    kubeconfig: options.Kubeconfig = None,
    context: options.ContextOption = None,
) -> None:
    """Write a profile whose nodes are like yours, with look-alikes in place of all that is not known to be public."""
    from hollownode.inventory.cluster import list_nodes
    from hollownode.inventory.documents import input_is_piped
    from hollownode.inventory.dumps import nodes_of_all, read_nodes
    from hollownode.learn.agents import LearnedAgents, learn_agents
    from hollownode.learn.document import extending_profile, learn_profile
    from hollownode.learn.privacy import Anonymiser

    if not dumps and not (kubeconfig or context or audit_logs) and input_is_piped():
        dumps = ["-"]
    has_nodes = bool(dumps or kubeconfig or context or not audit_logs)
    _check(dumps or [], audit_logs or [], output, extends, has_nodes)
    nodes = []
    if has_nodes:
        nodes = list(nodes_of_all(dumps, read_nodes, say)) if dumps else list_nodes(kubeconfig, context)
    anonymiser = Anonymiser(
        [pattern.strip() for text in keep or () for pattern in text.split(",")], hide_keys=hide_keys
    )
    base = None if has_nodes else extends or "minimal"
    agents = learn_agents(audit_logs, anonymiser, base) if audit_logs else LearnedAgents()
    gaps: list[str] = []
    if base:
        text = extending_profile(base, agents.settings)
    else:
        text = learn_profile(nodes, anonymiser, gaps.append, agents.settings)
    if output and str(output) != "-":
        try:
            write_file(output, text)
        except OSError as error:
            raise InputError(f"cannot write {output}: {error.strerror}") from None
    else:
        sys.stdout.write(text)
    if nodes or anonymiser.kept:
        _report(anonymiser)
    if nodes and not any(node["metadata"].get("managedFields") for node in nodes):
        say("The dump has no managedFields, so writers are guessed. kubectl prints them with --show-managed-fields.")
    for gap in gaps:
        say(gap)
    for line in agents.report:
        say(line.lstrip(), indent="  " * line.startswith(" "))


def _check(dumps: list[str], logs: list[str], output: Path | None, extends: str | None, has_nodes: bool) -> None:
    from hollownode.profile.built_in import built_in_profiles
    from hollownode.profile.mistakes import suggest

    if "-" in dumps and "-" in logs:
        raise InputError("standard input cannot be both the dump and the audit log; name a file for one of them")
    if extends is not None and has_nodes:
        raise InputError("--extends gives the nodes in place of a dump or a cluster, so use it with --audit-log alone")
    if extends is not None and extends not in built_in_profiles():
        raise InputError(f"no built-in profile is named {extends!r}. {suggest(extends, built_in_profiles())}")
    for what, paths in (("dump", dumps), ("audit log", logs)):
        if output and any(_is_same_file(output, path) for path in paths):
            raise InputError(f"{output} is the {what}; name another file for the profile")


def _is_same_file(output: Path, path: str) -> bool:
    try:
        return output.is_file() and os.path.samestat(output.stat(), os.fstat(0) if path == "-" else os.stat(path))
    except OSError:
        return False


def _report(anonymiser: "Anonymiser") -> None:
    say("Kept as they are, besides counts, quantities and the fixed parts of well-known formats:")
    for heading, texts in sorted(anonymiser.kept.items()):
        say(f"{heading}: {('; ' if heading == 'messages' else ', ').join(sorted(texts))}", indent="  ")
    if anonymiser.unvetted:
        say("Also kept, as selectors and controllers go by them. Read them before you share, or use --hide-keys:")
        say(", ".join(sorted(anonymiser.unvetted)), indent="  ")
    say("All other text is a look-alike of the same length.")
    if anonymiser.renamed:
        say(f"These keys and names were changed too (--keep KEY prevents it): {', '.join(sorted(anonymiser.renamed))}")
    for pattern in sorted(anonymiser.unused):
        say(f"--keep {pattern} matched nothing.")

"""`hollownode profile learn`: a profile from real nodes."""

import os
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hollownode.cli import options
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
    keep: Annotated[
        list[str] | None,
        typer.Option(
            "--keep",
            metavar="KEY",
            help="Keep a label, annotation, taint, condition, image or field manager as it is. * is a wildcard.",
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
    from hollownode.learn.document import learn_profile
    from hollownode.learn.privacy import Anonymiser

    if not dumps and not (kubeconfig or context) and input_is_piped():
        dumps = ["-"]
    if output and output.exists() and any(os.path.exists(dump) and output.samefile(dump) for dump in dumps or ()):
        raise InputError(f"{output} is the dump; name another file for the profile")
    nodes = list(nodes_of_all(dumps, read_nodes, _say)) if dumps else list_nodes(kubeconfig, context)
    anonymiser = Anonymiser(
        [pattern.strip() for text in keep or () for pattern in text.split(",")], hide_keys=hide_keys
    )
    gaps: list[str] = []
    text = learn_profile(nodes, anonymiser, gaps.append)
    if output and str(output) != "-":
        try:
            write_file(output, text)
        except OSError as error:
            raise InputError(f"cannot write {output}: {error.strerror}") from None
    else:
        sys.stdout.write(text)
    _report(anonymiser)
    if not any(node["metadata"].get("managedFields") for node in nodes):
        _say("The dump has no managedFields, so writers are guessed. kubectl prints them with --show-managed-fields.")
    for gap in gaps:
        _say(gap)


def _report(anonymiser: "Anonymiser") -> None:
    _say("Kept as they are, besides counts, quantities and the fixed parts of well-known formats:")
    for heading, texts in sorted(anonymiser.kept.items()):
        _say(f"{heading}: {('; ' if heading == 'messages' else ', ').join(sorted(texts))}", indent="  ")
    if anonymiser.unvetted:
        _say("Also kept, as selectors and controllers go by them. Read them before you share, or use --hide-keys:")
        _say(", ".join(sorted(anonymiser.unvetted)), indent="  ")
    _say("All other text is a look-alike of the same length.")
    if anonymiser.renamed:
        _say(f"These keys and names were changed too (--keep KEY prevents it): {', '.join(sorted(anonymiser.renamed))}")
    for pattern in sorted(anonymiser.unused):
        _say(f"--keep {pattern} matched nothing.")


def _say(text: str, indent: str = "") -> None:
    printable = "".join(character if character.isprintable() else "?" for character in text)
    wrapper = textwrap.TextWrapper(120, indent, indent + "    ", break_long_words=False, break_on_hyphens=False)
    print(wrapper.fill(printable), file=sys.stderr)

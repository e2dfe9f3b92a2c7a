"""`hollownode measure`"""

import asyncio
import os
from pathlib import Path
from typing import Annotated

import typer

from hollownode.cli.options import ContextOption, Kubeconfig, seconds
from hollownode.errors import InputError

DEFAULT_SECONDS = 60


def register(app: typer.Typer) -> None:
    app.command(context_settings={"allow_interspersed_args": False})(measure)


def measure(
    command: Annotated[
        list[str] | None,
        typer.Argument(metavar="[-- COMMAND...]", help="A command to run; the measurement lasts as long as it does."),
    ] = None,
    duration: Annotated[
        float | None,
        typer.Option(
            "--duration",
            parser=seconds,
            metavar="TIME",
            help="How long to measure. Default: 60s, or until the command ends.",
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Where to save the measurement. Default: standard output."),
    ] = None,
    html: Annotated[
        Path | None, typer.Option("--html", metavar="FILE", help="Also write the verdict as a page with charts.")
    ] = None,
    kubeconfig: Kubeconfig = None,
    context: ContextOption = None,
) -> None:
    """Record a control plane's calls, watches, latency, CPU and memory, for `compare`. It only reads."""
    from hollownode.cli.measuring import Session
    from hollownode.client.kubeconfig import load_config

    if duration is not None and duration <= 0:
        raise InputError("--duration must be more than zero, such as 60s")
    duration = duration or (None if command else DEFAULT_SECONDS)
    session = Session(None if output == Path("-") else output, html, duration, command or ())
    environment = {"KUBECONFIG": os.path.abspath(os.path.expanduser(kubeconfig))} if kubeconfig else {}
    asyncio.run(session.run(load_config(kubeconfig, context), environment))

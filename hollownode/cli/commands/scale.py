"""`hollownode scale`"""

import logging
from typing import Annotated

import typer

from hollownode import logs
from hollownode.cli.options import ContextOption, FleetOption, Kubeconfig, check_fleet, seconds
from hollownode.defaults import DEFAULT_FLEET, WAIT_SECONDS


def register(app: typer.Typer) -> None:
    app.command()(scale)


def scale(
    nodes: Annotated[int, typer.Option("--nodes", min=0, help="How many nodes, not counting adopted ones.")],
    fleet: FleetOption = DEFAULT_FLEET,
    wait: Annotated[bool, typer.Option("--wait", help="Return only when the new nodes are Ready.")] = False,
    drain: Annotated[bool, typer.Option("--drain", help="Evict the pods of the nodes that go, first.")] = False,
    timeout: Annotated[
        float | None,
        typer.Option("--timeout", parser=seconds, metavar="TIME", help="Give up after this long. Default: 10m."),
    ] = None,
    kubeconfig: Kubeconfig = None,
    context: ContextOption = None,
) -> None:
    """Grow or shrink a running fleet. The nodes with the highest indexes go first."""
    from hollownode.api import Fleet
    from hollownode.client.kubeconfig import load_config

    check_fleet(fleet)
    logs.log_to_stderr(min(logs.OURS.getEffectiveLevel(), logging.INFO))
    running = Fleet(fleet, load_config(kubeconfig, context).pinned)
    running.scale(nodes, wait=wait, drain=drain, timeout=WAIT_SECONDS if timeout is None else timeout)

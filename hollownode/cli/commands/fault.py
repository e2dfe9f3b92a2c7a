"""`hollownode fault`"""

import sys
from typing import Annotated

import typer

from hollownode.cli.options import ContextOption, Kubeconfig, check_fleet, seconds
from hollownode.errors import InputError

KIND_HELP = (
    "unreachable, not-ready, memory-pressure, disk-pressure, pid-pressure, network-unavailable, kubelet-restart, "
    "reboot, shutdown, gpu-unhealthy (or gpu-unhealthy:2 for two GPUs of each node), a problem-detector condition "
    "such as kernel-deadlock, or clear."
)


def register(app: typer.Typer) -> None:
    app.command()(fault)


def fault(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=KIND_HELP)],
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NODE...]", help="Nodes by name. Or choose them with the options.")
    ] = None,
    selector: Annotated[str | None, typer.Option("--selector", "-l", help="The nodes with these labels.")] = None,
    zone: Annotated[str | None, typer.Option("--zone", help="The nodes in this zone.")] = None,
    fleet: Annotated[str | None, typer.Option("--fleet", help="The nodes of this fleet. Default: of any.")] = None,
    count: Annotated[int | None, typer.Option("--count", min=1, help="So many of them, at random.")] = None,
    percent: Annotated[
        float | None, typer.Option("--percent", help="This share of them, rounded up, at random. 100 means all.")
    ] = None,
    seed: Annotated[int | None, typer.Option("--seed", help="Makes the random choice repeatable.")] = None,
    duration: Annotated[
        float | None,
        typer.Option("--for", parser=seconds, metavar="TIME", help="How long it lasts. Default: until cleared."),
    ] = None,
    kubeconfig: Kubeconfig = None,
    context: ContextOption = None,
) -> None:
    """Make hollow nodes fail, or with `clear` heal them. Prints the names of the nodes."""
    from hollownode.api.calls import call
    from hollownode.client.kubeconfig import load_config
    from hollownode.fleet.faults import CLEAR, Targets, request_fault

    if fleet is not None:
        check_fleet(fleet)
    targets = Targets(tuple(names or ()), selector, zone, fleet, count, percent, seed)
    targets.check(kind)
    if duration is not None and (kind == CLEAR or duration <= 0):
        raise InputError("--for takes the length of a fault, such as 2m, and does not go with clear")
    changed = call(
        load_config(kubeconfig, context).pinned, lambda client: request_fault(client, kind, targets, duration)
    )
    sys.stdout.writelines(f"{name}\n" for name in changed)
    if not changed:
        print("No node has a fault." if kind == CLEAR else "No node was chosen.", file=sys.stderr)

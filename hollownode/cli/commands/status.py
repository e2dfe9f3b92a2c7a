"""`hollownode status`"""

import asyncio
import json
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from hollownode.cli import options
from hollownode.cli.options import Output
from hollownode.errors import HollownodeError
from hollownode.kube.objects import Json

_HEADINGS = ("FLEET", "READY", "PODS RUNNING", "NODE SIZE", "POD SIZE")
_HEADINGS_OF_USAGE = ("CPU REQUESTED", "CPU USED", "MEMORY REQUESTED", "MEMORY USED")
_HEADINGS_OF_GPUS = ("GPUS FREE", "GPUS USED")


def register(app: typer.Typer) -> None:
    app.command()(status)


def status(
    fleet: Annotated[str | None, typer.Option("--fleet", help="Show only this fleet.")] = None,
    output: Annotated[Output, typer.Option("--output", "-o", case_sensitive=False, help="The format.")] = Output.TABLE,
    kubeconfig: options.Kubeconfig = None,
    context: options.ContextOption = None,
) -> None:
    """Show each fleet's nodes, pods and object sizes, and what is requested beside what is used. It only reads."""
    from hollownode.client.client import Client
    from hollownode.client.kubeconfig import load_config
    from hollownode.inventory.status import read_status

    if fleet:
        options.check_fleet(fleet)
    config = load_config(kubeconfig, context)

    async def read() -> Json:
        async with Client(config) as client:
            return await read_status(client, fleet, config.sandbox is not None)

    result = asyncio.run(read())
    if fleet and not result["fleets"]:
        raise HollownodeError(f"the cluster has no nodes of the fleet {fleet!r}; leave out --fleet to see all")
    if output is Output.JSON:
        print(json.dumps(result, indent=2))
    elif result["fleets"]:
        _print_table(result["fleets"])
    else:
        print("The cluster has no hollow nodes.", file=sys.stderr)


def _print_table(fleets: list[Json]) -> None:
    rows = [[*_HEADINGS, *_HEADINGS_OF_USAGE], *map(_row, fleets)]
    if any(fleet["gpus"] for fleet in fleets):
        rows = [[*row, *more] for row, more in zip(rows, [_HEADINGS_OF_GPUS, *map(_gpus, fleets)], strict=True)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    for fleet in fleets:
        name, nodes = fleet["name"], fleet["nodes"]
        if nodes["faulted"]:
            print(f"{name}: {nodes['faulted']} of {nodes['total']} nodes have a fault.", file=sys.stderr)
        if fleet["gpus"] and fleet["gpus"]["used"] is None:
            print(f"{name}: the use of GPUs is unknown; it needs the right to list ResourceClaims.", file=sys.stderr)
        if not nodes["withUsage"]:
            remedy = "it needs Ready nodes that are run in the sandbox or with a --kubelet-address that is not loopback"
            print(f"{name}: usage is unknown; {remedy}.", file=sys.stderr)
        elif nodes["withUsage"] < nodes["total"]:
            print(
                f"{name}: usage is of the {nodes['withUsage']} of {nodes['total']} nodes that answered.",
                file=sys.stderr,
            )


def _row(fleet: Json) -> list[str]:
    nodes, pods = fleet["nodes"], fleet["pods"]
    return [
        fleet["name"],
        f"{nodes['ready']}/{nodes['total']}",
        f"{pods['phases'].get('Running', 0)}/{pods['total']}",
        *(f"{count / 1000:.1f} kB" if count else "-" for count in fleet["medianBytes"].values()),
        *_amounts(fleet["cpuMillicores"], lambda count: f"{count / 1000:.2f}"),
        *_amounts(fleet["memoryBytes"], lambda count: f"{count / 2**30:.1f}Gi"),
    ]


def _gpus(fleet: Json) -> tuple[str, ...]:
    gpus = fleet["gpus"]
    return tuple("-" if not gpus else "unknown" if gpus[key] is None else str(gpus[key]) for key in ("free", "used"))


def _amounts(resource: Json, spell: Callable[[int], str]) -> list[str]:
    return [
        "unknown" if resource[side] is None else f"{spell(resource[side])} ({resource[f'{side}Percent'] or 0:.0f}%)"
        for side in ("requested", "used")
    ]

"""`hollownode cleanup`"""

import asyncio
import sys

import typer

from hollownode.cli.options import DEFAULT_FLEET, Context, Fleet, Kubeconfig, check_fleet
from hollownode.errors import HollownodeError


def register(app: typer.Typer) -> None:
    app.command()(cleanup)


def cleanup(fleet: Fleet = DEFAULT_FLEET, kubeconfig: Kubeconfig = None, context: Context = None) -> None:
    """Remove a fleet that was kept or killed: its nodes, system pods and DaemonSets. Adopted Nodes stay."""
    from hollownode.api.client import Client
    from hollownode.api.kubeconfig import load_config
    from hollownode.fleet.claims import holder, is_held, list_claims
    from hollownode.fleet.cleanup import remove_nodes, remove_the_rest

    check_fleet(fleet)
    config = load_config(kubeconfig, context)

    async def work() -> tuple[int, int]:
        async with Client(config) as client:
            for claim in filter(is_held, await list_claims(client, fleet)):
                raise HollownodeError(
                    f"fleet {fleet} is still run by {holder(claim)}; stop it, or wait 20 s if it died"
                )
            removed = await remove_nodes(client, fleet, adopted=False)
            adopted = await remove_nodes(client, fleet, names=())
            await remove_the_rest(client, fleet, removed | adopted)
            return len(removed), len(adopted)

    removed, adopted = asyncio.run(work())
    let_go = f", and let go of {adopted:,} that it had adopted" if adopted else ""
    hint = "" if removed or adopted else " `hollownode status` lists the fleets."
    print(f"Removed {removed:,} nodes of fleet {fleet}{let_go}.{hint}", file=sys.stderr)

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
    from hollownode.fleet.claims import is_held, list_claims
    from hollownode.fleet.cleanup import remove

    check_fleet(fleet)
    config = load_config(kubeconfig, context)

    async def work() -> int:
        async with Client(config) as client:
            for claim in filter(is_held, await list_claims(client, fleet)):
                holder = claim["spec"]["holderIdentity"]
                raise HollownodeError(
                    f"fleet {fleet} is still run by {holder}; stop that process, or wait 20 s if it died"
                )
            return await remove(client, fleet)

    count = asyncio.run(work())
    hint = "" if count else " `hollownode status` lists the fleets."
    print(f"Removed {count:,} nodes of fleet {fleet}.{hint}", file=sys.stderr)

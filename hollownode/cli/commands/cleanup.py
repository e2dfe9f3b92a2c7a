"""`hollownode cleanup`"""

import asyncio
import sys

import typer

from hollownode.cli.options import ContextOption, FleetOption, Kubeconfig, check_fleet
from hollownode.defaults import DEFAULT_FLEET
from hollownode.errors import HollownodeError
from hollownode.kube.objects import Json


def register(app: typer.Typer) -> None:
    app.command()(cleanup)


def cleanup(fleet: FleetOption = DEFAULT_FLEET, kubeconfig: Kubeconfig = None, context: ContextOption = None) -> None:
    """Remove a fleet that was kept or killed: its nodes, system pods and DaemonSets. Adopted Nodes stay."""
    from hollownode.client.client import Client
    from hollownode.client.kubeconfig import load_config
    from hollownode.fleet.claims import holder, is_held, list_claims
    from hollownode.fleet.cleanup import remove_nodes, remove_the_rest
    from hollownode.fleet.leftovers import Leftovers, find_leftovers
    from hollownode.fleet.preflight.safeguards import some_of
    from hollownode.machine.ownership import is_adopted

    check_fleet(fleet)
    config = load_config(kubeconfig, context)

    def say_why(seconds: float) -> None:
        print(f"Watching Leases for {seconds:.0f} s, to be sure that no kubelet runs these nodes.", file=sys.stderr)

    async def work() -> Leftovers:
        async with Client(config) as client:

            async def dead_claims() -> list[Json]:
                for claim in filter(is_held, claims := await list_claims(client, fleet)):
                    raise HollownodeError(
                        f"fleet {fleet} is still run by {holder(claim)}; stop it, or wait 20 s if it died"
                    )
                return claims

            found = await find_leftovers(client, fleet, await dead_claims(), say_why)
            await dead_claims()  # a process may have started meanwhile
            await remove_nodes(client, found.ours)
            await remove_the_rest(client, fleet, {node["name"] for node in found.ours}, found.strangers)
            return found

    found = asyncio.run(work())
    adopted = sum(map(is_adopted, found.ours))
    let_go = f", and let go of {adopted:,} that it had adopted" if adopted else ""
    hint = "" if found.ours or found.strangers else " `hollownode status` lists the fleets."
    print(f"Removed {len(found.ours) - adopted:,} nodes of fleet {fleet}{let_go}.{hint}", file=sys.stderr)
    if found.strangers:
        print(
            f"Left {some_of(found.strangers)}, as the fleet's label alone does not show that we made a Node.",
            file=sys.stderr,
        )

"""`hollownode cleanup`"""

import sys

import typer

from hollownode.cli.options import ContextOption, FleetOption, Kubeconfig, check_fleet
from hollownode.defaults import DEFAULT_FLEET


def register(app: typer.Typer) -> None:
    app.command()(cleanup)


def cleanup(fleet: FleetOption = DEFAULT_FLEET, kubeconfig: Kubeconfig = None, context: ContextOption = None) -> None:
    """Remove a fleet that was kept or killed: its nodes, system pods and DaemonSets. Adopted Nodes stay."""
    from hollownode.api.calls import call
    from hollownode.client.kubeconfig import load_config
    from hollownode.fleet.leftovers import remove_leftovers
    from hollownode.fleet.preflight.safeguards import some_of
    from hollownode.machine.ownership import is_adopted

    check_fleet(fleet)
    config = load_config(kubeconfig, context)

    def say_why(seconds: float) -> None:
        print(f"Watching Leases for {seconds:.0f} s, to be sure that no kubelet runs these nodes.", file=sys.stderr)

    found = call(config.pinned, lambda client: remove_leftovers(client, fleet, say_why))
    adopted = sum(map(is_adopted, found.ours))
    let_go = f", and let go of {adopted:,} that it had adopted" if adopted else ""
    hint = "" if found.ours or found.strangers else " `hollownode status` lists the fleets."
    print(f"Removed {len(found.ours) - adopted:,} nodes of fleet {fleet}{let_go}.{hint}", file=sys.stderr)
    if found.strangers:
        print(
            f"Left {some_of(found.strangers)}, as the fleet's label alone does not show that we made a Node.",
            file=sys.stderr,
        )

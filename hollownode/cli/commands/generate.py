"""`hollownode generate`: objects on stdout, with no cluster."""

from typing import Annotated

import typer

from hollownode.cli import options
from hollownode.cli.commands.workload import workload
from hollownode.cli.render.listing import Format, print_list
from hollownode.defaults import DEFAULT_FLEET, DEFAULT_NODES, DEFAULT_PROFILE

# A fixed time, so that the same arguments give the same bytes.
_NOW = 1_767_225_600  # 2026-01-01


def register(app: typer.Typer) -> None:
    group = typer.Typer(help="Print objects that `kubectl create -f` accepts. Needs no cluster.", no_args_is_help=True)
    group.command()(nodes)
    group.command()(templates)
    group.command()(workload)
    app.add_typer(group, name="generate")


def nodes(
    profile: options.ProfileName = DEFAULT_PROFILE,
    count: options.Nodes = DEFAULT_NODES,
    instance_type: options.InstanceTypeOption = None,
    overrides: options.Overrides = None,
    fleet: options.FleetOption = DEFAULT_FLEET,
    seed: options.Seed = 0,
    kubernetes_version: Annotated[
        str | None, typer.Option("--kubernetes-version", help="The version that the kubelets follow, such as 1.33.2.")
    ] = None,
    output: Annotated[Format, typer.Option("--output", "-o", case_sensitive=False, help="The format.")] = Format.JSON,
) -> None:
    """Print a List of Nodes, each as it stands once its system pods run."""
    from hollownode.machine.blueprint import DEFAULT_SERVER_VERSION, Blueprint
    from hollownode.machine.node_object import settled_node
    from hollownode.profile.loading import load_profile

    loaded = load_profile(profile, overrides or (), instance_type)
    blueprint = Blueprint(loaded, fleet, seed, kubernetes_version or DEFAULT_SERVER_VERSION)
    blueprint.check_count(count)
    print_list((settled_node(blueprint.machine(index), _NOW) for index in range(count)), output)


def templates(
    profile: options.ProfileName = DEFAULT_PROFILE,
    instance_type: options.InstanceTypeOption = None,
    overrides: options.Overrides = None,
    fleet: options.FleetOption = DEFAULT_FLEET,
    seed: options.Seed = 0,
    least: Annotated[int, typer.Option("--min-nodes", min=0, help="The smallest size of each node group.")] = 0,
    most: Annotated[int, typer.Option("--max-nodes", min=0, help="The largest size of each node group.")] = 200,
    output: Annotated[Format, typer.Option("--output", "-o", case_sensitive=False, help="The format.")] = Format.JSON,
) -> None:
    """Print the cluster autoscaler's template Nodes: a node group for each pool, instance type and zone."""
    from hollownode.machine.blueprint import Blueprint
    from hollownode.machine.templates import node_templates
    from hollownode.profile.loading import load_profile

    blueprint = Blueprint(load_profile(profile, overrides or (), instance_type), fleet, seed)
    print_list(list(node_templates(blueprint, least, most)), output)

"""`hollownode generate workload`: applications to put on a fleet."""

import sys
from enum import StrEnum
from typing import Annotated

import typer

from hollownode.cli import options
from hollownode.cli.render.listing import Format, print_list
from hollownode.defaults import DEFAULT_FLEET, DEFAULT_NODES, DEFAULT_PROFILE
from hollownode.errors import InputError

MAX_PODS = 5_000_000


class WorkloadShape(StrEnum):
    MIXED = "mixed"
    DENSITY = "density"


def workload(
    shape: Annotated[
        WorkloadShape, typer.Option("--shape", case_sensitive=False, help="A mix of applications, or pause pods alone.")
    ] = WorkloadShape.MIXED,
    nodes: options.Nodes = DEFAULT_NODES,
    pods_per_node: Annotated[
        int | None,
        typer.Option("--pods-per-node", min=1, help="How many pods for each node. Default: 10, or 30 for density."),
    ] = None,
    namespace: Annotated[
        str | None, typer.Option("--namespace", help="Put everything in this existing namespace, and make none.")
    ] = None,
    profile: options.ProfileName = DEFAULT_PROFILE,
    instance_type: options.InstanceTypeOption = None,
    overrides: options.Overrides = None,
    fleet: options.FleetOption = DEFAULT_FLEET,
    seed: options.Seed = 0,
    output: Annotated[Format, typer.Option("--output", "-o", case_sensitive=False, help="The format.")] = Format.JSON,
) -> None:
    """Print a List of Deployments, Services, ConfigMaps, Secrets and Jobs whose pods fit on a fleet."""
    from hollownode.kube.names import DNS_LABEL, DNS_LABEL_RULE
    from hollownode.machine.blueprint import Blueprint
    from hollownode.profile.loading import load_profile
    from hollownode.workloads.generated import WorkloadPlan, density, mixed, room

    pods_per_node = pods_per_node or (30 if shape is WorkloadShape.DENSITY else 10)
    if nodes * pods_per_node > MAX_PODS:
        raise InputError(f"a workload may have at most {MAX_PODS:,} pods; lower --nodes or --pods-per-node")
    if namespace is not None and not DNS_LABEL.fullmatch(namespace):
        raise InputError(f"{namespace!r} cannot name a namespace: use {DNS_LABEL_RULE}")
    free = room(Blueprint(load_profile(profile, overrides or (), instance_type), fleet, seed))
    if pods_per_node > free.pods:
        print(f"hollownode: some nodes of {profile} have room for only {free.pods} more pods", file=sys.stderr)
    plan = WorkloadPlan(fleet, seed, nodes, pods_per_node, free, namespace)
    print_list(density(plan) if shape is WorkloadShape.DENSITY else mixed(plan), output)

"""The checks of a fleet's start, made again for the nodes that it is to gain."""

import asyncio
from ipaddress import IPv4Network

from hollownode.client.client import Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.errors import HollownodeError
from hollownode.fleet.preflight.cluster_facts import read_cluster_facts
from hollownode.fleet.preflight.kubelet_range import check_kubelet_range
from hollownode.fleet.preflight.plan import Plan, reserve_descriptors
from hollownode.fleet.preflight.safeguards import check_collisions
from hollownode.machine.machine import Machine

AT_A_TIME = 100
"""How many machines are worked out before the running nodes get a turn."""


async def check_growth(plan: Plan, config: ClusterConfig, client: Client, indexes: range) -> list[str]:
    """Raise unless the process can run these indexes. Returns the names of the new nodes."""
    options, machines = plan.options, list[Machine]()
    plan.blueprint.check_count(indexes.stop)
    reserve_descriptors(plan, config, indexes)
    cluster = await read_cluster_facts(client, options.seed)
    for node in cluster.nodes:
        if node.label == options.fleet and node.adopted_index in indexes:
            raise HollownodeError(f"the adopted node {node.name} has an address that a new node needs")
    for index in range(options.indexes.stop, indexes.stop):
        machines.append(plan.machine(index))
        await _give_way(index)
    check_collisions(machines, options, cluster)
    if isinstance(options.kubelet_address, IPv4Network):
        check_kubelet_range(machines, options.fleet, cluster)
    return [machine.name for machine in machines]


async def names_of(plan: Plan, indexes: range) -> list[str]:
    names = []
    for index in indexes:
        names.append(plan.machine(index).name)
        await _give_way(index)
    return names


async def _give_way(index: int) -> None:
    if not index % AT_A_TIME:
        await asyncio.sleep(0)

"""Everything that is settled before the first node starts. Workers get a copy."""

import contextlib
import logging
import resource
from dataclasses import dataclass, field, replace
from functools import cached_property
from ipaddress import IPv4Network
from itertools import chain

from hollownode.client.client import Client
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.errors import HollownodeError
from hollownode.fleet.options import Identity, RunOptions, Traffic
from hollownode.fleet.preflight.cluster_facts import ClusterFacts, read_cluster_facts
from hollownode.fleet.preflight.kubelet_range import check_kubelet_range
from hollownode.fleet.preflight.safeguards import Safeguards, check_collisions, choose_safeguards
from hollownode.fleet.preflight.selectors import check_selector
from hollownode.fleet.preflight.skew import streaming_notes, version_notes
from hollownode.fleet.preflight.timers import with_sandbox_timers
from hollownode.kube.errors import NotFoundError
from hollownode.kube.resources import NODE_LEASES, NODES
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.machine import Machine
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.stated import StatedMachine
from hollownode.node.kubelet.server.kubelet_api import advertising
from hollownode.node.shared.agents import Home

log = logging.getLogger(__name__)
SPARE_DESCRIPTORS = 200
HTTP1_CONNECTIONS = 8  # up to six watches, and two for requests


@dataclass
class Plan:
    options: RunOptions
    server_version: str
    server_commit: str
    safeguards: Safeguards
    node_identity: Identity = Identity.SHARED
    add_on_identity: Identity = Identity.SHARED
    agent_homes: dict[str, Home] = field(default_factory=dict)
    """The fleet's DaemonSets that are set up for agents, by name."""
    agents_left_out: set[str] = field(default_factory=set)

    @cached_property
    def blueprint(self) -> Blueprint:
        options, safeguards = self.options, self.safeguards
        return Blueprint(
            options.profile,
            options.fleet,
            options.seed,
            self.server_version,
            node_network=safeguards.node_network,
            avoid=safeguards.avoid,
        )

    def machine(self, index: int, name: str | None = None, stated: StatedMachine | None = None) -> Machine:
        machine = self.safeguards.apply(self.blueprint.machine(index, name, stated))
        if isinstance(self.options.kubelet_address, IPv4Network):
            return advertising(machine, self.blueprint.address(index), machine.kubelet_port)
        return machine

    @cached_property
    def samples(self) -> list[Machine]:
        """A node of each pool."""
        return [machine for machine, _ in self.blueprint.samples()]

    @cached_property
    def names(self) -> set[str]:
        return {self.machine(index).name for index in self.options.indexes}

    def resize(self, indexes: range) -> None:
        """`names` stays as it is, since a node has its name from before it starts until after it is removed."""
        self.options = replace(self.options, indexes=indexes)

    def __getstate__(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}


async def make_plan(options: RunOptions, config: ClusterConfig, client: Client) -> Plan:
    """Plan the run without writing to the cluster. Raises if the fleet would not be safe, or would not fit."""
    options = replace(options, profile=with_sandbox_timers(options.profile, config))
    cluster = await read_cluster_facts(client, options.seed)
    if options.adopt:
        await check_selector(client, options.adopt)
        cluster = await _with_arrivals(cluster, options, client)
    plan = Plan(options, cluster.version, cluster.commit, choose_safeguards(options, cluster))
    plan.blueprint.check_count(options.indexes.stop)
    if (corrected := _unmask_real_kubelets(cluster, plan)) != cluster:
        cluster, plan = corrected, replace(plan, safeguards=choose_safeguards(options, corrected))
    reserve_descriptors(plan, config, options.indexes)
    check_collisions(map(plan.machine, options.indexes), options, cluster)
    if isinstance(options.kubelet_address, IPv4Network):
        first_adopted = [plan.blueprint.limit - 1] if options.adopt else []
        check_kubelet_range(map(plan.machine, chain(options.indexes, first_adopted)), options.fleet, cluster)
    kubelets = plan.blueprint.kubelet_minors()
    notes = [*plan.safeguards.notes, *version_notes(cluster.version, kubelets)]
    if options.traffic is not Traffic.LIGHT:
        notes += await streaming_notes(client, kubelets)
    for note in notes:
        log.warning("%s", note)
    _check_traced_node(plan)
    return plan


async def _with_arrivals(cluster: ClusterFacts, options: RunOptions, client: Client) -> ClusterFacts:
    """Count a Node as fake if it has the fleet's label, is to be adopted, and has never had a kubelet."""
    listed = await client.metadata(NODES, labelSelector=f"{FLEET_LABEL}={options.fleet},{options.adopt}")
    arrivals = {one["name"] for one in listed} & {node.name for node in cluster.nodes if not node.fake}
    for name in list(arrivals):
        with contextlib.suppress(NotFoundError):
            await client.get(NODE_LEASES.named(name))
            arrivals.remove(name)
    return replace(cluster, nodes=[replace(one, fake=True) if one.name in arrivals else one for one in cluster.nodes])


def _check_traced_node(plan: Plan) -> None:
    """Only warn about an unknown node: all replicas of a StatefulSet get the same option, but only one has the node."""
    wanted, indexes = plan.options.trace_node, plan.options.indexes
    if wanted and indexes and not plan.options.adopt and wanted not in chain(map(str, indexes), plan.names):
        known = f"give an index from {indexes[0]} to {indexes[-1]}, or a name such as {plan.machine(indexes[0]).name}"
        log.warning("--trace-node %s is not a node of this process; %s.", wanted, known)


def _unmask_real_kubelets(cluster: ClusterFacts, plan: Plan) -> ClusterFacts:
    """Reclassify as real any Node that has the fleet's label but none of our IDs, names or kernel versions.

    A real kubelet with that label in its --node-labels registers just as ours do.
    """
    doubtful = {node for node in cluster.nodes if node.fleet == plan.options.fleet and not node.proven}
    if not (doubtful := {node for node in doubtful if node.name not in plan.names}):
        return cluster
    kernels = {one.node_info["kernelVersion"] for one in chain(plan.samples, map(plan.machine, plan.options.indexes))}
    real = {node for node in doubtful if node.kernel not in kernels}
    return replace(
        cluster, nodes=[replace(one, fleet=None, fake=False) if one in real else one for one in cluster.nodes]
    )


def reserve_descriptors(plan: Plan, config: ClusterConfig, indexes: range) -> None:
    options = plan.options
    clients = max(
        1 + one.profile.kube_proxy + len(one.profile.dra_drivers) + sum(part.per_node for part in one.contributions)
        for one in plan.samples
    )
    agents = max(
        sum(1 + agent.connection_per_request + (0 if config.http2 else len(agent.watches)) for agent in pool)
        for pool in (one.profile.agents.values() for one in plan.samples)
    )
    each = 0 if options.traffic is Traffic.LIGHT else clients * (1 if config.http2 else HTTP1_CONNECTIONS) + agents
    needed = len(indexes[:: options.workers]) * (each + 2 * bool(options.kubelet_address)) + SPARE_DESCRIPTORS
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard != resource.RLIM_INFINITY and hard < needed:
        raise HollownodeError(
            f"these nodes need {needed:,} file descriptors in a process, but the limit is {hard:,}; "
            "raise it (ulimit -Hn), or spread them with --workers"
        )
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (max(soft, 4 * needed) if hard == resource.RLIM_INFINITY else hard, hard)
    )

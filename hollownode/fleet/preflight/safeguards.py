"""What keeps a cluster's real nodes and workloads safe from ours. Nothing here does I/O."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from ipaddress import IPv4Network, collapse_addresses

from hollownode.errors import HollownodeError, InputError
from hollownode.fleet.options import RunOptions, Traffic
from hollownode.fleet.preflight.cluster_facts import ClusterFacts, ExistingNode, ipv4_networks
from hollownode.machine.machine import Machine
from hollownode.machine.marks import TAINT

# Any other providerID has a cloud controller behind it.
_CLOUDLESS = {"", "kind", "k3s", "rke2", "k0s", "talos", "docker", "kwok", "kubemark", "hollownode"}
_UNMANAGED = {"node.kubernetes.io/exclude-from-external-load-balancers": "true"}
_UNMANAGED_ON_AZURE = {"kubernetes.azure.com/managed": "false"}
_DOCKER_RANGE = IPv4Network("172.16.0.0/12")
KIND_POD_CIDRS = 256
NAMES_TOLD = 5


@dataclass(frozen=True, slots=True)
class Safeguards:
    taint: bool = False
    cloud: str = ""
    """The provider of the cluster's real nodes."""
    node_network: IPv4Network | None = None
    avoid: list[IPv4Network] = field(default_factory=list)
    strangers: list[str] = field(default_factory=list)
    """Nodes that are not hollow, but have the fleet's label."""
    notes: list[str] = field(default_factory=list)
    """Warnings to show to the user."""
    agent_writes: bool = False

    def apply(self, machine: Machine) -> Machine:
        if self.taint and not any(taint["key"] == TAINT["key"] for taint in machine.taints):
            machine = replace(machine, taints=[*machine.taints, TAINT])
        if not self.cloud:
            return machine
        unmanaged = _UNMANAGED | (_UNMANAGED_ON_AZURE if self.cloud == "azure" else {})
        return replace(
            machine,
            provider_id=f"hollownode://{machine.name}",
            labels={**machine.labels, **unmanaged},
            contributions=[replace(part, provider_id="") for part in machine.contributions],
        )


def choose_safeguards(options: RunOptions, cluster: ClusterFacts) -> Safeguards:
    real, notes = [node for node in cluster.nodes if not node.fake], []
    clouded = next((node for node in real if node.provider not in _CLOUDLESS), None)
    if clouded and not options.allow_cloud:
        raise HollownodeError(
            f"this cluster has real cloud nodes ({clouded.name} is on {clouded.provider}), whose controllers would "
            "act on hollow ones and call the cloud about them; use --sandbox, or pass --allow-cloud if you mean it"
        )
    if clouded:
        notes.append(
            f"This is a real {clouded.provider} cluster, so our nodes have no cloud providerID, register as Ready and "
            "stay out of load balancers. The cloud's controller may delete any that turns NotReady."
        )
    others = sum(not node.fleet for node in cluster.nodes)
    taint = others > 0 if options.taint is None else options.taint
    if taint and options.indexes:
        why = f"This cluster has {others} other node{'s' * (others > 1)}, so our" if options.taint is None else "Our"
        notes.append(f"{why} nodes are tainted {TAINT['key']}:NoSchedule: pods must tolerate it (or use --no-taint).")

    if strangers := [node.name for node in real if node.label == options.fleet]:
        notes.append(f"Not ours, despite the fleet's label, and so left alone: {some_of(strangers)}.")

    network = options.node_network
    if cluster.runs_kindnet or any(node.provider == "kind" for node in real):
        link = _kind_network(real)
        # Take the upper half, because the container engine assigns addresses from the bottom.
        network = network or (link and list(link.subnets())[1])
        notes += _kind_notes(options, cluster, link, network)
    writes = not real if options.agent_writes is None else options.agent_writes
    if (
        real
        and options.agent_writes is None
        and options.traffic is not Traffic.LIGHT
        and (writers := _writers(options))
    ):
        notes.append(
            f"This cluster has real nodes, which could act on what agents write, so these only read: {writers}. "
            "Use --agent-writes if you mean them to write."
        )
    cloud = clouded.provider if clouded else ""
    return Safeguards(taint, cloud, network, _taken(real, cluster), strangers, notes, writes)


def _writers(options: RunOptions) -> str:
    profiles = options.profile.pools.values() or [options.profile]
    return ", ".join(sorted({name for one in profiles for name, agent in one.agents.items() if agent.writes}))


def some_of(names: list[str]) -> str:
    more = f" and {len(names) - NAMES_TOLD:,} more" if len(names) > NAMES_TOLD else ""
    return f"node{'s' * (len(names) > 1)} {', '.join(sorted(names)[:NAMES_TOLD])}{more}"


def _kind_network(real: list[ExistingNode]) -> IPv4Network | None:
    """The container network that kind's nodes are on: Docker's own are /16s, Podman's and OrbStack's /24s."""
    hosts = ipv4_networks([ip for node in real for ip in node.internal_ips])
    return hosts[0].supernet(new_prefix=16 if hosts[0].subnet_of(_DOCKER_RANGE) else 24) if hosts else None


def _kind_notes(
    options: RunOptions, cluster: ClusterFacts, link: IPv4Network | None, network: IPv4Network | None
) -> list[str]:
    notes = [f"This is a kind cluster, so our nodes take addresses in {network}."] if network else []
    served = options.kubelet_address
    if link and served and not (isinstance(served, IPv4Network) and served.subnet_of(link)):
        raise InputError("--kubelet-address would give nodes an address that crashes kind's kindnet; leave it out")
    if link and network and not network.subnet_of(link):
        notes.append(f"kindnet crashes on node addresses outside its own network, which seems to be {link}.")
    if options.indexes.stop + sum(node.fleet != options.fleet for node in cluster.nodes) > KIND_POD_CIDRS:
        notes.append(f"kind's default podSubnet serves {KIND_POD_CIDRS} nodes; pods on the rest get addresses of ours.")
    return notes


def _taken(real: list[ExistingNode], cluster: ClusterFacts) -> list[IPv4Network]:
    """The networks to avoid: the Services', and the /16 around each real address or podCIDR, where new ones go."""
    seen = ipv4_networks([text for node in real for text in (*node.internal_ips, *node.pod_cidrs)])
    around = {network.supernet(new_prefix=min(16, network.prefixlen)) for network in seen}
    return list(collapse_addresses([*around, *cluster.service_networks]))


def check_collisions(machines: Iterable[Machine], options: RunOptions, cluster: ClusterFacts) -> None:
    strangers = [node for node in cluster.nodes if node.fleet != options.fleet]
    names = {node.name for node in strangers}
    holders = {ip: node.name for node in strangers for ip in node.internal_ips}
    if isinstance(options.kubelet_address, str) and (holder := holders.get(options.kubelet_address)):
        if not any(node.fake for node in strangers if node.name == holder):
            raise InputError(
                f"--kubelet-address {options.kubelet_address} is the address of node {holder}; use another"
            )
        holders = {}
    option = "--kubelet-address" if isinstance(options.kubelet_address, IPv4Network) else "--node-network"
    for machine in machines:
        if machine.name in names:
            raise HollownodeError(f"a node named {machine.name} exists and is not this fleet's; choose another --fleet")
        for ip in machine.internal_ips:
            if ip in holders:
                raise HollownodeError(
                    f"node {machine.name} would take {ip}, the address of node {holders[ip]}; "
                    f"choose another --seed or {option}"
                )

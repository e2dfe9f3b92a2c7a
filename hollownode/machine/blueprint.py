"""A fleet's nodes as a function of their index."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from ipaddress import IPv4Network
from itertools import product

from hollownode.errors import InputError
from hollownode.kube.names import DNS_LABEL, DNS_LABEL_RULE
from hollownode.kube.objects import Json
from hollownode.kube.versions import Minor, kubelet_minor
from hollownode.machine import system_pods
from hollownode.machine.addresses import clear_of, ipv4_address, ipv4_count
from hollownode.machine.allocatable import Resources, resources
from hollownode.machine.assembly import assemble
from hollownode.machine.launch import own_boot_seconds
from hollownode.machine.machine import Machine
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.placeholders import NodeGroup, NodeValues, distinct_values, pick, placeholders_behind
from hollownode.machine.spread import WeightedRoundRobin
from hollownode.machine.stated import StatedMachine
from hollownode.profile.choices import templates_of
from hollownode.profile.schema import Profile
from hollownode.profile.templates import GENERATORS

DEFAULT_SERVER_VERSION = "v1.34.3"
MAX_NODES = 125_000  # about all the ExternalIPs there are
_UNAME = {"amd64": "x86_64", "arm64": "aarch64"}


@dataclass(slots=True)
class _ResolvedPool:
    name: str
    profile: Profile
    network: IPv4Network
    resources: dict[str, Resources]
    """By instance type."""
    groups: dict[tuple[str, str, StatedMachine | None], tuple[NodeGroup, Resources]] = field(default_factory=dict)
    """By zone, instance type, and what an adopted Node says in their place."""
    daemon_images: Sequence[str] = ()


class Blueprint:
    """The same profile, fleet name, seed and index give the same Machine in any process."""

    def __init__(
        self,
        profile: Profile,
        fleet: str,
        seed: int,
        server_version: str = DEFAULT_SERVER_VERSION,
        *,
        node_network: IPv4Network | None = None,
        avoid: Sequence[IPv4Network] = (),
    ) -> None:
        if not DNS_LABEL.fullmatch(fleet):
            raise InputError(f"{fleet!r} cannot name a fleet: use {DNS_LABEL_RULE}")
        version = re.match(r"v?(\d+\.\d+)(\.\d+)?", server_version)
        if not version:
            raise InputError(f"{server_version!r} is not a Kubernetes version such as {DEFAULT_SERVER_VERSION}")
        self.profile = profile
        self.fleet = fleet
        self._seed = f"{fleet}/{seed}"
        self._facts = {"fleet": fleet, "version": version[1] + (version[2] or ".0"), "minorVersion": version[1]}

        weighted = {name: pool for name, pool in profile.pools.items() if pool.weight}
        profiles: dict[str, Profile] = {**weighted} or {"default": profile}
        self._pool_order = WeightedRoundRobin([pool.weight for pool in weighted.values()] or [1])
        wanted = {pool.network.ipv4 for pool in profiles.values()}
        ranges = {network: node_network or clear_of(network, avoid) for network in wanted}
        self._pools = [
            _ResolvedPool(
                name,
                pool,
                # Pools whose ranges nest share the outer one, in which no two nodes can get the same address.
                min((n for n in ranges.values() if n.overlaps(ranges[pool.network.ipv4])), key=lambda n: n.prefixlen),
                {kind: resources(pool, kind) for kind in pool.machine.instance_type or [""]},
            )
            for name, pool in profiles.items()
        ]
        self.networks = sorted({pool.network for pool in self._pools})
        """The ranges that InternalIPs come from."""
        self._limits = {
            "the most that one fleet can have": MAX_NODES,
            **{f"as many as {network} has addresses for": ipv4_count(network) for network in self.networks},
            **{
                f"as many as the name {p.name} tells apart": _distinct_names(p, len(profiles))
                for p in profiles.values()
            },
        }
        self.limit = min(self._limits.values())
        """How many nodes get names and addresses of their own."""

        specs = {pool.name: self._daemon_specs(pool) for pool in self._pools}
        self._daemon_sets = system_pods.daemon_sets(fleet, specs)
        self._marks_pools = any("affinity" in each["spec"]["template"]["spec"] for each in self.daemon_sets())
        for pool in self._pools:
            pool.daemon_images = [image for spec in specs[pool.name].values() for image in system_pods.images_of(spec)]
            self._assemble(pool, 0, 0)  # so that a profile error shows before the first node registers

    def check_count(self, nodes: int) -> None:
        if nodes > self.limit:
            reason = min(self._limits, key=self._limits.__getitem__)
            raise InputError(f"this fleet can have {self.limit:,} nodes, which is {reason}")

    def machine(self, index: int, name: str | None = None, stated: StatedMachine | None = None) -> Machine:
        """The name and what is stated take the place of what the profile would give."""
        self.check_count(index + 1)
        which, ordinal = self._pool_order.at(index)
        pool = self._pool_for(stated, self._pools[which]) if stated else self._pools[which]
        return self._assemble(pool, index, ordinal, name, stated)

    def kinds(self) -> Iterator[tuple[Machine, str]]:
        """A machine of each pool, instance type and zone, with that zone."""
        for pool in self._pools:
            for instance_type, zone in product(pool.resources, pool.profile.zones or [""]):
                yield self._assemble(pool, 0, 0, stated=StatedMachine(instance_type, zone=zone)), zone

    def boot_seconds(self, index: int) -> float:
        which, ordinal = self._pool_order.at(index)
        return own_boot_seconds(self._pools[which].profile, f"{self._seed}/{self._pools[which].name}", ordinal)

    def address(self, index: int) -> str:
        """The node's `${ip}`, whether or not its profile uses that."""
        return ipv4_address(self._pools[self._pool_order.at(index)[0]].network, self._seed, index)

    def daemon_sets(self, name: str | None = None) -> list[Json]:
        """All of them, or those for one name in the profile."""
        return [one for key, group in self._daemon_sets.items() if name in (None, key) for one in group]

    def samples(self) -> list[tuple[Machine, list[Resources]]]:
        """For each pool, return a sample Machine and the resources of each of the pool's instance types."""
        return [(self._assemble(pool, 0, 0), list(pool.resources.values())) for pool in self._pools]

    def kubelet_minors(self) -> set[Minor]:
        """The minor version of each kubelet that some node may have."""
        minors = set()
        for pool in self._pools:
            node, _ = self._values(pool, 0, 0)
            for at, text in enumerate(templates_of(pool.profile.node_info.kubelet_version)):
                minors.add(kubelet_minor(node.text(f"kubeletVersions/{at}", text), self._facts["version"]))
        return minors

    def _pool_for(self, stated: StatedMachine, usual: _ResolvedPool) -> _ResolvedPool:
        """The pool that is most like an adopted Node."""

        def likeness(pool: _ResolvedPool) -> tuple[bool, ...]:
            gpus = any(one.instance.facts.get("gpus") for one in pool.resources.values())
            same_type = bool(stated.instance_type) and stated.instance_type in pool.resources
            return pool.name == stated.pool, same_type, gpus == stated.has_gpus, pool is usual

        return max(self._pools, key=likeness)

    def _assemble(
        self,
        pool: _ResolvedPool,
        index: int,
        ordinal: int,
        name: str | None = None,
        stated: StatedMachine | None = None,
    ) -> Machine:
        node, hardware = self._values(pool, index, ordinal, name, stated)
        marks = {FLEET_LABEL: self.fleet} | ({system_pods.POOL_LABEL: pool.name} if self._marks_pools else {})
        return assemble(node, hardware, marks, pool.daemon_images)

    def _daemon_specs(self, pool: _ResolvedPool) -> dict[str, Json]:
        node, _ = self._values(pool, 0, 0)
        pods = pool.profile.all_daemon_sets
        return {name: system_pods.pod_spec(node, f"daemonSets/{name}", pod) for name, pod in pods.items()}

    def _values(
        self,
        pool: _ResolvedPool,
        index: int,
        ordinal: int,
        name: str | None = None,
        stated: StatedMachine | None = None,
    ) -> tuple[NodeValues, Resources]:
        profile = pool.profile
        zone = pick(profile.zones or {"": 1}, f"{self._seed}/{pool.name}/zone", ordinal)
        instance_type = pick(profile.machine.instance_type or {"": 1}, f"{self._seed}/{pool.name}/type", ordinal)
        if (key := (zone, instance_type, stated)) not in pool.groups:
            pool.groups[key] = self._group(pool, zone, pool.resources[instance_type], stated)
        group, hardware = pool.groups[key]
        return NodeValues(group, index, ordinal, name), hardware

    def _group(
        self, pool: _ResolvedPool, zone: str, hardware: Resources, stated: StatedMachine | None
    ) -> tuple[NodeGroup, Resources]:
        profile = pool.profile
        place = stated.place(profile, zone) if stated else {"zone": zone}
        hardware = stated.resources(profile, hardware) if stated else hardware
        instance = hardware.instance
        facts = self._facts | place | {f"instance.{name}": value for name, value in instance.facts.items()}
        facts |= {
            "pool": pool.name,
            "instanceType": instance.name,
            "os": (stated and stated.operating_system) or profile.node_info.operating_system,
            "arch": instance.architecture,
            "uname": _UNAME.get(instance.architecture, instance.architecture),
            "maxPods": hardware.capacity["pods"],
        }
        known = {name: value for name, value in facts.items() if value}
        return NodeGroup(profile, self._seed, pool.network, known), hardware


def _distinct_names(profile: Profile, pools: int) -> int:
    """Return how many distinct node names the profile can give, judged by its most varied placeholder."""
    used = placeholders_behind(profile, profile.name, in_conditions=False)
    names = {placeholder.name for placeholder in used}
    tells_pool = pools == 1 or "pool" in names or any(p.scope in ("pool", "zone") for p in used)
    if names & {"index", "ip", "ipv6", "externalIP"} or ("ordinal" in names and tells_pool):
        return MAX_NODES
    counts = [distinct_values(p) for p in used if p.name in GENERATORS and p.scope == "node"]
    return max(counts, default=1)

"""Sorting a dump's nodes into pools."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field

from hollownode.kube.objects import Json
from hollownode.learn.machines import figures, figures_beyond_type, makes, quantities
from hollownode.learn.observation import Observation
from hollownode.learn.writers import Path

_POOL_LABELS = (
    "cloud.google.com/gke-nodepool",
    "eks.amazonaws.com/nodegroup",
    "alpha.eksctl.io/nodegroup-name",
    "karpenter.sh/nodepool",
    "karpenter.sh/provisioner-name",
    "kubernetes.azure.com/agentpool",
    "agentpool",
    "doks.digitalocean.com/node-pool",
    "lke.linode.com/pool-id",
    "kops.k8s.io/instancegroup",
    "worker.gardener.cloud/pool",
)
# Each attempt is (how many leading traits must match, most pools allowed). Too many pools means the next is tried.
_ATTEMPTS = ((6, 32), (5, 64), (4, 128), (3, 256), (2, 128))


@dataclass(frozen=True)
class Distinctions:
    """What nodes must agree on to share a pool, because a workload depends on it."""

    values: Mapping[Path, Collection[str]] = field(default_factory=dict)
    """Labels and taints. A pool's nodes all have one or all lack it, and likewise for each of the given values."""
    settings: Mapping[str, Json] = field(default_factory=dict)
    """By the name of a node, further keys for its pool."""

    def settings_of(self, node: Observation) -> Json:
        return self.settings.get(node.node["metadata"].get("name", ""), {})

    def trait(self, node: Observation) -> Hashable:
        found = ((node.values.get(path), chosen) for path, chosen in self.values.items())
        return *(text if text in chosen else text is None for text, chosen in found), repr(self.settings_of(node))


def find_pools(nodes: Sequence[Observation], distinctions: Distinctions) -> list[list[Observation]]:
    """Return the pools, largest first. Differences that remain within a pool become weights and shares."""
    coarse, fine = (makes([of(node) for node in nodes]) for of in (figures_beyond_type, figures))
    traits = list(map(_traits, nodes, coarse, fine))
    for depth, most in (*_ATTEMPTS, (1, len(nodes))):
        pools = defaultdict(list)
        for node, own in zip(nodes, traits, strict=True):
            pools[own[:depth]].append(node)
        if len(pools) <= most:
            break
    parts = defaultdict(list)
    for key, pool in pools.items():
        for node in pool:
            parts[key, distinctions.trait(node)].append(node)
    return sorted(parts.values(), key=len, reverse=True)


def _traits(node: Observation, make_beyond_type: Hashable, make: Hashable) -> tuple[Hashable, ...]:
    """Return the traits that sort a node into a pool, the most important first."""
    status = node.node["status"]
    info, capacity = status.get("nodeInfo", {}), quantities(status.get("capacity", {}))
    roles = frozenset(path for path in node.names_under("labels") if path[1].startswith("node-role.kubernetes.io/"))
    addresses = status.get("addresses", ())
    is_ipv6 = tuple(one.get("address", "").count(":") > 1 for one in addresses if one.get("type") == "InternalIP")
    return (
        (info.get("operatingSystem") == "windows", info.get("architecture") == "arm64"),
        (
            roles,
            node.names_under("taints"),
            frozenset(capacity),
            info.get("architecture"),
            tuple(dict.fromkeys(is_ipv6)),
        ),
        make_beyond_type,
        tuple(node.values.get(("labels", key)) for key in _POOL_LABELS),
        (node.instance_type, make),
        (frozenset(node.values), frozenset(owner.manager for owner in node.owners.values())),
    )

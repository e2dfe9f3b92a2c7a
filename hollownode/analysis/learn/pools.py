"""Sorting a dump's nodes into pools."""

from collections import defaultdict
from collections.abc import Hashable, Sequence

from hollownode.analysis.learn.hardware import quantities
from hollownode.analysis.learn.observation import Observation
from hollownode.quantity import amount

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
# How many of a node's traits must match, and the most pools that this may give before the last is ignored.
_ATTEMPTS = ((5, 32), (4, 64), (3, 128), (2, 128))


def find_pools(nodes: Sequence[Observation]) -> list[list[Observation]]:
    """The largest first. What still differs inside a pool becomes weights and shares."""
    traits = [_traits(node) for node in nodes]
    for depth, most in (*_ATTEMPTS, (1, len(nodes))):
        pools = defaultdict(list)
        for node, own in zip(nodes, traits, strict=True):
            pools[own[:depth]].append(node)
        if len(pools) <= most:
            break
    return sorted(pools.values(), key=len, reverse=True)


def _traits(node: Observation) -> tuple[Hashable, ...]:
    """The weightiest first."""
    status = node.node["status"]
    info, capacity = status.get("nodeInfo", {}), quantities(status.get("capacity", {}))
    roles = frozenset(path for path in node.names_under("labels") if path[1].startswith("node-role.kubernetes.io/"))
    # Machines of one type report slightly different memory.
    memory = None if node.instance_type else f"{amount('memory', capacity.get('memory', '0')):.1e}"
    return (
        (info.get("operatingSystem") == "windows", info.get("architecture") == "arm64"),
        (roles, node.names_under("taints"), frozenset(capacity), info.get("architecture")),
        tuple(node.values.get(("labels", key)) for key in _POOL_LABELS),
        (
            node.instance_type,
            memory,
            *(text for key, text in sorted(capacity.items()) if key in ("cpu", "pods") or "/" in key),
        ),
        (frozenset(node.values), frozenset(owner.manager for owner in node.owners.values())),
    )

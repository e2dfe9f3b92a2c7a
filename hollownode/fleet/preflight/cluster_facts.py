"""What a cluster holds before we add to it."""

import contextlib
from dataclasses import dataclass
from ipaddress import IPv4Network
from typing import Self

from hollownode.client.client import Client
from hollownode.errors import HollownodeError
from hollownode.kube.errors import ForbiddenError, NotFoundError
from hollownode.kube.objects import Json
from hollownode.kube.resources import DAEMON_SETS, NODES, SERVICE_CIDRS, SERVICES
from hollownode.machine.marks import FLEET_LABEL, KWOK_ANNOTATION
from hollownode.machine.ownership import USUAL_SEEDS, adopted_index, fleet_of, has_our_ids, is_adopted


@dataclass(frozen=True, slots=True)
class ExistingNode:
    """A Node that exists already."""

    name: str
    fleet: str | None
    """The fleet that created it."""
    fake: bool
    """Whether the Node is hollow, adopted or KWOK's, and so has no real machine behind it."""
    label: str | None
    """The value of its fleet label, which anyone could have set."""
    proven: bool
    """Whether its bootID or systemUUID derives from the fleet name in its label, which shows that we generated it."""
    kernel: str
    provider: str
    """The scheme of its providerID."""
    internal_ips: tuple[str, ...]
    pod_cidrs: tuple[str, ...]
    adopted_index: int | None = None

    @classmethod
    def of(cls, node: Json, seed: int) -> Self:
        metadata, spec = node["metadata"], node.get("spec", {})
        fleet, annotations = fleet_of(node, seed), metadata.get("annotations", {})
        addresses = node.get("status", {}).get("addresses", ())
        return cls(
            name=metadata["name"],
            fleet=None if is_adopted(metadata) else fleet,
            fake=bool(fleet) or KWOK_ANNOTATION in annotations,
            label=metadata.get("labels", {}).get(FLEET_LABEL),
            proven=bool(fleet) and has_our_ids(node, [seed, *USUAL_SEEDS]),
            kernel=node.get("status", {}).get("nodeInfo", {}).get("kernelVersion", ""),
            provider=spec.get("providerID", "").partition(":")[0].partition(".")[0],
            internal_ips=tuple(one["address"] for one in addresses if one["type"] == "InternalIP"),
            pod_cidrs=tuple(spec.get("podCIDRs", ())),
            adopted_index=adopted_index(metadata),
        )


@dataclass(frozen=True, slots=True)
class ClusterFacts:
    version: str
    commit: str
    nodes: list[ExistingNode]
    service_networks: list[IPv4Network]
    runs_kindnet: bool


async def read_cluster_facts(client: Client, seed: int) -> ClusterFacts:
    try:
        version = await client.get("/version")
        nodes = [ExistingNode.of(node, seed) async for node in client.items(NODES)]
    except ForbiddenError as error:
        raise HollownodeError(f"{error}; use a kubeconfig with the rights that docs/cluster.md lists") from None
    except NotFoundError:
        raise HollownodeError("the server is not a Kubernetes apiserver; check the kubeconfig's server") from None
    kindnet = await _peek(client, DAEMON_SETS.within("kube-system").named("kindnet"))
    services = await _service_networks(client)
    return ClusterFacts(version.get("gitVersion", ""), version.get("gitCommit", ""), nodes, services, bool(kindnet))


async def _service_networks(client: Client) -> list[IPv4Network]:
    if listed := await _peek(client, SERVICE_CIDRS.collection()):
        return ipv4_networks([cidr for item in listed["items"] for cidr in item["spec"]["cidrs"]])
    # Before 1.33 no API gives the range. The `kubernetes` Service has its first address; assume kubeadm's /12.
    first = await _peek(client, SERVICES.within("default").named("kubernetes"))
    return ipv4_networks([f"{first['spec']['clusterIP']}/12"] if first else [])


async def _peek(client: Client, path: str) -> Json | None:
    try:
        return await client.get(path)
    except (ForbiddenError, NotFoundError):
        return None


def ipv4_networks(texts: list[str]) -> list[IPv4Network]:
    networks = []
    for text in texts:
        with contextlib.suppress(ValueError):
            networks.append(IPv4Network(text, strict=False))
    return networks

"""Adapts a Machine to an adopted Node, which is one that someone else created."""

from collections.abc import Mapping
from dataclasses import replace

from hollownode.kube.names import ZONE_LABEL
from hollownode.kube.objects import Json
from hollownode.machine.gpus import healthy_status
from hollownode.machine.machine import Machine
from hollownode.machine.marks import FLEET_LABEL

_OLD_SPELLINGS = {
    "beta.kubernetes.io/arch": "kubernetes.io/arch",
    "beta.kubernetes.io/os": "kubernetes.io/os",
    "beta.kubernetes.io/instance-type": "node.kubernetes.io/instance-type",
    "failure-domain.beta.kubernetes.io/region": "topology.kubernetes.io/region",
    "failure-domain.beta.kubernetes.io/zone": ZONE_LABEL,
}


def as_adopted(machine: Machine, node: Json) -> Machine:
    """The Node's own labels, taints, capacity and providerID, and the rest from the profile's machine."""
    metadata, status = node["metadata"], healthy_status({"status": {}, **node})
    own, capacity = metadata.get("labels", {}), status.get("capacity", {})

    def spelling(key: str) -> str | None:
        """A CSI driver has its own label for the zone, by which a volume finds its nodes."""
        is_zone = key.endswith("/zone") and any(key in driver.topology_keys for driver in machine.csi_drivers)
        return ZONE_LABEL if is_zone else _OLD_SPELLINGS.get(key)

    def agreeing(labels: Mapping[str, str]) -> dict[str, str]:
        return {key: own.get(key, own.get(spelling(key), value)) for key, value in labels.items()}

    labels = {**agreeing(machine.labels), FLEET_LABEL: machine.labels[FLEET_LABEL]}
    platform = {"architecture": labels.get("kubernetes.io/arch"), "operatingSystem": labels.get("kubernetes.io/os")}
    return replace(
        machine,
        adopted=True,
        labels=labels,
        annotations={
            key: metadata.get("annotations", {}).get(key, value) for key, value in machine.annotations.items()
        },
        capacity={**machine.capacity, **capacity},
        allocatable={**machine.allocatable, **capacity, **status.get("allocatable", {})},
        node_info=machine.node_info | {key: value for key, value in platform.items() if value},
        contributions=[
            replace(part, labels=agreeing(part.labels), taints=(), provider_id="") for part in machine.contributions
        ],
    )

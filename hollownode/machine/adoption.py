"""Adapts a Machine to an adopted Node, which is one that someone else created, and the Node to its new machine."""

import re
from collections.abc import Mapping
from dataclasses import replace

from hollownode.kube.names import (
    ARCH_LABELS,
    HOSTNAME_LABEL,
    OS_LABELS,
    REGION_LABELS,
    TYPE_LABELS,
    ZONE_LABEL,
    ZONE_LABELS,
)
from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount
from hollownode.machine.gpus import healthy_status
from hollownode.machine.keys import identity_keys, withheld_from
from hollownode.machine.machine import Condition, Machine
from hollownode.machine.marks import (
    ADOPTED_ANNOTATION,
    ADOPTED_UID_ANNOTATION,
    ADOPTION_ANNOTATIONS,
    COPIED_CIDR_ANNOTATION,
    PREFIX,
)
from hollownode.machine.node_object import condition_json
from hollownode.machine.ownership import is_adopted, wrote_pod_cidr
from hollownode.machine.stated import SIZED_BY_TYPE, StatedMachine
from hollownode.machine.system_pods import POOL_LABEL
from hollownode.profile.instance_types import find_instance_type

BOOTING = Condition("Ready", "False", "KubeletNotReady", "container runtime status check may not have completed yet")
_OLD_SPELLINGS = {old: new for new, old in (ARCH_LABELS, OS_LABELS, TYPE_LABELS, REGION_LABELS, ZONE_LABELS)}
_KERNEL_WORDS = {"arm64": {"x86_64": "aarch64", "amd64": "arm64"}, "amd64": {"aarch64": "x86_64", "arm64": "amd64"}}


def is_copy(node: Json) -> bool:
    """Whether a Node that has never run has the addresses or ids of one that has."""
    metadata, status = node["metadata"], node.get("status", {})
    if is_adopted(metadata):
        return bool(metadata["annotations"].get(ADOPTED_UID_ANNOTATION) != metadata["uid"])
    addresses = status.get("addresses", ())
    hosts = [one["address"] for one in addresses if one["type"] == "Hostname"]
    hosts.append(metadata.get("labels", {}).get(HOSTNAME_LABEL, metadata["name"]))
    has_identity = addresses or status.get("nodeInfo", {}).get("machineID")
    return bool(has_identity) and not all(_same_host(host, metadata["name"]) for host in hosts)


def adopt(machine: Machine, node: Json, *, copied: bool, boots_at: float | None) -> tuple[Machine, Json]:
    """Return the Node's machine, and the merge patch that makes the Node ours.

    The Node keeps its own labels, taints, capacity and providerID, and gets the rest from the machine. It is marked as
    not Ready since `boots_at`, if that is given.
    """
    metadata, healthy = node["metadata"], healthy_status({"status": {}, **node})
    stale = _stale_keys(machine, metadata, copied)
    own_labels, own_annotations = (
        {key: value for key, value in metadata.get(field, {}).items() if key not in stale}
        for field in ("labels", "annotations")
    )
    is_withheld = withheld_from(node, machine)

    def agreeing(labels: Mapping[str, str]) -> dict[str, str]:
        return {
            key: own_labels.get(key, own_labels.get(_other_spelling(machine, key), value))
            for key, value in labels.items()
            if not is_withheld(key)
        }

    def kept(annotations: Mapping[str, str]) -> dict[str, str]:
        return {key: own_annotations.get(key, value) for key, value in annotations.items() if not is_withheld(key)}

    status = _new_status(machine, node, copied, boots_at)
    capacity = healthy.get("capacity", {}) | status.get("capacity", {})
    machine = replace(
        machine,
        adopted=True,
        labels=agreeing(machine.labels)
        | {key: machine.labels[key] for key in machine.labels if key.startswith(PREFIX)},
        annotations=kept(machine.annotations),
        capacity={**machine.capacity, **capacity},
        allocatable={**machine.allocatable, **capacity, **healthy.get("allocatable", {})},
        node_info=machine.node_info | {"kernelVersion": _kernel(machine)},
        contributions=[
            replace(part, labels=agreeing(part.labels), annotations=kept(part.annotations), taints=(), provider_id="")
            for part in machine.contributions
        ],
    )
    marks = {ADOPTED_ANNOTATION: str(machine.index), ADOPTED_UID_ANNOTATION: metadata["uid"]}
    if copied and (cidr := node["spec"].get("podCIDR")) and not wrote_pod_cidr(metadata):
        marks[COPIED_CIDR_ANNOTATION] = cidr  # it cannot be changed, and is the original's
    changes = {
        field: dict.fromkeys(stale & metadata.get(field, {}).keys()) | values
        for field, values in (("labels", dict(machine.labels)), ("annotations", {**machine.annotations, **marks}))
    }
    patch = {"metadata": changes | {"resourceVersion": metadata["resourceVersion"]}}
    return machine, patch | ({"status": status} if status else {})


def _stale_keys(machine: Machine, metadata: Json, copied: bool) -> set[str]:
    """The Node's labels and annotations that tell of another machine."""
    if copied:
        return {HOSTNAME_LABEL, POOL_LABEL, *ADOPTION_ANNOTATIONS, *identity_keys(machine.profile)}
    host = metadata.get("labels", {}).get(HOSTNAME_LABEL, machine.name)
    return set() if _same_host(host, machine.name) else {HOSTNAME_LABEL}


def _new_status(machine: Machine, node: Json, copied: bool, boots_at: float | None) -> Json:
    stored, status = healthy_status({"status": {}, **node}), Json()
    if ADOPTED_UID_ANNOTATION not in node["metadata"].get("annotations", {}) or copied:
        status |= {"capacity": raised} if (raised := _raised_capacity(machine, node, stored)) else {}
    info = stored.get("nodeInfo", {})
    if copied or (info.get("bootID") and info.get("systemUUID") != machine.node_info["systemUUID"]):
        status["nodeInfo"] = dict.fromkeys(("machineID", "systemUUID", "bootID"), "")  # our kubelet keeps any bootID
    if copied:
        status |= dict.fromkeys(("addresses", "images", "volumesAttached", "volumesInUse", "conditions"))
        status["allocatable"] = stored.get("allocatable")
    if boots_at is not None:
        others = [] if copied else [one for one in stored.get("conditions", ()) if one["type"] != BOOTING.type]
        status["conditions"] = [*others, condition_json(BOOTING, boots_at, boots_at)]
    return status


def _raised_capacity(machine: Machine, node: Json, status: Json) -> dict[str, str]:
    """Karpenter's KWOK provider gives a Node the requests of its first pods as its capacity."""
    capacity, allocatable = status.get("capacity", {}), status.get("allocatable", {})
    spare = {name: amount(name, capacity.get(name, "0")) - amount(name, text) for name, text in allocatable.items()}
    if min(spare.values(), default=0) >= 0:
        return {}
    is_known = find_instance_type(StatedMachine.of(node).instance_type)

    def real(name: str) -> str:
        by_type = [machine.capacity[name]] if name in SIZED_BY_TYPE and is_known else []
        return str(max([*by_type, allocatable[name]], key=lambda text: amount(name, text)))

    return {name: real(name) for name, left in spare.items() if left <= 0}


def _other_spelling(machine: Machine, key: str) -> str:
    """A CSI driver has its own label for the zone, by which a volume finds its nodes."""
    is_zone = key.endswith("/zone") and any(key in driver.topology_keys for driver in machine.csi_drivers)
    return ZONE_LABEL if is_zone else _OLD_SPELLINGS.get(key, key)


def _same_host(one: str, other: str) -> bool:
    return one.partition(".")[0].lower() == other.partition(".")[0].lower()


def _kernel(machine: Machine) -> str:
    """A profile may spell its own architecture out."""
    words = _KERNEL_WORDS.get(machine.node_info["architecture"], {})
    return re.sub(
        "x86_64|aarch64|amd64|arm64", lambda one: words.get(one[0], one[0]), machine.node_info["kernelVersion"]
    )

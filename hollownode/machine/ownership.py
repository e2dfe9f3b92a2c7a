"""Whether hollownode created an object. The fleet label is no proof, as anyone can put it on anything."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from hollownode.kube.objects import Json
from hollownode.machine.marks import (
    ADOPTED_ANNOTATION,
    ADOPTED_UID_ANNOTATION,
    CREATOR_LABEL,
    FLEET_LABEL,
    PUBLISHER_LABEL,
)
from hollownode.machine.spread import position_of

OUR_MANAGER = "hollownode"
# These field managers may own the fleet label on a Node that we registered. In light traffic mode, nodes register as
# `hollownode`. An apiserver keeps ten managers, and merges the oldest into `ancient-changes`.
_REGISTRARS = ("kubelet", OUR_MANAGER, "ancient-changes")
_IDS = {"f:machineID", "f:systemUUID", "f:operatingSystem"}
USUAL_SEEDS = range(100)
_MOST_NODES = 2**20
_NAME_PREFIX = 58  # as much of a generateName as the apiserver uses
_UUID_BITS = 62  # the low bits of a UUID, which setting its variant and version leaves unchanged


class Origin(Enum):
    """Where a Node that carries a fleet label came from."""

    MADE = auto()
    """hollownode generated it: its boot ID or system UUID is derived from the fleet's name."""
    REGISTERED = auto()
    """It registered with the fleet label, as hollow nodes do, but as a real kubelet with --node-labels also could."""
    ADOPTED = auto()
    FOREIGN = auto()


def is_adopted(metadata: Json) -> bool:
    return ADOPTED_ANNOTATION in metadata.get("annotations", {})


def adopted_index(metadata: Json) -> int | None:
    """The index that a fleet gave the Node. A copy has none: its marks have the UID of the original."""
    annotations = metadata.get("annotations", {})
    index = annotations.get(ADOPTED_ANNOTATION, "")
    is_original = annotations.get(ADOPTED_UID_ANNOTATION, metadata.get("uid")) == metadata.get("uid")
    return int(index) if is_original and index.isdecimal() and len(index) < 10 else None


def registered_with_label(metadata: Json) -> bool:
    """Whether a kubelet, hollow or real, created the Node with a fleet's label. On a copy, its creator owns that."""
    return not is_adopted(metadata) and _label_written_by(metadata, _REGISTRARS)


def wrote_pod_cidr(metadata: Json) -> bool:
    """Whether the controller manager gave the Node its podCIDR."""
    return any(
        "f:podCIDR" in entry.get("fieldsV1", {}).get("f:spec", {})
        for entry in metadata.get("managedFields", ())
        if entry.get("manager", "").endswith(("controller-manager", "k3s"))
    )


def origin_of(node: Json) -> Origin:
    metadata = node["metadata"]
    if is_adopted(metadata):
        return Origin.ADOPTED
    if _was_only_run(metadata):
        return Origin.FOREIGN
    registered = _label_written_by(metadata, _REGISTRARS)
    # Nodes from `generate nodes` are created with kubectl, and so are copies of our Nodes. A copy gives itself away by
    # having another Node's host name among its addresses.
    original = registered or any(one["address"] == metadata["name"] for one in node["status"].get("addresses", ()))
    if original and has_our_ids(node, USUAL_SEEDS):
        return Origin.MADE
    return Origin.REGISTERED if registered else Origin.FOREIGN


def fleet_of(node: Json, seed: int = 0) -> str | None:
    """Return the Node's fleet, judging by the Node alone. This is too weak a check to justify deleting it."""
    metadata = node["metadata"]
    fleet: str | None = metadata.get("labels", {}).get(FLEET_LABEL)
    if not fleet or is_adopted(metadata):
        return fleet
    made = _label_written_by(metadata, _REGISTRARS) or has_our_ids(node, [seed, *USUAL_SEEDS])
    return fleet if made and not _was_only_run(metadata) else None


def created_by_us(metadata: Json) -> bool:
    """Check an object that is created under hollownode's field manager: a DaemonSet, role, CRD or CSR."""
    return _label_written_by(metadata, [OUR_MANAGER])


def created_by_agent(metadata: Json, managers: Iterable[str]) -> bool:
    """A copy of an agent's object has its label too, but under another field manager."""
    return _label_written_by(metadata, managers, CREATOR_LABEL)


def published_by(metadata: Json, fleet: str) -> bool:
    """Whether a driver of the fleet wrote this ResourceSlice. A copy has the label too, but a name of its own."""
    prefix = metadata.get("generateName", "")[:_NAME_PREFIX]
    generated = bool(prefix) and metadata["name"][:-5] == prefix
    return generated and metadata.get("labels", {}).get(PUBLISHER_LABEL) == fleet


def _was_only_run(metadata: Json) -> bool:
    """Whether hollownode once adopted and ran this Node, but did not create it.

    Such a Node keeps our machine IDs. They came in a later write, so a field manager owns them, whereas no manager owns
    the IDs that a Node was created with.
    """
    return not _label_written_by(metadata, ["kubelet"]) and any(
        _IDS & entry.get("fieldsV1", {}).get("f:status", {}).get("f:nodeInfo", {}).keys()
        for entry in metadata.get("managedFields", ())
    )


def _label_written_by(metadata: Json, managers: Iterable[str], label: str = FLEET_LABEL) -> bool:
    return any(
        f"f:{label}" in entry.get("fieldsV1", {}).get("f:metadata", {}).get("f:labels", {})
        for entry in metadata.get("managedFields", ())
        if entry.get("manager") in managers
    )


def has_our_ids(node: Json, seeds: Iterable[int]) -> bool:
    """Whether the Node's boot ID or system UUID was generated for the fleet in its label, with one of these seeds.

    This inverts `${uuid}` to recover the node's index. Any other UUID gives an implausible index of about 18 digits.
    """
    fleet, info = node["metadata"]["labels"][FLEET_LABEL], node.get("status", {}).get("nodeInfo", {})
    digits = {key: info.get(key, "").replace("-", "") for key in ("bootID", "systemUUID")}
    ids = {key: int(text, 16) for key, text in digits.items() if re.fullmatch("[0-9a-f]{32}", text)}
    return any(
        position_of(f"{fleet}/{seed}//{key}/uuid:/0", number, 2**128) % 2**_UUID_BITS < _MOST_NODES
        for seed in seeds
        for key, number in ids.items()
    )

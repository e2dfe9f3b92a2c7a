"""Whether an object is ours. The fleet's label does not show that, as anyone can put it on anything."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from hollownode.kube.objects import Json
from hollownode.machine.marks import ADOPTED_ANNOTATION, FLEET_LABEL
from hollownode.machine.spread import position_of

OUR_MANAGER = "hollownode"
# Light traffic registers under our own name. An apiserver keeps ten managers, and merges the oldest.
_REGISTRARS = ("kubelet", OUR_MANAGER, "ancient-changes")
_IDS = {"f:machineID", "f:systemUUID", "f:operatingSystem"}
USUAL_SEEDS = range(100)
_MOST_NODES = 2**20
_UUID_BITS = 62  # those below the variant and the version, which are kept as they were drawn


class Origin(Enum):
    """Of a Node that has a fleet's label."""

    MADE = auto()
    """Its ids are hashes of the fleet's name."""
    REGISTERED = auto()
    """It registered itself with the label, as ours do, and as a real kubelet with --node-labels would."""
    ADOPTED = auto()
    FOREIGN = auto()


def is_adopted(metadata: Json) -> bool:
    return ADOPTED_ANNOTATION in metadata.get("annotations", {})


def origin_of(node: Json) -> Origin:
    metadata = node["metadata"]
    if is_adopted(metadata):
        return Origin.ADOPTED
    if _was_only_run(metadata):
        return Origin.FOREIGN
    registered = _label_written_by(metadata, _REGISTRARS)
    # What `generate nodes` prints is created by kubectl. So is a copy of a Node, but that has another Node's host name.
    original = registered or any(one["address"] == metadata["name"] for one in node["status"].get("addresses", ()))
    if original and has_our_ids(node, USUAL_SEEDS):
        return Origin.MADE
    return Origin.REGISTERED if registered else Origin.FOREIGN


def fleet_of(node: Json, seed: int = 0) -> str | None:
    """The fleet that a Node belongs to, as far as the Node alone tells. It is not enough to delete by."""
    metadata = node["metadata"]
    fleet: str | None = metadata.get("labels", {}).get(FLEET_LABEL)
    if not fleet or is_adopted(metadata):
        return fleet
    made = _label_written_by(metadata, _REGISTRARS) or has_our_ids(node, [seed, *USUAL_SEEDS])
    return fleet if made and not _was_only_run(metadata) else None


def created_by_us(metadata: Json) -> bool:
    """For what a fleet creates under its own name: DaemonSets, role bindings and certificate requests."""
    return _label_written_by(metadata, [OUR_MANAGER])


def _was_only_run(metadata: Json) -> bool:
    """A Node that was adopted keeps our ids. But they came with a later write, and no manager owns a new Node's."""
    return not _label_written_by(metadata, ["kubelet"]) and any(
        _IDS & entry.get("fieldsV1", {}).get("f:status", {}).get("f:nodeInfo", {}).keys()
        for entry in metadata.get("managedFields", ())
    )


def _label_written_by(metadata: Json, managers: Iterable[str]) -> bool:
    return any(
        f"f:{FLEET_LABEL}" in entry.get("fieldsV1", {}).get("f:metadata", {}).get("f:labels", {})
        for entry in metadata.get("managedFields", ())
        if entry.get("manager") in managers
    )


def has_our_ids(node: Json, seeds: Iterable[int]) -> bool:
    """Undoes what `${uuid}` does with a node's index. Any other UUID gives an index of some 18 digits."""
    fleet, info = node["metadata"]["labels"][FLEET_LABEL], node.get("status", {}).get("nodeInfo", {})
    digits = {key: info.get(key, "").replace("-", "") for key in ("bootID", "systemUUID")}
    ids = {key: int(text, 16) for key, text in digits.items() if re.fullmatch("[0-9a-f]{32}", text)}
    return any(
        position_of(f"{fleet}/{seed}//{key}/uuid:/0", number, 2**128) % 2**_UUID_BITS < _MOST_NODES
        for seed in seeds
        for key, number in ids.items()
    )

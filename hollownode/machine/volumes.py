"""What the volume controllers and the kubelets agree on: which volumes are ours, and how a resize ends."""

import hashlib

from hollownode.kube.objects import Json
from hollownode.machine.marks import FLEET_LABEL

RESIZE_OVER = [{"type": kind, "$patch": "delete"} for kind in ("Resizing", "FileSystemResizePending")]
"""A strategic merge patch of a claim's conditions, which keeps those of other controllers."""


def volume_handle(name: str) -> str:
    return "vol-" + hashlib.sha256(f"hollownode/{name}".encode()).hexdigest()[:17]


def provisioned_by_us(volume: Json, fleet: str) -> bool:
    """The fleet's label is no proof, as a copy would have it too."""
    metadata, handle = volume["metadata"], volume["spec"].get("csi", {}).get("volumeHandle")
    return (metadata.get("labels", {}).get(FLEET_LABEL), handle) == (fleet, volume_handle(metadata["name"]))

"""How a PersistentVolume shows that a fleet made it. The fleet's label is no proof, as a copy would have it too."""

import hashlib

from hollownode.kube.objects import Json
from hollownode.machine.marks import FLEET_LABEL


def volume_handle(name: str) -> str:
    return "vol-" + hashlib.sha256(f"hollownode/{name}".encode()).hexdigest()[:17]


def provisioned_by_us(volume: Json, fleet: str) -> bool:
    metadata, handle = volume["metadata"], volume["spec"].get("csi", {}).get("volumeHandle")
    return (metadata.get("labels", {}).get(FLEET_LABEL), handle) == (fleet, volume_handle(metadata["name"]))

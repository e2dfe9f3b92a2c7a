"""What the sidecars know: the fleet's drivers, and one copy between them of each object that they watch."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from hollownode.client.protobuf import Encoded
from hollownode.cloud.controller import Cache
from hollownode.kube.objects import Json
from hollownode.machine.machine import Machine
from hollownode.machine.marks import FLEET_LABEL
from hollownode.machine.volumes import provisioned_by_us
from hollownode.profile.cloud import OWN_DRIVER, VolumeSettings

ZONE = "topology.kubernetes.io/zone"


@dataclass(slots=True)
class Storage:
    fleet: str
    machines: Sequence[Machine]
    """A node of each pool."""
    kubelets_expand: bool
    """With light traffic, no kubelet reads a claim."""
    claims: Cache = field(default_factory=Cache)
    volumes: Cache = field(default_factory=Cache)
    classes: Cache = field(default_factory=Cache)
    attachments: Cache = field(default_factory=Cache)
    nodes: Cache = field(init=False)
    """Only the labels that volumes need."""
    csi_nodes: Cache = field(init=False)
    """Only the drivers, by name."""
    drivers: set[str] = field(init=False)
    _labels: set[str] = field(init=False)

    def __post_init__(self) -> None:
        own = [driver for machine in self.machines for driver in machine.csi_drivers]
        self.drivers = {OWN_DRIVER, self.default_driver, *(driver.name for driver in own)}
        self._labels = {FLEET_LABEL, ZONE, *(key for driver in own for key in driver.topology_keys)}
        self.nodes, self.csi_nodes = Cache(self._read_node), Cache(_read_csi_node)

    @property
    def settings(self) -> VolumeSettings:
        return self.machines[0].profile.volumes

    @property
    def default_driver(self) -> str:
        disks = (one.name for one in self.machines[0].csi_drivers if one.topology_keys or one.max_volumes)
        return self.settings.default_driver or next(disks, OWN_DRIVER)

    def is_our_node(self, name: str) -> bool:
        return self.nodes.items.get(name, {}).get(FLEET_LABEL) == self.fleet

    def is_our_volume(self, volume: Json) -> bool:
        return provisioned_by_us(volume, self.fleet)

    def driver_on(self, node: str, driver: str) -> Json | None:
        return self.csi_nodes.items.get(node, {}).get(driver)

    def runs_on_real_nodes(self, driver: str) -> bool:
        """Its own sidecars run too, then."""
        real = (name for name, labels in self.nodes.items.items() if FLEET_LABEL not in labels)
        return any(self.driver_on(name, driver) for name in real)

    def topology(self, node: str, driver: str) -> dict[str, str]:
        labels, entry = self.nodes.items.get(node, {}), self.driver_on(node, driver)
        return {key: labels[key] for key in (entry.get("topologyKeys", ()) if entry else [ZONE]) if key in labels}

    def _read_node(self, item: Encoded) -> Json:
        labels = item.message("Keyed").metadata.labels
        return {label.key: label.value for label in labels if label.key in self._labels or "topology" in label.key}


def volume_of(attachment: Json) -> str:
    return str(attachment["spec"]["source"].get("persistentVolumeName", ""))


def _read_csi_node(item: Encoded) -> Json:
    return {driver["name"]: driver for driver in item.decode()["spec"].get("drivers", ())}

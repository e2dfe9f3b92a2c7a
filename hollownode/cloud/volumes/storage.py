"""What the sidecars know: the fleet's drivers, and one copy between them of each object that they watch."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from sys import intern

from hollownode.client.protobuf import Encoded
from hollownode.cloud.controller import Cache
from hollownode.kube.names import ZONE_LABEL
from hollownode.kube.objects import Json
from hollownode.machine.machine import Machine
from hollownode.machine.marks import FLEET_LABEL, TAINT
from hollownode.machine.volumes import provisioned_by_us
from hollownode.profile.cloud import OWN_DRIVER, VolumeSettings
from hollownode.simulation.pod.admission import Admission, tolerates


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
    """Only the labels, and the fleet's taint as if it were one."""
    csi_nodes: Cache = field(init=False)
    """Only the drivers, by name."""
    drivers: set[str] = field(init=False)

    def __post_init__(self) -> None:
        own = [driver for machine in self.machines for driver in machine.csi_drivers]
        self.drivers = {OWN_DRIVER, self.default_driver, *(driver.name for driver in own)}
        self.nodes, self.csi_nodes = Cache(_read_node), Cache(_read_csi_node)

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
        return {key: labels[key] for key in (entry.get("topologyKeys", ()) if entry else [ZONE_LABEL]) if key in labels}

    def disk_driver_on(self, node: str, wanted: str) -> str:
        """A claim that named no class may have got another fleet's, or have gone to a pool with other drivers."""
        own = {name: one for name, one in self.csi_nodes.items.get(node, {}).items() if name in self.drivers}
        if wanted in own:
            return wanted
        disks = (name for name, one in own.items() if "topologyKeys" in one or "allocatable" in one)
        return self.settings.default_driver or next(disks, OWN_DRIVER)

    def is_for_others(self, pod_spec: Json) -> bool:
        """Whether the pod could run on another's node, and on none of ours."""
        fits_another = False
        for name, labels in self.nodes.items.items():
            is_ours = labels.get(FLEET_LABEL) == self.fleet
            if (is_ours or not fits_another) and (TAINT["key"] not in labels or tolerates(pod_spec, TAINT)):
                fits = Admission(name, {}, labels).selected(pod_spec)
                if fits and is_ours:
                    return False
                fits_another |= fits
        return fits_another


def _read_node(item: Encoded) -> Json:
    node = item.message()
    tainted = {taint.key: "" for taint in node.spec.taints if taint.key == TAINT["key"]}
    return {intern(label.key): intern(label.value) for label in node.metadata.labels} | tainted


def volume_of(attachment: Json) -> str:
    return str(attachment["spec"]["source"].get("persistentVolumeName", ""))


def _read_csi_node(item: Encoded) -> Json:
    return {driver["name"]: driver for driver in item.decode()["spec"].get("drivers", ())}

"""What a Node that someone else created says of its machine, and the hardware that fits that."""

import re
from dataclasses import dataclass
from typing import Self

from hollownode.errors import InputError
from hollownode.kube.names import ARCH_LABELS, OS_LABELS, REGION_LABELS, TYPE_LABELS, ZONE_LABELS
from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount
from hollownode.machine.allocatable import Resources, resources
from hollownode.machine.gpus import gpus_in, is_gpu_resource
from hollownode.machine.placeholders import region_of
from hollownode.machine.system_pods import POOL_LABEL
from hollownode.profile.hardware import Reserved
from hollownode.profile.instance_types import find_instance_type
from hollownode.profile.schema import Profile

SIZED_BY_TYPE = ("cpu", "memory")


@dataclass(frozen=True, slots=True)
class StatedMachine:
    """Each field is empty if the Node is silent on it."""

    instance_type: str = ""
    architecture: str = ""
    operating_system: str = ""
    zone: str = ""
    region: str = ""
    pool: str = ""
    cpu: str = ""
    memory: str = ""
    has_gpus: bool = False

    @classmethod
    def of(cls, node: Json) -> Self:
        labels, status = node["metadata"].get("labels", {}), node.get("status", {})
        sides = [status.get(side, {}) for side in ("capacity", "allocatable")]

        def label(*keys: str) -> str:
            return next((labels[key] for key in keys if labels.get(key)), "")

        def larger(resource: str) -> str:
            texts = (side[resource] for side in sides if resource in side)
            return max(texts, key=lambda text: amount(resource, text), default="")

        instance_type = label(*TYPE_LABELS)
        known = find_instance_type(instance_type)
        return cls(
            instance_type=instance_type,
            architecture=label(*ARCH_LABELS),
            operating_system=label(*OS_LABELS),
            zone=label(*ZONE_LABELS),
            region=label(*REGION_LABELS),
            pool=label(POOL_LABEL),
            cpu="" if known else larger("cpu"),
            memory="" if known else larger("memory"),
            has_gpus=bool(known and known.facts.get("gpus")) or any(any(gpus_in(side).values()) for side in sides),
        )

    def place(self, profile: Profile, usual_zone: str) -> dict[str, str]:
        """The zone, and the region unless the profile's own holds."""
        if self.zone:
            derived = "" if self.zone in (profile.zones or ()) else _region_around(self.zone) or region_of(usual_zone)
            return {"zone": self.zone, "region": self.region or derived or ""}
        moved = usual_zone.replace(region_of(usual_zone) or "", self.region, 1) if self.region and usual_zone else ""
        return {"zone": moved or usual_zone, "region": self.region}

    def resources(self, profile: Profile, usual: Resources) -> Resources:
        """The machine's resources, given those that the profile would give this node by itself."""
        name = self.instance_type or self._type_for_architecture(profile, usual)
        hardware = profile.machine
        if name not in (hardware.instance_type or [""]):  # the profile's own figures describe another machine
            exact = {
                side: {key: text for key, text in figures.items() if key not in SIZED_BY_TYPE and self._may_have(key)}
                for side, figures in (("capacity", hardware.capacity), ("allocatable", hardware.allocatable))
            }
            known = find_instance_type(name)
            size = {key: None if known else getattr(self, key) or usual.capacity[key] for key in SIZED_BY_TYPE}
            architecture = None if known else usual.instance.architecture
            hardware = hardware.model_copy(update={**exact, **size, "gpus": None, "architecture": architecture})
        if self.architecture:
            hardware = hardware.model_copy(update={"architecture": self.architecture})
        try:
            return resources(profile.model_copy(update={"machine": hardware}), name)
        except InputError:  # it is smaller than what the profile reserves
            return resources(profile.model_copy(update={"machine": hardware, "reserved": Reserved()}), name)

    def _may_have(self, resource: str) -> bool:
        return self.has_gpus or not is_gpu_resource(resource)

    def _type_for_architecture(self, profile: Profile, usual: Resources) -> str:
        """One of the profile's types that has the Node's architecture. If none has, the machine gets no type."""
        if self.architecture in ("", usual.instance.architecture):
            return usual.instance.name
        known = filter(None, map(find_instance_type, profile.machine.instance_type or ()))
        return next((one.name for one in known if one.architecture == self.architecture), "")


def _region_around(zone: str) -> str | None:
    """An AWS local zone, such as us-east-1-bos-1a, begins with its region. Azure's zone `0` does not name one."""
    if aws := re.match(r"[a-z]{2}(-gov)?-[a-z]+-\d+", zone):
        return aws[0]
    return None if (region := region_of(zone)) == zone else region

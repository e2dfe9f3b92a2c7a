"""The `machine` and `reserved` sections of a profile."""

from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from hollownode.kube.quantity import amount, is_extended
from hollownode.profile.choices import Key, Weighted
from hollownode.profile.document import DATA, read_document
from hollownode.profile.instance_types import find_instance_type, unknown_instance_type
from hollownode.profile.values import MAX_INT64, Quantity, ResourceFigure, Section

Percent = Annotated[float, Field(ge=0, le=100)]


def _whole(figures: dict[str, str]) -> dict[str, str]:
    """The apiserver refuses a Node with part of a pod or of an extended resource."""
    for resource, text in figures.items():
        if (resource == "pods" or is_extended(resource)) and amount("cpu", text) % 1000:
            raise ValueError(f"{resource} should be a whole number, not {text!r}")
    return figures


Figures = Annotated[dict[Key, ResourceFigure], AfterValidator(_whole)]


class PodCeiling(Section):
    pods: int = Field(ge=0, le=100_000)
    up_to_cpus: int | None = Field(None, ge=1)
    """The most CPUs of a machine that it holds for. The last one needs no end."""


class Hardware(Section):
    """The instance type gives the figures; any that are given here win."""

    instance_type: Weighted | None = None
    """A type, or several by weight. One that we do not know needs `cpu` and `memory`."""
    cpu: ResourceFigure | None = None
    memory: ResourceFigure | None = None
    """The nominal size. The kernel reports a little less."""
    architecture: Literal["amd64", "arm64", "arm", "386", "ppc64le", "s390x", "riscv64", "loong64"] | None = None
    gpus: int | None = Field(None, ge=0, le=MAX_INT64)
    device_plugin: bool = True
    """Whether the GPUs are an extended resource of the Node. Turn it off where a DRA driver publishes them."""
    disk: ResourceFigure = "100Gi"
    """The nominal size of the boot disk. Beside an exact storage capacity, the default is the next round size."""
    disk_overhead: Quantity = "0"
    """The part of the disk that lies outside the kubelet's filesystem."""
    max_pods: int | None = Field(None, ge=0, le=100_000)
    """Left out: 110, or with `eniPodLimit` what the instance type's network interfaces allow."""
    eni_pod_limit: bool = False
    pod_ceilings: tuple[PodCeiling, ...] = ()
    """The first that holds for the machine limits its pods, unless `maxPods` is given."""
    hugepages: bool = True
    """Whether the architecture's page sizes are listed, at 0 unless `capacity` says otherwise."""
    capacity: Figures = Field(default_factory=dict)
    """Exact figures, and extended resources."""
    allocatable: Figures = Field(default_factory=dict)
    """Exact figures, in place of capacity less `reserved`."""

    @model_validator(mode="after")
    def _known(self) -> Self:
        if not ((self.cpu or "cpu" in self.capacity) and (self.memory or "memory" in self.capacity)):
            for name in self.instance_type or ():
                if not find_instance_type(name):
                    raise ValueError(unknown_instance_type(name))
        return self


class Tier(Section):
    percent: Percent
    up_to: Quantity | None = None
    """Where the tier ends. The last one needs no end."""


class Amount(Section):
    """The sum of the parts that are given."""

    fixed: Quantity = "0"
    per_pod: Quantity = "0"
    """For each pod of the node's limit."""
    per_eni_pod: Quantity = "0"
    """For each pod that the instance type's network interfaces allow, whatever the node's limit."""
    tiers: tuple[Tier, ...] = ()
    of: Literal["capacity", "nominal"] = "capacity"
    """What the tiers divide up: what the kernel reports, or the size that the provider sells."""
    in_whole: Quantity | None = None
    """The unit in which the tiers count that size. What is left over is not counted."""


class Reservation(Amount):
    name: str = "reserved"
    """What `profile show` calls it."""
    at_most: tuple[Amount, ...] = ()
    at_least: Quantity | None = None
    round_to: Quantity | None = None
    """To the nearest multiple, and up from halfway."""
    round_down_to: Quantity | None = None
    on_shared_core: Quantity | None = None
    """Takes the place of the amount on shared-core instance types."""


def _reservations(value: Any) -> Any:
    return [{"fixed": value}] if isinstance(value, str | int | float) else value


Reservations = Annotated[
    tuple[Reservation, ...], BeforeValidator(_reservations, json_schema_input_type=Quantity | list[Reservation])
]


class Reserved(Section):
    """What lies between capacity and allocatable. Each resource takes a quantity or a list of reservations."""

    cpu: Reservations = ()
    memory: Reservations = ()
    storage: Reservations = ()
    eviction_memory: Quantity = "0"
    """The hard eviction threshold. `kubelet.evictionHardMemory` wins where it is given."""
    eviction_storage_percent: Percent = 0


@cache
def reservation_rules() -> dict[str, Any]:
    return read_document((DATA / "reservations.yaml").read_bytes(), "reservations.yaml").values


def _named_rule(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    if value not in reservation_rules():
        raise ValueError(f"{value!r} is not a rule. Allowed: {', '.join(reservation_rules())}, or a map")
    return reservation_rules()[value]


ReservedByRule = Annotated[Reserved, BeforeValidator(_named_rule, json_schema_input_type=str | Reserved)]

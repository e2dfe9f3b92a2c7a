"""One node's fixed facts, with every placeholder of its profile filled in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from hollownode.kube.objects import Json
from hollownode.kube.versions import KubeletTraits, Minor, RuntimeTraits
from hollownode.machine.devices import DraDriver
from hollownode.machine.gpus import gpus_in, is_gpu_driver
from hollownode.machine.images import Image
from hollownode.machine.placeholders import NodeValues
from hollownode.profile.schema import Profile


@dataclass(frozen=True, slots=True)
class Condition:
    type: str
    status: str
    reason: str
    message: str


@dataclass(frozen=True, slots=True)
class Contribution:
    """What one writer other than the kubelet adds to the Node, under its own field manager."""

    manager: str
    per_node: bool = False
    """The writer runs on the node, like node-problem-detector. It has its own connection and identity.

    It also resends its conditions periodically.
    """
    version: str = "v0.0.0"
    labels: Mapping[str, str] = field(default_factory=dict)
    annotations: Mapping[str, str] = field(default_factory=dict)
    conditions: Sequence[Condition] = ()
    taints: Sequence[Json] = ()
    provider_id: str = ""
    through_status: bool = False
    """It writes its labels and annotations through the status subresource."""


@dataclass(frozen=True, slots=True)
class CsiDriver:
    name: str
    node_id: str
    topology_keys: Sequence[str] = ()
    max_volumes: int | None = None


@dataclass(frozen=True, slots=True)
class Machine:
    index: int
    name: str
    profile: Profile
    """The profile of this node's pool."""
    kubelet_minor: Minor
    kubelet: KubeletTraits
    runtime: RuntimeTraits

    # What the kubelet registers with.
    labels: Mapping[str, str]
    annotations: Mapping[str, str]
    taints: Sequence[Json]
    provider_id: str

    # What the kubelet reports, in the API's own shapes.
    addresses: Sequence[Json]
    capacity: Mapping[str, str]
    allocatable: Mapping[str, str]
    node_info: Json
    runtime_handlers: Sequence[Json] = ()
    features: Json | None = None
    kubelet_port: int = 10250

    images: Sequence[Image] = ()
    """The images that the machine boots with."""
    csi_drivers: Sequence[CsiDriver] = ()
    dra_drivers: Sequence[DraDriver] = field(default=(), compare=False, repr=False)
    static_pods: Sequence[Json] = ()
    """Pod manifests as they would lie in the kubelet's static pod folder."""
    contributions: Sequence[Contribution] = ()

    pool: str = "default"
    instance_type: str = ""
    conditions: Sequence[Condition] = ()
    """The conditions that the kubelet reports while the node is healthy."""
    sandbox_image: str = "registry.k8s.io/pause:3.10"
    system_images: Sequence[str] = ()
    """The images that the node's DaemonSets and static pods will pull."""
    adopted: bool = False
    """Someone else created the Node, and stays in charge of its extended resources."""
    values: NodeValues | None = field(default=None, compare=False, repr=False)
    """For the requests of its agents, if it has any."""

    @property
    def condition_types(self) -> list[str]:
        """The types of the kubelet's conditions, and of every other writer's."""
        written = (condition for part in self.contributions for condition in part.conditions)
        return [condition.type for condition in (*self.conditions, *written)]

    @property
    def has_gpus(self) -> bool:
        return any(gpus_in(self.allocatable).values()) or any(is_gpu_driver(one.name) for one in self.dra_drivers)

    def has_handler(self, name: str) -> bool:
        listed = [handler.name for handler in self.profile.runtime_handlers] or self.runtime.handlers
        return name in ("", *listed, *self.profile.container_runtime.extra_handlers)

    def handler_supports(self, name: str, feature: str) -> bool:
        """A handler that the Node does not list is taken to be like the default one."""
        listed = {handler["name"]: handler["features"] for handler in self.runtime_handlers}
        features = listed.get(name, listed.get(""))
        return self.runtime.reports_handlers if features is None else bool(features.get(feature))

    @property
    def internal_ips(self) -> list[str]:
        return [address["address"] for address in self.addresses if address["type"] == "InternalIP"]

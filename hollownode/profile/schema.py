"""The profile format, version 1. docs/profiles.md is its manual."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from hollownode.kube.quantity import amount
from hollownode.profile.agents import AgentSpec
from hollownode.profile.behaviour import Durations, PodSettings
from hollownode.profile.choices import Annotations, Labels, Name, Template, Value, Weight, Weighted
from hollownode.profile.cloud import LoadBalancerSettings, VolumeSettings
from hollownode.profile.devices import DeviceClassSpec, Domain, DraDriverSpec
from hollownode.profile.faults import FaultRate
from hollownode.profile.hardware import Hardware, Reserved, ReservedByRule
from hollownode.profile.kubelet import KubeletSettings
from hollownode.profile.parts import (
    Address,
    ConditionSpec,
    ControlPlane,
    CsiDriverSpec,
    Network,
    NodeInfo,
    PreloadedImage,
    RuntimeHandler,
    RuntimeSettings,
    SystemPod,
    Taints,
    Writer,
)
from hollownode.profile.references import size_key
from hollownode.profile.usage import SystemUsage
from hollownode.profile.values import Section, Share, Size

VERSION = 1


class Profile(Section):
    """What a fleet's nodes look like, and how they behave."""

    version: Literal[1] = 1
    """The version of the profile format."""
    extends: str | None = None
    """A built-in profile, or a file relative to this one. Maps are merged, lists replaced, and null removes."""
    description: str = ""
    source: str = ""
    """Where the profile's facts come from."""

    variables: dict[Annotated[str, Field(pattern=r"^[A-Za-z]\w*$")], Value] = Field(default_factory=dict)
    """Placeholders of your own. Each has one value on a node, wherever it is used."""
    name: Template = "${fleet}-node-${index}"
    """The node's name."""
    provider_id: Value = Field("", alias="providerID")
    zones: Weighted | None = None
    """A zone, or several by weight."""
    region: Value | None = None
    """Left out, it is the zone less its last letter or number."""
    machine: Hardware = Hardware.as_default()
    reserved: ReservedByRule = Reserved.as_default()
    """A provider's rule by name, or your own."""
    network: Network = Network.as_default()
    addresses: tuple[Address, ...] = ()

    labels: Labels = Field(default_factory=dict)
    """The labels that the kubelet registers with. One that it may not set is written as `kubectl label` would."""
    annotations: Annotations = Field(default_factory=dict)
    taints: Taints = ()
    conditions: dict[str, ConditionSpec] = Field(default_factory=dict)
    """The kubelet's own conditions on a healthy node."""
    node_info: NodeInfo = NodeInfo.as_default()
    runtime_handlers: tuple[RuntimeHandler, ...] = ()
    """Left out: the usual ones of the container runtime, if it reports any."""
    features: dict[Literal["supplementalGroupsPolicy"], bool] = Field(default_factory=dict)
    """Left out: those that the container runtime reports."""
    container_runtime: RuntimeSettings = RuntimeSettings.as_default()
    csi_drivers: dict[str, CsiDriverSpec] = Field(default_factory=dict)
    volumes: VolumeSettings = VolumeSettings.as_default()
    """How the volume controllers serve claims. A fleet has one set of them, so its first pool's values count."""
    load_balancers: LoadBalancerSettings = LoadBalancerSettings.as_default()
    dra_drivers: dict[Domain, DraDriverSpec] = Field(default_factory=dict, max_length=16)
    """The drivers that publish each node's devices in ResourceSlices, by name."""
    device_classes: dict[Domain, DeviceClassSpec] = Field(default_factory=dict, max_length=64)
    """The DeviceClasses to create if the cluster lacks them, by name."""
    writers: dict[Annotated[Template, Field(min_length=1, max_length=128)], Writer] = Field(default_factory=dict)
    control_plane: ControlPlane = ControlPlane.as_default()

    images: tuple[PreloadedImage, ...] = ()
    """The images that nodes boot with."""
    pull_sizes: dict[str, Size] = Field(default_factory=dict, alias="imageSizes")
    """The size that a pull gives, by digest, tag or repository, in any spelling that a pod may use."""
    sandbox_image: Template = "registry.k8s.io/pause:3.10"
    daemon_sets: dict[Name, SystemPod] = Field(default_factory=dict)
    static_pods: dict[Name, SystemPod] = Field(default_factory=dict)
    kube_proxy: bool = False
    """Whether each node runs kube-proxy's watches."""
    agents: dict[Name, AgentSpec] = Field(default_factory=dict, max_length=100)
    """What pods do through the API. `cilium: {}` turns on the built-in agent of that name."""

    boot_time: Durations | None = None
    """The time from a machine's launch until its Node is Ready. Left out, it takes none."""
    boot_failure_rate: Share = 0
    """The share of launches that never join the cluster."""
    kubelet: KubeletSettings = KubeletSettings.as_default()
    pods: PodSettings = PodSettings.as_default()
    system_usage: SystemUsage = SystemUsage.as_default()
    faults: tuple[FaultRate, ...] = ()
    """Faults that strike each node at random."""

    pools: dict[Name, "Pool"] = Field(default_factory=dict)
    """Kinds of node in one fleet. Each is this profile with some keys changed."""

    @cached_property
    def image_sizes(self) -> dict[str, int]:
        return {key: amount("bytes", size) for name, size in self.pull_sizes.items() if (key := size_key(name))}

    def daemon_set_of(self, agent: str) -> str | None:
        """The name of the fleet's DaemonSet that an agent runs in, if it has one."""
        spec = self.agents[agent]
        if isinstance(spec.daemon_set, str):
            return spec.daemon_set if spec.daemon_set in self.daemon_sets else None
        return agent if spec.daemon_set or (spec.match is None and agent in self.daemon_sets) else None

    @property
    def all_daemon_sets(self) -> dict[str, SystemPod]:
        """The profile's own, and those that its agents bring."""
        brought = {name: pod for name, agent in self.agents.items() if isinstance(pod := agent.daemon_set, SystemPod)}
        return self.daemon_sets | {name: pod for name, pod in brought.items() if name not in self.daemon_sets}


class Pool(Profile):
    """Once loaded, a pool holds all its values, inherited ones included."""

    weight: Weight = 1
    """With whole numbers, a fleet as large as their sum has exactly this many nodes of the pool."""


Profile.model_rebuild()

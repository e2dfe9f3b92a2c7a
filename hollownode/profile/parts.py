"""The smaller sections of a profile."""

from ipaddress import IPv4Network, IPv6Network
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from hollownode.profile.choices import Annotations, Key, Labels, LabelValue, Name, Template, Value
from hollownode.profile.values import MAX_INT32, Port, Quantity, Section, Share, Size


class Network(Section):
    ipv4: IPv4Network = Field(IPv4Network("10.0.0.0/10"), alias="ipv4")
    """Where ${ip} comes from."""
    ipv6: IPv6Network | None = Field(None, alias="ipv6")
    """Where ${ipv6} comes from. Giving it makes nodes dual-stack."""


class Address(Section):
    type: Literal["InternalIP", "ExternalIP", "Hostname", "InternalDNS", "ExternalDNS"]
    address: Value


class TaintFields(Section):
    key: Key
    value: LabelValue = ""
    effect: Literal["NoSchedule", "PreferNoSchedule", "NoExecute"]


def _taint(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    pair, colon, effect = value.rpartition(":")
    if not colon:
        raise ValueError(f"{value!r} is not a taint such as dedicated=batch:NoSchedule")
    key, _, text = pair.partition("=")
    return {"key": key, "value": text, "effect": effect}


def _distinct(taints: tuple[TaintFields, ...]) -> tuple[TaintFields, ...]:
    if len({(taint.key, taint.effect) for taint in taints}) < len(taints):
        raise ValueError("two taints have the same key and effect")
    return taints


Taint = Annotated[TaintFields, BeforeValidator(_taint, json_schema_input_type=str | TaintFields)]
Taints = Annotated[
    tuple[Taint, ...],
    BeforeValidator(
        lambda value: value.split(",") if isinstance(value, str) else value, json_schema_input_type=str | list[Taint]
    ),
    AfterValidator(_distinct),
]


class ConditionSpec(Section):
    status: Annotated[
        Literal["True", "False", "Unknown"],
        BeforeValidator(lambda value: str(value).capitalize(), json_schema_input_type=bool | str),
    ] = "False"
    reason: Value = ""
    message: Value = ""
    share: Share = 1
    """The share of nodes that have it."""


class NodeInfo(Section):
    machine_id: Value = Field("${systemUUID|undashed}", alias="machineID")
    system_uuid: Value = Field("${uuid}", alias="systemUUID")
    boot_id: Value = Field("${uuid}", alias="bootID")
    kernel_version: Value = "6.1.0-37-${arch}"
    os_image: Value = "Debian GNU/Linux 12 (bookworm)"
    container_runtime_version: Value = "containerd://1.6.20"
    """It decides what the runtime reports and supports."""
    kubelet_version: Value = "v${version}"
    """It decides how the kubelet behaves."""
    kube_proxy_version: Value | None = None
    """Left out: the kubelet's version before 1.33, and empty from then on."""
    operating_system: Literal["linux", "windows"] = "linux"
    swap: Size | None = None
    """The swap capacity that the kubelet reports."""


class RuntimeHandler(Section):
    name: str = ""
    features: dict[Literal["recursiveReadOnlyMounts", "userNamespaces"], bool] = Field(default_factory=dict)


class RuntimeSettings(Section):
    extra_handlers: tuple[Name, ...] = ()
    """Handlers that the runtime is configured with besides its usual ones, such as nvidia."""
    refuse_unknown_handlers: bool = False
    """Whether a pod fails to start if the node lacks the handler of its RuntimeClass."""


class ImageSpec(Section):
    """An image that nodes boot with."""

    pull: Template | None = None
    """A reference, listed as a pull leaves it: by digest and by tag."""
    names: tuple[Template, ...] = ()
    """The exact names to list. ${digest} stands for a made-up `sha256:...`."""
    size: Size | None = None
    share: Share = 1
    """The share of nodes that have it."""
    group: str | None = None
    """Images of one group with an equal share fall on the same nodes."""
    turns: str = Field("x", pattern=r"^[x.]+$")
    """Exactly which of a pool's nodes have it, over and over: `x..` is the first of every three."""

    @model_validator(mode="after")
    def _named(self) -> Self:
        if bool(self.pull) == bool(self.names) or not all(self.names):
            raise ValueError("give either `pull` or `names`")
        if self.names and self.size is None:
            raise ValueError("`names` needs a `size`")
        return self


PreloadedImage = Annotated[
    ImageSpec,
    BeforeValidator(
        lambda value: {"pull": value} if isinstance(value, str) else value, json_schema_input_type=str | ImageSpec
    ),
]


class CsiDriverSpec(Section):
    node_id: Value = Field("${name}", alias="nodeID")
    topology: Labels = Field(default_factory=dict)
    """The labels that the kubelet sets for the driver."""
    max_volumes: int | None = Field(None, ge=0, le=MAX_INT32)


class Writer(Section):
    """A component other than the kubelet that writes to the Node. Its key is its field manager."""

    per_node: bool = False
    """It runs on each node, with its own connection, and sends its conditions again and again."""
    version: Template = "v${version}"
    """For its user agent."""
    labels: Labels = Field(default_factory=dict)
    annotations: Annotations = Field(default_factory=dict)
    conditions: dict[str, ConditionSpec] = Field(default_factory=dict)
    shuffle_conditions: bool = False
    """Each node lists them in its own order."""
    taints: Taints = ()
    sets_provider_id: bool = Field(False, alias="setsProviderID")
    through_status: bool = False
    """It writes labels and annotations through the status subresource."""


class ControlPlane(Section):
    """What a control plane adds to a live node by itself. Only `generate nodes` and `compare` read this."""

    ttl_annotation: bool = True
    pod_cidrs: IPv4Network | None = Field(None, alias="podCIDRs")
    """Gives each generated node a /24 of this range."""


class Container(Section):
    image: Template
    command: tuple[Template, ...] = ()
    args: tuple[Template, ...] = ()
    env: dict[str, Template] = Field(default_factory=dict)
    ports: dict[Name, Port] = Field(default_factory=dict)
    requests: dict[Key, Quantity] = Field(default_factory=dict)
    limits: dict[Key, Quantity] = Field(default_factory=dict)
    host_paths: tuple[Annotated[str, Field(pattern="^/")], ...] = ()
    """Folders of the host, each mounted at its own path."""
    privileged: bool = False


class SystemPod(Section):
    containers: dict[Name, Container] = Field(min_length=1)
    init_containers: dict[Name, Container] = Field(default_factory=dict)
    host_network: bool = True
    priority_class_name: Literal["system-node-critical", "system-cluster-critical", ""] = "system-node-critical"

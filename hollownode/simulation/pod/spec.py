"""The parts of a Pod object that a node keeps. The full object is dropped once it has been read."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from hollownode.kube.objects import Json

MIRROR_ANNOTATION = "kubernetes.io/config.mirror"
HELM_HOOK = "helm.sh/hook"
CRITICAL_PRIORITY = 2_000_000_000


class Role(Enum):
    INIT = "init"
    SIDECAR = "sidecar"
    MAIN = "main"
    EPHEMERAL = "ephemeral"


class Source(NamedTuple):
    """A use of a Secret or ConfigMap."""

    kind: str  # "secret" or "configmap"
    name: str
    keys: tuple[str, ...] = ()
    optional: bool = False


class Token(NamedTuple):
    audience: str
    seconds: int


class ImageVolume(NamedTuple):
    reference: str
    pull_policy: str


class RestartRule(NamedTuple):
    exit_codes: tuple[int, ...]
    negated: bool
    all_containers: bool

    def matches(self, exit_code: int) -> bool:
        return (exit_code in self.exit_codes) != self.negated


class Variable(NamedTuple):
    """An entry of `env`, or of `envFrom`, whose name is then the prefix."""

    name: str
    value: str | None
    """None if the node cannot know it, or does not keep it."""
    source: Source | None = None
    field: str = ""
    """A path of the downward API, or `CONTAINER/limits.cpu` with the divisor as the value."""


class Environment(NamedTuple):
    problem: str = ""
    """What a kubelet finds wrong with it."""
    variables: tuple[Variable, ...] = ()
    sub_paths: tuple[str, ...] = ()
    """The subPathExpr of its mounts."""


class ClaimUse(NamedTuple):
    """An entry of a pod's `resourceClaims`."""

    name: str | None
    """Of the ResourceClaim. None until one has been made from the template, and empty if none is needed."""
    must_own: bool


class PodVolume(NamedTuple):
    name: str
    sources: tuple[Source, ...] = ()
    tokens: tuple[Token, ...] = ()
    claim: str = ""
    image: ImageVolume | None = None


@dataclass(frozen=True, slots=True)
class ContainerSpec:
    name: str
    role: Role
    image: str
    pull_policy: str
    argv: tuple[str, ...]
    """Its `command`, then its `args`."""
    has_command: bool
    """If not, the image's entry point comes before `argv`."""
    stdin: bool
    resources: Json
    restart_on_resize: tuple[str, ...]
    restart_policy: str
    """Its own, if it has one."""
    restart_rules: tuple[RestartRule, ...]
    mounts: list[Json]
    """The volume mounts, in the form that a container status lists them, but with recursiveReadOnly as asked for."""
    device_paths: tuple[str, ...]
    env_sources: tuple[Source, ...]
    environment: Environment
    probes: dict[str, Json]
    """By kind: Startup, Readiness or Liveness."""
    hooks: Json
    user: tuple[int, ...]
    """The uid, the gid, then supplemental groups."""
    forbidden_root: bool
    """It has both runAsNonRoot and a runAsUser of 0."""

    def rule_for(self, exit_code: int) -> RestartRule | None:
        return next((rule for rule in self.restart_rules if rule.matches(exit_code)), None)

    @property
    def field_path(self) -> str:
        lists = {Role.MAIN: "containers", Role.EPHEMERAL: "ephemeralContainers"}
        return f"spec.{lists.get(self.role, 'initContainers')}{{{self.name}}}"


@dataclass(frozen=True, slots=True)
class PodSpec:
    uid: str
    """The UID that the kubelet uses. For a static pod it differs from the mirror pod's UID, which is `api_uid`."""
    api_uid: str
    namespace: str
    name: str
    resource_version: str
    generation: int
    labels: dict[str, str]
    annotations: dict[str, str]
    """Only the `hollownode.io/` annotations, and those that give an end time."""
    annotations_hash: int
    """Of all of them."""
    owner: tuple[str, str]
    """The controller's kind and name."""
    owner_uid: str
    helm_hook: bool
    deletion_grace: int | None
    """Set once the pod is being deleted."""
    containers: tuple[ContainerSpec, ...]
    """Init containers first, then the main ones, then ephemeral ones."""
    restart_policy: str
    grace: int
    deadline: int | None
    priority: int
    qos: str
    host_network: bool
    shares_pids: bool
    service_account: str
    pull_secrets: tuple[str, ...]
    volumes: tuple[PodVolume, ...]
    """The volumes that some container uses. The kubelet sets up no others."""
    image_volumes: tuple[PodVolume, ...]
    """The kubelet pulls these whether or not a container uses them."""
    unmounted_sources: tuple[Source, ...]
    """The Secrets and ConfigMaps of unused volumes, which the kubelet still watches."""
    resource_claims: tuple[ClaimUse, ...]
    gates: dict[str, str | None]
    """Each readiness gate's status; None while its condition does not exist."""
    requests: dict[str, int]
    """What it holds on the node, in millicores and bytes."""
    resources: Json
    """Its own requests and limits, beside those of its containers."""
    overhead: Json
    runtime_class: str
    host_users: bool | None
    hostname: str
    qualified_hostname: str
    """`hostname.subdomain`, if its kernel hostname is to be its whole DNS name."""

    @property
    def static(self) -> bool:
        return self.uid != self.api_uid

    @property
    def critical(self) -> bool:
        return self.static or self.priority >= CRITICAL_PRIORITY

    @property
    def in_messages(self) -> str:
        return f"{self.name}_{self.namespace}({self.uid})"

    @property
    def has_claims(self) -> bool:
        return any(volume.claim for volume in self.volumes)

    def restarts(self, container: ContainerSpec, exit_code: int) -> bool:
        policy = container.restart_policy or self.restart_policy
        return bool(container.rule_for(exit_code)) or policy == "Always" or (policy == "OnFailure" and exit_code != 0)

    def reference(self) -> Json:
        names = {"namespace": self.namespace, "name": self.name, "uid": self.uid}
        return {"kind": "Pod", "apiVersion": "v1", **names, "resourceVersion": self.resource_version}


def pod_uid(pod: Json) -> str:
    return str(pod["metadata"].get("annotations", {}).get(MIRROR_ANNOTATION) or pod["metadata"]["uid"])

"""The parts of a Pod object that a node keeps. The full object is dropped once it has been read."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from sys import intern
from typing import NamedTuple

from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount
from hollownode.machine.marks import PREFIX
from hollownode.simulation.pod.command import Outcome, read_command

MIRROR_ANNOTATION = "kubernetes.io/config.mirror"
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


class PodVolume(NamedTuple):
    name: str
    sources: tuple[Source, ...] = ()
    tokens: tuple[Token, ...] = ()
    claim: str = ""


@dataclass(frozen=True, slots=True)
class ContainerSpec:
    name: str
    role: Role
    image: str
    pull_policy: str
    command: Outcome | None
    resources: Json
    restart_on_resize: tuple[str, ...]
    mounts: list[Json]
    """The volume mounts, in the form that a container status lists them."""
    env_sources: tuple[Source, ...]
    probes: dict[str, Json]
    """By kind: Startup, Readiness or Liveness."""
    hooks: Json
    user: tuple[int, ...]
    """The uid, the gid, then supplemental groups."""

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
    """Only the `hollownode.io/` annotations."""
    owner: tuple[str, str]
    """The controller's kind and name."""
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
    unmounted_sources: tuple[Source, ...]
    """The Secrets and ConfigMaps of unused volumes, which the kubelet still watches."""
    gates: dict[str, str | None]
    """Each readiness gate's status; None while its condition does not exist."""
    requests: dict[str, int]

    @property
    def static(self) -> bool:
        return self.uid != self.api_uid

    @property
    def critical(self) -> bool:
        return self.static or self.priority >= CRITICAL_PRIORITY

    def reference(self) -> Json:
        names = {"namespace": self.namespace, "name": self.name, "uid": self.uid}
        return {"kind": "Pod", "apiVersion": "v1", **names, "resourceVersion": self.resource_version}


def pod_uid(pod: Json) -> str:
    return str(pod["metadata"].get("annotations", {}).get(MIRROR_ANNOTATION) or pod["metadata"]["uid"])


def read_pod(pod: Json) -> PodSpec:
    meta, spec, status = pod["metadata"], pod["spec"], pod.get("status", {})
    static = pod_uid(pod) != meta["uid"]
    containers = tuple(_containers(spec))
    volumes, used = [_volume(meta["name"], volume) for volume in spec.get("volumes", ())], _used_volumes(spec)
    conditions = {condition["type"]: condition.get("status") for condition in status.get("conditions", ())}
    owner: Json = next((owner for owner in meta.get("ownerReferences", ()) if owner.get("controller")), {})
    return PodSpec(
        uid=pod_uid(pod),
        api_uid=meta["uid"],
        namespace=intern(meta["namespace"]),
        name=meta["name"],
        resource_version=meta.get("resourceVersion", ""),
        generation=0 if static else meta.get("generation", 0),
        labels={intern(key): value for key, value in meta.get("labels", {}).items()},
        annotations={key: value for key, value in meta.get("annotations", {}).items() if key.startswith(PREFIX)},
        owner=(intern(owner.get("kind", "")), owner.get("name", "")),
        deletion_grace=meta.get("deletionGracePeriodSeconds", 0)
        if "deletionTimestamp" in meta and not static
        else None,
        containers=containers,
        restart_policy=intern(spec.get("restartPolicy", "Always")),
        grace=spec.get("terminationGracePeriodSeconds", 30),
        deadline=spec.get("activeDeadlineSeconds"),
        priority=spec.get("priority", 0),
        qos=intern(status.get("qosClass", "BestEffort")),
        host_network=spec.get("hostNetwork", False),
        shares_pids=spec.get("hostPID") or spec.get("shareProcessNamespace", False),
        service_account=intern(spec.get("serviceAccountName", "default")),
        pull_secrets=tuple(secret["name"] for secret in spec.get("imagePullSecrets", ()) if secret.get("name")),
        volumes=tuple(volume for volume in volumes if volume.name in used),
        unmounted_sources=tuple(source for volume in volumes if volume.name not in used for source in volume.sources),
        gates={gate["conditionType"]: conditions.get(gate["conditionType"]) for gate in spec.get("readinessGates", ())},
        requests=_requests(containers, spec),
    )


def _containers(spec: Json) -> Iterator[ContainerSpec]:
    for container in spec.get("initContainers", ()):
        yield _container(container, Role.SIDECAR if container.get("restartPolicy") == "Always" else Role.INIT, spec)
    yield from (_container(container, Role.MAIN, spec) for container in spec["containers"])
    yield from (_container(container, Role.EPHEMERAL, spec) for container in spec.get("ephemeralContainers", ()))


def _container(container: Json, role: Role, spec: Json) -> ContainerSpec:
    kinds = {"Startup": "startupProbe", "Readiness": "readinessProbe", "Liveness": "livenessProbe"}
    security = {**spec.get("securityContext", {}), **container.get("securityContext", {})}
    groups = [*([security["fsGroup"]] if "fsGroup" in security else []), *security.get("supplementalGroups", ())]
    policies = container.get("resizePolicy", ())
    return ContainerSpec(
        name=intern(container["name"]),
        role=role,
        image=intern(container.get("image", "")),
        pull_policy=intern(container.get("imagePullPolicy", "IfNotPresent")),
        command=read_command([*container.get("command", ()), *container.get("args", ())]),
        resources=container.get("resources", {}),
        restart_on_resize=tuple(one["resourceName"] for one in policies if one["restartPolicy"] == "RestartContainer"),
        mounts=[_mount_status(mount) for mount in container.get("volumeMounts", ())],
        env_sources=tuple(_env_sources(container)),
        probes={kind: container[field] for kind, field in kinds.items() if field in container},
        hooks=container.get("lifecycle", {}),
        user=(security.get("runAsUser", 0), security.get("runAsGroup", 0), *groups),
    )


def _mount_status(mount: Json) -> Json:
    status = {"name": mount["name"], "mountPath": intern(mount["mountPath"])}
    if mount.get("readOnly"):
        recursive = "Enabled" if mount.get("recursiveReadOnly") == "Enabled" else "Disabled"
        status |= {"readOnly": True, "recursiveReadOnly": recursive}
    return status


def _source(kind: str, reference: Json) -> Source:
    keys = [reference["key"]] if "key" in reference else [item["key"] for item in reference.get("items", ())]
    name = reference.get("name") or reference.get("secretName", "")
    return Source(kind, intern(name), tuple(map(intern, keys)), reference.get("optional", False))


def _sources(holders: list[Json], suffix: str) -> Iterator[Source]:
    for holder in holders:
        for field, kind in ((f"secret{suffix}", "secret"), (f"configMap{suffix}", "configmap")):
            if field in holder:
                yield _source(kind, holder[field])


def _env_sources(container: Json) -> Iterator[Source]:
    yield from _sources(container.get("envFrom", []), "Ref")
    yield from _sources([variable.get("valueFrom", {}) for variable in container.get("env", ())], "KeyRef")


def _used_volumes(spec: Json) -> set[str]:
    containers = [one for kind in ("initContainers", "containers", "ephemeralContainers") for one in spec.get(kind, ())]
    return {use["name"] for one in containers for use in (*one.get("volumeMounts", ()), *one.get("volumeDevices", ()))}


def _volume(pod_name: str, volume: Json) -> PodVolume:
    parts = volume["projected"].get("sources") or [] if "projected" in volume else [volume]
    tokens = [part["serviceAccountToken"] for part in parts if "serviceAccountToken" in part]
    claim = volume.get("persistentVolumeClaim", {}).get("claimName", "")
    return PodVolume(
        volume["name"],
        tuple(_sources(parts, "")),
        tuple(Token(token.get("audience", ""), token.get("expirationSeconds", 3600)) for token in tokens),
        f"{pod_name}-{volume['name']}" if "ephemeral" in volume else claim,
    )


def _requests(containers: tuple[ContainerSpec, ...], spec: Json) -> dict[str, int]:
    """The most that the pod needs at once: each init container runs beside the sidecars before it."""
    lasting: dict[str, int] = {}
    peak: dict[str, int] = {}
    for container in containers:
        for resource, quantity in container.resources.get("requests", {}).items():
            total = lasting.get(resource, 0) + amount(resource, quantity)
            peak[intern(resource)] = max(peak.get(resource, 0), total)
            if container.role is not Role.INIT:
                lasting[resource] = total
    for resource, quantity in spec.get("resources", {}).get("requests", {}).items():
        peak[resource] = amount(resource, quantity)
    for resource, quantity in spec.get("overhead", {}).items():
        peak[resource] = peak.get(resource, 0) + amount(resource, quantity)
    return peak

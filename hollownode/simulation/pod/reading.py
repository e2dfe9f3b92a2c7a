"""Reads a Pod object into a PodSpec. Like a kubelet, it overlooks the fields that its version does not know."""

from collections.abc import Iterator
from sys import intern

from hollownode.kube.names import MAX_LABEL
from hollownode.kube.objects import Json
from hollownode.kube.versions import KubeletTraits
from hollownode.machine.marks import PREFIX
from hollownode.simulation.pod.end_time import END_ANNOTATIONS
from hollownode.simulation.pod.environment import read_environment
from hollownode.simulation.pod.resources import pod_requests
from hollownode.simulation.pod.sharing import shared
from hollownode.simulation.pod.sources import read_sources
from hollownode.simulation.pod.spec import (
    HELM_HOOK,
    ClaimUse,
    ContainerSpec,
    ImageVolume,
    PodSpec,
    PodVolume,
    RestartRule,
    Role,
    Source,
    Token,
    pod_uid,
)

_NO_RESOURCES: Json = {}


def read_pod(pod: Json, kubelet: KubeletTraits) -> PodSpec:
    meta, spec, status = pod["metadata"], pod["spec"], pod.get("status", {})
    if "resources" in spec and not kubelet.pod_level_resources:
        spec = {key: value for key, value in spec.items() if key != "resources"}
    static = pod_uid(pod) != meta["uid"]
    containers = tuple(_containers(pod, kubelet))
    volumes, used = [_volume(meta["name"], volume) for volume in spec.get("volumes", ())], _used_volumes(spec)
    conditions = {condition["type"]: condition.get("status") for condition in status.get("conditions", ())}
    owner: Json = next((owner for owner in meta.get("ownerReferences", ()) if owner.get("controller")), {})
    notes, gates = meta.get("annotations", {}).items(), [one["conditionType"] for one in spec.get("readinessGates", ())]
    return PodSpec(
        uid=pod_uid(pod),
        api_uid=meta["uid"],
        namespace=intern(meta["namespace"]),
        name=meta["name"],
        resource_version=meta.get("resourceVersion", ""),
        generation=0 if static else meta.get("generation", 0),
        labels=shared(meta.get("labels", {})),
        annotations=shared({key: text for key, text in notes if key.startswith(PREFIX) or key in END_ANNOTATIONS}),
        annotations_hash=hash(frozenset(notes)),
        owner=(intern(owner.get("kind", "")), intern(owner.get("name", ""))),
        owner_uid=intern(owner.get("uid", "")),
        helm_hook=HELM_HOOK in meta.get("annotations", {}),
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
        image_volumes=tuple(volume for volume in volumes if volume.image and kubelet.image_volumes),
        unmounted_sources=tuple(source for volume in volumes if volume.name not in used for source in volume.sources),
        resource_claims=tuple(_resource_claims(spec, status)) if kubelet.wipes_resource_slices else (),
        gates=shared({gate: conditions.get(gate) for gate in gates}),
        requests=pod_requests(spec),
        resources=spec.get("resources", _NO_RESOURCES),
        overhead=spec.get("overhead", _NO_RESOURCES),
        runtime_class=intern(spec.get("runtimeClassName", "")),
        host_users=spec.get("hostUsers"),
        hostname=spec.get("hostname", ""),
        qualified_hostname=_qualified_hostname(meta["name"], spec),
    )


def _containers(pod: Json, kubelet: KubeletTraits) -> Iterator[ContainerSpec]:
    roles = {"initContainers": Role.INIT, "containers": Role.MAIN, "ephemeralContainers": Role.EPHEMERAL}
    for field, role in roles.items():
        for container in pod["spec"].get(field, ()):
            is_sidecar = role is Role.INIT and container.get("restartPolicy") == "Always"
            yield _container(container, Role.SIDECAR if is_sidecar else role, pod, kubelet)


def _container(container: Json, role: Role, pod: Json, kubelet: KubeletTraits) -> ContainerSpec:
    spec = pod["spec"]
    kinds = {"Startup": "startupProbe", "Readiness": "readinessProbe", "Liveness": "livenessProbe"}
    security = {**spec.get("securityContext", {}), **container.get("securityContext", {})}
    groups = [*([security["fsGroup"]] if "fsGroup" in security else []), *security.get("supplementalGroups", ())]
    policies = container.get("resizePolicy", ())
    return ContainerSpec(
        name=intern(container["name"]),
        role=role,
        image=intern(container.get("image", "")),
        pull_policy=intern(container.get("imagePullPolicy", "IfNotPresent")),
        argv=tuple(map(intern, (*container.get("command", ()), *container.get("args", ())))),
        stdin=container.get("stdin", False),
        has_command="command" in container,
        resources=shared(container.get("resources", {})),
        restart_on_resize=tuple(one["resourceName"] for one in policies if one["restartPolicy"] == "RestartContainer"),
        restart_policy=intern(
            container.get("restartPolicy", "") if kubelet.restart_rules or role is Role.SIDECAR else ""
        ),
        restart_rules=tuple(_restart_rules(container, kubelet)),
        mounts=[_mount_status(mount) for mount in container.get("volumeMounts", ())],
        device_paths=tuple(device.get("devicePath", "") for device in container.get("volumeDevices", ())),
        env_sources=tuple(_env_sources(container)),
        environment=read_environment(container, pod, kubelet.env_files),
        probes=shared({kind: container[field] for kind, field in kinds.items() if field in container}),
        hooks=shared(container.get("lifecycle", {})),
        user=(security.get("runAsUser", 0), security.get("runAsGroup", 0), *groups),
        forbidden_root=security.get("runAsNonRoot", False) and security.get("runAsUser") == 0,
    )


def _mount_status(mount: Json) -> Json:
    status = {"name": mount["name"], "mountPath": intern(mount["mountPath"])}
    if mount.get("readOnly"):
        status |= {"readOnly": True, "recursiveReadOnly": intern(mount.get("recursiveReadOnly", "Disabled"))}
    return status


def _restart_rules(container: Json, kubelet: KubeletTraits) -> Iterator[RestartRule]:
    for rule in container.get("restartPolicyRules", ()) if kubelet.restart_rules else ():
        codes, everything = rule.get("exitCodes"), rule["action"] == "RestartAllContainers"
        if codes and (kubelet.restart_all or not everything):
            yield RestartRule(tuple(codes.get("values", ())), codes["operator"] == "NotIn", everything)


def _resource_claims(spec: Json, status: Json) -> Iterator[ClaimUse]:
    made = {one["name"]: one.get("resourceClaimName", "") for one in status.get("resourceClaimStatuses", ())}
    for entry in spec.get("resourceClaims", ()):
        given = entry.get("resourceClaimName")
        yield ClaimUse(given or made.get(entry["name"]), must_own=not given)


def _qualified_hostname(pod_name: str, spec: Json) -> str:
    if spec.get("hostNetwork") or not (spec.get("setHostnameAsFQDN") and spec.get("subdomain")):
        return ""
    return f"{(spec.get('hostname') or pod_name)[:MAX_LABEL].rstrip('-.')}.{spec['subdomain']}"


def _env_sources(container: Json) -> Iterator[Source]:
    yield from read_sources(container.get("envFrom", []), "Ref")
    yield from read_sources([variable.get("valueFrom", {}) for variable in container.get("env", ())], "KeyRef")


def _used_volumes(spec: Json) -> set[str]:
    containers = [one for kind in ("initContainers", "containers", "ephemeralContainers") for one in spec.get(kind, ())]
    return {use["name"] for one in containers for use in (*one.get("volumeMounts", ()), *one.get("volumeDevices", ()))}


def _volume(pod_name: str, volume: Json) -> PodVolume:
    parts = volume["projected"].get("sources") or [] if "projected" in volume else [volume]
    tokens = [part["serviceAccountToken"] for part in parts if "serviceAccountToken" in part]
    claim = volume.get("persistentVolumeClaim", {}).get("claimName", "")
    return PodVolume(
        volume["name"],
        tuple(read_sources(parts, "")),
        tuple(Token(token.get("audience", ""), token.get("expirationSeconds", 3600)) for token in tokens),
        f"{pod_name}-{volume['name']}" if "ephemeral" in volume else claim,
        ImageVolume(image.get("reference", ""), image.get("pullPolicy", ""))
        if (image := volume.get("image"))
        else None,
    )

"""The DaemonSets and static pods that a profile describes."""

from collections.abc import Mapping, Sequence

from hollownode.errors import InputError
from hollownode.kube.names import cut_to_label, dashed_name
from hollownode.kube.objects import Json
from hollownode.machine.marks import FLEET_LABEL, PREFIX
from hollownode.machine.placeholders import NodeValues
from hollownode.profile.parts import Container, SystemPod

POOL_LABEL = PREFIX + "pool"
NAMESPACE = "kube-system"
_PRIORITIES = {"system-node-critical": 2000001000, "system-cluster-critical": 2000000000}


def pod_spec(node: NodeValues, key: str, pod: SystemPod) -> Json:
    paths = dict.fromkeys(path for c in (pod.init_containers | pod.containers).values() for path in c.host_paths)
    volumes: dict[str, str] = {}
    for path in paths:
        name = dashed_name(path, 56, keep_end=True) or "root"
        volumes[path] = f"{name}-{len(volumes)}" if name in volumes.values() else name

    def containers(group: Mapping[str, Container]) -> list[Json]:
        return [_container(node, f"{key}/{name}", name, container, volumes) for name, container in group.items()]

    return _given(
        initContainers=containers(pod.init_containers),
        containers=containers(pod.containers),
        volumes=[{"name": name, "hostPath": {"path": path}} for path, name in volumes.items()],
        hostNetwork=pod.host_network,
        priorityClassName=pod.priority_class_name,
        tolerations=[{"operator": "Exists"}],
    )


def _container(node: NodeValues, key: str, name: str, container: Container, volumes: Mapping[str, str]) -> Json:
    image = node.fill(f"{key}/image", container.image)
    if not image:
        raise InputError(f"{key}: the image {container.image!r} needs a placeholder that has no value in this profile")
    return _given(
        name=name,
        image=image,
        command=[node.text(f"{key}/command/{at}", word) for at, word in enumerate(container.command)],
        args=[node.text(f"{key}/args/{at}", word) for at, word in enumerate(container.args)],
        env=[_given(name=var, value=text) for var, text in node.fill_all(f"{key}/env", container.env).items()],
        ports=[{"name": port, "containerPort": number, "protocol": "TCP"} for port, number in container.ports.items()],
        resources=_given(limits=container.limits, requests=container.requests),
        volumeMounts=[{"name": volumes[path], "mountPath": path} for path in dict.fromkeys(container.host_paths)],
        securityContext=_given(privileged=container.privileged),
    )


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}


def images_of(spec: Json) -> list[str]:
    return [container["image"] for container in (*spec.get("initContainers", ()), *spec["containers"])]


def static_pod(node: NodeValues, name: str, pod: SystemPod) -> Json:
    spec = pod_spec(node, f"staticPods/{name}", pod) | _given(priority=_PRIORITIES.get(pod.priority_class_name))
    labels = {"component": name, "tier": "node", FLEET_LABEL: node.group.facts["fleet"]}
    metadata = {"name": name, "namespace": NAMESPACE, "labels": labels}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}


def daemon_sets(fleet: str, specs_by_pool: Mapping[str, Mapping[str, Json]]) -> dict[str, list[Json]]:
    """One DaemonSet for each name, or where pools disagree on it, one for each group of pools that agree."""
    found: dict[str, list[Json]] = {}
    for name in dict.fromkeys(name for specs in specs_by_pool.values() for name in specs):
        groups: dict[str, list[str]] = {}
        for pool, specs in specs_by_pool.items():
            if name in specs:
                groups.setdefault(repr(specs[name]), []).append(pool)
        for pools in groups.values():
            only = pools if len(pools) < len(specs_by_pool) else ()
            found.setdefault(name, []).append(_daemon_set(fleet, name, specs_by_pool[pools[0]][name], only))
    return found


def _daemon_set(fleet: str, name: str, spec: Json, pools: Sequence[str]) -> Json:
    # The `k8s-app` label includes the fleet's name too, so that the cluster's own selectors never match these pods.
    name = "-".join([name, *pools[:1], fleet])
    labels = {"k8s-app": cut_to_label(name), FLEET_LABEL: fleet}
    spec = spec | {"nodeSelector": {FLEET_LABEL: fleet}}
    if pools:
        labels[POOL_LABEL] = pools[0]
        terms = [{"matchExpressions": [{"key": POOL_LABEL, "operator": "In", "values": list(pools)}]}]
        spec["affinity"] = {
            "nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}
        }
    return {
        "apiVersion": "apps/v1",
        "kind": "DaemonSet",
        "metadata": {"name": name, "namespace": NAMESPACE, "labels": labels},
        "spec": {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": spec}},
    }

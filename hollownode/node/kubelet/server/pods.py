"""`/pods`. A node does not keep whole Pods, so each has its full status but only the main metadata and spec fields."""

import orjson

from hollownode.kube.objects import Json
from hollownode.simulation.pod.manager import PodManager
from hollownode.simulation.pod.spec import ContainerSpec, Role
from hollownode.simulation.pod.state import Pod

_LISTS = {
    "initContainers": (Role.INIT, Role.SIDECAR),
    "containers": (Role.MAIN,),
    "ephemeralContainers": (Role.EPHEMERAL,),
}


def pod_list(manager: PodManager) -> bytes:
    items = [_pod(worker.pod, manager.host.machine.name) for worker in manager.workers.values()]
    return orjson.dumps({"kind": "PodList", "apiVersion": "v1", "metadata": {}, "items": items})


def _pod(pod: Pod, node: str) -> Json:
    spec = pod.spec
    metadata = _given(
        name=spec.name,
        namespace=spec.namespace,
        uid=spec.uid,
        resourceVersion=spec.resource_version,
        generation=spec.generation,
        labels=spec.labels,
        annotations={**spec.annotations, "kubernetes.io/config.source": "file" if spec.static else "api"},
    )
    rest = _given(
        **{field: [_container(one.spec) for one in pod.of_role(*roles)] for field, roles in _LISTS.items()},
        restartPolicy=spec.restart_policy,
        serviceAccountName=spec.service_account,
        nodeName=node,
        hostNetwork=spec.host_network,
    )
    rest |= {"terminationGracePeriodSeconds": spec.grace, "priority": spec.priority}
    return {"metadata": metadata, "spec": rest, "status": pod.status}


def _container(spec: ContainerSpec) -> Json:
    return _given(
        name=spec.name,
        image=spec.image,
        imagePullPolicy=spec.pull_policy,
        restartPolicy=spec.restart_policy,
        lifecycle=spec.hooks,
        **{f"{kind.lower()}Probe": probe for kind, probe in spec.probes.items()},
    ) | {"resources": spec.resources}


def _given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value}

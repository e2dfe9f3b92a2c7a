"""In-place resize: the node allocates the new resources if it can, and a later sync gives them to the containers."""

import orjson

from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount
from hollownode.kube.timestamps import timestamp
from hollownode.simulation.pod import status
from hollownode.simulation.pod.admission import Admission, Refusal
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.spec import PodSpec, Role
from hollownode.simulation.pod.state import Pod

PENDING, IN_PROGRESS = "PodResizePending", "PodResizeInProgress"


def allocate(host: Host, admission: Admission, pod: Pod) -> bool:
    """Returns whether the pod's resize conditions changed."""
    if pod.terminating:
        return False
    before = dict(pod.resize)
    changed = [one for one in pod.containers.values() if one.allocated != one.spec.resources]
    if changed and (obstacle := _obstacle(admission, pod.spec)):
        _set_condition(host, pod, PENDING, *obstacle)
    else:
        pod.resize.pop(PENDING, None)
        for container in changed:
            container.allocated = container.spec.resources
        if changed:
            admission.hold(pod.spec)
            _set_condition(host, pod, IN_PROGRESS, "", "")
    return pod.resize != before


def is_deferred(pod: Pod) -> bool:
    return PENDING in pod.resize and pod.resize[PENDING]["reason"] == "Deferred"


def check_completion(host: Host, pod: Pod, seen: float) -> None:
    running = ((run, one) for one in pod.containers.values() if (run := one.running(seen)))
    if IN_PROGRESS not in pod.resize or any(run.resources != one.allocated for run, one in running):
        return
    del pod.resize[IN_PROGRESS]
    lists = {"initContainers": pod.of_role(Role.INIT, Role.SIDECAR), "containers": pod.of_role(Role.MAIN)}
    summary = {
        field: [{"name": one.spec.name, "resources": _sorted(one.allocated)} for one in containers]
        for field, containers in lists.items()
        if containers
    }
    host.event(pod, None, "Normal", "ResizeCompleted", f"Pod resize completed: {orjson.dumps(summary).decode()}")


def allocated_requests(pod: Pod) -> dict[str, int]:
    """Return the spec's requests, without any resize that was still pending when the kubelet restarted."""
    requests = dict(pod.spec.requests)
    for container in pod.of_role(Role.SIDECAR, Role.MAIN):
        wanted = container.spec.resources.get("requests", {})
        for resource, quantity in container.allocated.get("requests", {}).items():
            change = amount(resource, quantity) - amount(resource, wanted.get(resource, "0"))
            requests[resource] = requests.get(resource, 0) + change
    return pod.spec.requests if requests == pod.spec.requests else requests


def _obstacle(admission: Admission, spec: PodSpec) -> Refusal | None:
    for resource in ("memory", "cpu"):
        wanted, capacity = spec.requests.get(resource, 0), admission.allocatable.get(resource, 0)
        if wanted > capacity:
            figures = f"requested: {wanted}, capacity: {capacity}"
            return Refusal("Infeasible", f"Node didn't have enough capacity: {resource}, {figures}")
    refusal = admission.lacks_room(spec)
    return refusal and Refusal("Deferred", refusal.message)


def _set_condition(host: Host, pod: Pod, kind: str, reason: str, message: str) -> None:
    before = pod.resize.get(kind)
    condition = status.condition(pod, host, kind, True, reason, message, before)
    if not before or condition != {**before, "lastProbeTime": None}:
        pod.resize[kind] = {**condition, "lastProbeTime": timestamp(host.now)}


def _sorted(resources: Json) -> Json:
    return {side: dict(sorted(values.items())) for side, values in sorted(resources.items())}

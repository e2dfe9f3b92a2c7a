"""In-place resize: the node allocates the new resources if it can, and a later sync gives them to the containers."""

import orjson

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp
from hollownode.simulation.pod import conditions
from hollownode.simulation.pod.admission import Admission, Refusal
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.resources import amounts
from hollownode.simulation.pod.spec import PodSpec, Role
from hollownode.simulation.pod.state import Pod

PENDING, IN_PROGRESS = "PodResizePending", "PodResizeInProgress"


def allocate(host: Host, admission: Admission, pod: Pod) -> bool:
    """Returns whether the pod's resize conditions changed."""
    if pod.terminating:
        return False
    before = dict(pod.resize)
    changed = pod.allocated != pod.spec.resources or any(
        one.allocated != one.spec.resources for one in pod.containers.values()
    )
    if changed and (obstacle := _obstacle(admission, pod.spec)):
        _set_condition(host, pod, PENDING, *obstacle)
        if pod.resize != before:
            shortage = admission.lacks_room(pod.spec) if host.kubelet.names_resize_shortage else None
            _tell(host, pod, obstacle.reason, pod.spec.generation, shortage or obstacle)
    else:
        pod.resize.pop(PENDING, None)
        if changed:
            pod.allocated = pod.spec.resources
            for container in pod.containers.values():
                container.allocated = container.spec.resources
            admission.hold(pod.spec)
            _set_condition(host, pod, IN_PROGRESS, "", "")
            _tell(host, pod, "Started", pod.spec.generation)
    return pod.resize != before


def is_deferred(pod: Pod) -> bool:
    return PENDING in pod.resize and pod.resize[PENDING]["reason"] == "Deferred"


def check_completion(host: Host, pod: Pod, seen: float) -> None:
    running = ((run, one) for one in pod.containers.values() if (run := one.running(seen)))
    if IN_PROGRESS not in pod.resize or pod.actuated != pod.allocated:
        return
    if all(run.resources == one.allocated for run, one in running):
        _tell(host, pod, "Completed", pod.resize.pop(IN_PROGRESS).get("observedGeneration", 0))


def allocated_requests(pod: Pod) -> dict[str, int]:
    """Return the spec's requests, without any resize that was still pending when the kubelet restarted."""
    if pod.allocated is pod.spec.resources and all(
        one.allocated is one.spec.resources for one in pod.containers.values()
    ):
        return pod.spec.requests
    return amounts(pod.resourced().total("requests"))


def _tell(host: Host, pod: Pod, what: str, generation: int, obstacle: Refusal | None = None) -> None:
    """A resize that is pending is told with the resources that were asked for, any other with those allocated."""
    if (reason := f"Resize{what}") not in host.kubelet.resize_events:
        return
    lists = {"initContainers": pod.of_role(Role.INIT, Role.SIDECAR), "containers": pod.of_role(Role.MAIN)}
    summary: Json = {
        field: [
            {"name": one.spec.name, "resources": _sorted(one.spec.resources if obstacle else one.allocated)}
            for one in containers
        ]
        for field, containers in lists.items()
        if containers
    }
    if "ResizeStarted" in host.kubelet.resize_events:
        summary |= {"generation": generation} | ({"error": obstacle.message} if obstacle else {})
    message = f"Pod resize {obstacle.reason if obstacle else what.lower()}: {orjson.dumps(summary).decode()}"
    host.event(pod, None, "Warning" if obstacle else "Normal", reason, message)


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
    condition = conditions.condition(pod, host, kind, True, reason, message, before)
    if not before or condition != {**before, "lastProbeTime": None}:
        pod.resize[kind] = {**condition, "lastProbeTime": timestamp(host.now)}


def _sorted(resources: Json) -> Json:
    return {side: dict(sorted(values.items())) for side, values in sorted(resources.items())}

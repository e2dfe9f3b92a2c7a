"""Completes a status that a simulator such as KWOK wrote, so that its pod can be recovered like one of our own."""

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.spec import ContainerSpec, Role
from hollownode.simulation.pod.state import Pod, container_id

_LISTS = {"initContainerStatuses": (Role.INIT, Role.SIDECAR), "containerStatuses": (Role.MAIN,)}


def was_admitted(status: Json) -> bool:
    """Whether a node has taken the pod on. KWOK's general stages give an address first, and a start time last."""
    return "startTime" in status or "podIP" in status or status.get("phase") == "Running"


def is_simulated(status: Json) -> bool:
    """A kubelet gives a start time with its first status, and an id to each container that has run."""
    statuses = [one for field in _LISTS for one in status.get(field, ())]
    if any("containerID" in one for one in statuses) or not was_admitted(status):
        return False
    bare = status.get("phase") == "Running" and not status.get("containerStatuses")
    return bare or "startTime" not in status or any(_started_at(one) for one in statuses)


def is_inherited(pod: Pod, container: ContainerSpec, attempt: int, identifier: str) -> bool:
    """The id is all that tells a later kubelet that a run began under a simulator."""
    return identifier.endswith(_inherited_id(pod, container, attempt))


def completed(host: Host, pod: Pod) -> Json:
    status = dict(pod.status)
    given = {one["name"]: one for field in _LISTS for one in status.get(field, ())}
    if "startTime" not in status:
        status["startTime"] = min(filter(None, map(_started_at, given.values())), default=timestamp(host.now))
    if "podIP" in status and not status.get("podIPs"):
        status["podIPs"] = [{"ip": status["podIP"]}]
    for field, roles in _LISTS.items():
        specs = [one.spec for one in pod.of_role(*roles)]
        if statuses := [one for spec in specs if (one := _container(host, pod, spec, given.get(spec.name), status))]:
            status[field] = statuses
    return status


def _container(host: Host, pod: Pod, spec: ContainerSpec, given: Json | None, status: Json) -> Json | None:
    is_running = status.get("phase") == "Running"
    if not (given and _started_at(given)) and not (is_running and (not given or spec.role is not Role.MAIN)):
        return given
    one: Json = {"name": spec.name, "state": {}, "lastState": {}, "ready": True, "restartCount": 0, "imageID": ""}
    one |= given or {}
    started = _started_at(one) or status["startTime"]
    if spec.role is Role.INIT:
        if is_running and "terminated" not in one["state"]:
            ending = {"exitCode": 0, "reason": "Completed", "startedAt": started, "finishedAt": started}
            one["state"] = {"terminated": ending}
    elif spec.role is Role.SIDECAR or "terminated" not in one["state"]:
        # Most stages complete a sidecar like any init container, and few of them set `started`.
        one["ready"] = one["ready"] or "running" not in one["state"]
        one |= {"state": {"running": {"startedAt": started}}, "started": one["ready"] or one.get("started", False)}
    identifier = _inherited_id(pod, spec, one["restartCount"])
    # KWOK does not follow a change of image, so the spec's is taken to be the one that runs.
    return one | {"containerID": f"{host.runtime_name}://{identifier}", "image": spec.image}


def _started_at(status: Json) -> str:
    facts = status["state"].get("running") or status["state"].get("terminated") or {}
    return str(facts.get("startedAt") or "")


def _inherited_id(pod: Pod, container: ContainerSpec, attempt: int) -> str:
    return container_id(pod.spec.uid, f"{container.name}/inherited", attempt)

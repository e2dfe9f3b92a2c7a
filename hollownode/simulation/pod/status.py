"""A pod's status, generated from what the kubelet saw at one moment. Reasons and messages are the kubelet's."""

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp
from hollownode.simulation.pod import restart_all
from hollownode.simulation.pod.conditions import OWN_CONDITIONS, observed, pod_conditions
from hollownode.simulation.pod.container_status import container_status
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.sharing import shared
from hollownode.simulation.pod.spec import Role
from hollownode.simulation.pod.state import TERMINAL, Pod, PodContainer, PodFailure

_LISTS = {
    "initContainerStatuses": (Role.INIT, Role.SIDECAR),
    "containerStatuses": (Role.MAIN,),
    "ephemeralContainerStatuses": (Role.EPHEMERAL,),
}
_NEVER_FOUND = {
    "exitCode": 137,
    "reason": "ContainerStatusUnknown",
    "message": "The container could not be located when the pod was terminated",
    "startedAt": None,
    "finishedAt": None,
}


def generate(pod: Pod, host: Host, seen: float) -> Json:
    before = {one["name"]: one for field in _LISTS for one in pod.status.get(field, ())}
    statuses = {name: container_status(pod, one, host, seen, before.get(name)) for name, one in pod.containers.items()}
    final = [one["phase"] for one in (pod.stored, pod.status) if one.get("phase") in TERMINAL]
    own = "Failed" if _shown_failure(pod) else _phase(pod, statuses)
    phase = final[0] if final else own
    status = _explanation(pod, own if own in TERMINAL else phase) | _basics(pod, host, phase)
    host_ips = list({":" in ip: ip for ip in reversed(host.machine.internal_ips)}.values())[::-1]  # one per IP family
    pod_ips = host_ips if pod.spec.host_network else pod.ips if pod.sandbox_from <= seen else ()
    if host_ips:
        status["hostIP"], status["hostIPs"] = host_ips[0], shared([{"ip": ip} for ip in host_ips])
    if pod_ips:
        status["podIP"], status["podIPs"] = pod_ips[0], [{"ip": ip} for ip in pod_ips]
    for field, roles in _LISTS.items():
        if names := [container.spec.name for container in pod.of_role(*roles)]:
            status[field] = [statuses[name] for name in (names if Role.INIT in roles else sorted(names))]
    status["conditions"] = [*pod.resize.values(), *pod_conditions(pod, host, statuses, phase, seen)]
    return status | pod_resources(pod, host, seen, pod.synced_phase)


def pod_resources(pod: Pod, host: Host, seen: float, stored_phase: str) -> Json:
    if not host.kubelet.pod_resources:
        return {}
    allocated = pod.resourced().allocated()
    before = pod.status.get("resources", {}) if pod.status.get("phase") == "Running" else {}
    status = {"resources": pod.resourced(seen).in_cgroup(before) if stored_phase == "Running" else allocated}
    if (
        stored_phase == "Running"
        and not host.kubelet.resizes_pod_memory_request
        and "memory" in before.get("requests", ())
    ):
        status["resources"].setdefault("requests", {})["memory"] = before["requests"]["memory"]
    return status | ({"allocatedResources": allocated["requests"]} if "requests" in allocated else {})


def rejected(pod: Pod, host: Host) -> Json:
    status = _basics(pod, host, "Failed")
    if not host.kubelet.qos_of_rejected_pods:
        del status["qosClass"]
    return status


def finalized(pod: Pod) -> Json:
    """Return the pod's final status, in which containers that were still waiting show as terminated."""
    status = dict(pod.status)
    if all(one.initialized for one in pod.of_role(Role.INIT, Role.SIDECAR)) and "containerStatuses" in status:
        status["containerStatuses"] = [*map(_ended, status["containerStatuses"])]
    if inits := status.get("initContainerStatuses"):
        tried = max((at for at, one in enumerate(inits) if "containerID" in one), default=0) + 1
        status["initContainerStatuses"] = [*map(_ended, inits[:tried]), *inits[tried:]]
    if status["phase"] not in TERMINAL:
        status["phase"] = "Failed"
    return status


def _ended(status: Json) -> Json:
    return status if "terminated" in status["state"] else {**status, "state": {"terminated": _NEVER_FOUND}}


def merged(stored: Json, pod: Pod) -> Json:
    """Return the status to store: the kubelet's own, plus what other components wrote."""
    status, ours = dict(pod.status), pod.status.get("conditions", [])
    ending = status["phase"] in TERMINAL and stored.get("phase") not in TERMINAL
    disruption = [one for one in ours if one["type"] == "DisruptionTarget" and ending and pod.terminated]
    replaced = OWN_CONDITIONS | {one["type"] for one in disruption}
    conditions = [one for one in stored.get("conditions", ()) if one["type"] not in replaced]
    conditions += disruption + [one for one in ours if one["type"] in OWN_CONDITIONS]
    status.pop("conditions", None)
    if conditions:
        status["conditions"] = conditions
    status.pop("resourceClaimStatuses", None)  # the controller manager's
    if "resourceClaimStatuses" in stored:
        status["resourceClaimStatuses"] = stored["resourceClaimStatuses"]
    if ending and not pod.terminated:
        # A terminal phase tells the scheduler that the pod's resources are free, so it waits until containers stop.
        status = {key: value for key, value in status.items() if key not in ("phase", "reason", "message")}
        status |= {key: stored[key] for key in ("phase", "reason", "message") if key in stored}
    return status


def _basics(pod: Pod, host: Host, phase: str) -> Json:
    status: Json = {"phase": phase, "qosClass": pod.spec.qos}
    status["startTime"] = pod.status.get("startTime") or timestamp(host.now)
    if failure := _shown_failure(pod):
        status |= {"reason": failure.reason, "message": failure.message}
    return status | observed(pod, host)


def _explanation(pod: Pod, phase: str) -> Json:
    """A reason and a message stay, whoever wrote them, until the phase changes or the containers end in another."""
    if phase != pod.status.get("phase"):
        return {}
    return {key: text for key in ("reason", "message") if (text := pod.status.get(key) or pod.stored.get(key))}


def _shown_failure(pod: Pod) -> PodFailure | None:
    """An evicted or preempted pod shows no failure, and stays Ready, until its containers have stopped."""
    return None if pod.failure and pod.failure.disruption and not pod.terminated else pod.failure


def _last_exit(status: Json) -> int | None:
    """The exit code of a container that is not running and has run."""
    ended = status["state"].get("terminated") or (
        "waiting" in status["state"] and status["lastState"].get("terminated")
    )
    return ended["exitCode"] if ended else None


def _phase(pod: Pod, statuses: dict[str, Json]) -> str:
    def restarts(container: PodContainer) -> bool:
        status = statuses[container.spec.name]
        if (run := container.run) and run.is_last and status.get("containerID") == run.id:
            return False
        removed = "waiting" in status["state"] and status["lastState"] == restart_all.REMOVED
        return removed or pod.spec.restarts(container.spec, _last_exit(status) or 0)

    inits, mains = pod.of_role(Role.INIT), pod.of_role(Role.MAIN)
    lasting = [statuses[one.spec.name] for one in pod.of_role(Role.SIDECAR, Role.MAIN)]
    if any(_last_exit(statuses[one.spec.name]) and not restarts(one) for one in inits):
        return "Failed"
    if any("containerID" not in status and not status["lastState"] for status in lasting):
        return "Pending"
    if any(one.first_attempt and "running" in statuses[one.spec.name]["state"] for one in inits):
        return "Pending"  # all containers are restarting
    if any("running" in status["state"] for status in lasting) or (not pod.terminated and any(map(restarts, mains))):
        return "Running"
    return "Failed" if any(_last_exit(statuses[one.spec.name]) for one in mains) else "Succeeded"

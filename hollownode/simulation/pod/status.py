"""A pod's status, generated from what the kubelet saw at one moment. Reasons and messages are the kubelet's."""

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.spec import Role
from hollownode.simulation.pod.state import TERMINAL, ContainerRun, Pod, PodContainer, PodFailure

OWN_CONDITIONS = {"PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled"}
OWN_CONDITIONS |= {"PodResizePending", "PodResizeInProgress"}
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
    statuses = {name: _container_status(pod, container, host, seen) for name, container in pod.containers.items()}
    if pod.status.get("phase") in TERMINAL:
        phase = pod.status["phase"]
    else:
        phase = "Failed" if _shown_failure(pod) else _phase(pod, statuses)
    status = _basics(pod, host, phase)
    host_ips = list({":" in ip: ip for ip in reversed(host.machine.internal_ips)}.values())[::-1]  # one per IP family
    pod_ips = host_ips if pod.spec.host_network else pod.ips if pod.sandbox_from <= seen else ()
    for field, ips in (("hostIP", host_ips), ("podIP", pod_ips)):
        if ips:
            status[field], status[f"{field}s"] = ips[0], [{"ip": ip} for ip in ips]
    for field, roles in _LISTS.items():
        if names := [container.spec.name for container in pod.of_role(*roles)]:
            status[field] = [statuses[name] for name in (names if Role.INIT in roles else sorted(names))]
    status["conditions"] = [*pod.resize.values(), *_conditions(pod, host, statuses, phase, seen)]
    return status


def rejected(pod: Pod, host: Host) -> Json:
    return _basics(pod, host, "Failed")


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
    """Return the status to store: the kubelet's own, plus the conditions that other components wrote."""
    status, ours = dict(pod.status), pod.status.get("conditions", [])
    ending = status["phase"] in TERMINAL and stored.get("phase") not in TERMINAL
    disruption = [one for one in ours if one["type"] == "DisruptionTarget" and ending and pod.terminated]
    replaced = OWN_CONDITIONS | {one["type"] for one in disruption}
    conditions = [one for one in stored.get("conditions", ()) if one["type"] not in replaced]
    conditions += disruption + [one for one in ours if one["type"] in OWN_CONDITIONS]
    status.pop("conditions", None)
    if conditions:
        status["conditions"] = conditions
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


def _shown_failure(pod: Pod) -> PodFailure | None:
    """An evicted or preempted pod shows no failure, and stays Ready, until its containers have stopped."""
    return None if pod.failure and pod.failure.disruption and not pod.terminated else pod.failure


def observed(pod: Pod, host: Host) -> Json:
    return (
        {"observedGeneration": pod.spec.generation} if host.features.observed_generation and pod.spec.generation else {}
    )


def _container_status(pod: Pod, container: PodContainer, host: Host, seen: float) -> Json:
    spec, runs = container.spec, [run for run in container.runs if run.started_at <= seen]
    waiting = "PodInitializing" if pod.spec.containers[0].role is not Role.MAIN else "ContainerCreating"
    status: Json = {"name": spec.name, "state": {"waiting": {"reason": waiting}}, "lastState": {}, "ready": False}
    status |= {"restartCount": 0, "image": spec.image, "imageID": ""}
    running = bool(runs) and runs[0].finished_at > seen
    if runs:
        run = runs[0]
        status |= {"state": _state(run, seen), "restartCount": run.attempt, "containerID": run.id}
        status |= {"image": _image_name(run), "imageID": run.image.names[0]}
        # The runtime keeps one dead container, so the previous run is removed once a relist sees the latest exit.
        if len(runs) > 1 and seen < host.next_relist(host.next_relist(run.finished_at)) - 0.001:
            status["lastState"] = _state(runs[1], seen)
        if host.features.resize:
            status["resources"] = run.resources if running else container.allocated
            if requests := container.allocated.get("requests"):
                status["allocatedResources"] = requests
        if host.features.resize and (host.machine.features or {}).get("supplementalGroupsPolicy"):
            uid, gid, *groups = spec.user
            status["user"] = {"linux": {"uid": uid, "gid": gid, "supplementalGroups": sorted({gid, *groups})}}
        if spec.role is Role.INIT:
            status["ready"] = not running and run.exit_code == 0
        elif spec.role is not Role.EPHEMERAL:
            status["ready"] = running and container.ready(run)
    if spec.role is not Role.EPHEMERAL:
        status["started"] = running and container.started(runs[0])
    if container.waiting and pod.should_start(container, seen):
        if runs:
            status["lastState"] = status["state"]
        status["state"] = {"waiting": dict(zip(("reason", "message"), container.waiting, strict=True))}
    if spec.mounts and host.features.volume_mounts:
        status["volumeMounts"] = spec.mounts
    return status


def _image_name(run: ContainerRun) -> str:
    """The runtime reports the image's tag, or its id when it has none."""
    return next((name for name in run.image.names if "@" not in name), None) or run.image.id


def _state(run: ContainerRun, seen: float) -> Json:
    if run.finished_at > seen:
        return {"running": {"startedAt": timestamp(run.started_at)}}
    ending = {"exitCode": run.exit_code, "reason": run.reason or ("Error" if run.exit_code else "Completed")}
    times = {"startedAt": timestamp(run.started_at), "finishedAt": timestamp(run.finished_at)}
    return {"terminated": {**ending, **times, "containerID": run.id}}


def _last_exit(status: Json) -> int | None:
    """The exit code of a container that is not running and has run."""
    ended = status["state"].get("terminated") or (
        "waiting" in status["state"] and status["lastState"].get("terminated")
    )
    return ended["exitCode"] if ended else None


def _any_main_started(pod: Pod, statuses: dict[str, Json]) -> bool:
    return any("containerID" in statuses[container.spec.name] for container in pod.of_role(Role.MAIN))


def _phase(pod: Pod, statuses: dict[str, Json]) -> str:
    inits, sidecars, mains = (
        [statuses[container.spec.name] for container in pod.of_role(role)]
        for role in (Role.INIT, Role.SIDECAR, Role.MAIN)
    )
    policy, exits = pod.spec.restart_policy, [_last_exit(status) for status in mains]
    if policy == "Never" and any(map(_last_exit, inits)):
        return "Failed"
    if any("containerID" not in status for status in (*sidecars, *mains)):
        return "Pending"
    if any("running" in status["state"] for status in (*sidecars, *mains)):
        return "Running"
    if pod.terminated or policy == "Never":
        return "Failed" if any(exits) else "Succeeded"
    return "Running" if policy == "Always" or any(exits) else "Succeeded"


def _conditions(pod: Pod, host: Host, statuses: dict[str, Json], phase: str, seen: float) -> list[Json]:
    def lacking(field: str, *roles: Role) -> list[str]:
        return [one.spec.name for one in pod.of_role(*roles) if not statuses[one.spec.name][field]]

    blocking = {*lacking("ready", Role.INIT), *lacking("started", Role.SIDECAR)}
    incomplete, unready = [name for name in statuses if name in blocking], lacking("ready", Role.SIDECAR, Role.MAIN)
    closed_gates = [
        f'corresponding condition of pod readiness gate "{gate}" does not exist.'
        if value is None
        else f'the status of pod readiness gate "{gate}" is not "True", but {value}'
        for gate, value in pod.spec.gates.items()
        if value != "True"
    ]

    initialized = containers_ready = ready = (True, "", "")
    if phase == "Succeeded":
        initialized = True, "PodCompleted", ""
    elif incomplete and not _any_main_started(pod, statuses):
        initialized = False, "ContainersNotInitialized", f"containers with incomplete status: [{' '.join(incomplete)}]"
    if phase in TERMINAL:
        containers_ready = ready = False, "PodCompleted" if phase == "Succeeded" else "PodFailed", ""
    elif unready:
        containers_ready = ready = False, "ContainersNotReady", f"containers with unready status: [{' '.join(unready)}]"
    elif closed_gates:
        ready = False, "ReadinessGatesNotReady", ", ".join(closed_gates)

    facts = {
        "PodReadyToStartContainers": (pod.sandbox_ready(seen), "", ""),
        "Initialized": initialized,
        "Ready": ready,
        "ContainersReady": containers_ready,
        "PodScheduled": (True, "", ""),
    }
    if pod.failure and pod.failure.disruption:
        facts["DisruptionTarget"] = True, "TerminationByKubelet", pod.failure.disruption
    before = {one["type"]: one for one in pod.status.get("conditions", ())}
    return [condition(pod, host, kind, *fact, before.get(kind)) for kind, fact in facts.items()]


def condition(pod: Pod, host: Host, kind: str, holds: bool, reason: str, message: str, before: Json | None) -> Json:
    value = "True" if holds else "False"
    since = before.get("lastTransitionTime") if before and before.get("status") == value else None
    result = {"type": kind, "status": value, "lastProbeTime": None, "lastTransitionTime": since or timestamp(host.now)}
    result |= {key: text for key, text in (("reason", reason), ("message", message)) if text}
    return result | observed(pod, host)

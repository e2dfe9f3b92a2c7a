"""One container's entry in its pod's status."""

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp
from hollownode.simulation.pod import restart_all
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.sharing import shared
from hollownode.simulation.pod.spec import Role
from hollownode.simulation.pod.state import ContainerRun, Pod, PodContainer

_NEVER: Json = {}


def container_status(pod: Pod, container: PodContainer, host: Host, seen: float, before: Json | None) -> Json:
    """`before` is the container's previous status."""
    spec, runs = container.spec, [run for run in container.runs if run.started_at <= seen]
    waiting = "PodInitializing" if pod.spec.containers[0].role is not Role.MAIN else "ContainerCreating"
    status: Json = {"name": spec.name, "state": {"waiting": {"reason": waiting}}, "lastState": _NEVER, "ready": False}
    status |= {"restartCount": 0, "image": spec.image, "imageID": ""}
    running = bool(runs) and runs[0].finished_at > seen
    if runs:
        run = runs[0]
        status |= {"state": _state(run, seen), "restartCount": run.attempt, "containerID": run.id}
        status |= {"image": _image_name(run), "imageID": run.image.names[0]}
        # The runtime keeps one dead container, so the previous run is removed once a relist sees the latest exit.
        if len(runs) > 1 and seen < host.next_relist(host.next_relist(run.finished_at)) - 0.001:
            status["lastState"] = _state(runs[1], seen)
        elif before and host.kubelet.keeps_last_state:
            replaced = "terminated" in before["state"] and before.get("containerID") != run.id
            status["lastState"] = before["state" if replaced else "lastState"]
        if host.kubelet.resize:
            status["resources"] = run.resources if running else container.allocated
            if requests := container.allocated.get("requests"):
                status["allocatedResources"] = requests
        if (host.machine.features or {}).get("supplementalGroupsPolicy"):
            uid, gid, *groups = spec.user
            status["user"] = {"linux": {"uid": uid, "gid": gid, "supplementalGroups": sorted({gid, *groups})}}
        if spec.role is Role.INIT:
            status["ready"] = not running and run.exit_code == 0
        elif spec.role is not Role.EPHEMERAL:
            status["ready"] = running and container.ready(run)
    elif before and container.first_attempt:
        status = restart_all.status_without_run(status, before, pod)
    if spec.role is not Role.EPHEMERAL:
        status["started"] = running and container.started(runs[0])
    if container.waiting and pod.should_start(container, seen):
        if runs:
            status["lastState"] = status["state"]
        status["state"] = {"waiting": dict(zip(("reason", "message"), container.waiting, strict=True))}
    if spec.mounts and host.kubelet.volume_mounts:
        status["volumeMounts"] = _mounts(pod, spec.mounts, host)
    return status


def _mounts(pod: Pod, mounts: list[Json], host: Host) -> list[Json]:
    if all(mount.get("recursiveReadOnly", "Disabled") == "Disabled" for mount in mounts):
        return mounts
    mode = "Enabled" if host.supports(pod.spec, "recursiveReadOnlyMounts") else "Disabled"
    return [
        mount if mount.get("recursiveReadOnly", "Disabled") == "Disabled" else mount | {"recursiveReadOnly": mode}
        for mount in mounts
    ]


def _image_name(run: ContainerRun) -> str:
    """The runtime reports the image's tag, or its id when it has none."""
    return next((name for name in run.image.names if "@" not in name), None) or run.image.id


def _state(run: ContainerRun, seen: float) -> Json:
    if run.finished_at > seen:
        return shared({"running": {"startedAt": timestamp(run.started_at)}})
    ending = {"exitCode": run.exit_code, "reason": run.reason or ("Error" if run.exit_code else "Completed")}
    times = {"startedAt": timestamp(run.started_at), "finishedAt": timestamp(run.finished_at)}
    return {"terminated": {**ending, **times, "containerID": run.id}}

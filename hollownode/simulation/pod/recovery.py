"""Rebuilds a pod's state from its stored status, as a restarted kubelet finds its containers still running."""

import math

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import parse_timestamp
from hollownode.machine.images import Image
from hollownode.simulation.pod import inheritance, restart_all
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.inside import Inside
from hollownode.simulation.pod.lifecycle import PodEvent
from hollownode.simulation.pod.planning import note_if_endless, plan_run, running_on
from hollownode.simulation.pod.runtime import Runtime
from hollownode.simulation.pod.spec import Role
from hollownode.simulation.pod.state import TERMINAL, ContainerRun, Pod, PodContainer


def recover(host: Host, pod: Pod, runtime: Runtime) -> None:
    if inheritance.is_simulated(pod.status):
        if pod.status.get("phase") in TERMINAL:  # KWOK may have left a container running, but there is none to stop
            pod.move(PodEvent.FOUND_ENDED)
            return
        pod.status = inheritance.completed(host, pod)
    stored = pod.status
    lists = ("initContainerStatuses", "containerStatuses", "ephemeralContainerStatuses")
    statuses = [status for field in lists for status in stored.get(field, ())]
    if stored.get("phase") in TERMINAL and not any("running" in status["state"] for status in statuses):
        pod.move(PodEvent.FOUND_ENDED)
        return
    if stored.get("phase") == "Running" and any(
        one["type"] == "PodResizePending" for one in stored.get("conditions", ())
    ):
        # The spec has what was asked for, and the status what the pod has.
        granted = stored.get("resources", {})
        pod.allocated = pod.actuated = {
            side: {key: granted.get(side, {}).get(key, value) for key, value in values.items()}
            for side, values in pod.spec.resources.items()
        }
    for status in statuses:
        if container := pod.containers.get(status["name"]):
            _recover_container(host, pod, runtime, container, status)
    if not pod.spec.host_network:
        pod.ips = tuple(entry["ip"] for entry in stored.get("podIPs", ()))
    if pod.ips or any(container.runs for container in pod.containers.values()):
        pod.sandbox_from = -math.inf
        conditions = {one["type"]: one.get("status") for one in stored.get("conditions", ())}
        if conditions.get("PodReadyToStartContainers") == "False":
            pod.sandbox_until = -math.inf  # its address may be another pod's by now
        else:
            host.addresses.claim(pod.ips)
    if any(container.runs for container in pod.of_role(Role.MAIN)):
        for container in pod.of_role(Role.INIT, Role.SIDECAR):
            container.initialized = True


def _recover_container(host: Host, pod: Pod, runtime: Runtime, container: PodContainer, status: Json) -> None:
    spec, waiting = container.spec, status["state"].get("waiting", {})
    if waiting.get("message"):
        container.waiting = waiting.get("reason", ""), waiting["message"]
    if "allocatedResources" in status:
        given = status.get("resources", {})
        admitted = status["allocatedResources"] == spec.resources.get("requests")
        container.allocated = spec.resources if admitted else {**given, "requests": status["allocatedResources"]}
    states = [state for state in (status["state"], status["lastState"]) if state and "waiting" not in state]
    if restart_all.REMOVED in states:
        states.remove(restart_all.REMOVED)
        container.first_attempt = status["restartCount"]
        container.waiting = None if waiting.get("reason") == restart_all.REASON else container.waiting
    if not states or "containerID" not in status:
        return
    image, is_current = _image(host, spec.image, status)
    for age, state in enumerate(states):
        facts, attempt = state.get("running") or state.get("terminated", {}), status["restartCount"] - age
        started = min(parse_timestamp(facts["startedAt"]) if facts.get("startedAt") else math.inf, host.last_relist())
        plan = plan_run(host, pod, container, attempt, Inside(host, pod, spec, reads_sources=False), started)
        resources = status.get("resources", container.allocated)
        identifier = facts.get("containerID", status["containerID"])
        run = ContainerRun(
            identifier, attempt, spec.image if is_current else "", image, resources, plan, started, math.inf, 0
        )
        if "running" in state:
            run.recovered = True
            run.probes = {
                kind: True for kind, field in (("Startup", "started"), ("Readiness", "ready")) if status.get(field)
            }
            run.plan = running_on(pod, container, run)
            runtime.end_run(run, started + run.plan.run_time, plan.exit_code)
        else:
            run.finished_at = parse_timestamp(facts["finishedAt"]) if facts.get("finishedAt") else started
            run.exit_code, run.reason = facts.get("exitCode", 0), facts.get("reason", "")
        container.runs += (run,)
    note_if_endless(host, pod, container)


def _image(host: Host, name: str, status: Json) -> tuple[Image, bool]:
    """The image that the container runs, and whether the spec still asks for it."""
    try:
        image = host.images.resolve(name)
        if status["imageID"] in image.names or status["image"] in (*image.names, name):
            host.images.add(image, host.now)
            return image, True
    except ValueError:
        if name in (status["image"], status["imageID"]):  # KWOK runs an image whose name no runtime would accept
            return Image((name,), 0), True
    return Image((status["imageID"], status["image"]), 0), False

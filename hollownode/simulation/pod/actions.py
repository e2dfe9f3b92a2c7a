"""What one sync has to do to a pod's containers: the kubelet's computePodActions."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from hollownode.simulation.pod.spec import Role
from hollownode.simulation.pod.state import ContainerRun, Pod, PodContainer


class Kill(NamedTuple):
    container: PodContainer
    message: str
    grace: int | None = None


@dataclass(slots=True)
class Actions:
    kill: list[Kill] = field(default_factory=list)
    start: list[PodContainer] = field(default_factory=list)
    resize: list[PodContainer] = field(default_factory=list)
    kill_pod: bool = False


def compute_actions(pod: Pod, seen: float) -> Actions:
    actions = Actions()
    if pod.sandbox_ready(seen):
        actions.start += [container for container in pod.of_role(Role.EPHEMERAL) if not container.run]
    if not _initialize(pod, seen, actions):
        return actions
    alive = False
    for container in pod.of_role(Role.MAIN):
        if run := container.running(seen):
            policy = container.spec.restart_policy or pod.spec.restart_policy
            alive |= _plan_running_container(container, run, policy != "Never", actions)
        elif pod.should_start(container, seen):
            actions.start.append(container)
            alive = True
    return actions if alive else Actions(kill_pod=True)


def _initialize(pod: Pod, seen: float, actions: Actions) -> bool:
    """Take init containers and sidecars in order. Returns whether the main containers may run."""
    # Init containers run again in a new sandbox, such as after a reboot, so earlier runs do not count.
    since = pod.sandbox_from if pod.sandbox_ready(seen) or pod.spec.restart_policy == "Never" else math.inf
    for container in pod.of_role(Role.INIT, Role.SIDECAR):
        run = container.run if container.run and container.run.started_at >= since else None
        running = run and container.running(seen)
        if container.spec.role is Role.SIDECAR:
            if running:
                _plan_running_container(container, running, True, actions)
                container.initialized |= container.started(running)
            else:
                actions.start.append(container)
        elif running:
            _plan_resize(container, running, actions)
        elif run and run.exit_code == 0:
            container.initialized = True
        elif run and not pod.spec.restarts(container.spec, run.exit_code):
            actions.kill_pod = True
        elif not container.initialized:
            actions.start.append(container)
        if not container.initialized:
            return False
    return True


def _plan_running_container(container: PodContainer, run: ContainerRun, restart: bool, actions: Actions) -> bool:
    """Add any kill or resize that a running container needs. Returns whether it keeps running or will restart."""
    spec, grace = container.spec, None
    failed = next((kind for kind in ("Liveness", "Startup") if run.probes.get(kind) is False), None)
    subject, outlook = ("Init container", "") if spec.role is Role.SIDECAR else ("Container", ", will be restarted")
    if run.requested_image != spec.image:
        message, restart = f"{subject} {spec.name} definition changed{outlook}", True
    elif failed:
        message = f"{subject} {spec.name} failed {failed.lower()} probe{outlook if restart else ''}"
        grace = spec.probes[failed].get("terminationGracePeriodSeconds")
    else:
        _plan_resize(container, run, actions)
        return True
    actions.kill.append(Kill(container, message, grace))
    if restart:
        actions.start.append(container)
    return restart


def _plan_resize(container: PodContainer, run: ContainerRun, actions: Actions) -> None:
    resized = {
        resource
        for side in ("requests", "limits")
        for resource in ("cpu", "memory")
        if run.resources.get(side, {}).get(resource) != container.allocated.get(side, {}).get(resource)
    }
    if resized.intersection(container.spec.restart_on_resize):
        actions.kill.append(Kill(container, f"Container {container.spec.name} resize requires restart"))
        actions.start.append(container)
    elif resized:
        actions.resize.append(container)

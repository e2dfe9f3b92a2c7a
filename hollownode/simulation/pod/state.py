"""The actual state of one pod on the node, which its reported status may lag behind."""

import hashlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hollownode.kube.objects import Json
from hollownode.machine.images import Image
from hollownode.profile.behaviour import Behaviour
from hollownode.simulation.pod.lifecycle import TRANSITIONS, PodEvent, PodState
from hollownode.simulation.pod.resources import Resourced
from hollownode.simulation.pod.spec import ContainerSpec, PodSpec, Role
from hollownode.simulation.timeline import Timer

TERMINAL = ("Succeeded", "Failed")


class RunPlan(NamedTuple):
    """How one run of a container will go: how long it takes to start, run and stop, and its exit codes."""

    start_delay: float
    run_time: float
    exit_code: int
    stop_time: float
    stop_code: int
    script: "Script | None" = None
    """What prints its log, if we can read its command."""


class LastRunPlan(RunPlan):
    """The plan of a run that lasts until its pod's end time."""

    __slots__ = ()


class Script(NamedTuple):
    argv: Sequence[str]
    variables: Mapping[str, str] | None
    """As they were when it started, if it reads any."""


@dataclass(slots=True)
class ContainerRun:
    """One run of a container, from its start to its exit."""

    id: str
    attempt: int
    requested_image: str
    image: Image
    resources: Json
    """The requests and limits in effect, which lag behind the spec during a resize."""
    plan: RunPlan
    started_at: float
    finished_at: float
    """The time of the exit, which lies in the future while the container runs."""
    exit_code: int
    reason: str = ""
    probes: dict[str, bool] = field(default_factory=dict)
    """The verdict of each probe that has reached one."""
    exit_timer: Timer | None = None
    recovered: bool = False
    """An earlier kubelet started it."""

    @property
    def is_last(self) -> bool:
        """It ends at its pod's end time, so no policy restarts it. A status has only whole seconds."""
        plan = self.plan
        return (
            isinstance(plan, LastRunPlan)
            and self.exit_code == plan.exit_code
            and self.finished_at >= self.started_at + plan.run_time - 1
        )


FIRST_BACK_OFF = 10


@dataclass(slots=True)
class RestartBackoff:
    """Back-off from 10 s to 5 minutes, forgotten after 10 quiet minutes."""

    delay: float = 0
    updated: float = -math.inf

    def remaining(self, since: float, now: float) -> bool:
        return since - self.updated <= 600 and now - since < self.delay

    def grow(self, since: float, now: float) -> None:
        self.delay = FIRST_BACK_OFF if since - self.updated > 600 else min(300, 2 * self.delay)
        self.updated = now


class FailedPull(NamedTuple):
    backoff: RestartBackoff
    error: str


@dataclass(slots=True)
class PodContainer:
    spec: ContainerSpec
    behaviour: Behaviour
    allocated: Json
    """The resources that the node has admitted for it."""
    runs: tuple[ContainerRun, ...] = ()
    """The latest first."""
    waiting: tuple[str, str] | None = None
    """Why the last try to start it failed: reason and message."""
    initialized: bool = False
    """Whether this init container or sidecar has got far enough for the next container to start."""
    crashes: RestartBackoff | None = None
    first_attempt: int = 0
    """The restart count of its next run while it has no runs, as after all of the pod's containers were removed."""

    @property
    def run(self) -> ContainerRun | None:
        return self.runs[0] if self.runs else None

    @property
    def next_attempt(self) -> int:
        return self.run.attempt + 1 if self.run else self.first_attempt

    def running(self, moment: float) -> ContainerRun | None:
        run = self.run
        return run if run and run.started_at <= moment < run.finished_at else None

    def started(self, run: ContainerRun) -> bool:
        return run.probes.get("Startup", "Startup" not in self.spec.probes)

    def ready(self, run: ContainerRun) -> bool:
        return self.started(run) and run.probes.get("Readiness", "Readiness" not in self.spec.probes)


@dataclass(frozen=True, slots=True)
class PodFailure:
    """Why the kubelet itself fails a pod."""

    reason: str
    message: str
    disruption: str = ""
    """The message of the DisruptionTarget condition, if one is due."""
    grace: float | None = None


@dataclass(slots=True)
class Pod:
    spec: PodSpec
    containers: dict[str, PodContainer]
    status: Json
    """The status that was last generated. It starts as the one stored in the apiserver."""
    allocated: Json
    """The pod's own resources that the node has admitted. `actuated` has those that are in effect."""
    actuated: Json
    stored: Json = field(default_factory=dict)
    """The phase, reason and message in the apiserver, where they differ from ours and we have not yet put ours back."""
    synced_phase: str = "Pending"
    """Our phase when the present sync began."""
    failed_pulls: dict[str, FailedPull] | None = None
    """By image."""
    volume_images: tuple[Image, ...] = ()
    ips: tuple[str, ...] = ()
    sandbox_from: float = math.inf
    sandbox_until: float = math.inf
    resize: dict[str, Json] = field(default_factory=dict)
    """The PodResizePending and PodResizeInProgress conditions."""
    failure: PodFailure | None = None
    state: PodState = PodState.SYNCING
    claim_problem: str | None = None
    """Why its ResourceClaims cannot be prepared: empty if they can, and None until they have been read."""
    of_hook_job: bool = False
    """Its Job is a Helm hook, which the pod itself need not show."""

    def move(self, event: PodEvent) -> bool:
        """Returns whether the event changed its state."""
        before, self.state = self.state, TRANSITIONS[self.state].get(event, self.state)
        return self.state is not before

    def overwrite_stored(self) -> None:
        """Our status is being written. A pod that is ending keeps what it knew of the apiserver's."""
        if self.stored and not self.terminating:
            self.stored = {}

    @property
    def terminating(self) -> bool:
        """It has begun to end, or has ended."""
        return self.state is not PodState.SYNCING

    @property
    def terminated(self) -> bool:
        """No container runs, or ever will."""
        return self.state not in (PodState.SYNCING, PodState.TERMINATING)

    @property
    def finished(self) -> bool:
        """Its volumes are gone too, so it may be deleted."""
        return self.state in (PodState.FINISHED, PodState.REJECTED)

    def of_role(self, *roles: Role) -> list[PodContainer]:
        return [container for container in self.containers.values() if container.spec.role in roles]

    def sandbox_ready(self, moment: float) -> bool:
        return self.sandbox_from <= moment < self.sandbox_until

    def should_start(self, container: PodContainer, moment: float) -> bool:
        run = container.run
        if self.spec.deletion_grace is not None:
            return False
        if not run:
            return True
        if container.spec.role is Role.EPHEMERAL or run.finished_at > moment or run.is_last:
            return False
        done = container.spec.role is Role.INIT and run.exit_code == 0
        return not done and self.spec.restarts(container.spec, run.exit_code)

    def resourced(self, moment: float | None = None) -> Resourced:
        """Its resources as they are admitted, or as they were in effect at a moment. These differ during a resize."""

        def of(container: PodContainer) -> Json:
            run = None if moment is None else container.running(moment)
            return run.resources if run else container.allocated

        return Resourced(
            [of(one) for one in self.of_role(Role.MAIN)],
            [(of(one), one.spec.role is Role.SIDECAR) for one in self.of_role(Role.INIT, Role.SIDECAR)],
            self.allocated if moment is None else self.actuated,
            self.spec.overhead,
        )


def container_id(uid: str, name: str, attempt: int) -> str:
    return hashlib.sha256(f"{uid}/{name}/{attempt}".encode()).hexdigest()

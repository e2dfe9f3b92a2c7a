"""The container runtime of one pod: its sandbox, and starting and stopping its containers."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from hollownode.kube.quantity import format_duration
from hollownode.machine.node_object import sandbox_image
from hollownode.simulation.pod import restart_all
from hollownode.simulation.pod.actions import Kill, compute_actions
from hollownode.simulation.pod.behaviour import end_time_of
from hollownode.simulation.pod.command import Outcome
from hollownode.simulation.pod.conditions import with_sandbox_ready
from hollownode.simulation.pod.host import Host, PrepareClaims, WriteStatus
from hollownode.simulation.pod.inside import Inside
from hollownode.simulation.pod.obstacles import container_problem, sandbox_problem
from hollownode.simulation.pod.planning import note_if_endless, plan_run, read_in, running_on
from hollownode.simulation.pod.pulls import StartError, ensure_image, ensure_volume_images
from hollownode.simulation.pod.spec import Role
from hollownode.simulation.pod.state import ContainerRun, LastRunPlan, Pod, PodContainer, RestartBackoff, container_id
from hollownode.simulation.timeline import Steps, Timer

# These are the seconds that containerd takes on an idle machine.
SANDBOX_START, SANDBOX_STOP, CREATE, START, STOP = 0.17, 0.25, 0.02, 0.07, 0.06
SANDBOX_GAP = 0.075
"""Sandboxes that are asked for together become ready this far apart."""
SHORTEST_RUN = 0.05
"""A relist right after the start shows even a command that exits at once as running."""
MINIMUM_GRACE, CLAIM_POLL = 2, 0.1


class SyncResult(NamedTuple):
    changes: int = 0
    """How many sandboxes and containers it started, stopped or resized."""
    errors: Sequence[str] = ()
    """The reason for each thing that has to be tried again."""
    retry_at: float = math.inf
    """When the first crash back-off ends."""
    held: bool = False
    """Its claims are not ready. A kubelet takes that for no error, and so tries again only at the next resync."""


class Runtime:
    __slots__ = ("_host", "_on_relist", "_pod")

    def __init__(self, host: Host, pod: Pod, on_relist: Callable[[float], None]) -> None:
        """`on_relist` is called when a relist shows a change, with the time of that change."""
        self._host, self._pod, self._on_relist = host, pod, on_relist

    def detach(self) -> None:
        """Break the reference cycle with the worker, so that the pod is freed without a full garbage collection."""
        self._on_relist = lambda moment: None

    def sync(self, seen: float) -> Steps[SyncResult]:
        """Bring the containers in line with the spec."""
        host, pod = self._host, self._pod
        if restart_all.is_under_way(pod):
            yield from self._remove_containers()
            return SyncResult(1)
        actions = compute_actions(pod, seen)
        if actions.kill_pod:
            on_time = any(one.run and one.run.is_last for one in pod.of_role(Role.MAIN))
            yield from self.kill_pod(0 if on_time else pod.spec.grace)  # sidecars must not outlast an end time
            return SyncResult(1)
        needs_sandbox = not pod.sandbox_ready(host.now)
        if needs_sandbox and pod.spec.resource_claims and not (yield from self._prepare_claims()):
            return SyncResult(held=True)
        if needs_sandbox and not (yield from self._create_sandbox()):
            return SyncResult(errors=["CreatePodSandboxError"])
        for kill in actions.kill:
            yield self._kill(kill, pod.spec.grace if kill.grace is None else kill.grace, host.now)
        volume_errors: dict[str, StartError] = {}
        if actions.start or host.kubelet.pulls_volumes_on_each_sync:
            volume_errors = yield from ensure_volume_images(host, pod)
        resized = self._resize(actions.resize)
        errors, retry_at = [], math.inf
        for container in actions.start:
            try:
                yield from self._start(container, seen, volume_errors)
                container.waiting = None
            except StartError as error:
                container.waiting = error.reason, error.message
                errors.append(error.reason)
                retry_at = min(retry_at, error.retry_at)
        changes = needs_sandbox + resized + len(actions.kill) + len(actions.start) - len(errors)
        return SyncResult(changes, errors, retry_at)

    def kill_pod(self, grace: float) -> Steps[None]:
        """Main containers stop together; sidecars then stop one by one, the last first."""
        host, pod = self._host, self._pod
        others, done = pod.of_role(Role.INIT, Role.MAIN, Role.EPHEMERAL), host.now
        for container in (*others, *reversed(pod.of_role(Role.SIDECAR))):
            turn = done if container.spec.role is Role.SIDECAR else host.now
            done = max(done, self._kill(Kill(container, f"Stopping container {container.spec.name}"), grace, turn))
        yield done
        if pod.sandbox_ready(host.now):
            yield host.now + SANDBOX_STOP
            self.drop_sandbox()
            self._notice(host.now)

    def drop_sandbox(self) -> None:
        if self._pod.sandbox_ready(self._host.now):
            self._pod.sandbox_until = self._host.now
            self._host.addresses.release(self._pod.ips)
            self._host.runtime_changed(self._pod)

    def end_run(self, run: ContainerRun, moment: float, exit_code: int, reason: str = "") -> None:
        """Schedule the run to end at `moment`, unless it already ends sooner."""
        if moment <= run.finished_at:
            run.finished_at, run.exit_code, run.reason = moment, exit_code, reason
            if run.exit_timer:
                run.exit_timer.cancel()
            run.exit_timer = self._notice(moment) if moment < math.inf else None
            self._host.runtime_changed(self._pod)

    def plan_again(self, container: PodContainer) -> None:
        """Something that decides how long its run lasts has become known only since it started."""
        host, pod = self._host, self._pod
        if (run := container.running(host.now)) and run.finished_at == math.inf:
            run.plan = plan_run(host, pod, container, run.attempt, Inside(host, pod, container.spec), run.started_at)
            self.end_run(run, max(host.now, run.started_at + run.plan.run_time), run.plan.exit_code)

    def follow_end_time(self) -> None:
        """The pod has gained an end time, lost it or got another, which may cut its runs short or prolong them."""
        host, pod = self._host, self._pod
        for container in pod.of_role(Role.MAIN):
            if run := container.running(host.now):
                if run.finished_at >= run.started_at + run.plan.run_time:  # if not, it is being killed
                    run.finished_at = math.inf
                inside = Inside(host, pod, container.spec, reads_sources=not run.recovered)
                run.plan = plan_run(host, pod, container, run.attempt, inside, run.started_at)
                run.plan = running_on(pod, container, run)
                self.end_run(run, max(host.now, run.started_at + run.plan.run_time), run.plan.exit_code)

    def _notice(self, moment: float) -> Timer:
        return self._host.timeline.at(self._host.next_relist(moment), partial(self._on_relist, moment))

    def _resize(self, containers: list[PodContainer]) -> bool:
        pod = self._pod
        if not containers and pod.actuated == pod.allocated:
            return False
        pod.actuated = pod.allocated
        for container in containers:
            assert container.run
            container.run.resources = container.allocated
        self._host.changed(pod)
        self._notice(self._host.now)
        return True

    def _remove_containers(self) -> Steps[None]:
        """Kill and remove all but the ephemeral ones. The next sync starts the pod anew in the same sandbox."""
        host = self._host
        for container in self._pod.of_role(Role.MAIN, Role.INIT, Role.SIDECAR):
            if run := container.running(host.now):
                host.event(self._pod, container.spec, "Normal", "Killing", "killing")
                self.end_run(run, host.now + STOP, 137)
                yield run.finished_at
        for container in self._pod.of_role(Role.MAIN, Role.INIT, Role.SIDECAR):
            container.first_attempt, container.runs = container.next_attempt, ()
            container.initialized, container.waiting = False, None
        host.changed(self._pod)

    def _prepare_claims(self) -> Steps[bool]:
        host, pod = self._host, self._pod
        pod.claim_problem = None
        host.effects.append(PrepareClaims(pod))
        while pod.claim_problem is None and not pod.terminating:
            yield host.now + CLAIM_POLL
        if pod.claim_problem:
            message = f"Failed to prepare dynamic resources: prepare dynamic resources: {pod.claim_problem}"
            host.event(pod, None, "Warning", "FailedPrepareDynamicResources", message)
        return pod.claim_problem == ""

    def _create_sandbox(self) -> Steps[bool]:
        host, pod = self._host, self._pod
        if pod.sandbox_from < math.inf:
            host.event(pod, None, "Normal", "SandboxChanged", "Pod sandbox changed, it will be killed and re-created.")
        if problem := sandbox_problem(host, pod.spec):
            return self._fail_sandbox(problem)
        host.images.add(sandbox_image(host.machine), host.now)
        host.last_sandbox_at = max(host.now + SANDBOX_START, host.last_sandbox_at + SANDBOX_GAP)
        yield host.last_sandbox_at
        if not pod.spec.host_network:
            while not host.addresses.cidrs and host.now < host.network_deadline:
                yield host.now + 0.5
            cidrs = host.addresses.cidrs or host.own_ranges
            if not (ips := host.addresses.allocate(cidrs)):
                return self._fail_sandbox(
                    f"failed to allocate for range 0: no IP addresses available in range set: {cidrs[0]}"
                )
            primary_is_v6 = ":" in (host.machine.internal_ips or [""])[0]
            pod.ips = tuple(sorted(ips, key=lambda ip: (":" in ip) != primary_is_v6))
        pod.sandbox_from, pod.sandbox_until = host.now, math.inf
        self._notice(host.now)
        host.runtime_changed(pod)
        if host.kubelet.reports_sandbox_at_once:
            pod.status = with_sandbox_ready(pod, host)
            host.effects.append(WriteStatus(pod))
        return True

    def _fail_sandbox(self, problem: str) -> bool:
        message = f"Failed to create pod sandbox: {problem}"
        self._host.event(self._pod, None, "Warning", "FailedCreatePodSandBox", message)
        return False

    def _start(self, container: PodContainer, seen: float, volume_errors: Mapping[str, StartError]) -> Steps[None]:
        host, pod, spec = self._host, self._pod, container.spec
        self._back_off(container, seen)
        if errors := [volume_errors[mount["name"]] for mount in spec.mounts if mount["name"] in volume_errors]:
            for error in errors:
                host.event(pod, spec, "Warning", "Failed", f"Error: {error.reason}")
            raise StartError(errors[-1].reason, errors[-1].message)
        image = yield from ensure_image(host, pod, container)
        inside = Inside(host, pod, spec)
        if problem := container_problem(host, pod.spec, spec, inside):
            host.event(pod, spec, "Warning", "Failed", f"Error: {problem}")
            raise StartError("CreateContainerConfigError", problem)
        attempt = container.next_attempt
        plan = plan_run(host, pod, container, attempt, inside, host.now)
        yield host.now + CREATE
        host.event(pod, spec, "Normal", "Created", host.kubelet.created.format(name=spec.name))
        due = host.now + START + plan.start_delay
        while host.now < due:
            if pod.terminating and due - host.now > 1:  # a long start delay must not hold up a deletion
                return
            yield min(due, host.now + 1)
        if isinstance(plan, LastRunPlan) or end_time_of(pod.spec):  # it has come nearer, or changed, during the start
            plan = plan_run(host, pod, container, attempt, inside, host.now)
        identifier = f"{host.runtime_name}://{container_id(pod.spec.uid, spec.name, attempt)}"
        run = ContainerRun(identifier, attempt, spec.image, image, container.allocated, plan, host.now, math.inf, 0)
        container.runs = (run, *container.runs[:1])
        run_time = max(plan.run_time, SHORTEST_RUN if host.kubelet.relists_on_demand else 0)
        self.end_run(run, host.now + run_time, plan.exit_code)
        self._notice(host.now)
        host.changed(pod)
        note_if_endless(host, pod, container)
        host.event(pod, spec, "Normal", "Started", host.kubelet.started.format(name=spec.name))
        yield from self._post_start(container, run)

    def _back_off(self, container: PodContainer, seen: float) -> None:
        run, pod, name = container.run, self._pod.spec, container.spec.name
        # A container that this sync killed was still running at `seen`, so the back-off uses its previous run.
        last = next((one for one in container.runs if one.finished_at <= seen), None)
        if not run or not last:
            return
        crashes = container.crashes = container.crashes or RestartBackoff()
        if not crashes.remaining(last.finished_at, self._host.now):
            crashes.grow(last.finished_at, self._host.now)
            return
        message = f"Back-off restarting failed container {name} in pod {pod.in_messages}"
        self._host.event(self._pod, container.spec, "Warning", "BackOff", message)
        detail = f"back-off {format_duration(crashes.delay)} restarting failed container={name} pod={pod.in_messages}"
        raise StartError("CrashLoopBackOff", detail, last.finished_at + crashes.delay)

    def _post_start(self, container: PodContainer, run: ContainerRun) -> Steps[None]:
        host, hook = self._host, self._hook(container, "postStart")
        due = min(host.now + hook.seconds, run.finished_at)
        while host.now < due and not self._pod.terminating:
            yield min(due, host.now + 1)
        if hook.exit_code:
            host.event(self._pod, container.spec, "Warning", "FailedPostStartHook", "PostStartHook failed")
            yield self._kill(Kill(container, "FailedPostStartHook"), self._pod.spec.grace, host.now)
            raise StartError("PostStartHookError", "PostStartHook failed")

    def _kill(self, kill: Kill, grace: float, turn: float) -> float:
        """Start stopping a container, with SIGTERM no sooner than `turn`. Returns the time at which it exits."""
        host, container = self._host, kill.container
        if not (run := container.running(host.now)):
            return host.now
        host.event(self._pod, container.spec, "Normal", "Killing", kill.message)
        hook, deadline = self._hook(container, "preStop") if grace else Outcome(), host.now + grace
        if hook.exit_code:
            host.event(self._pod, container.spec, "Warning", "FailedPreStopHook", "PreStopHook failed")
        signalled = min(deadline, max(turn, host.now + hook.seconds))
        self.end_run(run, max(deadline, signalled + MINIMUM_GRACE) + STOP, 137)
        self.end_run(run, signalled + run.plan.stop_time + STOP, run.plan.stop_code)
        return run.finished_at

    def _hook(self, container: PodContainer, name: str) -> Outcome:
        host, handler = self._host, container.spec.hooks.get(name, {})
        if "sleep" in handler:
            return Outcome(handler["sleep"]["seconds"])
        outcome = read_in(host, self._pod, container.spec, handler.get("exec", {}).get("command", ()))
        return outcome if outcome and outcome.understood else Outcome()

"""One pod's worker: it syncs the pod until the pod has to end, stops it, and cleans up. See lifecycle.py."""

import math
from collections.abc import Callable
from dataclasses import replace

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import parse_timestamp
from hollownode.simulation.pod import pulls, resize, status
from hollownode.simulation.pod.admission import Admission
from hollownode.simulation.pod.behaviour import annotation_problems, behaviour_of, end_time_of
from hollownode.simulation.pod.host import Forget, Host, Mount, Reprocess, Unmount, WriteStatus
from hollownode.simulation.pod.lifecycle import PodEvent, PodState
from hollownode.simulation.pod.probes import Prober
from hollownode.simulation.pod.recovery import recover
from hollownode.simulation.pod.resync import Resync
from hollownode.simulation.pod.runtime import Runtime, SyncResult
from hollownode.simulation.pod.spec import PodSpec, Role
from hollownode.simulation.pod.state import TERMINAL, Pod, PodContainer, PodFailure
from hollownode.simulation.timeline import StepRunner, Steps, Timer, next_tick

MOUNT_POLL, RELIST_OF_ONE_POD, WORKER_START = 0.3, 0.01, 0.05
DEADLINE_EXCEEDED = PodFailure("DeadlineExceeded", "Pod was active on the node longer than the specified deadline")


class PodWorker:
    __slots__ = (
        "_admission",
        "_deadline",
        "_host",
        "_mounted",
        "_on_terminated",
        "_owes_sync",
        "_pending",
        "_process",
        "_relist_is_fresh",
        "_relisted_at",
        "_resync",
        "_seen",
        "_synced_at",
        "pod",
        "probers",
        "removed",
        "runtime",
    )

    def __init__(
        self, host: Host, admission: Admission, spec: PodSpec, stored: Json, on_terminated: Callable[[Pod], None]
    ) -> None:
        self._host, self._admission, self._on_terminated = host, admission, on_terminated
        self.pod = Pod(spec, {}, stored, spec.resources, spec.resources)
        self.runtime = Runtime(host, self.pod, self._relisted)
        self.removed = self._pending = self._relist_is_fresh = self._owes_sync = False
        self._mounted: bool | None = None  # None until the mount is requested
        self.probers: list[Prober] | None = None
        self._process: StepRunner | None = None
        self._resync = Resync()
        self._relisted_at = -math.inf  # when the kubelet last listed this pod's containers alone
        self._deadline: Timer | None = None
        self._synced_at = self._seen = host.now - 2
        self._read_containers()
        recover(host, self.pod, self.runtime)

    # What happens to a pod.

    def start(self) -> None:
        self._check_annotations()
        self._host.changed(self.pod)  # a pod recovered after a kubelet restart is already running
        if self.pod.spec.deletion_grace is not None:
            self._end(PodEvent.DELETE)
        self.sync()

    def reject(self, reason: str, message: str) -> None:
        pod = self.pod
        self._host.event(pod, None, "Warning", reason, message)
        pod.failure = PodFailure(reason, f"Pod was rejected: {message}")
        pod.move(PodEvent.REJECT)
        self.runtime.drop_sandbox()
        self._publish(status.rejected(pod, self._host))

    def update(self, spec: PodSpec) -> None:
        pod, old = self.pod, self.pod.spec
        pod.spec = spec if spec.qos == old.qos else replace(spec, qos=old.qos)  # a rejection may have erased it
        if spec.containers != old.containers or spec.annotations != old.annotations or spec.labels != old.labels:
            self._read_containers()
            self._host.changed(pod)
        elif _prompts_sync(spec) == _prompts_sync(old):
            return
        if spec.annotations != old.annotations:
            self._check_annotations()
            if not pod.terminating and end_time_of(spec) != end_time_of(old):
                self.runtime.follow_end_time()
        if spec.api_uid != old.api_uid:
            self._host.effects.append(WriteStatus(pod))
        if spec.deletion_grace is not None:
            self._end(PodEvent.DELETE)
        self.sync()

    def see_stored_status(self, stored: Json) -> None:
        """A terminal phase from someone else ends the pod, but only if a sync comes before our own is written back."""
        pod = self.pod
        if not pod.spec.static and not pod.terminating:
            differing = (key for key in ("phase", "reason", "message") if stored.get(key) != pod.status.get(key))
            pod.stored = {key: stored[key] for key in differing if key in stored}
            if pod.stored.get("phase") in TERMINAL:
                self.await_resync()

    def remove(self) -> None:
        self.removed = True
        if self.pod.finished:
            self._forget()
        self.terminate()

    def terminate(self, failure: PodFailure | None = None) -> None:
        self._end(PodEvent.MUST_END, failure)

    def mounted(self) -> None:
        self._wake_from_mount()
        self._mounted = True

    def belongs_to_hook(self) -> None:
        if not self.pod.of_hook_job and not self.pod.terminating:
            self.pod.of_hook_job = True
            for container in self.pod.of_role(Role.MAIN):
                self.runtime.plan_again(container)

    def reboot(self, went_down: float) -> None:
        """The machine lost power: containers ended with no exit code, and the sandbox is gone."""
        self._stop_work()
        for container in self.pod.containers.values():
            container.initialized &= self.pod.spec.restart_policy == "Never" and container.spec.role is Role.INIT
            if run := container.running(went_down):
                self.runtime.end_run(run, went_down, 255, "Unknown")
        self.runtime.drop_sandbox()
        self._synced_at = self._host.now
        self.sync()

    def sync(self) -> None:
        """Ask for a sync. Requests made during one merge into the next."""
        self._pending = not self.pod.finished
        if self._pending and (not self._process or self._process.done):
            self._process = StepRunner(self._host.timeline, self._work())

    def await_resync(self) -> None:
        """Something has happened that the next periodic sync will notice."""
        if not self.pod.terminating:
            self._resync.arm(self._host, self.sync)

    # The work.

    def _end(self, event: PodEvent, failure: PodFailure | None = None) -> None:
        if self.pod.move(event):
            self.pod.failure = failure or self.pod.failure
            self._wake_from_mount()
            self.sync()

    def _work(self) -> Steps[None]:
        host, pod = self._host, self.pod
        while self._pending and not pod.finished:
            if not self._relist_is_fresh:
                yield host.next_relist(self._synced_at)  # wait for a relist newer than the last sync
            self._pending = self._relist_is_fresh = False
            if not pod.terminated:
                self._seen = max(host.last_relist(), self._relisted_at)
            match pod.state:
                case PodState.SYNCING:
                    yield from self._sync()
                case PodState.TERMINATING:
                    yield from self._stop()
                case PodState.TERMINATED:
                    yield from self._clean_up()
            self._synced_at = host.now
        self._process = None

    def _sync(self) -> Steps[None]:
        host, pod = self._host, self.pod
        pod.synced_phase = pod.status.get("phase", "Pending")
        if resize.is_deferred(pod) and not host.kubelet.retries_resizes_at_once:
            resize.allocate(host, self._admission, pod)
        resize.check_completion(host, pod, self._seen)
        self._report()
        if pod.status["phase"] in TERMINAL:
            self.terminate()
            return
        yield from self._wait_for_volumes()
        if pod.terminating:
            return
        missing = pulls.missing_secrets(host, pod)
        warns = bool(missing) and host.kubelet.always_warns_of_pull_secrets
        if warns:
            pulls.warn_of_secrets(host, pod, missing)
        if self.probers is None:
            self.probers = [
                Prober(host, pod, container, kind, self._on_probe)
                for container in pod.containers.values()
                for kind in container.spec.probes
            ]
            self._follow()
        result = yield from self.runtime.sync(self._seen)
        if missing and not warns and "ErrImagePull" in result.errors:
            pulls.warn_of_secrets(host, pod, missing)
        self._plan_resync(result, warns)
        if result.changes and not result.errors and host.kubelet.relists_on_demand:
            yield host.now + RELIST_OF_ONE_POD
            self._relisted_at, self._relist_is_fresh, self._pending = host.now, True, True
            host.changed(pod)

    def _plan_resync(self, result: SyncResult, warns_of_secrets: bool) -> None:
        host, pod = self._host, self.pod
        self._resync.plan(host, result)
        pulls_volumes = pod.spec.image_volumes and host.kubelet.pulls_volumes_on_each_sync
        repeats_requests = warns_of_secrets or pod.spec.has_claims or pulls_volumes
        # A relist reports each change by itself, so several bring two syncs: one at once, and one for all the rest.
        self._pending |= self._owes_sync
        self._owes_sync = bool(repeats_requests) and result.changes > 1 and not result.errors
        resources = status.pod_resources(pod, host, self._seen, pod.status["phase"])
        outdated = any(pod.status.get(key) != one for key, one in resources.items())
        if result.errors or result.held or repeats_requests or outdated:
            self.await_resync()

    def _stop(self) -> Steps[None]:
        host, pod = self._host, self.pod
        if pod.status.get("phase") == "Running":  # a terminal phase is not stored until the containers have stopped
            pod.synced_phase = "Running"
        self._report()
        for prober in self.probers or ():
            prober.stop("Startup", "Liveness")
        graces = (pod.failure.grace if pod.failure else None, pod.spec.deletion_grace)
        grace = min((grace for grace in graces if grace is not None), default=pod.spec.grace)
        yield from self.runtime.kill_pod(max(grace, 1))
        self._stop_timers()
        pod.resize.clear()
        pod.move(PodEvent.CONTAINERS_STOPPED)
        self._seen, self._pending = host.now, True
        self._report()
        host.changed(pod)
        self._on_terminated(pod)

    def _clean_up(self) -> Steps[None]:
        host, pod = self._host, self.pod
        if "conditions" not in pod.status:  # it was rejected, so a kubelet has first to make it a worker
            yield host.now + WORKER_START
        self._report()
        if self._mounted is not None:
            host.effects.append(Unmount(pod))
            yield host.now + MOUNT_POLL
        pod.move(PodEvent.VOLUMES_UNMOUNTED)
        self._publish(status.finalized(pod), force=True)
        if self.removed:
            self._forget()

    def _forget(self) -> None:
        self._host.effects.append(Forget(self.pod))
        self.runtime.detach()

    def _wait_for_volumes(self) -> Steps[None]:
        host, began = self._host, self._host.now
        if self._mounted is None:
            # A recovered pod's volumes are already mounted, even if their sources have since been deleted.
            self._mounted = any(container.runs for container in self.pod.containers.values())
            host.effects.append(Mount(self.pod))
        if self.pod.spec.volumes:
            host.effects.append(Reprocess(self.pod))
        if not self._mounted:
            yield math.inf
            if self.pod.spec.volumes and not self.pod.terminating:
                yield next_tick(host.now, began, MOUNT_POLL)

    def _wake_from_mount(self) -> None:
        if self._mounted is False and self._process and not self._process.done:
            self._mounted = True
            self._process.wake()

    def _stop_work(self) -> None:
        if self._process:
            self._process.cancel()

    def _stop_timers(self) -> None:
        for prober in self.probers or ():
            prober.stop("Readiness")
        self.probers = []
        self._resync.cancel()
        if self._deadline:
            self._deadline.cancel()

    # Status.

    def _report(self) -> None:
        self._check_deadline()
        self._publish(status.generate(self.pod, self._host, self._seen))
        self._follow()

    def _follow(self) -> None:
        for prober in self.probers or ():
            prober.follow(self._seen)

    def _publish(self, new: Json, force: bool = False) -> None:
        pod = self.pod
        if force or new != pod.status or pod.spec.deletion_grace is not None:
            pod.status = new
            self._host.effects.append(WriteStatus(pod))

    def _on_probe(self, kind: str) -> None:
        if kind == "Readiness":
            self._publish(status.generate(self.pod, self._host, self._seen))
        self.sync()

    def _relisted(self, changed_at: float) -> None:
        if not self.pod.terminating and changed_at > self._relisted_at:
            self._host.changed(self.pod)
            self.sync()

    # Checks that each sync makes.

    def _read_containers(self) -> None:
        pod, settings = self.pod, self._host.machine.profile.pods
        for spec in pod.spec.containers:
            behaviour = behaviour_of(pod.spec, spec, settings)
            container = pod.containers.setdefault(spec.name, PodContainer(spec, behaviour, spec.resources))
            if spec.image != container.spec.image:
                container.crashes = None
            container.spec, container.behaviour = spec, behaviour

    def _check_annotations(self) -> None:
        for problem in annotation_problems(self.pod.spec):
            self._host.event(self.pod, None, "Warning", "InvalidAnnotation", problem)

    def _check_deadline(self) -> None:
        """Check activeDeadlineSeconds. A kubelet does so for every status, and repeats the event each time."""
        host, pod = self._host, self.pod
        if pod.spec.deadline is None or (pod.terminating and pod.failure is not DEADLINE_EXCEEDED):
            return
        began = parse_timestamp(pod.status["startTime"]) if "startTime" in pod.status else int(host.now)
        if host.now >= (due := began + pod.spec.deadline):
            host.event(pod, None, "Normal", DEADLINE_EXCEEDED.reason, DEADLINE_EXCEEDED.message)
            pod.failure = DEADLINE_EXCEEDED
            return
        if self._deadline:
            self._deadline.cancel()
        self._deadline = host.timeline.at(host.next_relist(due), self._past_deadline)

    def _past_deadline(self) -> None:
        if self._process and not self._process.done:  # the sync may be stuck on a volume or a slow start
            self.terminate(DEADLINE_EXCEEDED)
        self.sync()


def _prompts_sync(spec: PodSpec) -> tuple[object, ...]:
    """What else makes a kubelet sync a pod when it changes."""
    return spec.generation, spec.annotations_hash, spec.gates, spec.deletion_grace, spec.deadline, spec.api_uid

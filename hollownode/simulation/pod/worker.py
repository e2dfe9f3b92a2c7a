"""One pod's worker: it syncs the pod until the pod has to end, stops it, and cleans up. See lifecycle.py."""

import math
from collections.abc import Callable

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import parse_timestamp
from hollownode.simulation.pod import resize, status
from hollownode.simulation.pod.behaviour import annotation_problems, behaviour_of
from hollownode.simulation.pod.host import Forget, Host, Mount, ReadClaims, Unmount, WriteStatus
from hollownode.simulation.pod.lifecycle import PodEvent, PodState
from hollownode.simulation.pod.probes import Prober
from hollownode.simulation.pod.recovery import recover
from hollownode.simulation.pod.runtime import Runtime
from hollownode.simulation.pod.spec import PodSpec, Role, Source
from hollownode.simulation.pod.state import TERMINAL, Pod, PodContainer, PodFailure
from hollownode.simulation.timeline import StepRunner, Steps, Timer, next_tick

MOUNT_POLL = 0.3
ERROR_RESYNC, RESYNC = (10, 15), (60, 90)
DEADLINE_EXCEEDED = PodFailure("DeadlineExceeded", "Pod was active on the node longer than the specified deadline")


class PodWorker:
    __slots__ = (
        "_deadline",
        "_host",
        "_mounted",
        "_on_terminated",
        "_pending",
        "_probers",
        "_process",
        "_resync",
        "_seen",
        "_synced_at",
        "pod",
        "removed",
        "runtime",
    )

    def __init__(self, host: Host, spec: PodSpec, stored: Json, on_terminated: Callable[[Pod], None]) -> None:
        self._host, self._on_terminated = host, on_terminated
        self.pod = Pod(spec, {}, stored)
        self.runtime = Runtime(host, self.pod, self._relisted)
        self.removed = self._pending = False
        self._mounted: bool | None = None  # None until the mount is requested
        self._probers: list[Prober] | None = None
        self._process: StepRunner | None = None
        self._resync: Timer | None = None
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
        pod.spec = spec
        if spec.containers != old.containers or spec.annotations != old.annotations or spec.labels != old.labels:
            self._read_containers()
            self._host.changed(pod)
        elif (spec.generation, spec.gates, spec.deletion_grace, spec.deadline, spec.api_uid) == (
            old.generation,
            old.gates,
            old.deletion_grace,
            old.deadline,
            old.api_uid,
        ):
            return
        if spec.annotations != old.annotations:
            self._check_annotations()
        if spec.api_uid != old.api_uid:
            self._host.effects.append(WriteStatus(pod))
        if spec.deletion_grace is not None:
            self._end(PodEvent.DELETE)
        self.sync()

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

    # The work.

    def _end(self, event: PodEvent, failure: PodFailure | None = None) -> None:
        if self.pod.move(event):
            self.pod.failure = failure or self.pod.failure
            self._wake_from_mount()
            self.sync()

    def _work(self) -> Steps[None]:
        host, pod = self._host, self.pod
        while self._pending and not pod.finished:
            yield host.next_relist(self._synced_at)  # wait for a relist newer than the last sync
            self._pending = False
            if not pod.terminated:
                self._seen = host.last_relist()
            match pod.state:
                case PodState.SYNCING:
                    yield from self._sync()
                case PodState.TERMINATING:
                    yield from self._stop()
                case PodState.TERMINATED:
                    yield from self._clean_up()
            self._synced_at = host.now

    def _sync(self) -> Steps[None]:
        host, pod = self._host, self.pod
        resize.check_completion(host, pod, self._seen)
        self._report()
        if pod.status["phase"] in TERMINAL:
            self.terminate()
            return
        yield from self._wait_for_volumes()
        if pod.terminating:
            return
        resync = RESYNC if self._lacks_pull_secrets() else None
        if self._probers is None:
            self._probers = [
                Prober(host, pod, container, kind, self._on_probe)
                for container in pod.containers.values()
                for kind in container.spec.probes
            ]
            self._follow()
        if not (yield from self.runtime.sync(self._seen)):
            resync = ERROR_RESYNC
        if self._resync:
            self._resync.cancel()
        # A kubelet resyncs every pod about once a minute. That sends nothing for a healthy pod, so we skip it.
        self._resync = host.timeline.at(host.now + host.random.uniform(*resync), self.sync) if resync else None

    def _stop(self) -> Steps[None]:
        host, pod = self._host, self.pod
        self._report()
        for prober in self._probers or ():
            prober.stop("Startup", "Liveness")
        graces = (pod.failure and pod.failure.grace, pod.spec.deletion_grace)
        yield from self.runtime.kill_pod(min((grace for grace in graces if grace), default=pod.spec.grace))
        self._stop_timers()
        pod.resize.clear()
        pod.move(PodEvent.CONTAINERS_STOPPED)
        self._seen, self._pending = host.now, True
        self._report()
        host.changed(pod)
        self._on_terminated(pod)

    def _clean_up(self) -> Steps[None]:
        host, pod = self._host, self.pod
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
        if any(volume.claim for volume in self.pod.spec.volumes):
            host.effects.append(ReadClaims(self.pod))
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
        for prober in self._probers or ():
            prober.stop("Readiness")
        self._probers = []
        for timer in (self._resync, self._deadline):
            if timer:
                timer.cancel()

    # Status.

    def _report(self) -> None:
        self._check_deadline()
        self._publish(status.generate(self.pod, self._host, self._seen))
        self._follow()

    def _follow(self) -> None:
        for prober in self._probers or ():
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

    def _relisted(self) -> None:
        if not self.pod.terminating:
            self._host.changed(self.pod)
            self.sync()

    # Checks that each sync makes.

    def _read_containers(self) -> None:
        pod, settings = self.pod, self._host.machine.profile.pods
        for spec in pod.spec.containers:
            behaviour = behaviour_of(pod.spec, spec, settings)
            container = pod.containers.setdefault(spec.name, PodContainer(spec, behaviour, spec.resources))
            if spec.image != container.spec.image:
                container.crashes = container.pulls = None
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

    def _lacks_pull_secrets(self) -> bool:
        host, spec = self._host, self.pod.spec
        missing = [name for name in spec.pull_secrets if host.lookup(spec, Source("secret", name)) is None]
        if missing:
            message = (
                f"Unable to retrieve some image pull secrets ({', '.join(missing)}); "
                "attempting to pull the image may not succeed."
            )
            host.event(self.pod, None, "Warning", "FailedToRetrieveImagePullSecret", message)
        return bool(missing)

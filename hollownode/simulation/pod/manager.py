"""The pod state machine's entry point: admission, resizing and image garbage collection for one node's pods."""

from collections.abc import Iterable

from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount, is_extended
from hollownode.machine.gpus import healthy_status
from hollownode.simulation.pod import resize
from hollownode.simulation.pod.addresses import has_copied_cidr
from hollownode.simulation.pod.admission import Admission, Refusal
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.inheritance import was_admitted
from hollownode.simulation.pod.preemption import Occupant, choose_victims
from hollownode.simulation.pod.reading import read_pod
from hollownode.simulation.pod.resources import amounts
from hollownode.simulation.pod.spec import PodSpec, pod_uid
from hollownode.simulation.pod.state import Pod, PodFailure
from hollownode.simulation.pod.worker import PodWorker
from hollownode.simulation.timeline import StepRunner, Steps

PREEMPTED = PodFailure(
    "Preempting",
    "Preempted in order to admit critical pod",
    disruption="Pod was preempted by Kubelet to accommodate a critical pod.",
)
KILL_POLL = 0.1


class PodManager:
    """To use it, advance `host.timeline` to now, call a method, advance again, and carry out `host.effects`."""

    __slots__ = ("admission", "host", "workers")

    def __init__(self, host: Host) -> None:
        machine = host.machine
        self.host = host
        self.admission = Admission(machine.name, {}, machine.labels)
        supports_groups = (machine.features or {}).get("supplementalGroupsPolicy")
        self.admission.refuses_strict_groups = machine.kubelet.runtime_features and not supports_groups
        self.workers: dict[str, PodWorker] = {}
        self.see_node({"metadata": {"labels": machine.labels}, "spec": {}, "status": {}})

    def see_node(self, node: Json) -> None:
        machine = self.host.machine
        own = {
            name: value for name, value in machine.allocatable.items() if not (machine.adopted and is_extended(name))
        }
        allocatable = {**healthy_status(node).get("allocatable", {}), **own}
        self.admission.allocatable = amounts(allocatable)
        labels = node["metadata"].get("labels", {})
        self.admission.labels = self.admission.labels if labels == self.admission.labels else labels
        self.admission.taints = node["spec"].get("taints", ())
        self.host.addresses.cidrs = () if has_copied_cidr(node) else node["spec"].get("podCIDRs", ())

    def wants_fresh_node(self, pod: Json) -> bool:
        """Whether the kubelet reads its Node anew before it admits this pod, as nothing but labels are in the way."""
        admission, is_new = self.admission, pod_uid(pod) not in self.workers and not was_admitted(pod["status"])
        if not (self.host.kubelet.rereads_node_for_affinity and is_new) or admission.selected(pod["spec"]):
            return False
        spec = read_pod(pod, self.host.kubelet)
        checks = (admission.refusal_for_node_condition, admission.lacks_gpus, admission.unsupported, admission.clash)
        return not admission.shortfall(spec) and not any(check(spec, pod) for check in checks)

    def see_pod(self, pod: Json) -> PodWorker:
        spec = read_pod(pod, self.host.kubelet)
        if worker := self.workers.get(spec.uid):
            resized = (spec.containers, spec.resources) != (worker.pod.spec.containers, worker.pod.spec.resources)
            worker.update(spec)
            worker.see_stored_status(pod["status"])
            if resized:
                self._resize(worker)
                self._retry_resizes()
            return worker
        worker = self.workers[spec.uid] = PodWorker(
            self.host, self.admission, spec, pod.get("status", {}), self._terminated
        )
        if worker.pod.finished:
            return worker
        admitted_before = "startTime" in worker.pod.status
        victims = [] if admitted_before or spec.deletion_grace is not None else self._admit(spec, pod)
        if isinstance(victims, Refusal):
            worker.reject(*victims)
            return worker
        self.admission.hold(spec, pod, resize.allocated_requests(worker.pod))
        self._resize(worker)
        if victims:
            StepRunner(self.host.timeline, self._start_after(victims, worker))
        else:
            worker.start()
        return worker

    def remove_pod(self, uid: str) -> None:
        if worker := self.workers.pop(uid, None):
            self.admission.release(uid)
            worker.remove()

    def await_resync(self, uids: Iterable[str]) -> None:
        for uid in uids:
            if worker := self.workers.get(uid):
                worker.await_resync()

    def active(self) -> list[PodWorker]:
        return [worker for worker in self.workers.values() if not worker.pod.terminating]

    def collect_images(self) -> bool:
        """Collect unused images, as the kubelet does every five minutes. Returns whether enough disk is then free."""
        host, settings = self.host, self.host.machine.profile.kubelet
        disk, used = amount("bytes", host.machine.capacity.get("ephemeral-storage", "0")), host.images.used_bytes
        if not disk or used * 100 < disk * settings.image_gc_high_threshold_percent:
            return True
        wanted = used - disk * settings.image_gc_low_threshold_percent // 100
        in_use = {run.image for one in self.workers.values() for c in one.pod.containers.values() for run in c.runs}
        in_use |= {image for one in self.active() for image in one.pod.volume_images}
        if (freed := host.images.collect_garbage(wanted, in_use, host.now)) < wanted:
            message = (
                "Failed to garbage collect required amount of images. "
                f"Attempted to free {wanted} bytes, but only found {freed} bytes eligible to free."
            )
            host.warn_about_node("FreeDiskSpaceFailed", message)
        return freed >= wanted

    def _admit(self, spec: PodSpec, pod: Json) -> list[PodWorker] | Refusal:
        """The pods that must be preempted for this one, or why it is refused."""
        admission = self.admission
        for check in (admission.refusal_for_node_condition, admission.lacks_gpus, admission.unsupported):
            if refusal := check(spec, pod):
                return refusal
        if refusal := (None if spec.critical else admission.lacks_room(spec)) or admission.failed_predicate(spec, pod):
            return refusal
        if not spec.critical or not (short := admission.shortfall(spec)):
            return []
        occupants = (Occupant(self.workers[uid].pod.spec, {**held, "pods": 1}) for uid, held in admission.held.items())
        victims = choose_victims(spec, occupants, short)
        if isinstance(victims, Refusal):
            return victims
        for victim in victims:
            admission.release(victim.spec.uid)
        return [self.workers[victim.spec.uid] for victim in victims]

    def _start_after(self, victims: list[PodWorker], critical: PodWorker) -> Steps[None]:
        """A kubelet stops one victim after the other, and only then goes on with the critical pod."""
        for victim in victims:
            self.host.event(victim.pod, None, "Warning", PREEMPTED.reason, PREEMPTED.message)
            victim.terminate(PREEMPTED)
            patience = self.host.now + max(10, 1.5 * victim.pod.spec.grace)
            while not victim.pod.terminated and self.host.now < patience:
                yield self.host.now + KILL_POLL
        if not critical.pod.terminating:
            critical.start()

    def _terminated(self, pod: Pod) -> None:
        self.admission.release(pod.spec.uid)
        self._retry_resizes()

    def _retry_resizes(self) -> None:
        waiting = [worker for worker in self.workers.values() if resize.is_deferred(worker.pod)]
        for worker in sorted(waiting, key=lambda worker: -worker.pod.spec.priority):
            if self.host.kubelet.retries_resizes_at_once:
                self._resize(worker)
            else:
                worker.await_resync()

    def _resize(self, worker: PodWorker) -> None:
        if resize.allocate(self.host, self.admission, worker.pod):
            worker.sync()

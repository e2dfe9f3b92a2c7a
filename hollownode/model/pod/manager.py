"""All the pods of one node: admission, resizing and image garbage collection. The state machine's front door."""

from hollownode.model.node_object import node_reference
from hollownode.model.pod import resize
from hollownode.model.pod.admission import Admission, Refusal
from hollownode.model.pod.host import Host
from hollownode.model.pod.spec import PodSpec, read_pod
from hollownode.model.pod.state import TERMINAL, Pod, Verdict
from hollownode.model.pod.worker import Worker
from hollownode.model.recorder import Event
from hollownode.objects import Json
from hollownode.quantity import amount

PREEMPTED = Verdict(
    "Preempting",
    "Preempted in order to admit critical pod",
    disruption="Pod was preempted by Kubelet to accommodate a critical pod.",
)
QOS_ORDER = ("BestEffort", "Burstable", "Guaranteed")


class PodManager:
    """Move `host.timeline` to the present, call a method, advance again, and carry out `host.effects`."""

    __slots__ = ("admission", "host", "workers")

    def __init__(self, host: Host) -> None:
        machine = host.machine
        self.host = host
        self.admission = Admission(machine.name, {}, machine.labels)
        self.workers: dict[str, Worker] = {}
        self.see_node({"metadata": {"labels": machine.labels}, "spec": {}, "status": {}})

    def see_node(self, node: Json) -> None:
        allocatable = {**node["status"].get("allocatable", {}), **self.host.machine.allocatable}
        self.admission.allocatable = {resource: amount(resource, value) for resource, value in allocatable.items()}
        labels = node["metadata"].get("labels", {})
        self.admission.labels = self.admission.labels if labels == self.admission.labels else labels
        self.admission.taints = node["spec"].get("taints", ())
        self.host.addresses.cidrs = node["spec"].get("podCIDRs", ())

    def see_pod(self, pod: Json) -> Worker:
        spec = read_pod(pod)
        if worker := self.workers.get(spec.uid):
            resized = spec.containers != worker.pod.spec.containers
            worker.update(spec)
            if (phase := pod["status"].get("phase")) in TERMINAL and not worker.pod.terminating and not spec.static:
                worker.pod.status = {**worker.pod.status, "phase": phase}  # final, whoever wrote it
                worker.terminate()
            if resized:
                self._resize(worker)
                self._retry_resizes()
            return worker
        worker = self.workers[spec.uid] = Worker(self.host, spec, pod.get("status", {}), self._terminated)
        if worker.pod.finished:
            return worker
        admitted_before = "startTime" in worker.pod.status
        if not admitted_before and spec.deletion_grace is None and (refusal := self._admit(spec, pod)):
            worker.reject(*refusal)
            return worker
        self.admission.hold(spec, pod, resize.allocated_requests(worker.pod))
        self._resize(worker)
        worker.start()
        return worker

    def remove_pod(self, uid: str) -> None:
        if worker := self.workers.pop(uid, None):
            self.admission.release(uid)
            worker.remove()

    def active(self) -> list[Worker]:
        return [worker for worker in self.workers.values() if not worker.pod.terminating]

    def collect_images(self) -> bool:
        """What the kubelet does every five minutes. Returns whether the disk then has room enough."""
        host, settings = self.host, self.host.machine.profile.kubelet
        disk, used = amount("bytes", host.machine.capacity.get("ephemeral-storage", "0")), host.images.used_bytes
        if not disk or used * 100 < disk * settings.image_gc_high_threshold_percent:
            return True
        wanted = used - disk * settings.image_gc_low_threshold_percent // 100
        in_use = {run.image for one in self.workers.values() for c in one.pod.containers.values() for run in c.runs}
        if (freed := host.images.collect_garbage(wanted, in_use, host.now)) < wanted:
            message = (
                "Failed to garbage collect required amount of images. "
                f"Attempted to free {wanted} bytes, but only found {freed} bytes eligible to free."
            )
            host.effects.append(Event(node_reference(host.machine.name), "Warning", "FreeDiskSpaceFailed", message))
        return freed >= wanted

    def _admit(self, spec: PodSpec, pod: Json) -> Refusal | None:
        admission = self.admission
        if refusal := admission.unwell(spec, pod) or admission.wrong_os(spec, pod):
            return refusal
        misplaced = admission.misplaced(spec, pod)
        if spec.critical and not misplaced:
            self._preempt(spec)
        return admission.lacks_room(spec) or misplaced

    def _preempt(self, spec: PodSpec) -> None:
        """Make room for a critical pod, at the cost of the lowest class and the fewest pods, if that can be done."""
        short, victims = self.admission.shortfall(spec), []
        others = [w for w in self.active() if w.pod.spec is not spec and w.pod.spec.priority < max(spec.priority, 1)]
        others = [worker for worker in others if not worker.pod.spec.critical]
        others.sort(key=lambda w: (QOS_ORDER.index(w.pod.spec.qos), [-w.pod.spec.requests.get(r, 0) for r in short]))
        for worker in others:
            frees = {"pods": 1, **worker.pod.spec.requests}
            if any(frees.get(resource) for resource in short):
                victims.append(worker)
                short = {name: left for name, need in short.items() if (left := need - frees.get(name, 0)) > 0}
        for worker in [] if short else victims:
            self.host.event(worker.pod, None, "Warning", PREEMPTED.reason, PREEMPTED.message)
            self.admission.release(worker.pod.spec.uid)
            worker.terminate(PREEMPTED)

    def _terminated(self, pod: Pod) -> None:
        self.admission.release(pod.spec.uid)
        self._retry_resizes()

    def _retry_resizes(self) -> None:
        waiting = [worker for worker in self.workers.values() if resize.is_deferred(worker.pod)]
        for worker in sorted(waiting, key=lambda worker: -worker.pod.spec.priority):
            self._resize(worker)

    def _resize(self, worker: Worker) -> None:
        if resize.allocate(self.host, self.admission, worker.pod):
            worker.sync()

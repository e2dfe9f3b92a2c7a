"""Whether a pod fits the node: the kubelet's admission checks, in the same order and with the same messages."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hollownode.kube.objects import Json
from hollownode.kube.quantity import amount
from hollownode.machine.gpus import is_gpu_resource
from hollownode.simulation.pod.spec import PodSpec

Port = tuple[str, str, int]  # address, protocol, port
OS_LABEL = "kubernetes.io/os"
_FIRST = {"pods": 0, "cpu": 1, "memory": 2, "ephemeral-storage": 3}


class Refusal(NamedTuple):
    reason: str
    message: str


@dataclass(slots=True)
class Admission:
    """The node's state as admission needs it, and the resources and host ports that admitted pods hold."""

    name: str
    allocatable: Mapping[str, int]
    labels: Mapping[str, str]
    taints: Sequence[Json] = ()
    pressures: Sequence[str] = ()
    shutting_down: bool = False
    refuses_strict_groups: bool = False
    unhealthy_gpus: int = 0
    """Of each kind. `allocatable` still counts them."""
    held: dict[str, Mapping[str, int]] = field(default_factory=dict)
    _ports: dict[str, list[Port]] = field(default_factory=dict)
    _used: Counter[str] = field(default_factory=Counter)

    def hold(self, spec: PodSpec, pod: Json | None = None, requests: Mapping[str, int] | None = None) -> None:
        self._used.subtract(self.held.get(spec.uid, {}))
        self.held[spec.uid] = spec.requests if requests is None else requests
        self._used.update(self.held[spec.uid])
        if pod and (ports := _host_ports(pod["spec"])):
            self._ports[spec.uid] = ports

    def release(self, uid: str) -> None:
        self._used.subtract(self.held.pop(uid, {}))
        self._ports.pop(uid, None)

    def shortfall(self, spec: PodSpec) -> dict[str, int]:
        """Return how much of each resource the pod would lack, given what other pods already hold."""
        short = {}
        for resource, wanted in sorted({"pods": 1, **spec.requests}.items(), key=_in_kubelets_order):
            unknown = "/" in resource and resource not in self.allocatable  # it may be a cluster-level resource
            excess = wanted + self._used_by_others(spec, resource) - self.allocatable.get(resource, 0)
            if wanted and excess > 0 and not unknown:
                short[resource] = excess
        return short

    def lacks_room(self, spec: PodSpec) -> Refusal | None:
        if not (short := self.shortfall(spec)):
            return None
        resource = next(iter(short))
        wanted, used = spec.requests.get(resource, 1), self._used_by_others(spec, resource)
        figures = f"requested: {wanted}, used: {used}, capacity: {self.allocatable.get(resource, 0)}"
        return Refusal(f"OutOf{resource}", f"Node didn't have enough resource: {resource}, {figures}")

    def refusal_for_node_condition(self, spec: PodSpec, pod: Json) -> Refusal | None:
        if self.shutting_down:
            return Refusal("NodeShutdown", "Pod was rejected as the node is shutting down.")
        if not self.pressures or spec.critical:
            return None
        memory_taint = {"key": "node.kubernetes.io/memory-pressure", "effect": "NoSchedule"}
        if list(self.pressures) == ["MemoryPressure"] and (
            spec.qos != "BestEffort" or tolerates(pod["spec"], memory_taint)
        ):
            return None
        return Refusal("Evicted", f"The node had condition: [{' '.join(self.pressures)}]. ")

    def lacks_gpus(self, spec: PodSpec, pod: Json) -> Refusal | None:
        """The device manager's refusal. It preempts for no pod, and pods are taken to hold the healthy GPUs first."""
        for resource, wanted in spec.requests.items():
            if not wanted or resource not in self.allocatable or not is_gpu_resource(resource):
                continue
            if (healthy := self.allocatable[resource] - self.unhealthy_gpus) <= 0:
                return _not_allocated(f"no healthy devices present; cannot allocate unhealthy devices {resource}")
            if wanted > (free := max(healthy - self._used_by_others(spec, resource), 0)):
                figures = "Requested: {}, Available: {}".format(*_first_unserved(pod["spec"], resource, wanted, free))
                return _not_allocated(f"requested number of devices unavailable for {resource}. {figures}")
        return None

    def unsupported(self, spec: PodSpec, pod: Json) -> Refusal | None:
        ours = self.labels.get(OS_LABEL, "linux")
        if spec.labels.get(OS_LABEL, ours) != ours:
            message = f"Failed to admit pod as the `{OS_LABEL}` label doesn't match node label"
            return Refusal("PodOSSelectorNodeLabelDoesNotMatch", message)
        if pod["spec"].get("os", {}).get("name", ours) != ours:
            return Refusal("PodOSNotSupported", "Failed to admit pod as the OS field doesn't match node OS")
        if (
            self.refuses_strict_groups
            and pod["spec"].get("securityContext", {}).get("supplementalGroupsPolicy") == "Strict"
        ):
            message = "SupplementalGroupsPolicy=Strict is not supported in this node"
            return Refusal("SupplementalGroupsPolicyNotSupported", message)
        return None

    def failed_predicate(self, spec: PodSpec, pod: Json) -> Refusal | None:
        if not self.selected(pod["spec"]):
            return _failed("NodeAffinity", "didn't match Pod's node affinity/selector")
        return self.clash(spec, pod)

    def clash(self, spec: PodSpec, pod: Json) -> Refusal | None:
        taken = [port for ports in self._ports.values() for port in ports]
        if any(_clash(wanted, port) for wanted in _host_ports(pod["spec"]) for port in taken):
            return _failed("NodePorts", "didn't have free ports for the requested pod ports")
        if not spec.static and any(t["effect"] == "NoExecute" and not tolerates(pod["spec"], t) for t in self.taints):
            return _failed("TaintToleration", "had taints that the pod didn't tolerate")
        return None

    def _used_by_others(self, spec: PodSpec, resource: str) -> int:
        if resource == "pods":
            return len(self.held) - (spec.uid in self.held)
        return self._used[resource] - self.held.get(spec.uid, {}).get(resource, 0)

    def selected(self, spec: Json) -> bool:
        if any(self.labels.get(key) != value for key, value in spec.get("nodeSelector", {}).items()):
            return False
        required = (
            spec.get("affinity", {}).get("nodeAffinity", {}).get("requiredDuringSchedulingIgnoredDuringExecution")
        )
        return required is None or any(
            term
            and all_hold(term.get("matchExpressions", ()), self.labels)
            and all_hold(term.get("matchFields", ()), {"metadata.name": self.name})
            for term in required.get("nodeSelectorTerms", ())
        )


def _failed(predicate: str, why: str) -> Refusal:
    return Refusal(predicate, f"Predicate {predicate} failed: node(s) {why}")


def _not_allocated(why: str) -> Refusal:
    return Refusal("UnexpectedAdmissionError", f"Allocate failed due to {why}, which is unexpected")


def _first_unserved(spec: Json, resource: str, wanted: int, free: int) -> tuple[int, int]:
    """Devices go to one container after another. Returns what the first to go short asks for, and what is left."""
    left = free
    for container in spec["containers"]:
        if (asked := amount(resource, container.get("resources", {}).get("limits", {}).get(resource, "0"))) > left:
            return asked, left
        left -= asked
    return wanted, free


def _in_kubelets_order(request: tuple[str, int]) -> int:
    return _FIRST.get(request[0], len(_FIRST))


def all_hold(requirements: Iterable[Json], labels: Mapping[str, str]) -> bool:
    return all(_holds(one["operator"], labels.get(one["key"]), one.get("values", [])) for one in requirements)


def _holds(operator: str, value: str | None, values: list[str]) -> bool:
    if operator in ("Gt", "Lt"):
        try:
            return (int(value or "") - int(values[0])) * (1 if operator == "Gt" else -1) > 0
        except (ValueError, IndexError):
            return False
    found = value in values if operator in ("In", "NotIn") else value is not None
    return found == (operator in ("In", "Exists"))


def tolerates(spec: Json, taint: Json) -> bool:
    return any(
        one.get("effect", taint["effect"]) == taint["effect"]
        and one.get("key", taint["key"]) == taint["key"]
        and (one.get("operator") == "Exists" or one.get("value") == taint.get("value"))
        for one in spec.get("tolerations", ())
    )


def _host_ports(spec: Json) -> list[Port]:
    sidecars = [one for one in spec.get("initContainers", ()) if one.get("restartPolicy") == "Always"]
    return [
        (port.get("hostIP", "0.0.0.0"), port.get("protocol", "TCP"), port["hostPort"])
        for container in (*sidecars, *spec["containers"])
        for port in container.get("ports", ())
        if port.get("hostPort")
    ]


def _clash(one: Port, other: Port) -> bool:
    return one[1:] == other[1:] and (one[0] == other[0] or "0.0.0.0" in (one[0], other[0]))

"""The conditions of a pod's status. Reasons and messages are the kubelet's."""

from functools import lru_cache

from hollownode.kube.objects import Json
from hollownode.kube.timestamps import timestamp
from hollownode.simulation.pod import restart_all
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.spec import Role
from hollownode.simulation.pod.state import TERMINAL, Pod

SANDBOX_READY = "PodReadyToStartContainers"
OWN_CONDITIONS = {SANDBOX_READY, "Initialized", "Ready", "ContainersReady", "PodScheduled"}
OWN_CONDITIONS |= {"PodResizePending", "PodResizeInProgress", restart_all.CONDITION}


def pod_conditions(pod: Pod, host: Host, statuses: dict[str, Json], phase: str, seen: float) -> list[Json]:
    def lacking(field: str, *roles: Role) -> list[str]:
        return [one.spec.name for one in pod.of_role(*roles) if not statuses[one.spec.name][field]]

    blocking = {*lacking("ready", Role.INIT), *lacking("started", Role.SIDECAR)}
    incomplete, unready = [name for name in statuses if name in blocking], lacking("ready", Role.SIDECAR, Role.MAIN)
    closed_gates = [
        f'corresponding condition of pod readiness gate "{gate}" does not exist.'
        if value is None
        else f'the status of pod readiness gate "{gate}" is not "True", but {value}'
        for gate, value in pod.spec.gates.items()
        if value != "True"
    ]

    before = {one["type"]: one for one in pod.status.get("conditions", ())}
    stays_initialized = host.kubelet.restart_all and before.get("Initialized", {}).get("status") == "True"
    initialized = containers_ready = ready = (True, "", "")
    if phase == "Succeeded":
        initialized = True, "PodCompleted", ""
    elif incomplete and not stays_initialized and not _any_main_started(pod, statuses):
        initialized = False, "ContainersNotInitialized", f"containers with incomplete status: [{' '.join(incomplete)}]"
    if phase in TERMINAL:
        containers_ready = ready = False, "PodCompleted" if phase == "Succeeded" else "PodFailed", ""
    elif unready:
        containers_ready = ready = False, "ContainersNotReady", f"containers with unready status: [{' '.join(unready)}]"
    elif closed_gates:
        ready = False, "ReadinessGatesNotReady", ", ".join(closed_gates)

    facts = {
        SANDBOX_READY: _sandbox_facts(pod, host, seen),
        "Initialized": initialized,
        "Ready": ready,
        "ContainersReady": containers_ready,
        "PodScheduled": (True, "", ""),
    }
    if pod.failure and pod.failure.disruption:
        facts["DisruptionTarget"] = True, "TerminationByKubelet", pod.failure.disruption
    conditions = [condition(pod, host, kind, *fact, before.get(kind)) for kind, fact in facts.items()]
    if restart_all.is_possible(pod):
        kind = restart_all.CONDITION
        last = condition(pod, host, kind, *restart_all.condition_facts(pod, phase, seen), before.get(kind))
        conditions.append({key: value for key, value in last.items() if key != "observedGeneration"})
    return conditions


def _sandbox_facts(pod: Pod, host: Host, seen: float) -> tuple[bool, str, str]:
    if (ready := pod.sandbox_ready(seen)) or not host.kubelet.explains_sandbox:
        return ready, "", ""
    return (
        False,
        "PodSandboxNotReady",
        "pod sandbox is not ready" if pod.sandbox_from <= seen else "no pod sandbox exists",
    )


def condition(pod: Pod, host: Host, kind: str, holds: bool, reason: str, message: str, before: Json | None) -> Json:
    value = "True" if holds else "False"
    since = before.get("lastTransitionTime") if before and before.get("status") == value else None
    generation = pod.spec.generation if host.kubelet.observed_generation else 0
    return _shared_condition(kind, value, since or timestamp(host.now), reason, message, generation)


@lru_cache(maxsize=512)
def _shared_condition(kind: str, value: str, since: str, reason: str, message: str, generation: int) -> Json:
    """Pods that start in the same second have one copy between them, so it must never be changed."""
    optional = ("reason", reason), ("message", message), ("observedGeneration", generation)
    result = {"type": kind, "status": value, "lastProbeTime": None, "lastTransitionTime": since}
    return result | {key: given for key, given in optional if given}


def with_sandbox_ready(pod: Pod, host: Host) -> Json:
    """The last status, with only that condition changed."""
    conditions = [
        condition(pod, host, SANDBOX_READY, True, "", "", one) if one["type"] == SANDBOX_READY else one
        for one in pod.status["conditions"]
    ]
    return pod.status | {"conditions": conditions}


def observed(pod: Pod, host: Host) -> Json:
    generation = pod.spec.generation if host.kubelet.observed_generation else 0
    return {"observedGeneration": generation} if generation else {}


def _any_main_started(pod: Pod, statuses: dict[str, Json]) -> bool:
    return any("containerID" in statuses[container.spec.name] for container in pod.of_role(Role.MAIN))

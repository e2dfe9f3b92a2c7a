"""The RestartAllContainers rule. One sync reports it and removes the containers; the next starts the pod anew."""

from hollownode.kube.objects import Json
from hollownode.simulation.pod.spec import Role
from hollownode.simulation.pod.state import TERMINAL, Pod

CONDITION = "AllContainersRestarting"
REASON = "RestartingAllContainers"
WAITING = {"reason": REASON, "message": "The container is removed because RestartAllContainers in place"}
REMOVED = {"terminated": {**WAITING, "exitCode": 137, "startedAt": None, "finishedAt": None}}


def is_possible(pod: Pod) -> bool:
    return any(rule.all_containers for container in pod.spec.containers for rule in container.restart_rules)


def is_under_way(pod: Pod) -> bool:
    """Whether the pod's last status said so."""
    return any(one["type"] == CONDITION and one["status"] == "True" for one in pod.status.get("conditions", ()))


def condition_facts(pod: Pod, phase: str, seen: float) -> tuple[bool, str, str]:
    if phase in TERMINAL:
        return False, "PodCompleted" if phase == "Succeeded" else "PodFailed", ""
    latest = [(one.spec, one.run) for one in pod.of_role(Role.INIT, Role.SIDECAR, Role.MAIN) if one.run]
    rules = (spec.rule_for(run.exit_code) for spec, run in latest if run.finished_at <= seen and not run.is_last)
    if latest and (is_under_way(pod) or any(rule and rule.all_containers for rule in rules)):
        return True, "RestartAllContainersStarted", "container exited with restart policy rule"
    return False, "", ""


def status_without_run(fresh: Json, before: Json, pod: Pod) -> Json:
    """The status of a container that may have been removed, from the one that it would have if it had never run."""
    carried = fresh | {"restartCount": before["restartCount"], "lastState": before["lastState"]}
    if not is_under_way(pod) or "waiting" in before["state"]:
        return carried
    removed = {"state": {"waiting": WAITING}, "lastState": REMOVED, "restartCount": before["restartCount"] + 1}
    return (before if "terminated" in before["state"] else carried) | removed | {"ready": False}

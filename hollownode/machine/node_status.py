"""The kubelet's part of a Node's status, laid over what the apiserver holds."""

from collections.abc import Sequence

from hollownode.kube.objects import Json
from hollownode.kube.quantity import is_extended
from hollownode.machine.machine import Condition, Machine
from hollownode.machine.node_object import condition_json, registration

_VERSIONED = ("runtimeHandlers", "features", "declaredFeatures")  # a kubelet of another version may have left these
_EVENT_REASONS = {"KubeletReady": "NodeReady", "KubeletNotReady": "NodeNotReady"}


def node_status(
    stored: Json,
    machine: Machine,
    conditions: Sequence[Condition],
    lists: dict[str, list[Json] | list[str]],
    now: float,
    last_synced: Json | None = None,
) -> Json:
    """Return the new status, keeping other writers' conditions and resources. `with_heartbeat` updates heartbeats."""
    own = registration(machine, now)["status"]
    status = {**stored, **dict.fromkeys(_VERSIONED), **own, **lists}
    if machine.adopted:
        status |= _adopted_resources(stored, own, last_synced or {})
    else:
        status["capacity"] = {**stored.get("capacity", {}), **own["capacity"]}
        status["allocatable"] = {**status["capacity"], **own["allocatable"]}
    by_type = {condition["type"]: condition for condition in stored.get("conditions", ())}
    for condition in conditions:
        before, fresh = by_type.get(condition.type, {}), condition_json(condition, now, now)
        if before.get("status") == condition.status:
            fresh |= {time: before[time] for time in ("lastHeartbeatTime", "lastTransitionTime")}
        by_type[condition.type] = fresh
    status["conditions"] = list(by_type.values())
    return {key: value for key, value in status.items() if value}


def _adopted_resources(stored: Json, own: Json, last_synced: Json) -> Json:
    """Keep extended resources as others wrote them. If they changed only a capacity, update allocatable to match."""
    capacity, allocatable = stored.get("capacity", {}), dict(stored.get("allocatable", {}))
    old_capacity, old_allocatable = last_synced.get("capacity", {}), last_synced.get("allocatable", {})
    for name in capacity.keys() | old_capacity.keys():
        if capacity.get(name) != old_capacity.get(name) and allocatable.get(name) == old_allocatable.get(name):
            allocatable[name] = capacity.get(name)
    # The profile's extended resources that the Node lacks are added only once, with this machine's first status.
    first = any(stored.get("nodeInfo", {}).get(key) != own["nodeInfo"][key] for key in ("machineID", "kernelVersion"))

    def laid_over(theirs: Json, ours: Json) -> Json:
        native = {name: value for name, value in ours.items() if not is_extended(name)}
        return {**(ours if first else {}), **{name: value for name, value in theirs.items() if value}, **native}

    return {"capacity": laid_over(capacity, own["capacity"]), "allocatable": laid_over(allocatable, own["allocatable"])}


def with_heartbeat(status: Json, conditions: Sequence[Condition], time: str) -> Json:
    own = {condition.type for condition in conditions}
    beating = [{**one, "lastHeartbeatTime": time} if one["type"] in own else one for one in status["conditions"]]
    return {**status, "conditions": beating}


def transition_event(name: str, condition: Condition) -> tuple[str, str]:
    """The reason and message of the event for a condition that has just changed."""
    return status_event(name, _EVENT_REASONS.get(condition.reason) or condition.reason.replace("Kubelet", "Node", 1))


def status_event(name: str, reason: str) -> tuple[str, str]:
    return reason, f"Node {name} status is now: {reason}"

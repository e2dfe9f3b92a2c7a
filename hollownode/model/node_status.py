"""The kubelet's part of a Node's status, laid over what the apiserver holds."""

from collections.abc import Sequence

from hollownode.model.machine import Condition, Machine
from hollownode.model.node_object import condition_json, registration
from hollownode.objects import Json

_EVENT_REASONS = {"KubeletReady": "NodeReady", "KubeletNotReady": "NodeNotReady"}


def node_status(
    stored: Json,
    machine: Machine,
    conditions: Sequence[Condition],
    lists: dict[str, list[Json] | list[str]],
    now: float,
) -> Json:
    """Others' conditions and resources survive. Heartbeats stay as stored: see `with_heartbeat`."""
    own = registration(machine, now)["status"]
    status = {**stored, **own, **lists}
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


def with_heartbeat(status: Json, conditions: Sequence[Condition], time: str) -> Json:
    own = {condition.type for condition in conditions}
    beating = [{**one, "lastHeartbeatTime": time} if one["type"] in own else one for one in status["conditions"]]
    return {**status, "conditions": beating}


def transition_event(name: str, condition: Condition) -> tuple[str, str]:
    """The reason and message of the event for a condition that has just changed."""
    reason = _EVENT_REASONS.get(condition.reason) or condition.reason.replace("Kubelet", "Node", 1)
    return reason, f"Node {name} status is now: {reason}"

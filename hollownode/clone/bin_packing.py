"""Helps the twin's scheduler to place every pod that the original's had placed, on nodes that may be nearly full."""

from hollownode.clone import stand_ins
from hollownode.clone.pod_groups import containers_of
from hollownode.clone.room import FreeRoom
from hollownode.clone.run_times import is_behaviour
from hollownode.clone.workload import ClonedWorkload, requests_of

LONGEST_ROW = 5
"""The most pods that may start one after the other, which with volumes and probes can take half a minute each."""
_BYTES_FOR_A_MILLICORE = 4 * 2**20


def eased(workload: ClonedWorkload, fitting: list[str], room: FreeRoom) -> list[ClonedWorkload]:
    """The workload, changed as little as will let it find its place, and any part of it that has to wait."""
    kind, spec = workload.key.kind, workload.template.spec
    if workload.finished and not room.is_ample(workload, fitting):
        for holder in (spec, *containers_of(spec)):  # they held nothing in the original
            holder.pop("resources", None)
    elif kind == "StatefulSet" and not workload.unscheduled:
        # Smaller pods would take the room of those that wait for their turn.
        if workload.pods > LONGEST_ROW or (workload.scheduled > 1 and not room.is_ample(workload, fitting)):
            workload.obj["spec"]["podManagementPolicy"] = "Parallel"
    elif kind == "Deployment" and _would_take_more(workload, fitting, room):
        return [workload, stand_ins.split_off_pending(workload)]
    return [workload]


def _would_take_more(workload: ClonedWorkload, fitting: list[str], room: FreeRoom) -> bool:
    """Whether its pods that found no room in the original could take that of others in the twin."""
    in_part = bool(workload.scheduled and workload.unscheduled and not workload.keeps_apart)
    return in_part and room.when_empty(workload, fitting) > workload.scheduled


def rank(workload: ClonedWorkload, fitting: int, nodes: int) -> tuple[float, ...]:
    """Those that soon end come first, then those with few nodes to choose from, then the largest."""
    requests = requests_of(workload.template.spec)
    millicores = max(requests.get("cpu", 0), requests.get("memory", 0) / _BYTES_FOR_A_MILLICORE)
    had_no_room = workload.unscheduled and not workload.scheduled
    choice = fitting if fitting * 2 <= nodes else nodes
    return bool(had_no_room), not workload.finished, choice, -max(millicores, 1000 * workload.keeps_apart)


def unready_pods(workload: ClonedWorkload, fits: bool) -> int:
    """How many of its pods cannot be expected to become ready."""
    if workload.finished:
        return 0
    if not fits:
        return workload.pods
    waiting = max(workload.pods - workload.scheduled, workload.unscheduled) if workload.unscheduled else 0
    annotations = workload.template.value["metadata"].get("annotations", {})
    may_fail = any(is_behaviour(key, value) for key, value in annotations.items())
    return max(waiting, sum(group.unready for group in workload.groups) if may_fail else 0)

"""How a process is doing. The reports of several workers add up to one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import add
from typing import NamedTuple

from hollownode.client.meter import ProcessMeter
from hollownode.client.protobuf import Encoded

_COUNTS = ("nodes", "started", "starting", "failed_launches", "ready", "refused", "silent_workers", "pods", "tasks")


class OwnNodes(NamedTuple):
    """Counts of the nodes that the process creates, as against those that it adopts."""

    wanted: int = 0
    """Its indexes. After a shrink this falls only once the nodes have stopped."""
    starting: int = 0
    refused: int = 0


@dataclass(slots=True)
class Report:
    nodes: int = 0
    started: int = 0
    starting: int = 0
    """Nodes that are waiting for their first boot or are in it, and have neither crashed nor been refused."""
    failed_launches: int = 0
    """Nodes that never join, as the profile's `bootFailureRate` has it."""
    own: OwnNodes = field(default_factory=OwnNodes)
    ready: int = 0
    refused: int = 0
    refusal: str = ""
    """The message for one of the refused nodes."""
    silent_workers: int = 0
    """Workers that are not reporting. Their nodes count as neither started nor Ready."""
    pods: int = 0
    tasks: int = 0
    meter: ProcessMeter = field(default_factory=ProcessMeter)
    lease_lag: float = 0
    """How long the most overdue Lease has been due."""
    loop_lag: float = 0
    """The longest that the event loop has kept a timer waiting since the last report."""
    busy: float = 0
    """The share of a core that the busiest process has used since the last report."""
    median_node: Encoded | None = None


def combine(reports: Iterable[Report]) -> Report:
    total = Report()
    for report in reports:
        for name in _COUNTS:
            setattr(total, name, getattr(total, name) + getattr(report, name))
        for name in ("lease_lag", "loop_lag", "busy"):
            setattr(total, name, max(getattr(total, name), getattr(report, name)))
        total.own = OwnNodes(*map(add, total.own, report.own))
        total.meter.add(report.meter)
        total.refusal = total.refusal or report.refusal
        total.median_node = total.median_node or report.median_node
    return total

"""What the programs on one machine share."""

from dataclasses import dataclass
from sys import intern

from hollownode.machine.machine import Machine
from hollownode.node.network import NodeNetwork
from hollownode.node.refusals import Refusals
from hollownode.node.running_pods import RunningPods
from hollownode.node.shared.context import FleetContext
from hollownode.tasks import OnCrash, Tasks


@dataclass(frozen=True, slots=True)
class NodeContext:
    fleet: FleetContext
    machine: Machine
    network: NodeNetwork
    refusals: Refusals
    on_crash: OnCrash
    running: RunningPods | None = None
    """None unless the profile has agents that run in pods."""

    def new_tasks(self) -> Tasks:
        """A new group of tasks. If one of them crashes, all of this machine's programs restart."""
        return Tasks(intern(f"node {self.machine.name}"), self.on_crash)

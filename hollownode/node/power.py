"""The states of a machine, and every move between them.

Faults move a machine between the states, and its state decides which of its programs run. A fault that only changes
what the programs report, such as memory pressure, is no state. Neither is a network partition, which the programs
live through.
"""

from enum import Enum, auto


class MachineState(Enum):
    """Each value completes the sentence "Node a is ..."."""

    NEW = "about to start"
    """This process runs nothing on it yet. If an earlier process ran pods on it, they count as still running."""
    RUNNING = "running"
    """The kubelet runs, and once that has registered the Node, so do the agents."""
    KUBELET_DOWN = "without its kubelet"
    """The agents and the containers live on."""
    SHUTTING_DOWN = "shutting down"
    """The kubelet stops the pods gracefully."""
    OFF = "off"
    """Nothing runs. The next kubelet finds a new boot id, and its containers dead."""
    DELETED = "deleted"
    """Its Node is gone. A kubelet does not register again, so nothing runs."""


class MachineEvent(Enum):
    NO_OUTAGE = auto()
    KUBELET_KILLED = auto()
    POWER_CUT = auto()
    SHUTDOWN = auto()
    PODS_STOPPED = auto()
    NODE_DELETED = auto()
    REREGISTER = auto()


OUTAGE_EVENTS = {
    None: MachineEvent.NO_OUTAGE,
    "kubelet-restart": MachineEvent.KUBELET_KILLED,
    "reboot": MachineEvent.POWER_CUT,
    "shutdown": MachineEvent.SHUTDOWN,
}
"""The event that each outage causes. When a node has several outages, the most severe one counts."""

# A machine stays in its state until one of the events that are listed for it happens.
TRANSITIONS: dict[MachineState, dict[MachineEvent, MachineState]] = {
    MachineState.NEW: {
        MachineEvent.NO_OUTAGE: MachineState.RUNNING,
        MachineEvent.KUBELET_KILLED: MachineState.KUBELET_DOWN,
        MachineEvent.POWER_CUT: MachineState.OFF,
        MachineEvent.SHUTDOWN: MachineState.OFF,
        MachineEvent.NODE_DELETED: MachineState.DELETED,
    },
    MachineState.RUNNING: {
        MachineEvent.KUBELET_KILLED: MachineState.KUBELET_DOWN,
        MachineEvent.POWER_CUT: MachineState.OFF,
        MachineEvent.SHUTDOWN: MachineState.SHUTTING_DOWN,
        MachineEvent.NODE_DELETED: MachineState.DELETED,
    },
    MachineState.KUBELET_DOWN: {
        MachineEvent.NO_OUTAGE: MachineState.RUNNING,
        MachineEvent.POWER_CUT: MachineState.OFF,
        MachineEvent.SHUTDOWN: MachineState.OFF,
        MachineEvent.NODE_DELETED: MachineState.DELETED,
    },
    MachineState.SHUTTING_DOWN: {MachineEvent.PODS_STOPPED: MachineState.OFF},
    MachineState.OFF: {
        MachineEvent.NO_OUTAGE: MachineState.RUNNING,
        MachineEvent.KUBELET_KILLED: MachineState.KUBELET_DOWN,
        MachineEvent.NODE_DELETED: MachineState.DELETED,
    },
    MachineState.DELETED: {MachineEvent.REREGISTER: MachineState.NEW},
}

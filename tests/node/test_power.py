"""The machine's transition table."""

from hollownode.node.power import OUTAGE_EVENTS, TRANSITIONS, MachineEvent, MachineState
from hollownode.simulation.faults import OUTAGES

WAITING = set(MachineState) - {MachineState.SHUTTING_DOWN, MachineState.DELETED}


def settle(state, event):
    """The states that a machine goes through for as long as this event holds."""
    path = []
    while (cause := MachineEvent.PODS_STOPPED if state is MachineState.SHUTTING_DOWN else event) in TRANSITIONS[state]:
        path.append(state := TRANSITIONS[state][cause])
        assert len(path) < len(MachineState), "it goes round in a circle"
    return path


def test_a_machine_ends_where_its_outage_says_whatever_state_it_was_in():
    ends = {
        None: MachineState.RUNNING,
        "kubelet-restart": MachineState.KUBELET_DOWN,
        "reboot": MachineState.OFF,
        "shutdown": MachineState.OFF,
    }
    assert set(ends) == set(OUTAGE_EVENTS) == {None, *OUTAGES}
    for state in WAITING:
        assert settle(state, MachineEvent.NODE_DELETED) == [MachineState.DELETED]
        for outage, end in ends.items():
            assert [state, *settle(state, OUTAGE_EVENTS[outage])][-1] is end


def test_only_a_running_machine_shuts_down_gracefully():
    graceful = {state for state in WAITING if MachineState.SHUTTING_DOWN in settle(state, MachineEvent.SHUTDOWN)}
    assert graceful == {MachineState.RUNNING}


def test_no_fault_brings_a_deleted_node_back():
    assert list(TRANSITIONS[MachineState.DELETED]) == [MachineEvent.REREGISTER]

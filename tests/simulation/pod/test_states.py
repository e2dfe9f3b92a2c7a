"""The pod worker's states."""

from hollownode.simulation.pod.lifecycle import TRANSITIONS, PodEvent, PodState


def reachable(state):
    return {later for after in TRANSITIONS[state].values() for later in (after, *reachable(after))}


def test_every_state_can_be_reached_and_leads_to_the_end_without_a_way_back():
    assert reachable(PodState.SYNCING) == set(PodState) - {PodState.SYNCING}
    for state in set(PodState) - {PodState.FINISHED}:
        assert PodState.FINISHED in reachable(state)
    assert {event for moves in TRANSITIONS.values() for event in moves} == set(PodEvent)

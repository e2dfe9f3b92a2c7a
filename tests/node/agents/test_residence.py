import math

from hollownode.node.agents.residence import RETURN_SECONDS, Displacement


def test_an_agent_stays_away_through_a_rollout_and_returns_when_the_other_pods_are_gone_for_good():
    displaced = Displacement()
    assert not displaced.update({"web": set()}, 0)
    assert displaced.update({"old": {"cni"}}, 0)
    assert not displaced.update({"old": set()}, 100)
    assert not displaced.update({"new": {"cni"}}, 105)
    assert (displaced.agents, displaced.next_return) == ({"cni"}, math.inf)
    assert not displaced.update({"new": set()}, 500)
    assert not displaced.update({}, 510)
    assert displaced.next_return == 500 + RETURN_SECONDS
    assert displaced.update({}, displaced.next_return)
    assert (displaced.agents, displaced.next_return) == (set(), math.inf)

"""Which pods on a node an agent runs in."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from hollownode.machine.system_pods import NAMESPACE
from hollownode.node.shared.agents import Home
from hollownode.profile.agents import AgentSpec
from hollownode.simulation.pod.spec import PodSpec, Role

RETURN_SECONDS = 60
"""Longer than a rollout leaves a node without its pod."""


class Residence(NamedTuple):
    """An agent's place in a pod."""

    agent: str
    container: str
    home: Home | None
    """Set if the pod is one of the fleet's own, and not one that the agent's `match` selects."""


def residences(agents: Mapping[str, AgentSpec], homes: Mapping[str, Home], pod: PodSpec) -> list[Residence]:
    kind, owner = pod.owner
    home = homes.get(owner) if (kind, pod.namespace) == ("DaemonSet", NAMESPACE) else None
    containers = [one for role in (Role.MAIN, Role.SIDECAR) for one in pod.containers if one.role is role]
    found = []
    for name, agent in agents.items():
        if home and name in home.agents:
            found.append(Residence(name, containers[0].name, home))
        elif match := agent.match:
            for one in containers:
                if match.matches(pod.namespace, pod.labels, pod.service_account, one.name, one.image):
                    found.append(Residence(name, one.name, None))
                    break
    return found


class Displacement:
    """An agent leaves the fleet's own pod while another pod on the node matches it, and for a while after."""

    __slots__ = ("_matched", "_returns", "agents")

    def __init__(self) -> None:
        self._matched: dict[str, set[str]] = {}  # by pod UID
        self._returns: dict[str, float] = {}  # by agent
        self.agents: set[str] = set()

    @property
    def next_return(self) -> float:
        return min(self._returns.values(), default=math.inf)

    def update(self, matched: Mapping[str, set[str]], now: float) -> bool:
        """Take the agents that each of some pods now matches. Returns whether `agents` has changed."""
        self._matched = {uid: agents for uid, agents in {**self._matched, **matched}.items() if agents}
        present, before = set[str]().union(*self._matched.values()), self.agents
        returns = {agent: self._returns.get(agent, now + RETURN_SECONDS) for agent in before - present}
        self._returns = {agent: moment for agent, moment in returns.items() if moment > now}
        self.agents = present | self._returns.keys()
        return self.agents != before

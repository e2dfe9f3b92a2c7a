"""Starts and stops the profile's agents with the containers that they stand for."""

import asyncio
import math
import time
from collections.abc import Collection, Iterator
from typing import NamedTuple, NoReturn

from hollownode.kube.objects import Json
from hollownode.node.agents.agent import AgentHost
from hollownode.node.agents.occasions import Occasion, occasions_of
from hollownode.node.agents.process import AgentProcess
from hollownode.node.agents.residence import Displacement, Residence, residences
from hollownode.node.running_pods import RunningPods
from hollownode.node.shared.agents import SharedAgents
from hollownode.simulation.pod.state import Pod
from hollownode.tasks import Flag, wait


class _Running(NamedTuple):
    process: AgentProcess
    task: asyncio.Task[None]


class PodAgents:
    def __init__(self, host: AgentHost, running: RunningPods, shared: SharedAgents) -> None:
        self._host, self._running, self._shared = host, running, shared
        self._agents = shared.of(host.node.machine)
        self._changed: dict[str, None] = {}  # by pod UID, as are the next three
        self._ends: dict[str, float] = {}
        self._present: dict[str, dict[str, Occasion]] = {}
        self._processes: dict[str, dict[tuple[str, str], _Running]] = {}  # then by agent and container id
        self._displaced = Displacement()
        self._handled: dict[str, set[str]] = {name: set() for name in self._agents}
        self._wake = Flag()

    async def start(self, node: Json) -> None:
        self._running.on_change = self._on_change
        self._changed = dict.fromkeys(self._running.pods)
        self._host.tasks.start("pod agents' loop", self._run())

    def apply_faults(self, faults: Collection[str]) -> None:
        """A fault reaches an agent through its container and its connection."""

    def _on_change(self, uid: str) -> None:
        self._changed[uid] = None
        self._wake.set()

    async def _run(self) -> NoReturn:
        while True:
            self._wake.clear()
            now, pods = time.time(), self._running.pods
            changed, self._changed = self._changed | {uid: None for uid, end in self._ends.items() if end <= now}, {}
            places = {uid: self._residences(uid) for uid in changed}
            matched = {uid: {one.agent for one in found if not one.home} for uid, found in places.items()}
            if self._displaced.update(matched, now):
                places |= {uid: self._residences(uid) for uid in pods}
            for uid, found in places.items():
                self._follow(uid, pods.get(uid), found, now)
            await wait(
                self._wake, min(self._displaced.next_return, *self._ends.values(), math.inf) - time.time() + 0.001
            )

    def _residences(self, uid: str) -> list[Residence]:
        pod = self._running.pods.get(uid)
        return residences(self._agents, self._shared.homes, pod.spec) if pod else []

    def _follow(self, uid: str, pod: Pod | None, found: list[Residence], now: float) -> None:
        host_ip = next(iter(self._host.node.machine.internal_ips), "")
        before, present = self._present.pop(uid, {}), occasions_of(pod, host_ip, now) if pod else {}
        self._ends.pop(uid, None)
        if pod and present:
            self._present[uid] = present
            runs = [run for one in pod.containers.values() if (run := one.running(now))]
            if (end := min((run.finished_at for run in runs), default=math.inf)) < math.inf:
                self._ends[uid] = end
        self._start_and_stop(uid, dict(self._wanted(pod, found, now)) if pod and present else {})
        processes = [one.process for group in self._processes.values() for one in group.values()]
        for key in before.keys() - present.keys():
            for handled in self._handled.values():
                handled.discard(key)
            for process in processes:
                process.end(before[key])
        for key in (key for key in present if key not in before):
            for process in processes:
                process.begin(present[key])

    def _wanted(self, pod: Pod, found: list[Residence], now: float) -> Iterator[tuple[tuple[str, str], str]]:
        """Each agent that is to run in the pod with its container's id, and the account whose token it is lent."""
        spec = pod.spec
        for agent, container, home in found:
            if not (run := pod.containers[container].running(now)) or (home and agent in self._displaced.agents):
                continue
            lent = home.account if home and home.account != spec.service_account else ""
            if lent or spec.uid in self._running.tokens:
                yield (agent, run.id.rpartition("/")[2]), lent
            elif not any(not token.audience for volume in spec.volumes for token in volume.tokens):
                problem = f"its pod {spec.namespace}/{spec.name} mounts no ServiceAccount token"
                self._shared.tell(f"{agent} token", f"Agent {agent} makes no requests, as {problem}.")

    def _start_and_stop(self, uid: str, wanted: dict[tuple[str, str], str]) -> None:
        group = self._processes.pop(uid, {})
        for key in group.keys() - wanted.keys():
            group.pop(key).task.cancel()
        for key, lent in wanted.items():
            if key not in group:
                agent, own = key[0], self._present[uid][key[1]]
                process = AgentProcess(self._host.node, agent, own, lent, self._handled[agent])
                group[key] = _Running(process, self._host.tasks.start(f"agent {agent}", process.run(self._occasions)))
            group[key].process.token = self._running.tokens.get(uid, "")
        if group:
            self._processes[uid] = group

    def _occasions(self) -> list[Occasion]:
        return [occasion for present in self._present.values() for occasion in present.values()]

"""Everything that is watched while a size is played, and the result that it adds up to."""

import asyncio
import os
import time
from datetime import UTC, datetime
from typing import NoReturn, Self

import psutil

from hollownode.client.client import REQUEST_TIMEOUT
from hollownode.client.reflector import Reflector
from hollownode.kube.resources import NODES
from hollownode.measure.audit_tally import AuditTally
from hollownode.measure.recorder import MeasurementRecorder
from hollownode.scenario.plan import ScenarioPlan
from hollownode.scenario.player.readiness import Readiness
from hollownode.scenario.player.recovery import Recoveries
from hollownode.scenario.player.tail import Tail
from hollownode.scenario.player.target import TargetCluster
from hollownode.scenario.result import Health, SizeResult
from hollownode.tasks import Tasks, wait

HEALTH_SECONDS = 2
_UNTAINT_SECONDS = 20
_LINES_PER_TURN = 1000


def own_cores() -> list[int]:
    """Those that this process may run on, which in a container are fewer than the machine has."""
    return sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else list(range(os.cpu_count() or 1))


class Observer:
    def __init__(self, plan: ScenarioPlan, target: TargetCluster, tasks: Tasks) -> None:
        self._target, self._tasks = target, tasks
        self.readiness = Readiness(plan.play if plan.cluster else None, plan.fleets)
        self.recorder = MeasurementRecorder(target.config, [self.readiness.pods], self.readiness.is_ours)
        self.reader, self._watcher = (self.recorder.reader(use_protobuf=wanted) for wanted in (False, True))
        self.recoveries = Recoveries(self.readiness, self.reader, self._watcher)
        self.has_begun = self._has_nodes = False
        self._health: list[Health] = []
        self._audit_log: Tail | None = None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.recorder.__aexit__()
        if self._audit_log:
            self._audit_log.close()

    def now(self) -> float:
        return round(time.monotonic() - self.recorder.began, 2)

    async def begin(self) -> None:
        synced = asyncio.Event()
        nodes = Reflector(self._watcher, NODES, self.readiness.nodes, labels=self.readiness.fleet_selector)
        self._tasks.start(nodes.job, nodes.run(synced.set))
        self._has_nodes = await wait(synced, REQUEST_TIMEOUT)
        # The first pods would count as unschedulable, and so not be timed.
        deadline = time.monotonic() + _UNTAINT_SECONDS
        while any(node.tainted for node in self.readiness.nodes.nodes.values()) and time.monotonic() < deadline:
            await asyncio.sleep(0.1)
        await self.recorder.begin()
        self._tally = AuditTally(datetime.now(UTC))
        if (plane := self._target.plane) and plane.audit_log and plane.audit_log.is_file():
            self._audit_log = Tail(plane.audit_log)
        self._machine_cpu()
        self._tasks.start("health loop", self._keep_looking())
        self._tasks.start("recovery loop", self.recoveries.run())
        self.has_begun = True

    async def start_afresh(self) -> None:
        await self.recorder.start_afresh()
        self._tally, self._health = AuditTally(datetime.now(UTC)), []

    async def until_pods_started(self) -> None:
        """Wait for the pods that are on their way, until each has started or counts as stuck."""
        moment = time.monotonic()
        while not self.recorder.slo_startups.is_settled(moment):
            await asyncio.sleep(0.2)

    async def _keep_looking(self) -> NoReturn:
        while True:
            await asyncio.sleep(HEALTH_SECONDS)
            nodes = self.readiness.nodes.nodes.values()
            ready = sum(node.ready for node in nodes)
            self._health.append(
                Health(at=self.now(), nodes=len(nodes), ready_nodes=ready, machine_cpu=self._machine_cpu())
            )
            await self.read_audit_log()

    async def read_audit_log(self) -> None:
        for number, line in enumerate(self._audit_log.lines() if self._audit_log else (), 1):
            self._tally.add(line)
            if not number % _LINES_PER_TURN:
                await asyncio.sleep(0)  # or the pods that start meanwhile would be timed late

    @staticmethod
    def _machine_cpu() -> float:
        shares = psutil.cpu_percent(percpu=True)
        ours = [shares[core] for core in own_cores() if core < len(shares)] or shares
        return round(sum(ours) / len(ours) / 100, 3)

    def fill(self, size: SizeResult) -> None:
        began, ended = self.recorder.began, time.monotonic()
        size.measurement, size.health = self.recorder.measurement(), self._health
        size.measurement.interrupted = size.interrupted
        size.faults, size.recoveries = self.recoveries.spans(began, ended), self.recoveries.results(began, ended)
        if self._has_nodes:
            size.lost_nodes = {name: max(0, at - began) for name, at in self.readiness.nodes.lost.items()}
        if loads := self._tally.loads():
            size.measurement.clients = loads
            if self._target.plane and not self._target.plane.options.audit_is_tallied:
                size.notes.append("The load by client is from --audit-log, which leaves out the control plane's own.")

"""Carries out each kind of step."""

import asyncio
import math
import time
from collections.abc import Awaitable
from typing import TypeVar

from hollownode.client.client import Client
from hollownode.defaults import WAIT_SECONDS
from hollownode.errors import HollownodeError
from hollownode.fleet.deletion import outlast_outage
from hollownode.fleet.faults import CLEAR, Targets, request_fault
from hollownode.kube.errors import ApiError
from hollownode.machine.marks import FLEET_LABEL
from hollownode.measure.wording import counted
from hollownode.scenario import format as steps
from hollownode.scenario.plan import PlannedStep, ScenarioPlan
from hollownode.scenario.player.churn import Churn
from hollownode.scenario.player.fleets import Fleets
from hollownode.scenario.player.kubectl import run_kubectl
from hollownode.scenario.player.objects import PlayObjects
from hollownode.scenario.player.observer import Observer
from hollownode.scenario.player.progress import ProgressDisplay
from hollownode.scenario.player.recovery import Disruption, pause_after
from hollownode.scenario.player.target import TargetCluster
from hollownode.scenario.step_names import duration
from hollownode.simulation.faults import USUAL_SECONDS
from hollownode.tasks import Tasks

_WATCH_SECONDS, _STILL_SECONDS = 5, 30
T = TypeVar("T")


async def _in_time(work: Awaitable[T], failure: str) -> T:
    try:
        return await asyncio.wait_for(work, WAIT_SECONDS)
    except TimeoutError:
        raise HollownodeError(f"{failure} after {duration(WAIT_SECONDS)}") from None


class StepPlayer:
    def __init__(
        self,
        plan: ScenarioPlan,
        target: TargetCluster,
        client: Client,
        fleets: Fleets,
        objects: PlayObjects,
        observer: Observer,
        tasks: Tasks,
        progress: ProgressDisplay,
    ) -> None:
        self._plan, self._target, self._client, self._fleets = plan, target, client, fleets
        self._objects, self._observer, self._tasks, self._progress = objects, observer, tasks, progress
        self.churn = Churn(client, objects, observer.readiness.pods, tasks, plan.play)
        self.notes: list[str] = []
        self._faults = 0
        self._churn_ends: dict[str, float] = {}

    async def take(self, planned: PlannedStep) -> None:
        match step := planned.action:
            case steps.ManifestStep() if planned.deletes:
                await self._delete(planned)
            case steps.ManifestStep():
                await self._objects.apply(planned.objects, self._progress.tell)
            case steps.WaitStep():
                await self._wait(step)
            case steps.FaultStep():
                await self._fault(planned, step)
            case steps.ScaleStep():
                await self._fleets.scale(planned.fleets[0], step)
            case steps.KubectlStep():
                await run_kubectl(self._target.kubectl(), step, self._plan.loaded.path.parent, self._progress.say)
            case steps.ChurnStep():
                await self.churn.prepare()
                churning = self.churn.run(step, [self._plan.fleets[name] for name in planned.fleets])
                if step.background:
                    self._tasks.start("churn", churning)
                    self._churn_ends[planned.name] = time.monotonic() + step.seconds
                else:
                    await churning
                    await self._observer.until_pods_started()  # or a fault in the next step would strand the last
            case steps.ReplaceStep():
                assert planned.new_nodes
                await self._fleets.replace(planned.new_nodes, step, self._progress.tell)
            case steps.RestartStep():
                await self._restart(planned, step)
            case steps.MeasureStep():
                took = duration(round(self._observer.now()))
                await self._observer.start_afresh()
                self.notes.append(f"The steps before `measure: start` took {took}, and are not measured.")
            case _:
                await asyncio.sleep(step)

    async def _delete(self, planned: PlannedStep) -> None:
        if spared := await _in_time(self._objects.delete(planned.objects), "not all of the objects were gone"):
            self.notes.append(f"`{planned.name}` left out {counted(spared, 'object')} that this play had not made.")

    async def _wait(self, step: steps.WaitStep) -> None:
        """It looks twice, since a controller takes a moment to act on the step before."""
        readiness, obstacle, was_ready = self._observer.readiness, "the cluster did not answer", False
        readiness.allowed = step.unready
        try:
            async with asyncio.timeout(step.timeout):
                while True:
                    began = time.monotonic()
                    obstacle = await self._obstacle()
                    if was_ready and not obstacle:
                        return
                    was_ready = not obstacle
                    self._progress.tell(obstacle)
                    await pause_after(began)
        except TimeoutError:
            if obstacle:
                raise HollownodeError(f"after {duration(step.timeout)}: {obstacle}") from None

    async def settle(self) -> None:
        """Wait until all is ready, but only for as long as something is moving."""
        last, began = None, (changed := time.monotonic())
        while (now := time.monotonic()) < min(changed + _STILL_SECONDS, began + WAIT_SECONDS):
            obstacle = await self._obstacle()
            if not obstacle and last == "":
                return
            self._progress.tell(obstacle)
            last, changed = obstacle, changed if obstacle == last else now
            await pause_after(now)
        self.notes.append(f"The play ended with {last}.")

    async def _obstacle(self) -> str:
        try:
            return await self._observer.readiness.obstacle(self._observer.reader)
        except ApiError as error:
            return f"no answer ({error})"

    def cut_short(self) -> list[str]:
        """Notes on what was to go on for longer than the play did."""
        now = time.monotonic()
        ends = {each.name: each.end for each in self._observer.recoveries.disruptions} | self._churn_ends
        return [
            f"The play ended {duration(round(end - now))} before `{name}` would have."
            for name, end in ends.items()
            if now + 1 < end < math.inf
        ]

    async def _fault(self, planned: PlannedStep, step: steps.FaultStep) -> None:
        self._faults += 1  # as a seed, so that each run strikes the same nodes
        selector = ",".join(filter(None, (f"{FLEET_LABEL} in ({','.join(planned.fleets)})", step.selector)))
        targets = Targets((), selector, step.zone, None, step.count, step.percent, self._faults)
        began, seconds = time.monotonic(), step.seconds or USUAL_SECONDS.get(step.kind, math.inf)
        asking = outlast_outage(lambda: request_fault(self._client, step.kind, targets, step.seconds))
        names = await _in_time(asking, "the apiserver had not taken the fault")
        asked, recoveries, view = time.monotonic(), self._observer.recoveries, self._observer.readiness.nodes
        # The next step must not find the nodes as they were.
        while time.monotonic() < began + min(seconds, _WATCH_SECONDS) and any(
            node.faults if step.kind == CLEAR else step.kind not in node.faults
            for node in filter(None, map(view.nodes.get, names))
        ):
            await asyncio.sleep(0.1)
        if step.kind == CLEAR:
            recoveries.clear(names)
        else:
            name = planned.name.removeprefix("fault ")
            end = max(began + seconds, asked)  # a busy apiserver may take longer over a fault than that is to last
            recoveries.disruptions.append(Disruption(name, began, end, frozenset(names), step.kind))

    async def _restart(self, planned: PlannedStep, step: steps.RestartStep) -> None:
        began = time.monotonic()
        self._target.stop(step)
        self._observer.recoveries.disruptions.append(Disruption(planned.name, began, began + step.seconds))
        await asyncio.sleep(step.seconds)
        await self._target.start(step)

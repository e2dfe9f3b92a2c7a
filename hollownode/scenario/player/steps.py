"""Carries out each kind of step."""

import asyncio
import math
import time

from hollownode.client.client import Client
from hollownode.defaults import WAIT_SECONDS
from hollownode.errors import HollownodeError
from hollownode.fleet.deletion import outlast_outage
from hollownode.fleet.faults import CLEAR, Targets, request_fault
from hollownode.kube.errors import ApiError
from hollownode.machine.marks import FLEET_LABEL
from hollownode.scenario import format as steps
from hollownode.scenario.player.audience import Audience
from hollownode.scenario.player.churn import Churn
from hollownode.scenario.player.fleets import Fleets
from hollownode.scenario.player.kubectl import run_kubectl
from hollownode.scenario.player.objects import PlayObjects
from hollownode.scenario.player.observer import Observer
from hollownode.scenario.player.recovery import Disruption, pause_after
from hollownode.scenario.player.stage import Stage
from hollownode.scenario.script import Cue, Script
from hollownode.scenario.step_names import counted, duration
from hollownode.simulation.faults import USUAL_SECONDS
from hollownode.tasks import Tasks

_WATCH_SECONDS = 5


class Steps:
    def __init__(
        self,
        script: Script,
        stage: Stage,
        client: Client,
        fleets: Fleets,
        objects: PlayObjects,
        observer: Observer,
        tasks: Tasks,
        audience: Audience,
    ) -> None:
        self._script, self._stage, self._client, self._fleets = script, stage, client, fleets
        self._objects, self._observer, self._tasks, self._audience = objects, observer, tasks, audience
        self.churn = Churn(client, objects, observer.readiness.pods, tasks, script.play)
        self.notes: list[str] = []
        self._faults = 0

    async def take(self, cue: Cue) -> None:
        match step := cue.action:
            case steps.ManifestStep() if cue.deletes:
                await self._delete(cue)
            case steps.ManifestStep():
                await self._objects.apply(cue.objects, self._audience.tell)
            case steps.WaitStep():
                await self._wait(step)
            case steps.FaultStep():
                await self._fault(cue, step)
            case steps.ScaleStep():
                await self._fleets.scale(cue.fleets[0], step)
            case steps.KubectlStep():
                await run_kubectl(self._stage.kubectl(), step, self._script.loaded.path.parent, self._audience.say)
            case steps.ChurnStep():
                await self.churn.prepare()
                churning = self.churn.run(step, [self._script.fleets[name] for name in cue.fleets])
                if step.background:
                    self._tasks.start("churn", churning)
                else:
                    await churning
            case steps.ReplaceStep():
                assert cue.new_nodes
                await self._fleets.replace(cue.new_nodes, step, self._audience.tell)
            case steps.RestartStep():
                await self._restart(cue, step)
            case _:
                await asyncio.sleep(step)

    async def _delete(self, cue: Cue) -> None:
        try:
            spared = await asyncio.wait_for(self._objects.delete(cue.objects), WAIT_SECONDS)
        except TimeoutError:
            raise HollownodeError(f"not all of the objects were gone after {duration(WAIT_SECONDS)}") from None
        if spared:
            self.notes.append(f"`{cue.name}` left out {counted(spared, 'object')} that this play had not made.")

    async def _wait(self, step: steps.WaitStep) -> None:
        """It looks twice, since a controller takes a moment to act on the step before."""
        readiness, obstacle, was_ready = self._observer.readiness, "the cluster did not answer", False
        readiness.allowed = step.unready
        try:
            async with asyncio.timeout(step.timeout):
                while True:
                    began = time.monotonic()
                    try:
                        obstacle = await readiness.obstacle(self._observer.reader)
                    except ApiError as error:
                        obstacle = str(error)
                    if was_ready and not obstacle:
                        return
                    was_ready = not obstacle
                    self._audience.tell(obstacle)
                    await pause_after(began)
        except TimeoutError:
            if obstacle:
                raise HollownodeError(f"after {duration(step.timeout)}: {obstacle}") from None

    async def _fault(self, cue: Cue, step: steps.FaultStep) -> None:
        self._faults += 1  # as a seed, so that each run strikes the same nodes
        selector = ",".join(filter(None, (f"{FLEET_LABEL} in ({','.join(cue.fleets)})", step.selector)))
        targets = Targets((), selector, step.zone, None, step.count, step.percent, self._faults)
        began, seconds = time.monotonic(), step.seconds or USUAL_SECONDS.get(step.kind, math.inf)
        names = await outlast_outage(lambda: request_fault(self._client, step.kind, targets, step.seconds or None))
        recoveries, view = self._observer.recoveries, self._observer.readiness.nodes
        # The next step must not find the nodes as they were.
        while time.monotonic() < began + min(seconds, _WATCH_SECONDS) and any(
            node.faults if step.kind == CLEAR else step.kind not in node.faults
            for node in filter(None, map(view.nodes.get, names))
        ):
            await asyncio.sleep(0.1)
        if step.kind == CLEAR:
            recoveries.clear(names)
        else:
            name = cue.name.removeprefix("fault ")
            recoveries.disruptions.append(Disruption(name, began, began + seconds, frozenset(names), step.kind))

    async def _restart(self, cue: Cue, step: steps.RestartStep) -> None:
        began = time.monotonic()
        self._stage.stop(step)
        self._observer.recoveries.disruptions.append(Disruption(cue.name, began, began + step.seconds))
        await asyncio.sleep(step.seconds)
        await self._stage.start(step)

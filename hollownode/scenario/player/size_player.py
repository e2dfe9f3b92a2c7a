"""Plays one size from its first node to its clean-up. Whatever goes wrong, what was gathered is kept."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Coroutine, Sequence
from typing import Any, NoReturn

import psutil

from hollownode.client.client import Client
from hollownode.defaults import WAIT_SECONDS
from hollownode.errors import HollownodeError, InputError
from hollownode.machine.marks import PLAY_LABEL
from hollownode.measure.wording import counted
from hollownode.scenario.format import Action, KubectlStep, ManifestStep, MeasureStep
from hollownode.scenario.plan import ScenarioPlan
from hollownode.scenario.player import strain
from hollownode.scenario.player.fleets import Fleets
from hollownode.scenario.player.guards import check_cluster
from hollownode.scenario.player.objects import MANAGER, PlayObjects
from hollownode.scenario.player.observer import Observer, own_cores
from hollownode.scenario.player.progress import ProgressDisplay, TimeLeft
from hollownode.scenario.player.steps import StepPlayer
from hollownode.scenario.player.target import TargetCluster
from hollownode.scenario.result import SizeResult, Span
from hollownode.scenario.step_names import known_seconds
from hollownode.tasks import Tasks, first_of

log = logging.getLogger(__name__)
LAST_SCRAPE_SECONDS = 30
SPARE_MEMORY = 256 * 2**20


class _InterruptedError(Exception):
    pass


class SizePlayer:
    def __init__(
        self, plan: ScenarioPlan, target: TargetCluster, progress: ProgressDisplay, later: Sequence[Action]
    ) -> None:
        """`later` has the steps of the sizes that follow, for the time that is left."""
        self._plan, self._target, self._progress, self._later = plan, target, progress, later
        self.size = SizeResult(times=plan.times, nodes=plan.nodes, notes=list(plan.notes))
        self.interrupts = 0
        """Signals so far. The first ends the steps, and only a later one gives up on the clean-up."""
        self.left_behind = ""
        self._crashes: asyncio.Queue[BaseException] = asyncio.Queue()
        self._tasks = Tasks("the play", self._crashes.put_nowait)
        self._client = Client(target.config, user_agent=MANAGER)
        self._objects = PlayObjects(self._client, plan.play, owns_cluster=not plan.cluster)
        self._fleets = Fleets(self._client, target.folder, target.place)
        self._observer = Observer(plan, target, self._tasks)
        self._steps = StepPlayer(
            plan, target, self._client, self._fleets, self._objects, self._observer, self._tasks, progress
        )

    async def run(self) -> None:
        async with self._client:
            try:
                async with self._observer, self._tasks:
                    await self._play()
            finally:
                await self._clean_up()

    async def _play(self) -> None:
        size, observer = self.size, self._observer
        try:
            await self._unless_interrupted(first_of(self._perform(), self._supervise()), spare=0)
        except _InterruptedError:
            size.interrupted = True
        except HollownodeError as error:
            if isinstance(error, InputError) and not observer.has_begun:
                raise
            size.failure = str(error)
        except Exception as error:  # what has been gathered may have taken hours
            log.exception("This is a bug in hollownode:")
            size.failure = f"hollownode had an internal error, {error!r}"
        if not observer.has_begun:
            return
        if size.steps:
            size.steps[-1].end = observer.now()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(observer.recorder.finish(), LAST_SCRAPE_SECONDS)
        await self._tasks.stop()
        await observer.read_audit_log()
        observer.fill(size)
        size.notes += [*self._steps.notes, *self._steps.cut_short()]
        if failures := self._steps.churn.failures:
            size.notes.append(f"An outage kept {counted(failures, 'pod')} of the churn from being created.")
        sandbox = self._target.plane is not None
        strain.assess(size, self._fleets.strains, observer.recorder.began, len(own_cores()), sandbox=sandbox)

    async def _perform(self) -> None:
        plan, observer, steps = self._plan, self._observer, self._plan.steps
        await check_cluster(plan, self._client, self._objects)
        if any(isinstance(planned.action, KubectlStep) for planned in steps):
            self._target.kubectl()
        self._announce(f"Starting {counted(plan.nodes, 'node')}", None, 0)
        for options in plan.fleets.values():
            await self._fleets.start(options)
        await observer.begin()
        for index, planned in enumerate(steps):
            self._announce(
                f"Step {index + 1} of {len(steps)}: {planned.name}", known_seconds(planned.action), index + 1
            )
            await self._record(planned.name, self._steps.take(planned))
            for span in self.size.steps if isinstance(planned.action, MeasureStep) else ():
                span.start = span.end = 0
        if isinstance(steps[-1].action, KubectlStep | ManifestStep) and not steps[-1].deletes:
            self._announce("Waiting for what the last step has set going", None, len(steps))
            await self._record(f"the rest of {steps[-1].name}", self._steps.settle())
        if (limit := plan.loaded.scenario.limits.get("recovery")) is not None and observer.recoveries.awaited:
            self._announce("Waiting for the cluster to recover", None, len(steps))
            await self._record("wait for recovery", self._await_recovery(limit))
        await observer.until_pods_started()  # the slow ones are those that matter

    async def _record(self, name: str, work: Coroutine[Any, Any, None]) -> None:
        observer = self._observer
        self.size.steps.append(span := Span(name=name, start=observer.now(), end=observer.now()))
        await work
        await observer.recorder.sample()  # so that what happened in this step is not put down to the next
        span.end = observer.now()

    async def _await_recovery(self, limit: float) -> None:
        while any(time.monotonic() <= each.since + limit + 1 for each in self._observer.recoveries.awaited):
            await asyncio.sleep(0.2)

    def _announce(self, what: str, this_step: float | None, next_step: int) -> None:
        actions = [*(planned.action for planned in self._plan.steps[next_step:]), *self._later]
        after = list(map(known_seconds, actions))
        exact = None not in (this_step, *after) and not self._later
        self._progress.begin(what, TimeLeft(this_step or 0, sum(filter(None, after)), exact))

    async def _supervise(self) -> NoReturn:
        while True:
            await asyncio.sleep(0.5)
            self._relay_log()
            self._target.check()
            self._fleets.check()
            if not self._crashes.empty():
                raise self._crashes.get_nowait()
            if psutil.virtual_memory().available < SPARE_MEMORY:
                self.size.bottlenecks.append("This machine ran out of memory.")
                raise HollownodeError("this machine has run out of memory")

    def _relay_log(self) -> None:
        for line in self._fleets.log_lines():
            self._progress.say(line)

    async def _unless_interrupted(self, work: Coroutine[Any, Any, object], spare: int = 1) -> None:
        """Raises on a new interrupt, unless that is among the first `spare`."""
        borne = max(spare, self.interrupts) if spare else 0

        async def interrupted() -> NoReturn:
            while self.interrupts <= borne:
                await asyncio.sleep(0.1)
            raise _InterruptedError

        await first_of(work, interrupted())

    async def _clean_up(self) -> None:
        """The objects go first, since their pods need their nodes in order to end."""
        problems = []
        if self._plan.cluster:
            self._progress.begin("Cleaning up; a second Ctrl-C gives up on that")
            try:
                await self._unless_interrupted(asyncio.wait_for(self._objects.remove_all(), WAIT_SECONDS))
            except (HollownodeError, TimeoutError, _InterruptedError) as error:
                why = f" ({error})" if str(error) else ""
                problems.append(f"objects with the label {PLAY_LABEL}={self._plan.play} may be left{why}")
        try:
            await self._unless_interrupted(self._fleets.stop())
        except HollownodeError as error:
            problems.append(str(error))
        except _InterruptedError:
            problems.append("nodes may be left; `hollownode cleanup --fleet NAME` removes them")
        self._relay_log()
        self._fleets.close()
        self.left_behind = "; ".join(problems)

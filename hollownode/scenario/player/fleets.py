"""The processes that run a play's nodes. A fleet has one, and another for each replacement of its nodes."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from hollownode.api.process import FleetDiedError, FleetProcess, Strain
from hollownode.client.client import Client
from hollownode.defaults import WAIT_SECONDS
from hollownode.errors import HollownodeError
from hollownode.fleet.deletion import outlast_outage
from hollownode.fleet.leftovers import remove_leftovers
from hollownode.fleet.options import RunOptions
from hollownode.fleet.resizing import resize_fleet, until_ready
from hollownode.scenario.format import ReplaceStep, ScaleStep
from hollownode.scenario.player.tail import Tail

BOOT_SECONDS_PER_NODE = 1


@dataclass(slots=True)
class _Generation:
    options: RunOptions
    process: FleetProcess
    strain_log: Tail
    nodes: int
    booted: bool = False
    strains: list[Strain] = field(default_factory=list)


class Fleets:
    def __init__(self, client: Client, folder: Path, place: Callable[[RunOptions], RunOptions]) -> None:
        """`place` gives a fleet its cluster."""
        self._client, self._folder, self._place = client, folder, place
        self._all: list[_Generation] = []
        self._log = Tail(folder / "fleets.log")

    @property
    def strains(self) -> list[list[Strain]]:
        for each in self._all:
            each.strains += [msgspec.json.decode(line, type=Strain) for line in each.strain_log.lines()]
        return [each.strains for each in self._all]

    def log_lines(self) -> Iterator[str]:
        return (line.decode(errors="replace").rstrip("\n") for line in self._log.lines())

    def check(self) -> None:
        for each in self._all:
            if each.booted:
                each.process.check()

    async def start(self, options: RunOptions, seconds: float | None = None) -> None:
        """Returns once the nodes are Ready."""
        options, strain_log = self._place(options), Tail(self._folder / f"strain-{len(self._all)}.log")
        with self._log.path.open("ab") as log:
            process = FleetProcess(
                options, cluster_dies_with_caller=options.keep, stderr=log, strain_log=strain_log.path
            )
        self._all.append(generation := _Generation(options, process, strain_log, len(options.indexes)))
        seconds = seconds or WAIT_SECONDS + BOOT_SECONDS_PER_NODE * generation.nodes
        try:
            async with asyncio.timeout(seconds):
                while not process.has_answered():
                    await asyncio.sleep(0.1)
                process.await_boot(0)
                generation.booted = True
                await outlast_outage(lambda: until_ready(self._client, options.fleet, set()))
        except TimeoutError:
            raise HollownodeError(f"fleet {options.fleet} was not Ready after {seconds:g} s") from None

    async def scale(self, fleet: str, step: ScaleStep) -> None:
        """The newest nodes are the ones that come and go."""
        change = step.nodes - sum(each.nodes for each in self._of(fleet))
        for each in reversed(self._of(fleet)):
            if part := max(change, -each.nodes):
                await self._resize(each, each.nodes + part, step.drain, step.timeout)
                change -= part

    async def replace(self, new: RunOptions, step: ReplaceStep, tell: Callable[[str], None]) -> None:
        """A surge upgrade: some new nodes are added, and then as many of the oldest are drained and removed."""
        old, done, total = self._of(new.fleet), 0, len(new.indexes)
        while batch := min(step.at_once or 1, total - done):
            tell(f"{done:,} of {total:,} replaced")
            if done:
                await self._resize(self._of(new.fleet)[-1], done + batch, False, step.timeout)
            else:
                await self.start(replace(new, indexes=new.indexes[:batch]), step.timeout)
            done += batch
            for each in old:
                if going := min(batch, each.nodes):
                    await self._resize(each, each.nodes - going, True, step.timeout)
                    batch -= going

    async def stop(self) -> None:
        """Remove the nodes, unless they go with their sandbox. The first failure is raised once all have stopped."""
        failures = []
        for each in reversed(self._all):
            try:
                if each.options.keep:
                    each.process.kill()
                else:
                    await asyncio.to_thread(each.process.stop)
            except HollownodeError as error:
                failures += [(each, error)] if each.booted else []
        for each, failure in failures:
            if isinstance(failure, FleetDiedError):
                with contextlib.suppress(HollownodeError):
                    await remove_leftovers(self._client, each.options.fleet)
                    continue
            raise HollownodeError(f"{failure}; `{each.options.cleanup_command}` removes any nodes that are left")

    def close(self) -> None:
        for each in self._all:
            each.process.kill()
            each.strain_log.close()
        self._log.close()

    def _of(self, fleet: str) -> list[_Generation]:
        return [each for each in self._all if each.options.fleet == fleet]

    async def _resize(self, generation: _Generation, nodes: int, drain: bool, seconds: float) -> None:
        fleet, first, grows = generation.options.fleet, generation.options.indexes.start, nodes > generation.nodes
        await resize_fleet(self._client, fleet, nodes, drain=drain, wait=grows, seconds=seconds, first=first)
        generation.nodes = nodes

"""Plays a scenario at each of its sizes, and judges them."""

import asyncio
import secrets
import signal
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import uvloop

from hollownode.errors import HollownodeError, InputError
from hollownode.sandbox import SandboxOptions
from hollownode.scenario.format import Action
from hollownode.scenario.loading import LoadedScenario
from hollownode.scenario.objectives import SLOS, judge
from hollownode.scenario.player.audience import Audience
from hollownode.scenario.player.performance import Performance
from hollownode.scenario.player.stage import open_stage
from hollownode.scenario.result import Result, SizeResult
from hollownode.scenario.script import NamedCluster, Script

Place = NamedCluster | SandboxOptions
_SIGNALS = (signal.SIGINT, signal.SIGTERM, *[signal.SIGHUP] * (signal.getsignal(signal.SIGHUP) != signal.SIG_IGN))
_ECHO_SECONDS = 1
"""make and timeout pass on a signal that we have had already."""


class Played(NamedTuple):
    size: SizeResult
    left_behind: str = ""


def play(loaded: LoadedScenario, sizes: Sequence[float], place: Place, audience: Audience) -> tuple[Result, str]:
    """Returns the result, and what could not be cleaned up. It takes over the signals that ask a process to end."""
    cluster = place if isinstance(place, NamedCluster) else None
    scripts = [Script(loaded, times, secrets.token_hex(4), cluster) for times in sizes]
    places = [_place_of(place, times) for times in sizes]
    limits, played = loaded.scenario.limits, list[Played]()
    for number, script in enumerate(scripts):
        later = [cue.action for each in scripts[number + 1 :] for cue in each.cues]
        try:
            played.append(_play_size(script, places[number], audience, later))
        except HollownodeError as error:
            if not played:
                raise
            played.append(Played(SizeResult(times=script.times, nodes=script.nodes, failure=str(error))))
        size, left_behind = played[-1]
        size.objectives = judge(limits or SLOS, size)
        if size.interrupted or left_behind:
            break
    result = Result(
        name=str(loaded.path),
        description=loaded.scenario.description,
        default_objectives=not limits,
        sizes=[each.size for each in played],
        unplayed=list(sizes[len(played) :]),
    )
    return result, played[-1].left_behind


def _place_of(place: Place, times: float) -> Place:
    if isinstance(place, NamedCluster) or not place.directory:
        return place
    if (directory := place.directory / f"times-{times:g}").exists():
        raise InputError(f"{directory} exists, and each play needs a new sandbox; remove it, or name another folder")
    return replace(place, directory=directory)


def _play_size(script: Script, place: Place, audience: Audience, later: Sequence[Action]) -> Played:
    performance = None
    for number in _SIGNALS:
        signal.signal(number, signal.default_int_handler)
    try:
        where = "a new sandbox" if isinstance(place, SandboxOptions) else f"the cluster, as play {script.play}"
        audience.begin(f"Playing at {script.times:g} times its size in {where}")
        with open_stage(place) as stage:
            performance = Performance(script, stage, audience, later)
            uvloop.run(_with_signals(performance))
    except KeyboardInterrupt:
        if not performance:
            return Played(SizeResult(times=script.times, nodes=script.nodes, interrupted=True))
        performance.size.interrupted = True
    return Played(performance.size, performance.left_behind)


async def _with_signals(performance: Performance) -> None:
    last = -float("inf")

    def on_signal() -> None:
        nonlocal last
        if time.monotonic() - last > _ECHO_SECONDS:
            last = time.monotonic()
            performance.interrupt()

    for number in _SIGNALS:
        asyncio.get_running_loop().add_signal_handler(number, on_signal)
    await performance.run()

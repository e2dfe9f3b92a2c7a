"""Plays a scenario at each of its sizes, and judges them."""

import math
import secrets
import signal
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import uvloop

from hollownode.errors import HollownodeError, InputError
from hollownode.sandbox import SandboxOptions
from hollownode.scenario.format import Action
from hollownode.scenario.loading import LoadedScenario
from hollownode.scenario.objectives import SLOS, judge
from hollownode.scenario.plan import NamedCluster, ScenarioPlan
from hollownode.scenario.player.progress import ProgressDisplay
from hollownode.scenario.player.size_player import SizePlayer
from hollownode.scenario.player.target import open_target
from hollownode.scenario.result import PlayResult, SizeResult

Place = NamedCluster | SandboxOptions
_SIGNALS = (signal.SIGINT, signal.SIGTERM, *[signal.SIGHUP] * (signal.getsignal(signal.SIGHUP) != signal.SIG_IGN))
_ECHO_SECONDS = 1
"""make and timeout pass on a signal that we have had already."""


class Played(NamedTuple):
    size: SizeResult
    left_behind: str = ""
    is_last: bool = False


def play(
    loaded: LoadedScenario, sizes: Sequence[float], place: Place, progress: ProgressDisplay
) -> tuple[PlayResult, str]:
    """Returns the result, and what could not be cleaned up. It takes over the signals that ask a process to end."""
    cluster = place if isinstance(place, NamedCluster) else None
    plans = [ScenarioPlan(loaded, times, secrets.token_hex(4), cluster) for times in sizes]
    places = [_place_of(place, times) for times in sizes]
    limits, played = loaded.scenario.limits, list[Played]()
    for number, plan in enumerate(plans):
        later = [planned.action for each in plans[number + 1 :] for planned in each.steps]
        try:
            played.append(_play_size(plan, places[number], progress, later))
        except HollownodeError as error:
            if not played:
                raise
            played.append(Played(SizeResult(times=plan.times, nodes=plan.nodes, failure=str(error))))
        size = played[-1].size
        size.objectives = judge(limits or SLOS, size)
        if played[-1].is_last:
            break
    result = PlayResult(
        name=str(Path(*loaded.path.parts[-2:])),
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


def _play_size(plan: ScenarioPlan, place: Place, progress: ProgressDisplay, later: Sequence[Action]) -> Played:
    player, last = None, -math.inf

    def on_signal(*_: object) -> None:
        nonlocal last
        if time.monotonic() - last > _ECHO_SECONDS:
            last = time.monotonic()
            if not player:
                raise KeyboardInterrupt
            player.interrupts += 1

    try:
        for number in _SIGNALS:
            signal.signal(number, on_signal)
        where = "a new sandbox" if isinstance(place, SandboxOptions) else f"the cluster, as play {plan.play}"
        progress.begin(f"Playing at {plan.times:g} times its size in {where}")
        with open_target(place) as target:
            player = SizePlayer(plan, target, progress, later)
            uvloop.run(player.run())
    except KeyboardInterrupt:
        return Played(SizeResult(times=plan.times, nodes=plan.nodes, interrupted=True), is_last=True)
    return Played(player.size, player.left_behind, is_last=bool(player.interrupts or player.left_behind))

"""What a container's command, probe or hook would do, as the shell's reader finds it."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hollownode.simulation.shell.commands import program
from hollownode.simulation.shell.interpreter import run_script
from hollownode.simulation.shell.process import UNKNOWN, Print, Process, Step, World
from hollownode.simulation.shell.syntax import MAX_SCRIPT, UnreadableError

KEPT_LINES, KEPT_OUTCOMES = 20, 1024
Line = tuple[float, str]


class Outcome(NamedTuple):
    seconds: float = 0
    exit_code: int = 0
    output: tuple[Line, ...] = ()
    """Its first lines, with the seconds since its start."""
    understood: bool = True
    """If not, all that we know is that it never ends."""
    looping: bool = False
    """It never ends, for another reason than `sleep infinity`."""
    on_term: tuple[float, int] | None = None
    """If it handles SIGTERM, how long it then takes to exit, and with which code."""


_outcomes: dict[tuple[str, ...], Outcome | None] = {}
"""Of the commands that do the same in every container."""


def _no_container() -> Process:
    def refuse() -> Mapping[str, str]:
        raise UnreadableError("a variable")

    return Process(World(UNKNOWN, (0, 0), 0), refuse)


def read_command(argv: Sequence[str], new_process: Callable[[], Process] = _no_container) -> Outcome | None:
    """Return what the command would do, or None if we cannot tell."""
    if not argv or sum(map(len, argv)) > MAX_SCRIPT:
        return None
    if (key := tuple(argv)) in _outcomes:
        return _outcomes[key]
    process = new_process()
    environment, world, used_variables = process.environment, process.world, False

    def read_environment() -> Mapping[str, str]:
        nonlocal used_variables
        used_variables = True
        return environment()

    process.environment = read_environment
    outcome = _read(list(argv), process)
    if not used_variables and not world.particular:
        if len(_outcomes) >= KEPT_OUTCOMES:
            _outcomes.clear()
        _outcomes[key] = outcome
    return outcome


def printed(argv: Sequence[str], process: Process, after: float, until: float) -> Iterator[Line]:
    """The lines that a command has printed by the age `until`. Some from before `after` may be left out."""
    process.world.log_window = after, until
    return _lines(process.world, _steps(list(argv), process, []), until)


def _steps(argv: list[str], process: Process, exit_code: list[int]) -> Iterator[Step]:
    try:
        exit_code.append((yield from program(process, argv, run_script)))
    except (UnreadableError, RecursionError):
        process.world.understood = False


def _lines(world: World, steps: Iterator[Step], until: float) -> Iterator[Line]:
    begun = ""
    for step in steps:
        if world.age > until or world.age == math.inf:
            return
        if isinstance(step, Print) and step.text.rstrip("\n") != UNKNOWN:
            *lines, begun = (begun + step.text)[-MAX_SCRIPT * 8 :].split("\n")
            yield from ((world.age, line) for line in lines)
    if begun:
        yield world.age, begun


def _read(argv: list[str], process: Process) -> Outcome | None:
    world, exit_code = process.world, list[int]()
    output = tuple(list(_lines(world, _steps(argv, process, exit_code), math.inf))[:KEPT_LINES])
    if world.age == math.inf:
        return Outcome(math.inf, 0, output, world.understood, world.looping, _on_term(world))
    if not world.understood or (world.acted_on_guess and exit_code[0]):
        return None
    return Outcome(world.age, exit_code[0], output, on_term=_on_term(world))


def _on_term(world: World) -> tuple[float, int] | None:
    if not world.on_term:
        return None
    handler = read_command(["sh", "-c", world.on_term]) if "trap" not in world.on_term else None
    return (handler.seconds, handler.exit_code) if handler else (0, 0)

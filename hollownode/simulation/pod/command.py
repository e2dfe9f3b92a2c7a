"""What a container's command, probe or hook would do, as the shell's reader finds it."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from hollownode.simulation.shell.commands import program
from hollownode.simulation.shell.interpreter import Interpreter, run_script
from hollownode.simulation.shell.process import ANY_OTHER, UNKNOWN, ExitError, Print, Process, Step, World
from hollownode.simulation.shell.syntax import MAX_SCRIPT, UnreadableError, parse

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


_outcomes: dict[tuple[str, ...], tuple[dict[str, str | None], Outcome | None]] = {}
"""Of the commands that do the same in every container that has these variables."""


def _no_container() -> Process:
    return Process(World(UNKNOWN, (0, 0), 0), lambda: {ANY_OTHER: UNKNOWN})


def read_command(argv: Sequence[str], new_process: Callable[[], Process] = _no_container) -> Outcome | None:
    """Return what the command would do, or None if we cannot tell."""
    if not argv or sum(map(len, argv)) > MAX_SCRIPT:
        return None
    key, process = tuple(argv), new_process()
    if key in _outcomes:
        variables, outcome = _outcomes[key]
        if all(process.environment().get(name) == value for name, value in variables.items()):
            return outcome
    outcome = _read(list(argv), process)
    if not process.world.particular:
        if len(_outcomes) >= KEPT_OUTCOMES:
            _outcomes.clear()
        _outcomes[key] = process.world.read, outcome
    return outcome


class Printout:
    """The lines that a command prints. Each call goes on from where the last one stopped."""

    def __init__(self, argv: Sequence[str], process: Process) -> None:
        self._world, self._steps = process.world, self._run(list(argv), process)
        self._begun, self.exit_code = "", 0

    def lines(self, after: float, until: float) -> Iterator[Line]:
        """Those up to the age `until`. Some from before `after` may be left out."""
        world = self._world
        world.log_window = (after, until) if until < math.inf else None
        while world.age <= until and world.age < math.inf:
            if (step := next(self._steps, None)) is None:
                last, self._begun = self._begun, ""
                yield from [(world.age, last)] if last else ()
                return
            if isinstance(step, Print) and step.text.rstrip("\n") != UNKNOWN:
                *lines, self._begun = (self._begun + step.text)[-MAX_SCRIPT * 8 :].split("\n")
                yield from ((world.age, line) for line in lines)

    def _run(self, argv: list[str], process: Process) -> Iterator[Step]:
        try:
            self.exit_code = yield from program(process, argv, run_script)
        except (UnreadableError, RecursionError):
            process.world.understood = False


def _read(argv: list[str], process: Process) -> Outcome | None:
    world, printout = process.world, Printout(argv, process)
    lines = printout.lines(0, math.inf)
    output = tuple(islice(lines, KEPT_LINES))
    deque(lines, 0)
    seconds, exit_code, understood = world.age, printout.exit_code, world.understood
    # A failure that rests on what we assumed would make a healthy pod crash.
    doubtful = world.acted_on_guess or (world.assumed_unset and world.uses_image)
    if seconds < math.inf and (not understood or (exit_code and doubtful)):
        return None
    return Outcome(seconds, exit_code, output, understood, world.looping, _on_term(world))


def _on_term(world: World) -> tuple[float, int] | None:
    if not world.on_term:
        return (0, 143) if world.passes_term else None
    (shell, script), has_waited = world.on_term, world.has_waited
    world.age, world.work, world.understood = 0, 0, True
    try:
        for _ in Interpreter(shell).statements(parse(script).children):
            if world.age == math.inf:
                return None
    except ExitError as leaving:
        return world.age, leaving.number
    except (UnreadableError, RecursionError):
        return 0, 0
    # A signal ends `wait`, and so most scripts. Any other goes on.
    return (world.age, 0) if (has_waited and script) or not world.understood else None

"""Loops that never end. Their output at any age is found without going through all the rounds before it."""

import math
from collections.abc import Callable

from hollownode.simulation.shell.process import Process, Run
from hollownode.simulation.shell.syntax import EXPANSIONS, Syntax

KEPT_ROUNDS = 2000  # the output of earlier ones has been rotated away
BUSY_ROUNDS = 100
"""How many rounds are shown of a loop that never sleeps."""


def is_constant(condition: list[Syntax]) -> bool:
    """Whether it gives the same result in every round, as `true` and `sleep $PAUSE` do."""
    for command in condition:
        if command.text.split()[:1] != ["sleep"] and any(
            part.type in EXPANSIONS or part.type.endswith("_expression") or part.text == "read"
            for part in command.walk()
        ):
            return False
    return True


def can_leave(process: Process, loop: Syntax, on_errors: bool) -> bool:
    """Whether the loop has a way out. One that is there to give up by counts only `on_errors`."""
    for part in (part for tree in (loop, *process.functions.values()) for part in tree.walk()):
        match part.text.split() if part.type == "command" else []:
            case ["exit" | "return", code] if code.isdecimal() and code != "0" and not on_errors:
                continue
            case ["break" | "exit" | "return" | "exec", *_]:
                return True
    return False


def forever(process: Process, one_round: Callable[[], Run]) -> Run:
    world, busy = process.world, 0
    world.looping = True
    while world.log_window and busy < BUSY_ROUNDS:
        began, before = world.age, dict(process.variables)
        yield from one_round()
        period = world.age - began
        busy = 0 if period else busy + 1
        if period:
            world.work = 0
            after, until = world.log_window
            wanted = max(after, until - KEPT_ROUNDS * period)
            if (rounds := math.floor((wanted - world.age) / period) - 1) > 0:
                _count_on(process, before, rounds)
                yield from world.wait(rounds * period)
    return (yield from world.wait(math.inf))


def _count_on(process: Process, before: dict[str, str | None], rounds: int) -> None:
    """Counters go on as they did in the last round."""
    for name, value in process.variables.items():
        old = before.get(name)
        if value and old and value.isdecimal() and old.isdecimal() and len(value + old) < 40:
            process.variables[name] = str(int(value) + (int(value) - int(old)) * rounds)

"""Loops that never end. Their output at any age is found without going through all the rounds before it."""

import math
from collections.abc import Callable

from hollownode.simulation.shell.process import Process, Run
from hollownode.simulation.shell.syntax import EXPANSIONS, Syntax

KEPT_WORK = 4000
"""The steps whose output a log keeps. That of earlier rounds has been rotated away."""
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
    tests = ("[", "test", "((")
    if on_errors and "e" in process.options and any(one.text.startswith(tests) for one in loop.children[-1].children):
        return True
    for part in (part for tree in (loop, *process.functions.values()) for part in tree.walk()):
        match part.text.split() if part.type == "command" else []:
            case ["exit" | "return", code] if code.isdecimal() and code != "0" and not on_errors:
                continue
            case ["break" | "exit" | "return" | "exec", *_]:
                return True
    return False


def forever(process: Process, one_round: Callable[[], Run], work: int) -> Run:
    """`work` is what the first round took."""
    world, busy, kept = process.world, 0, KEPT_WORK // max(work, 1)
    world.looping = True
    while world.log_window and busy < min(kept, BUSY_ROUNDS):
        began, before, world.work = world.age, dict(process.variables), 0
        yield from one_round()
        period, kept = world.age - began, KEPT_WORK // max(world.work, 1)
        busy = 0 if period else busy + 1
        if period:
            after, until = world.log_window
            wanted = max(after, until - kept * period)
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

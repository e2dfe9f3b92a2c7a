"""Reads what a simple command would do. Nothing is ever run."""

import math
import posixpath
import re
import shlex
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from hollownode.kube.quantity import parse_duration

MAX_SCRIPT = 16384
_SHELLS = {"sh", "bash", "ash", "dash"}
_PUNCTUATION = ";&|<>()\n"


class Outcome(NamedTuple):
    seconds: float = 0
    exit_code: int = 0
    output: tuple[tuple[float, str], ...] = ()
    """Each line that the command echoes, with the seconds since its start."""


@lru_cache(maxsize=1024)
def _read(argv: tuple[str, ...]) -> Outcome | None:
    try:
        if posixpath.basename(argv[0]) not in _SHELLS:
            return _run([("", list(argv))], stop_on_error=False)
        flags = "".join(argv[1 : (end := next(at for at, word in enumerate(argv) if at and word[:1] != "-"))])
        if "c" not in flags or not re.fullmatch("[-ceulx]+", flags):
            return None
        return _run(list(_split(argv[end])), stop_on_error="e" in flags)
    except (ValueError, StopIteration):
        return None


def read_command(argv: list[str]) -> Outcome | None:
    """Return what the command would do, or None if it is not understood.

    Only sleep, exit, true, false and echo are understood, either alone or in `sh -c` and joined by `;` or `&&`.
    """
    return _read(tuple(argv)) if argv and sum(map(len, argv)) <= MAX_SCRIPT else None


def _split(script: str) -> Iterator[tuple[str, list[str]]]:
    """Each simple command, with the operator before it."""
    # shlex would swallow the newline that ends a comment, and cannot say whether a word was quoted.
    lexer = shlex.shlex(re.sub(r"(?m)^\s*#.*$|\\\n", "", script), punctuation_chars=_PUNCTUATION)
    lexer.whitespace, lexer.commenters, lexer.whitespace_split = " \t\r", "", True
    operator, words = "", list[str]()
    for token in [*lexer, ";"]:
        if token.strip(_PUNCTUATION):
            words.append(token)
        elif token.strip("\n") not in ("", ";", "&&"):
            raise ValueError(token)
        elif words:
            yield operator, shlex.split(" ".join(words), comments=True)
            operator, words = token.strip("\n"), []


def _run(commands: list[tuple[str, list[str]]], stop_on_error: bool) -> Outcome:
    steps = [(operator, *_step(words)) for operator, words in commands]  # one unknown command rejects the script
    seconds, code, output = 0.0, 0, []
    for (operator, name, step), following in zip(steps, [*(one[0] for one in steps[1:]), ""], strict=True):
        if operator == "&&" and code:
            continue
        output += [(seconds, line) for _, line in step.output]
        seconds += step.seconds
        code = code if step.exit_code < 0 else step.exit_code
        if name == "exit" or (code and stop_on_error and following != "&&"):
            break
    return Outcome(seconds, code, tuple(output))


def _step(words: list[str]) -> tuple[str, Outcome]:
    name, *arguments = words[1:] if words[:1] == ["exec"] else words
    match name := posixpath.basename(name), arguments:
        case "sleep", [_, *_]:
            return name, Outcome(
                sum(math.inf if one in ("inf", "infinity") else parse_duration(one) for one in arguments)
            )
        case "exit", []:
            return name, Outcome(exit_code=-1)  # -1 keeps the previous command's exit code
        case "exit", [code]:
            return name, Outcome(exit_code=int(code) % 256)
        case "true" | "false", _:
            return name, Outcome(exit_code=int(name == "false"))
        case "echo", _:
            return name, Outcome(output=((0, " ".join(arguments)),))
    raise ValueError(name)

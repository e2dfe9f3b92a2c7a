"""One simple command, once its words are known: a function, one of the shell's own, or a program."""

import math
import posixpath
import re
from collections.abc import Callable

from hollownode.kube.quantity import parse_duration
from hollownode.simulation.shell.process import UNKNOWN, ExitError, Print, Process, Run, Wait, bounded, integer
from hollownode.simulation.shell.programs import PROGRAMS, SILENT, UNSEEN, Answer
from hollownode.simulation.shell.syntax import Syntax, UnreadableError

SHELLS = {"sh", "bash", "ash", "dash"}
_PLAIN = {":", "break", "env", "exit", "return", "set", "sleep", "trap", "true", "wait", *SHELLS}
Script = Callable[[Process, str], Run]
"""Reads a script as a new shell."""
_ENDLESS = re.compile(r"(?!head)\S+ /dev/(zero|u?random)|nvidia-smi (-l.*|--loop.*|[dp]mon|daemon)|free -\w*s.*")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")


def builtin(process: Process, name: str, words: list[str]) -> int | None:
    """Carry out a command that changes the shell itself. Returns None if it is no such command."""
    match name, words:
        case "exit" | "return", [] | [_]:
            raise ExitError(name, integer(words[0]) % 256 if words else process.status)
        case "break" | "continue", [] | [_]:
            raise ExitError(name, integer(words[0]) if words else 1)
        case "set", _:
            rest = read_options(process, words)
            process.arguments = [process.arguments[0], *rest] if rest else process.arguments
        case "export" | "local" | "readonly" | "declare", _ if all(word[:1] != "-" for word in words):
            for variable, assigns, value in (word.partition("=") for word in words):
                if name == "local" and process.shadowed is not None:
                    process.shadowed.setdefault(variable, process.get(variable))
                process.variables |= {variable: value} if assigns else {}
                process.exported |= {variable} if name == "export" else set()
        case "unset", _:
            process.variables |= dict.fromkeys(words)
        case "shift", []:
            process.arguments = process.arguments[:1] + process.arguments[2:]
        case "cd", [] | [_]:
            process.variables["PWD"] = posixpath.normpath(posixpath.join(process.get("PWD") or "/", *words))
        case "trap", [handler, *signals]:
            names, default = {one.upper().removeprefix("SIG") for one in signals}, handler == "-"
            if names & {"EXIT", "0"}:
                process.on_exit = "" if default else handler
            if names & {"TERM", "15"}:
                process.world.on_term = None if default else (process, handler)
        case "kill", [*_, job] if job in process.jobs:
            process.jobs[job] = min(process.jobs[job], (process.world.age, 143))
        case "read", [variable] | ["-r", variable]:
            if process.stdin is None or UNKNOWN in process.stdin:
                process.world.wanted_input = True
                raise UnreadableError("a command that waits for input")
            line, ended, process.stdin = process.stdin.partition("\n")
            process.variables[variable] = line.strip()
            return int(not ended)
        case _:
            return None
    return 0


def uses_image(script: Syntax) -> bool:
    own = {part.children[0].text for part in script.walk() if part.type == "function_definition"}
    names = {posixpath.basename(part.text) for part in script.walk() if part.type == "command_name"}
    return bool(names - own - PROGRAMS.keys() - _PLAIN)


def read_options(process: Process, words: list[str]) -> list[str]:
    """Take the options of `set` or `sh`, and return the words after them."""
    pending = words[::-1]
    while pending and pending[-1][:1] in ("-", "+") and (word := pending.pop()) != "--":
        names = set() if word.startswith("--") else set(word[1:])
        if "o" in names and pending:
            names.add({"errexit": "e", "nounset": "u", "xtrace": "x"}.get(name := pending.pop(), name))
        process.options = process.options | names if word[0] == "-" else process.options - names
    return pending[::-1]


def program(process: Process, argv: list[str], script: Script) -> Run:
    """A command that is a file of its own, as a container's is."""
    world, name, words = process.world, posixpath.basename(argv[0]), argv[1:]
    if world.reply and (reply := world.reply(argv)):
        yield from world.wait(reply.delay)
        for text, stderr in ((reply.stdout, False), (reply.stderr, True)):
            yield from [Print(text.removesuffix("\n") + "\n", stderr)] if text else ()
        return reply.exit_code
    match name, words:
        case _ if name in SHELLS:
            return (yield from _shell(process, name, words, script))
        case "sleep", [_, *_]:
            return (yield from world.wait(sum(map(_seconds, words))))
        case "tail", _ if any(re.fullmatch(r"-\w*[fF]\w*|--follow.*", word) for word in words):
            if any(word.startswith("--pid") for word in words):
                raise UnreadableError("when another process ends")
            world.looping = True
            return (yield from world.wait(math.inf))
        case "timeout", [limit, _, *_]:
            world.passes_term |= not world.work
            return (yield from _timeout(process, _seconds(limit), program(process, words[1:], script)))
        case "env", [first, *rest] if _ASSIGNMENT.match(first):
            inner = process.subshell()
            builtin(inner, "export", [first])
            return (yield from program(inner, ["env", *rest], script))
        case "env", []:
            name = "printenv"
        case "env" | "nohup" | "busybox" | "tini" | "dumb-init", [first, *_] if first[:1] != "-" or words[1:]:
            world.passes_term |= name in ("tini", "dumb-init")
            return (yield from program(process, words[first == "--" :], script))
    return (yield from _answer(process, name, words))


def _answer(process: Process, name: str, words: list[str]) -> Run:
    world = process.world
    if name not in ("echo", "printf", "[", "test") and any(_ENDLESS.fullmatch(f"{name} {word}") for word in words):
        raise UnreadableError(f"what {name} does without end")
    if name in PROGRAMS:
        answer = PROGRAMS[name](process, words)
    elif name in SILENT:
        answer = Answer()
        for path in words if name in ("touch", "rm") else ():
            world.write(path, "") if name == "touch" else world.files.pop(path, None)
    elif name in UNSEEN:
        answer = Answer(UNKNOWN)
    else:
        raise UnreadableError(f"the command {name[:60]!r}")
    if answer.text.rstrip("\n") == UNKNOWN and name not in ("echo", "printf", "printenv"):
        if world.reply:
            raise UnreadableError(f"what {' '.join([name, *words])[:60]!r} would print")
        world.guesses += 1
    if answer.text:
        world.spend(len(bounded(answer.text)) // 256)
        yield Print(answer.text)
    return answer.exit_code


def _shell(process: Process, name: str, words: list[str], script: Script) -> Run:
    child = process.child([name])
    rest = read_options(child, words)
    if "c" in child.options and rest:
        child.arguments = rest[1:] or child.arguments
        return (yield from script(child, rest[0]))
    if rest or process.stdin is None:
        raise UnreadableError("a script in a file")
    text, process.stdin, child.stdin = process.stdin, "", ""
    return (yield from script(child, text))


def _timeout(process: Process, limit: float, run: Run) -> Run:
    world, deadline = process.world, process.world.age + (limit or math.inf)
    while True:
        before = world.age
        try:
            step = next(run)
        except StopIteration as end:
            return int(end.value)
        if world.age > deadline:
            world.age, world.looping = deadline, False
            yield Wait(deadline - before)
            return 124
        yield step


def _seconds(word: str) -> float:
    try:
        return math.inf if word.lower() in ("inf", "infinity") else parse_duration(word)
    except ValueError:
        raise UnreadableError(f"{word[:40]!r} as a time") from None

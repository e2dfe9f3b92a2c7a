"""The programs that we can stand in for. Each takes the process and its arguments, and ends at once."""

import posixpath
import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

from hollownode.simulation.shell.conditions import holds
from hollownode.simulation.shell.process import ANY_OTHER, UNKNOWN, Process, bounded, integer
from hollownode.simulation.shell.syntax import UnreadableError
from hollownode.simulation.shell.words import unescape

SILENT = {"chgrp", "chmod", "chown", "cp", "ln", "mkdir", "mv", "rm", "rmdir", "touch", "true", "umask", "ulimit", ":"}
"""They are taken to succeed."""
UNSEEN = {
    *("awk", "base64", "cut", "df", "dirname", "du", "file", "find", "free", "jq", "ls", "md5sum", "mktemp", "mount"),
    *("nproc", "nvidia-smi", "ps", "readlink", "sed", "sha256sum", "stat", "tr", "uniq", "uptime", "which"),
}
"""They end at once, but we cannot say what they print."""
_FORMAT = re.compile(r"%(-?\d{0,3}(?:\.\d{1,2})?)([sdifb%])|%")
_DATES = {"-R": "%a, %d %b %Y %T +0000", "-I": "%F", "-Iseconds": "%FT%T+00:00", "-Is": "%FT%T+00:00"}


class Answer(NamedTuple):
    text: str = ""
    exit_code: int = 0


Program = Callable[[Process, list[str]], Answer]


def _lines(*lines: object) -> Answer:
    return Answer("".join(f"{line}\n" for line in lines))


def _echo(process: Process, words: list[str]) -> Answer:
    flags = ""
    while words and re.fullmatch("-[neE]+", words[0]):
        flags, words = flags + words[0], words[1:]
    text = " ".join(words)
    return Answer((unescape(text) if "e" in flags else text) + "\n" * ("n" not in flags))


def _printf(process: Process, words: list[str]) -> Answer:
    if not words or words[0].startswith("-"):
        raise UnreadableError("that use of printf")
    template, values, text = unescape(words[0]), words[:0:-1], ""

    def field(match: re.Match[str]) -> str:
        if match[2] == "%":
            return "%"
        value = values.pop() if values else ""
        try:
            if match[2] in ("s", "b"):
                return f"%{match[1]}s" % (unescape(value) if match[2] == "b" else value)
            return match[0] % (float(value or 0) if match[2] == "f" else integer(value or "0"))
        except ValueError:
            raise UnreadableError("that use of printf") from None

    while True:
        left = len(values)
        text = bounded(text + _FORMAT.sub(field, template))
        if len(values) in (0, left):
            return Answer(text)


def _date(process: Process, words: list[str]) -> Answer:
    match [word for word in words if word not in ("-u", "--utc")]:
        case []:
            form = "%a %b %e %T UTC %Y"
        case [flag] if flag in _DATES:
            form = _DATES[flag]
        case [given] if re.fullmatch(r"\+(?:[^%\0]|%-?[%A-Za-z]){0,200}", given):
            form = given[1:]
        case _:
            return Answer(UNKNOWN)
    now = min(process.world.now, 1e11)
    own = {"%s": str(int(now)), "%N": f"{int(now % 1 * 1e6) * 1000:09d}"}  # strftime would use the local zone for %s
    return _lines(datetime.fromtimestamp(now, UTC).strftime(re.sub("%.", lambda one: own.get(one[0], one[0]), form)))


def _printenv(process: Process, names: list[str]) -> Answer:
    variables, process.world.particular = process.exports(), True
    if not names:
        return _lines(*(f"{name}={value}" for name, value in variables.items() if name != ANY_OTHER))
    text = _lines(*(variables[name] for name in names if name in variables)).text
    return Answer(text, int(not variables.keys() >= set(names)))


def _hostname(process: Process, words: list[str]) -> Answer:
    process.world.particular = True
    if words in (["-i"], ["-I"]):
        own = (line for line in process.world.files.get("/etc/hosts", "").splitlines() if "\t" in line)
        return _lines(next((line.split("\t")[0] for line in own if line.endswith(process.world.hostname)), UNKNOWN))
    return _lines(process.world.hostname) if words in ([], ["-s"]) else Answer(UNKNOWN)


def _id(process: Process, words: list[str]) -> Answer:
    process.world.particular = True
    uid, gid = process.world.user[:2]
    process.world.acted_on_guess |= not uid and process.world.captures > 0  # its image may name another user
    user, group = (f"{number}(root)" if number == 0 else number for number in (uid, gid))
    known = {"": f"uid={user} gid={group} groups={group}", "-u": uid, "-g": gid, "-un": UNKNOWN if uid else "root"}
    return _lines(known.get(" ".join(words), UNKNOWN))


def _seq(process: Process, words: list[str]) -> Answer:
    match [integer(word) for word in words]:
        case [last]:
            first, step = 1, 1
        case [first, last]:
            step = 1
        case [first, step, last] if step:
            pass
        case _:
            raise UnreadableError("that use of seq")
    process.world.spend(max(0, (last - first) // step) // 8)
    return _lines(*range(first, last + (1 if step > 0 else -1), step))


def _expr(process: Process, words: list[str]) -> Answer:
    if len(words) != 3 or words[1] not in ("+", "-"):
        return Answer(UNKNOWN)
    value = integer(words[0]) + integer(words[2]) * int(f"{words[1]}1")
    return Answer(f"{value}\n", int(not value))


def _input(process: Process, paths: list[str]) -> str:
    """The text of the files, or else of stdin."""
    if paths and paths != ["-"]:
        process.world.particular = True
        process.world.acted_on_guess |= process.world.captures > 0  # a file may have more in it than we saw written
        return bounded("".join("" if path == "/dev/null" else process.world.files.get(path, UNKNOWN) for path in paths))
    if process.stdin is None:
        process.world.wanted_input = True
        raise UnreadableError("a command that waits for input")
    text, process.stdin = process.stdin, ""
    return text


def _tee(process: Process, words: list[str]) -> Answer:
    text = _input(process, [])
    for path in (word for word in words if word != "-a"):
        if "-a" not in words:
            process.world.files.pop(path, None)
        process.world.write(path, text)
    return Answer(text)


def _filter(name: str) -> Program:
    """The simplest uses of the programs that pick from lines."""

    def program(process: Process, words: list[str]) -> Answer:
        words = re.sub(r"(^|\0)-n\0?(\d+)", r"\1-\2", "\0".join(words)).split("\0") if words else []
        flags, paths = [word for word in words if word[:1] == "-"], [word for word in words if word[:1] != "-"]
        pattern = paths.pop(0) if name == "grep" and paths else ""
        text = _input(process, paths)
        process.world.acted_on_guess |= name == "grep" and bool(paths)
        lines = text.splitlines()
        match name, flags:
            case _ if UNKNOWN in text.splitlines() or len(paths) > 1:
                pass
            case "sort", []:
                return _lines(*sorted(lines))
            case "wc", ["-l"] if not paths:
                return _lines(text.count("\n"))
            case "head" | "tail", [] | [_] if (count := (flags or ["-10"])[0][1:]).isdecimal():
                return _lines(*(lines[: integer(count)] if name == "head" else lines[::-1][: integer(count)][::-1]))
            # No pattern of a user's is compiled, since one can take for ever to match.
            case "grep", _ if re.fullmatch(r"\^?[\w =:/,-]+", pattern) and set("".join(flags)) <= set("-iqv"):
                fold, options = str.lower if "i" in "".join(flags) else str, "".join(flags)
                needle = fold(pattern.replace("^", "\n"))
                found = [line for line in lines if (needle in fold(f"\n{line}")) != ("v" in options)]
                return Answer("" if "q" in options else _lines(*found).text, int(not found))
        return Answer(UNKNOWN)

    return program


def _test(closing: str) -> Program:
    return lambda process, words: Answer(
        exit_code=int(not holds(words[:-1] if closing else words, process.world, closing == "]]"))
    )


PROGRAMS: dict[str, Program] = {
    "[": _test("]"),
    "[[": _test("]]"),
    "basename": lambda process, words: _lines(posixpath.basename(words[0].rstrip("/")) if len(words) == 1 else UNKNOWN),
    "cat": lambda process, words: Answer(_input(process, words)),
    "date": _date,
    "echo": _echo,
    "expr": _expr,
    "false": lambda process, words: Answer(exit_code=1),
    "hostname": _hostname,
    "id": _id,
    "printenv": _printenv,
    "printf": _printf,
    "pwd": lambda process, words: _lines(process.get("PWD")),
    "seq": _seq,
    "tee": _tee,
    "test": _test(""),
    "uname": lambda process, words: _lines("Linux" if words in ([], ["-s"]) else UNKNOWN),
    "whoami": lambda process, words: _id(process, ["-un"]),
    **{name: _filter(name) for name in ("grep", "head", "sort", "tail", "wc")},
}

"""Where a command's output goes, and where its input comes from."""

import textwrap
from collections.abc import Callable, Generator, Iterable

from hollownode.simulation.shell.process import UNKNOWN, Print, Process, Run, Step, World, bounded
from hollownode.simulation.shell.syntax import Syntax, UnreadableError, parse
from hollownode.simulation.shell.words import Reading, Words

STDOUT, STDERR = "/dev/stdout", "/dev/stderr"
_DESCRIPTORS = {STDOUT: "1", "/proc/1/fd/1": "1", STDERR: "2", "/proc/1/fd/2": "2"}


def filtered(run: Run, change: Callable[[Step], Step | None]) -> Run:
    while True:
        try:
            step = next(run)
        except StopIteration as end:
            return int(end.value)
        if changed := change(step):
            yield changed


def captured(world: World, run: Run) -> Generator[Step, None, tuple[str, int]]:
    """Returns its stdout and its exit code."""
    text = ""

    def keep(step: Step) -> Step | None:
        nonlocal text
        if not isinstance(step, Print) or step.stderr:
            return step
        text = bounded(text + step.text)
        return None

    world.captures += 1
    try:
        exit_code = yield from filtered(run, keep)
    finally:
        world.captures -= 1
    return text, exit_code


def redirected(process: Process, words: Words, redirects: Iterable[Syntax], run: Run) -> Run:
    world, targets, stdin = process.world, {"1": STDOUT, "2": STDERR}, process.stdin
    reads = yield from _open(process, words, redirects, targets)

    def send(step: Step) -> Step | None:
        if not isinstance(step, Print):
            return step
        if (target := targets["2" if step.stderr else "1"]) in (STDOUT, STDERR):
            return Print(step.text, target == STDERR)
        if target != "/dev/null":
            world.write(target, step.text)
        return None

    try:
        return (yield from filtered(run, send))
    finally:
        process.stdin = stdin if reads else process.stdin


def _open(process: Process, words: Words, redirects: Iterable[Syntax], targets: dict[str, str]) -> Reading[bool]:
    """Returns whether stdin is replaced."""
    reads, files = False, process.world.files
    for redirect in redirects:
        sign = next(child.type for child in redirect.children if child.field != "descriptor")
        reads |= sign.startswith("<")
        if redirect.type == "heredoc_redirect":
            process.stdin = yield from _here_document(words, redirect, sign)
            yield from _open(process, words, redirect.fields("redirect"), targets)
            continue
        place = yield from words.text(next(iter(redirect.fields("destination")), redirect.children[-1]))
        descriptor = next((child.text for child in redirect.fields("descriptor")), "1")
        if sign.startswith("<"):
            process.world.particular = True
            process.stdin = f"{place}\n" if sign == "<<<" else "" if place == "/dev/null" else files.get(place, UNKNOWN)
        elif (sign == ">&" and place in targets) or place in _DESCRIPTORS:
            targets[descriptor] = targets[_DESCRIPTORS.get(place, place)]
        else:
            targets |= dict.fromkeys("12" if sign.startswith("&") else [descriptor], place)
            if ">>" not in sign:
                files.pop(place, None)
            process.world.write(place, "")
    return reads


def _here_document(words: Words, redirect: Syntax, sign: str) -> Reading[str]:
    parts = {child.type: child for child in redirect.children}
    if parts.keys() - {sign, "heredoc_start", "heredoc_body", "heredoc_end", "file_redirect"}:
        raise UnreadableError("a here-document that is followed by more commands")
    if not (body := parts.get("heredoc_body")):
        return ""
    text = body.text
    if parts["heredoc_start"].text[0] not in "'\"\\":
        command = parse('echo "{}"'.format(text.replace('"', '\\"'))).children[0]
        text = yield from words.text(command.children[-1])
    return textwrap.dedent(text) if sign == "<<-" else text

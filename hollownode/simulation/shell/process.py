"""What a command has to work with, and the steps by which it shows what it does."""

import math
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from hollownode.profile.behaviour import Reply
from hollownode.simulation.shell.syntax import Syntax, UnreadableError

UNKNOWN = "<unknown>"
"""Stands for text that is not empty and that we do not have, such as a Secret's value or a file in the image."""
ANY_OTHER = ""
"""Among a container's variables, it shows that there may be more, whose names we do not have."""
MAX_TEXT, MAX_WORK, LONGEST_WAIT = 1 << 16, 20_000, 1e9


class Wait(NamedTuple):
    seconds: float


class Print(NamedTuple):
    text: str
    stderr: bool = False


Step = Wait | Print
Run = Generator[Step, None, int]
"""Returns the exit code."""


class TooLongError(UnreadableError):
    """It ends the whole command, where other errors end one statement."""


class ExitError(Exception):
    """Leaves a shell, a function or some loops."""

    def __init__(self, what: str, number: int) -> None:
        self.what, self.number = what, number


@dataclass(slots=True)
class World:
    """What a command shares with its subshells: the container, the clock, and how sure we are of the result."""

    hostname: str
    user: tuple[int, ...]
    started_at: float
    files: dict[str, str] = field(default_factory=dict)
    reply: Callable[[Sequence[str]], Reply | None] | None = None
    """Given for exec. What we cannot read then fails with a message, and is not passed over."""
    log_window: tuple[float, float] | None = None
    """The ages between which its output is wanted. Without one, an endless loop ends the reading."""
    age: float = 0
    work: int = 0
    understood: bool = True
    guesses: int = 0
    """How many commands were taken to succeed, without our knowing."""
    acted_on_guess: bool = False
    assumed_unset: bool = False
    """It has used a variable that only its image could set."""
    uses_image: bool = False
    """Somewhere, the script has a program that works on the image's own files."""
    captures: int = 0
    """How many pipes and substitutions are taking its output."""
    read: dict[str, str | None] = field(default_factory=dict)
    """The container's variables that have had a say in what it does."""
    looping: bool = False
    """It never ends, for another reason than `sleep infinity`."""
    wanted_input: bool = False
    on_term: "tuple[Process, str] | None" = None
    """The shell that handles SIGTERM, and its script for that."""
    passes_term: bool = False
    """It runs under an init, and so is not process 1."""
    has_waited: bool = False
    particular: bool = False
    """It has used the time, chance or the container's identity, so another container's run may differ."""
    _random: Random | None = None

    @property
    def now(self) -> float:
        self.particular = True
        return self.started_at + self.age

    @property
    def random(self) -> Random:
        self.particular = True
        self._random = self._random or Random(f"{self.hostname}/{int(self.started_at)}")
        return self._random

    def wait(self, seconds: float) -> Run:
        self.age += (seconds := seconds if seconds < LONGEST_WAIT else math.inf)
        yield Wait(seconds)
        return 0

    def spend(self, work: int = 1) -> None:
        self.work += work
        if self.work > MAX_WORK:
            raise TooLongError("a command of so many steps")

    @contextmanager
    def only_printing(self) -> Iterator[None]:
        """What goes straight to the log has no say in what a command does."""
        particular, read = self.particular, dict(self.read)
        yield
        if not self.captures:
            self.particular, self.read = particular, read

    def write(self, path: str, text: str) -> None:
        text = self.files.get(path, "") + text
        if path in self.files or len(self.files) < 64:
            self.files[path] = text if len(text) <= MAX_TEXT else UNKNOWN


@dataclass(slots=True)
class Process:
    """The state of one shell."""

    world: World
    environment: Callable[[], Mapping[str, str]]
    """The container's variables, which few commands need."""
    arguments: list[str] = field(default_factory=lambda: ["sh"])
    variables: dict[str, str | None] = field(default_factory=dict)
    """Those that it has set, or with None, unset."""
    exported: set[str] = field(default_factory=set)
    functions: dict[str, Syntax] = field(default_factory=dict)
    options: set[str] = field(default_factory=set)
    on_exit: str = ""
    stdin: str | None = None
    status: int = 0
    jobs: dict[str, tuple[float, int]] = field(default_factory=dict)
    """By process id: the age at which each job in the background ends, and its exit code."""
    shadowed: dict[str, str | None] | None = None
    """In a function, the values that its local variables hide."""

    def get(self, name: str) -> str | None:
        if name in self.variables:
            return self.variables[name]
        if name.isdecimal():
            return self.arguments[int(name)] if len(name) < 9 and int(name) < len(self.arguments) else None
        match name:
            case "?":
                self.world.acted_on_guess |= self.world.guesses > 0
                return str(self.status)
            case "#" | "$" | "PWD":
                return str({"#": len(self.arguments) - 1, "$": 1, "PWD": "/"}[name])
            case "@" | "*":
                return " ".join(self.arguments[1:])
            case "RANDOM":
                return str(self.world.random.randrange(32768))
            case "SECONDS":
                return str(int(self.world.now - self.world.started_at))
        # Nodes do not keep the Services that they watch.
        of_service = name.startswith("KUBERNETES_PORT") or "_SERVICE_HOST" in name or "_SERVICE_PORT" in name
        variables = self.environment()
        for one in (name, ANY_OTHER):
            self.world.read.setdefault(one, variables.get(one))
        return variables.get(name, UNKNOWN if of_service or ANY_OTHER in variables else None)

    def exports(self) -> dict[str, str]:
        inherited = self.environment()
        own = {name: value for name, value in self.variables.items() if name in self.exported or name in inherited}
        return {name: value for name, value in {**inherited, **own}.items() if value is not None}

    def subshell(self) -> "Process":
        copies = dict(self.variables), set(self.exported), dict(self.functions), set(self.options)
        return Process(self.world, self.environment, self.arguments, *copies, stdin=self.stdin, status=self.status)

    def child(self, arguments: list[str]) -> "Process":
        """A new shell, which inherits only the exported variables."""
        return Process(self.world, self.exports, arguments, stdin=self.stdin)


def bounded(text: str) -> str:
    if len(text) > MAX_TEXT:
        raise TooLongError(f"a text of over {MAX_TEXT:,} characters")
    return text


def integer(text: str) -> int:
    if not text.strip().lstrip("+-").isdecimal() or len(text) > 21:
        raise UnreadableError(f"{text[:40]!r} as a number")
    try:
        return int(text)
    except ValueError:
        raise UnreadableError(f"{text!r} as a number") from None

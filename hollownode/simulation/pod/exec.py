"""What `kubectl exec` gets from a container: the profile's replies, and what the shell's reader can say."""

import math
import posixpath
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from fnmatch import fnmatchcase

from hollownode.profile.behaviour import Reply
from hollownode.simulation.pod.host import Host
from hollownode.simulation.pod.inside import Inside
from hollownode.simulation.pod.state import Pod, PodContainer
from hollownode.simulation.shell.commands import SHELLS, program, read_options
from hollownode.simulation.shell.interpreter import NOT_FOUND, Interpreter, refusal, run_script
from hollownode.simulation.shell.process import ExitError, Print, Run, Step, Wait
from hollownode.simulation.shell.syntax import MAX_SCRIPT, UnreadableError, is_whole, parse

__all__ = ["Exec", "Input", "Print", "Wait"]
_FILTERS = {"grep", "head", "sort", "tail", "tee", "wc"}


class Input(Enum):
    """How a command takes its stdin."""

    NONE = auto()
    WHOLE = auto()
    LINES = auto()


class Exec:
    def __init__(self, host: Host, pod: Pod, container: PodContainer, argv: Sequence[str]) -> None:
        spec, rules = pod.spec, host.machine.profile.pods.rules
        about = spec.namespace, spec.labels, spec.service_account, container.spec.name, container.spec.image
        self._replies = [
            reply for rule in rules if rule.replies and rule.match.matches(*about) for reply in rule.replies
        ]
        self._argv, self._process = list(argv) or [""], Inside(host, pod, container.spec).process(0)
        self._process.world.reply, self._process.world.log_window = self._reply, (0, 0)
        self._begun = ""  # the lines of a statement that is not yet whole
        self.exit_code, self.ended = 0, False
        self.is_shell = False
        """Whether it is a shell that takes its commands from stdin."""
        self.input = self._input()

    def run(self, stdin: str, now: float) -> Iterator[Step]:
        """Give it all of its input or, with `Input.LINES`, one line. The steps may be endless."""
        world = self._process.world
        world.started_at, world.age, world.work, self._process.jobs = now, 0, 0, {}
        self.ended = self.input is not Input.LINES
        try:
            self.exit_code = yield from self._line(stdin) if self.is_shell else self._command(stdin)
        except ExitError as leaving:
            self.exit_code, self.ended = leaving.number, leaving.what == "exit"
        except (UnreadableError, RecursionError) as error:
            self.exit_code = NOT_FOUND
            yield refusal(error if isinstance(error, UnreadableError) else UnreadableError("calls nested so deeply"))

    def _command(self, stdin: str) -> Run:
        self._process.stdin = stdin
        return program(self._process, self._argv, run_script)

    def _line(self, line: str) -> Run:
        script, self._begun = self._begun + line.removesuffix("\n") + "\n", ""
        if len(script) <= MAX_SCRIPT and not is_whole(script):
            self._begun = script
            return self.exit_code
        self._process.stdin = ""
        return (yield from Interpreter(self._process).statements(parse(script).children))

    def _reply(self, argv: Sequence[str]) -> Reply | None:
        spellings = " ".join(argv), " ".join([posixpath.basename(argv[0]), *argv[1:]])
        return next((one for one in self._replies if any(fnmatchcase(text, one.command) for text in spellings)), None)

    def _input(self) -> Input:
        name, words = posixpath.basename(self._argv[0]), self._argv[1:]
        if self._reply(self._argv):
            return Input.NONE
        if name in SHELLS:
            probe = self._process.subshell()
            if read_options(probe, words):
                # Waiting for the end of input would hang a script that reads none.
                return Input.WHOLE if self._reads_input() else Input.NONE
            self._process, self.is_shell = probe, True
            return Input.LINES
        if name == "cat" and words in ([], ["-"]):
            return Input.LINES
        return Input.WHOLE if name in _FILTERS and self._reads_input() else Input.NONE

    def _reads_input(self) -> bool:
        """Find out by a trial on a copy of the container."""
        trial = self._process.subshell()
        trial.world = replace(trial.world, files=dict(trial.world.files), log_window=None)
        with suppress(UnreadableError, RecursionError):
            for _ in program(trial, self._argv, run_script):
                if trial.world.age == math.inf:
                    break
        return trial.world.wanted_input

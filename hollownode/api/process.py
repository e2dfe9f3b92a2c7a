"""A fleet that Python code starts runs in a child process.

There its Leases do not wait for the caller's code or debugger, and it can remove its nodes when the caller is killed.
"""

import contextlib
import pickle
import selectors
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

from hollownode import logs
from hollownode.errors import HollownodeError
from hollownode.fleet.options import RunOptions
from hollownode.forks import keep_from_forks


@dataclass(frozen=True, slots=True)
class FleetJob:
    options: RunOptions
    log_level: int
    cluster_dies_with_caller: bool
    strain_log: Path | None
    """It gets a `Strain` each second, as a line of JSON."""


class Strain(NamedTuple):
    """The part of a fleet's report that says whether its nodes kept time."""

    at: float
    """On the monotonic clock."""
    busy: float
    loop_lag: float
    crashes: int
    notices: list[str]


class FleetDiedError(HollownodeError):
    """The process has ended without a word, so it may have left its nodes."""


class FleetProcess:
    """The child answers with None once its nodes have booted, and with an error if it fails."""

    def __init__(
        self,
        options: RunOptions,
        *,
        cluster_dies_with_caller: bool,
        stderr: IO[bytes] | None = None,
        strain_log: Path | None = None,
    ) -> None:
        self._fleet = options.fleet
        self._failure: HollownodeError | None = None
        command, pipe = (sys.executable, "-P", "-m", "hollownode.api.child"), subprocess.PIPE
        try:
            self._child = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=stderr, start_new_session=True)
        except OSError as error:
            raise HollownodeError(f"cannot start a process for fleet {self._fleet}: {error.strerror}") from None
        assert self._child.stdin and self._child.stdout
        self._orders, self._answers = self._child.stdin, self._child.stdout
        keep_from_forks(self._orders)
        job = FleetJob(options, logs.OURS.getEffectiveLevel(), cluster_dies_with_caller, strain_log)
        with contextlib.suppress(BrokenPipeError):  # `await_boot` tells why
            pickle.dump(job, self._orders)
            self._orders.flush()

    def has_answered(self, seconds: float = 0) -> bool:
        with selectors.DefaultSelector() as selector:
            selector.register(self._answers, selectors.EVENT_READ)
            return bool(selector.select(min(seconds, 1e6)))

    def await_boot(self, seconds: float) -> None:
        if not self.has_answered(seconds):
            raise HollownodeError(f"the nodes of fleet {self._fleet} were not all Ready after {seconds:g} s")
        if not self._read_answer():
            self._child.wait()
        self.check()

    def check(self) -> None:
        """Raise if the fleet has ended."""
        if self._child.poll() is not None:
            self._read_the_rest()
            raise self._why_it_ended()

    def stop(self) -> None:
        """Returns once the nodes are removed. Raises if they could not be, or if the fleet had failed."""
        self._child.terminate()
        code = self._child.wait()
        self._read_the_rest()
        self._close_pipes()
        # Our SIGTERM ends a child that is still starting, and has made nothing yet.
        if self._failure or code not in (0, -signal.SIGTERM):
            raise self._why_it_ended()

    def kill(self) -> None:
        """The nodes stay."""
        self._child.kill()
        self._child.wait()

    def _read_answer(self) -> bool:
        """Returns False at the end of the answers."""
        try:
            if failure := pickle.load(self._answers):
                self._failure = self._failure or failure
                raise failure
        except (EOFError, pickle.UnpicklingError):
            return False
        return True

    def _read_the_rest(self) -> None:
        with contextlib.suppress(HollownodeError):
            while self._read_answer():
                pass

    def _close_pipes(self) -> None:
        with contextlib.suppress(BrokenPipeError), self._answers:
            self._orders.close()

    def _why_it_ended(self) -> HollownodeError:
        died = FleetDiedError(f"the process of fleet {self._fleet} ended with status {self._child.returncode}")
        self._failure = self._failure or died
        return self._failure

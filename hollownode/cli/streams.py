"""Standard streams that may be closed, or on a full disk."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator
from typing import Any, TextIO

from hollownode.errors import HollownodeError


class _Data(io.FileIO):
    """Fails once, and then discards, so that Python does not complain again when it flushes at exit."""

    _failed = False

    def write(self, data: Any) -> int:
        if self._failed:
            return len(data)
        try:
            return os.write(self.fileno(), data)
        except OSError as error:
            self._failed = True
            if isinstance(error, BrokenPipeError):
                raise
            reason = error.strerror if sys.__stdout__ else "it is closed"
            raise HollownodeError(f"cannot write to standard output: {reason}; send it somewhere else") from None


class _Messages(io.FileIO):
    """A message that cannot be shown is no reason to leave a job half done."""

    def write(self, data: Any) -> int:
        with contextlib.suppress(OSError):
            return os.write(self.fileno(), data)
        return len(data)


@contextlib.contextmanager
def guarded_streams() -> Iterator[None]:
    """Whatever prints, a failure is a HollownodeError or a BrokenPipeError, by the end of the block at the latest."""
    _occupy_closed_descriptors()
    sys.stdin = sys.stdin or open(0, closefd=False)  # noqa: SIM115
    sys.stdout = _as_text(_Data(1, "w", closefd=False), sys.stdout)
    sys.stderr = _as_text(_Messages(2, "w", closefd=False), sys.stderr)
    try:
        yield
    except SystemExit:  # which is how every command ends that has no error of its own to tell
        sys.stdout.flush()
        raise
    finally:
        with contextlib.suppress(HollownodeError, BrokenPipeError):
            sys.stdout.flush()


def _occupy_closed_descriptors() -> None:
    """Or the next file or socket would get that number, and our output. Writing to a closed stdout still fails."""
    for descriptor, access in enumerate((os.O_RDONLY, os.O_RDONLY, os.O_WRONLY)):
        try:
            os.fstat(descriptor)
        except OSError:
            os.set_inheritable(os.open(os.devnull, access), True)  # it gets the lowest free number


def _as_text(raw: io.FileIO, like: TextIO | None) -> TextIO:
    if not isinstance(like, io.TextIOWrapper):
        return io.TextIOWrapper(io.BufferedWriter(raw), errors="backslashreplace")
    by_line = like.line_buffering or like.write_through
    return io.TextIOWrapper(io.BufferedWriter(raw), like.encoding, like.errors, line_buffering=by_line)

"""The components' logs, and what they tell about a failure."""

import os
import re
import shutil
from pathlib import Path
from typing import BinaryIO

from hollownode.sandbox.directory import protect

_TAIL_BYTES = 16_384
_NO_ROOM = re.compile("no space left on device|disk quota exceeded", re.IGNORECASE)
_NEARLY_FULL = 2**20


class ComponentLog:
    """What one run of a component writes. The file also holds the runs before it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._start = 0

    def open(self) -> BinaryIO:
        self._path.touch(0o600)
        protect(self._path)
        file = self._path.open("ab")
        self._start = file.tell()
        return file

    def explain(self) -> str:
        """The cause of a failure, worded to follow a semicolon in an error message."""
        directory = self._path.parent
        try:
            with self._path.open("rb") as file:
                file.seek(max(self._start, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
                lines = file.read().decode(errors="replace").strip().splitlines()
        except OSError as error:
            return f"its log {self._path} cannot be read: {error.strerror}"
        # After a panic, Go prints its stacks, so the last line is not the cause.
        last = next((line for line in lines if line.startswith("panic: ")), lines[-1] if lines else "")
        if _NO_ROOM.search(last) or _is_full(directory):  # on a full disk, the log may not have the cause
            return f"the disk of {directory} is too full: free some space, or name another place with --sandbox-dir"
        return f"its log ends: {last}" if last else "its log is empty"


def _is_full(directory: Path) -> bool:
    disk, inodes = shutil.disk_usage(directory), os.statvfs(directory)
    # A file system that has no such limit reports a total of zero.
    return bool((disk.total and disk.free < _NEARLY_FULL) or (inodes.f_files and not inodes.f_favail))

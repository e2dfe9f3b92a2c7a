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
_HEADER = re.compile(r"^([IWEF]\d{4} .*?\]|[-\d]{10} [\d:.]{15} \w \|) ")
_CAUSES = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^(panic: .*)",
        r"^Error: (.*(?:\n(?!Usage:).+)*)",  # a command line that Kubernetes cannot parse
        r'"(?:command failed|Error \w+ controllers)" err="(.*)"$',
        r'"command failed" err=<\n((?:\t.*\n)+)',
        r"^(.+)\nUsage:$",  # a command line that etcd cannot parse
        r"^(?:F\d{4} .*?\]|.{26} C \|) (.*)",  # a fatal line of klog, or of etcd 3.4
    )
]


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
        try:
            cause = self._cause()
        except OSError as error:
            return f"its log {self._path} cannot be read: {error.strerror}"
        if self._lacks_room(cause):
            directory = self._path.parent
            return f"the disk of {directory} is too full: free some space, or name another place with --sandbox-dir"
        return f"its log ends: {cause}" if cause else "its log is empty"

    def complaint(self) -> str:
        """The component's own words for its failure, unless the disk is to blame."""
        try:
            cause = self._cause()
        except OSError:
            return ""
        return "" if self._lacks_room(cause) else cause

    def _cause(self) -> str:
        with self._path.open("rb") as file:
            file.seek(max(self._start, file.seek(0, os.SEEK_END) - _TAIL_BYTES))
            return cause_in(file.read().decode(errors="replace"))

    def _lacks_room(self, cause: str) -> bool:
        # On a full disk, the log may not have the cause.
        return bool(_NO_ROOM.search(cause)) or _is_full(self._path.parent)


def cause_in(log: str) -> str:
    """What a component said as it gave up, on one line. Stacks, pages of usage or other goroutines may follow that."""
    for pattern in _CAUSES:
        if match := pattern.search(log):
            words = match[1].replace('\\"', '"').replace("\\n", " ").replace("\\t", " ")
            return " ".join(words.split())
    return _HEADER.sub("", log.strip().rpartition("\n")[2])


def _is_full(directory: Path) -> bool:
    disk, inodes = shutil.disk_usage(directory), os.statvfs(directory)
    # A file system that has no such limit reports a total of zero.
    return bool((disk.total and disk.free < _NEARLY_FULL) or (inodes.f_files and not inodes.f_favail))

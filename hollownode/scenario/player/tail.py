"""Reads the lines that another process adds to a file."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO


class Tail:
    """It follows the file when that is rotated."""

    def __init__(self, path: Path) -> None:
        path.touch()
        self.path, self._rest = path, b""
        self._file: BinaryIO = path.open("rb")
        self._file.seek(0, os.SEEK_END)

    def lines(self) -> Iterator[bytes]:
        rotated = self.path.exists() and self.path.stat().st_ino != os.fstat(self._file.fileno()).st_ino
        for line in self._file:
            self._rest += line
            if line.endswith(b"\n"):
                whole, self._rest = self._rest, b""
                yield whole
        if rotated:
            self._file.close()
            self._file = self.path.open("rb")
            yield from self.lines()

    def close(self) -> None:
        self._file.close()

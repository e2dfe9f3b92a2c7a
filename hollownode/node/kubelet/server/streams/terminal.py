"""A terminal's line discipline: it echoes what is typed, lets a line be edited, and knows Ctrl-C and Ctrl-D."""

import codecs
import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

MAX_LINE = 4095  # as in Linux, which drops what is typed beyond it
_ESCAPE = re.compile(r"\x1b(\[[0-?]{0,16}|O)?")  # the start of what an arrow or function key sends
_RUB_OUT = "\b \b"


class Echoed(NamedTuple):
    text: str


class ControlKey(Enum):
    INTERRUPT = auto()
    END_OF_FILE = auto()


class LineDiscipline:
    """This does no I/O."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
        self._line = self._escape = ""

    def feed(self, data: bytes) -> Iterator[Echoed | ControlKey | str]:
        """A string is input for the process."""
        echo = ""
        for key in self._decoder.decode(data):
            shown, entered = self._press(key)
            echo += shown
            if entered:
                yield Echoed(echo)
                yield entered
                echo = ""
        yield Echoed(echo)

    def _press(self, key: str) -> tuple[str, ControlKey | str | None]:
        line, escape, self._escape = self._line, self._escape, ""
        if key == "\x1b" or (escape and key >= " "):
            self._escape = escape + key if _ESCAPE.fullmatch(escape + key) else ""
            return "", None
        if key in "\r\n\x03\x04":
            self._line = ""
            if key == "\x03":
                return "^C\n", ControlKey.INTERRUPT
            return ("", line or ControlKey.END_OF_FILE) if key == "\x04" else ("\n", line + "\n")
        if key in "\x7f\b\x15\x17":  # erase a character, with Ctrl-U the line, and with Ctrl-W a word
            self._line = {"\x15": "", "\x17": line[: line.rstrip().rfind(" ") + 1]}.get(key, line[:-1])
            return _RUB_OUT * (len(line) - len(self._line)), None
        if (key < " " and key != "\t") or len(line) >= MAX_LINE:
            return "", None
        self._line += key
        return key, None

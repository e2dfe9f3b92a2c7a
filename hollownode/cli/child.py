"""The command that `measure` runs around."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from typing import IO

from rich.console import Console
from rich.text import Text

from hollownode.errors import InputError


class Child:
    def __init__(self, command: Sequence[str], environment: dict[str, str], console: Console, *, stdout: bool) -> None:
        """`stdout` is whether it may write to ours. On a terminal its lines are printed above the progress bar."""
        messages = subprocess.PIPE if console.is_terminal else sys.stderr
        direct = stdout and not (console.is_terminal and os.isatty(1))
        try:
            self._process = subprocess.Popen(
                command, env=os.environ | environment, stdout=None if direct else messages, stderr=messages
            )
        except OSError as error:
            raise InputError(f"cannot run {command[0]}: {error.strerror}") from None
        pipes = filter(None, (self._process.stdout, self._process.stderr))
        self._relays = [threading.Thread(target=_relay, args=(pipe, console), daemon=True) for pipe in pipes]
        for relay in self._relays:
            relay.start()

    @property
    def exit_code(self) -> int | None:
        return self._process.poll()

    def signal(self, number: int) -> None:
        if number != signal.SIGINT or not _in_foreground():  # or it has the terminal's Ctrl-C already
            self._process.send_signal(number)

    async def wait(self) -> None:
        while self.exit_code is None:
            await asyncio.sleep(0.05)
        for relay in self._relays:
            relay.join(0.2)  # a process that it left in the background may hold the pipe open


def _relay(pipe: IO[bytes], console: Console) -> None:
    for line in pipe:
        console.print(Text.from_ansi(line.decode(errors="replace").rstrip("\n")), soft_wrap=True)


def _in_foreground() -> bool:
    try:
        with open("/dev/tty", "rb", buffering=0) as terminal:
            return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    except OSError:
        return False

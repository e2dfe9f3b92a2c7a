"""Shows a play: a line for each step and, on a terminal, a live line with the time that is left."""

import math
import time
from typing import Self

from rich.console import Console
from rich.live import Live
from rich.text import Text

from hollownode import logs
from hollownode.fleet.processes.warnings import Reminders
from hollownode.measure.wording import printable
from hollownode.scenario.player.progress import TimeLeft
from hollownode.scenario.step_names import duration

REMINDER_SECONDS = 30


class PlayProgress:
    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False, soft_wrap=True)
        self._what, self._detail, self._began = "", "", time.monotonic()
        self._left = TimeLeft()
        self._due = Reminders().due
        self._live = Live(console=self._console, transient=True, get_renderable=self._status, refresh_per_second=2)

    def __enter__(self) -> Self:
        if self._console.is_terminal:
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._live.is_started:
            self._live.stop()

    def begin(self, what: str, left: TimeLeft | None = None) -> None:
        self._what, self._detail, self._began, self._left = what, "", time.monotonic(), left or TimeLeft()
        self._due = Reminders().due
        self._due("detail", REMINDER_SECONDS)
        self._log(what)

    def tell(self, detail: str) -> None:
        self._detail = detail
        if detail and not self._live.is_started and self._due("detail", REMINDER_SECONDS):
            self._log(f"  {detail}")

    def say(self, line: str) -> None:
        self._console.print(Text(printable(line.expandtabs()), "dim"))

    def _log(self, text: str) -> None:
        self._console.print(Text(printable(f"{time.strftime(logs.TIME_FORMAT)} {text}{self._time_left()}")))

    def _status(self) -> Text:
        parts = (self._what.partition(":")[0] + self._time_left(), self._detail)
        return Text(printable(": ".join(filter(None, parts))), "bold", no_wrap=True, overflow="ellipsis")

    def _time_left(self) -> str:
        step, rest, exact = self._left
        seconds = math.ceil(max(0, step - (time.monotonic() - self._began)) + rest - 0.1)
        return f" ({'about' if exact else 'at least'} {duration(seconds)} left)" if seconds > 0 else ""

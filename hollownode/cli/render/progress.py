"""Shows a running fleet: a progress bar and then a live summary on a terminal, log lines elsewhere."""

import logging
import time
from collections import deque
from typing import Self

from rich.console import Console, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Table
from rich.text import Text

from hollownode import logs
from hollownode.fleet.processes.report import Report
from hollownode.fleet.processes.warnings import WINDOW, Reminders, Warnings
from hollownode.inventory.sizes import Encoding, size

log = logging.getLogger(__name__)
STARTING_SECONDS, SUMMARY_SECONDS = 5, 60


class Progress(logging.Handler):
    """Also prints our log, so that its lines scroll above the summary. With `plain`, a terminal gets only lines too."""

    def __init__(self, *, plain: bool = False) -> None:
        super().__init__()
        self._console = Console(stderr=True, highlight=False, soft_wrap=True)
        self._live = Live(console=self._console, auto_refresh=False, redirect_stdout=False, redirect_stderr=False)
        self._is_live = self._console.is_terminal and not plain
        self._history: deque[tuple[float, int]] = deque(maxlen=WINDOW + 1)  # time, requests
        self._warnings, self._due, self._all_ready = Warnings(), Reminders().due, False
        self._began, self._size = time.monotonic(), 0
        self.setFormatter(logging.Formatter(logs.FORMAT, logs.TIME_FORMAT))

    def __enter__(self) -> Self:
        logs.OURS.setLevel(min(logs.OURS.getEffectiveLevel(), logging.INFO))
        self._replaced, logging.root.handlers = logging.root.handlers, [self]
        return self

    def __exit__(self, *_: object) -> None:
        self.freeze()
        logging.root.handlers = self._replaced

    def freeze(self) -> None:
        """Leave the summary as it stands."""
        self._live.stop()

    def emit(self, record: logging.LogRecord) -> None:
        self._console.print(Text(self.format(record), "yellow" if record.levelno >= logging.WARNING else ""))

    def show(self, report: Report) -> None:
        self._history.append((time.monotonic(), report.meter.requests.total()))
        starting = report.starting > 0
        self._tell_when_ready(report)
        self._warnings.see(report)
        if self._is_live:
            self._live.start()
            self._live.update(_bar(report) if starting else _table(self._summary(report)), refresh=True)
        elif starting and self._due("starting", STARTING_SECONDS):
            log.info("Started %s of %s nodes.", f"{report.started:,}", f"{report.nodes:,}")
        elif not starting and self._due("summary", SUMMARY_SECONDS):
            log.info("%s.", ", ".join(f"{name} {value}" for name, value in self._summary(report).items()))

    def _tell_when_ready(self, report: Report) -> None:
        if self._all_ready and report.own.wanted > self._size:
            self._all_ready, self._began = False, time.monotonic()
        self._size, failed = report.own.wanted, report.failed_launches
        settled = not report.starting and report.ready == report.started == report.nodes - failed
        if settled and report.nodes and not self._all_ready:
            self._all_ready, seconds = True, time.monotonic() - self._began
            rest = f" The other {failed:,} never join, as their launches have failed." if failed else ""
            log.info("%s%s nodes are Ready, after %.0f s.%s", "All " * (not failed), f"{report.ready:,}", seconds, rest)

    def _summary(self, report: Report) -> dict[str, str]:
        (then, before), (now, requests) = self._history[0], self._history[-1]
        node = report.median_node
        median = size({"apiVersion": "v1", "kind": "Node", **node.decode()}, Encoding.KUBECTL) if node else 0
        trouble = {"failed launches": report.failed_launches, "refused": report.refused}
        trouble |= {"restarts": report.meter.restarts.total()}
        return {
            "nodes Ready": f"{report.ready:,}/{report.nodes:,}",
            **{name: f"{count:,}" for name, count in trouble.items() if count},
            "pods": f"{report.pods:,}",
            "requests/s": f"{(requests - before) / (now - then) if now > then else requests:,.0f}",
            "errors": f"{report.meter.errors + report.meter.crashes:,}",
            "lease lag": f"{report.lease_lag:.1f} s",
            "median Node": f"{median / 1000:.1f} kB",
        }


def _bar(report: Report) -> RenderableType:
    row = Table.grid(padding=(0, 1))
    row.add_row("Registering", ProgressBar(report.nodes, report.started, 40), f"{report.started:,}/{report.nodes:,}")
    return row


def _table(summary: dict[str, str]) -> RenderableType:
    table = Table(*summary, box=None, header_style="dim", pad_edge=False)
    table.add_row(*summary.values(), style="bold")
    return table

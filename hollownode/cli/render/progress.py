"""Shows a running fleet: a progress bar and then a live summary on a terminal, log lines elsewhere."""

import logging
import sys
import time
from collections import deque
from typing import Self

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
        self._display, self._plain = None, plain
        if sys.stderr.isatty():
            from hollownode.cli.render.terminal import FleetDisplay  # a pod has no use for rich

            self._display = FleetDisplay()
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
        if self._display:
            self._display.freeze()

    def emit(self, record: logging.LogRecord) -> None:
        if self._display:
            self._display.line(self.format(record), warning=record.levelno >= logging.WARNING)
        else:
            print(self.format(record), file=sys.stderr, flush=True)

    def show(self, report: Report) -> None:
        self._history.append((time.monotonic(), report.meter.requests.total()))
        starting = report.starting > 0
        self._tell_when_ready(report)
        self._warnings.see(report)
        if self._display and self._display.can_redraw and not self._plain:
            if starting:
                self._display.bar(report.started, report.nodes)
            else:
                self._display.table(self._summary(report))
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

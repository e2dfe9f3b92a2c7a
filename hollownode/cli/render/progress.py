"""Shows a running fleet: a progress bar and then a live summary on a terminal, log lines elsewhere."""

import logging
import math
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
from hollownode.inventory.sizes import Encoding, size

log = logging.getLogger(__name__)
WINDOW = 10
"""Rates are taken over this many reports, which come once a second."""
STARTING_SECONDS, SUMMARY_SECONDS, ERROR_SECONDS, BOTTLENECK_SECONDS = 5, 60, 30, 60
BUSY, SLOW_LOOP_SECONDS = 0.9, 1


def bottleneck(busy: float, loop_lag: float, starting: bool) -> str | None:
    """What to say when the delay is on our side. Start-up may take a whole core, as long as timers keep time."""
    late = loop_lag > SLOW_LOOP_SECONDS
    if busy > BUSY and (late or not starting):
        return (
            f"hollownode, not the cluster, is the bottleneck: it uses {busy:.0%} of a core, and its timers run "
            f"{loop_lag:.1f} s late. Give it --workers, or fewer nodes."
        )
    if late:
        return (
            f"hollownode was held up for {loop_lag:.1f} s, though it uses only {busy:.0%} of a core. If that repeats, "
            "give it a core of its own, or --workers for shorter garbage collections."
        )
    return None


class Progress(logging.Handler):
    """Also prints our log, so that its lines scroll above the summary. With `plain`, a terminal gets only lines too."""

    def __init__(self, *, plain: bool = False) -> None:
        super().__init__()
        self._console = Console(stderr=True, highlight=False, soft_wrap=True)
        self._live = Live(console=self._console, auto_refresh=False, redirect_stdout=False, redirect_stderr=False)
        self._is_live = self._console.is_terminal and not plain
        self._history: deque[tuple[float, int, float]] = deque(maxlen=WINDOW + 1)  # time, requests, busy
        self._said: dict[str, float] = {}
        self._errors_told, self._crashes_told, self._all_ready = 0, 0, False
        self._began = time.monotonic()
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
        self._history.append((time.monotonic(), report.meter.requests.total(), report.busy))
        starting = report.starting > 0
        if not self._all_ready and not starting and report.ready == report.started == report.nodes > 0:
            self._all_ready = True
            log.info("All %s nodes are Ready, after %.0f s.", f"{report.nodes:,}", time.monotonic() - self._began)
        self._warn(report, starting)
        if self._is_live:
            self._live.start()
            self._live.update(_bar(report) if starting else _table(self._summary(report)), refresh=True)
        elif starting and self._due("starting", STARTING_SECONDS):
            log.info("Started %s of %s nodes.", f"{report.started:,}", f"{report.nodes:,}")
        elif not starting and self._due("summary", SUMMARY_SECONDS):
            log.info("%s.", ", ".join(f"{name} {value}" for name, value in self._summary(report).items()))

    def _warn(self, report: Report, starting: bool) -> None:
        if (fresh := report.meter.errors - self._errors_told) and self._due("errors", ERROR_SECONDS):
            self._errors_told += fresh
            log.warning("Requests failed: %s. The last: %s", f"{fresh:,}", report.meter.last_error)
        if (fresh := report.meter.crashes - self._crashes_told) and self._due("crashes", ERROR_SECONDS):
            self._crashes_told += fresh
            log.warning("Internal errors: %s. The last was in %s", f"{fresh:,}", report.meter.last_crash)
        for topic, notice in report.meter.notices.items():
            if self._due(topic, math.inf):
                log.warning("%s", notice)
        if report.refused and self._due("refused", SUMMARY_SECONDS):
            log.warning(
                "Nodes that are refused, and keep trying: %s. For example, %s", f"{report.refused:,}", report.refusal
            )
        busy = sum(share for _, _, share in self._history) / (WINDOW + 1)
        if (verdict := bottleneck(busy, report.loop_lag, starting)) and self._due("bottleneck", BOTTLENECK_SECONDS):
            log.warning("%s", verdict)

    def _due(self, topic: str, seconds: float) -> bool:
        if due := time.monotonic() - self._said.get(topic, -math.inf) >= seconds:
            self._said[topic] = time.monotonic()
        return due

    def _summary(self, report: Report) -> dict[str, str]:
        (then, before, _), (now, requests, _) = self._history[0], self._history[-1]
        node = report.median_node
        median = size({"apiVersion": "v1", "kind": "Node", **node.decode()}, Encoding.KUBECTL) if node else 0
        trouble = {"refused": report.refused, "restarts": report.meter.restarts.total()}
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

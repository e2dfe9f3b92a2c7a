"""One run of `measure`: the progress bar, the command, signals, and saving."""

import asyncio
import signal
import time
from collections.abc import Coroutine, Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from hollownode.cli.child import Child
from hollownode.cli.render.runs import print_summary
from hollownode.cli.saving import check_outputs, save_json, save_page
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.errors import HollownodeError
from hollownode.measure.measurement import Measurement
from hollownode.measure.recorder import MeasurementRecorder
from hollownode.measure.wording import printable
from hollownode.scenario.objectives import judge_measurement
from hollownode.scenario.report import page, sentence

_LAST_SCRAPE_SECONDS = 10  # how long Ctrl-C waits for it


class Session:
    def __init__(self, output: Path | None, html: Path | None, duration: float | None, command: Sequence[str]) -> None:
        check_outputs(output, html)
        self._output, self._html, self._duration, self._command = output, html, duration, command
        self._console = Console(stderr=True, highlight=False, markup=False)
        self._signalled = asyncio.Event()
        self._child: Child | None = None

    async def run(self, config: ClusterConfig, environment: dict[str, str]) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, self._on_signal, number)
        async with MeasurementRecorder(config) as recorder:
            if not await self._until_signal(recorder.begin()):
                raise HollownodeError("stopped before anything was measured")
            if self._command:
                self._child = Child(self._command, environment, self._console, stdout=bool(self._output))
            interrupted = not await self._until_signal(self._wait())
            exit_code = self._child.exit_code if self._child and not interrupted else None
            await self._until_signal(recorder.finish(), _LAST_SCRAPE_SECONDS if interrupted else None)
            measurement = recorder.measurement()
        if self._child and not interrupted:
            self._child.signal(signal.SIGTERM)
        measurement.around_command, measurement.interrupted = bool(self._command), interrupted
        if exit_code:
            measurement.notes.append(f"the command failed with exit code {exit_code}")
        self._save(measurement)
        if self._child:
            await self._until_signal(self._child.wait())
        if exit_code:
            raise HollownodeError(f"{self._command[0]} failed with exit code {exit_code}; the measurement was saved")

    def _on_signal(self, number: int) -> None:
        self._signalled.set()
        if self._child:
            self._child.signal(number)

    async def _until_signal(self, work: Coroutine[Any, Any, None], timeout: float | None = None) -> bool:
        """Whether the work was done. Each signal cuts one step short."""
        self._signalled.clear()
        task = asyncio.create_task(work, name="the measurement")
        signalled = asyncio.create_task(self._signalled.wait(), name="the wait for a signal")
        await asyncio.wait([task, signalled], timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
        task.cancel()
        signalled.cancel()
        await asyncio.wait([task, signalled])
        if not task.cancelled():
            task.result()
        return not self._signalled.is_set() and not task.cancelled()

    async def _wait(self) -> None:
        console, began = self._console, time.monotonic()
        if not console.is_terminal:
            console.print("Measuring; Ctrl-C saves what was gathered")
        columns = (TextColumn("Measuring"), BarColumn(), TimeElapsedColumn(), TextColumn("Ctrl-C saves and stops"))
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
            bar = progress.add_task("", total=self._duration)
            while not progress.finished and not (self._child and self._child.exit_code is not None):
                await asyncio.sleep(0.1)
                progress.update(bar, completed=time.monotonic() - began)

    def _save(self, measurement: Measurement) -> None:
        save_json(self._output, measurement)
        result = judge_measurement(self._output.name if self._output else "measurement", measurement)
        print_summary(measurement, self._console)
        self._console.print(printable(sentence.sentence(result)), style="bold", soft_wrap=True, emoji=False)
        if self._html:
            save_page(self._html, page.render(result))
        for path in filter(None, (self._output, self._html)):
            self._console.print(f"Saved {path}", soft_wrap=True)

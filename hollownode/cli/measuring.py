"""One run of `measure`: the progress bar, the command, signals, and saving."""

import asyncio
import os
import signal
import time
from collections.abc import Coroutine, Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from hollownode.cli.child import Child
from hollownode.cli.render.runs import print_summary
from hollownode.client.kubeconfig import ClusterConfig
from hollownode.errors import HollownodeError, InputError
from hollownode.files import write_file
from hollownode.measure.measurement import Measurement
from hollownode.measure.recorder import MeasurementRecorder

_LAST_SCRAPE_SECONDS = 10  # how long Ctrl-C waits for it


class Session:
    def __init__(self, output: Path | None, duration: float | None, command: Sequence[str]) -> None:
        if output and (output.is_dir() or not os.access(output if output.exists() else output.parent, os.W_OK)):
            raise InputError(f"cannot write {output}; name a file in a directory that exists")
        self._output, self._duration, self._command = output, duration, command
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
        text = measurement.model_dump_json(indent=2)
        if not self._output:
            print(text, flush=True)
        else:
            try:
                write_file(self._output, text + "\n")
            except OSError as error:
                print(text, flush=True)
                raise HollownodeError(f"cannot write {self._output}: {error.strerror}; printed it instead") from None
        print_summary(measurement, self._console)
        if self._output:
            self._console.print(f"Saved {self._output}", soft_wrap=True)

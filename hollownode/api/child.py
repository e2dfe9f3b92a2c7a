"""The process that `FleetProcess` starts. It removes its nodes on SIGTERM, and when its stdin closes."""

import asyncio
import contextlib
import os
import pickle
import signal
import sys
import time
from pathlib import Path

import msgspec
import uvloop

from hollownode.api.process import FleetJob, Strain
from hollownode.errors import HollownodeError, InputError
from hollownode.fleet.processes.report import Report
from hollownode.fleet.processes.warnings import Warnings
from hollownode.fleet.run import FleetRun
from hollownode.logs import log_to_stderr


def _answer(failure: HollownodeError | None) -> None:
    plain = failure and (InputError if isinstance(failure, InputError) else HollownodeError)(str(failure))
    with contextlib.suppress(BrokenPipeError):
        os.write(sys.stdout.fileno(), pickle.dumps(plain))


def _log_strain(path: Path, report: Report) -> None:
    meter = report.meter
    strain = Strain(time.monotonic(), report.busy, report.loop_lag, meter.crashes, [*meter.notices.values()])
    with contextlib.suppress(OSError), path.open("ab") as file:
        file.write(msgspec.json.encode(strain) + b"\n")


async def _run(job: FleetJob) -> None:
    loop, stopped, warnings, booted = asyncio.get_running_loop(), asyncio.Event(), Warnings(), False

    def on_caller_gone() -> None:
        if job.cluster_dies_with_caller:
            os._exit(0)
        loop.remove_reader(sys.stdin.fileno())
        stopped.set()

    def show(report: Report) -> None:
        nonlocal booted
        warnings.see(report)
        if job.strain_log:
            _log_strain(job.strain_log, report)
        if not booted and not run.size.booting:
            booted = True
            _answer(HollownodeError(run.size.failure) if run.size.failure else None)

    loop.add_signal_handler(signal.SIGTERM, stopped.set)
    loop.add_reader(sys.stdin.fileno(), on_caller_gone)
    run = FleetRun(job.options, None, show)
    await run.run_until(stopped.wait())


def _main() -> None:
    try:
        job: FleetJob = pickle.load(sys.stdin.buffer)
    except (EOFError, pickle.UnpicklingError):  # the caller has been killed already
        return
    log_to_stderr(job.log_level)
    try:
        uvloop.run(_run(job))
    except HollownodeError as error:
        _answer(error)


if __name__ == "__main__":
    _main()

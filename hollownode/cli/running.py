"""Carries out `hollownode run`: the sandbox, if one is wanted, the signals and the display around a FleetRun."""

import asyncio
import contextlib
import logging
import shlex
import signal
from collections.abc import Callable
from dataclasses import replace
from typing import NoReturn

import uvloop

from hollownode.cli.render.progress import Progress
from hollownode.errors import HollownodeError
from hollownode.fleet.options import RunOptions
from hollownode.fleet.replica import Replica
from hollownode.fleet.run import FleetRun
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.tasks import first_of

log = logging.getLogger(__name__)
SLOW_SECONDS = 5
_NOHUP = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
_SIGNALS = (signal.SIGINT, signal.SIGTERM, *(() if _NOHUP else (signal.SIGHUP,)))


def run_fleet(options: RunOptions, replica: Replica | None, sandbox_options: SandboxOptions | None) -> None:
    for number in _SIGNALS:
        signal.signal(number, signal.default_int_handler)
    # Workers write their lines straight to the terminal, where they would tear a live summary apart.
    plain = bool(options.trace_node) or log.isEnabledFor(logging.DEBUG)
    with contextlib.suppress(KeyboardInterrupt), Progress(plain=plain) as progress, contextlib.ExitStack() as stack:
        check = None
        if sandbox_options:
            log.info("Starting the sandbox.")
            sandbox = stack.enter_context(LocalControlPlane(sandbox_options))
            kubectl = shlex.join([str(sandbox.kubectl), "--kubeconfig", str(sandbox.kubeconfig), "get", "nodes"])
            log.info("The sandbox is ready; Ctrl-C stops it. In another terminal, try:\n\n  %s\n", kubectl)
            keep = options.keep or not sandbox_options.directory  # a temporary sandbox takes its nodes with it
            options, check = (
                replace(options, kubeconfig=str(sandbox.kubeconfig), context=None, keep=keep),
                sandbox.check,
            )
        uvloop.run(_run(options, replica, progress, check))


async def _run(
    options: RunOptions, replica: Replica | None, progress: Progress, check: Callable[[], None] | None
) -> None:
    signals: asyncio.Queue[int] = asyncio.Queue()
    for number in _SIGNALS:
        asyncio.get_running_loop().add_signal_handler(number, signals.put_nowait, number)

    async def impatience() -> NoReturn:
        await asyncio.sleep(1)  # make and timeout pass on a signal that we have had already
        while not signals.empty():
            signals.get_nowait()
        await signals.get()
        raise HollownodeError(f"interrupted; `{options.cleanup_command}` removes what is left")

    async def end(failure: Exception | None) -> None:
        progress.freeze()
        if isinstance(failure, _SandboxDiedError):
            await run.abandon()
        else:
            await first_of(run.end(failed=bool(failure)), impatience(), _tell_if_slow(failure), _keep_checking(check))

    run = FleetRun(options, replica, progress.show)
    try:
        await first_of(run.live(), signals.get(), _keep_checking(check))
    except Exception as failure:
        try:
            await end(failure)
        except HollownodeError as error:  # the first error is the one to exit with
            log.warning("The clean-up failed too: %s.", error)
        raise
    await end(None)


class _SandboxDiedError(HollownodeError):
    """Requests would only wait for their timeouts."""


async def _keep_checking(check: Callable[[], None] | None) -> NoReturn:
    while True:
        await asyncio.sleep(1)
        try:
            if check:
                check()
        except HollownodeError as error:
            raise _SandboxDiedError(str(error)) from None


async def _tell_if_slow(failure: Exception | None) -> None:
    await asyncio.sleep(SLOW_SECONDS)
    log.info("%sStill cleaning up; Ctrl-C gives up on that.", f"The run failed: {failure}. " if failure else "")
    await asyncio.Future()

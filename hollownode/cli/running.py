"""Carries out `hollownode run`: the sandbox, if one is wanted, the signals and the display around a FleetRun."""

import asyncio
import contextlib
import logging
import shlex
import signal
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NoReturn

import uvloop

from hollownode.cli.render.progress import Progress
from hollownode.errors import HollownodeError
from hollownode.fleet.options import RunOptions
from hollownode.fleet.replica import Replica
from hollownode.fleet.run import ClusterDiedError, FleetRun
from hollownode.tasks import first_of

if TYPE_CHECKING:
    from hollownode.api import Sandbox

log = logging.getLogger(__name__)
SLOW_SECONDS = 5
_NOHUP = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
_SIGNALS = (signal.SIGINT, signal.SIGTERM, *(() if _NOHUP else (signal.SIGHUP,)))


def run_fleet(options: RunOptions, replica: Replica | None, sandbox: "Sandbox | None", *, temporary: bool) -> None:
    """A `temporary` sandbox takes its nodes with it, so they need no removing."""
    for number in _SIGNALS:
        signal.signal(number, signal.default_int_handler)
    # Workers write their lines straight to the terminal, where they would tear a live summary apart.
    plain = bool(options.trace_node) or log.isEnabledFor(logging.DEBUG)
    with contextlib.suppress(KeyboardInterrupt), Progress(plain=plain) as progress, contextlib.ExitStack() as stack:
        if sandbox:
            log.info("Starting the sandbox.")
            stack.enter_context(sandbox)
            kubectl = shlex.join([sandbox.kubectl, "--kubeconfig", sandbox.kubeconfig, "get", "nodes"])
            log.info("The sandbox is ready; Ctrl-C stops it. In another terminal, try:\n\n  %s\n", kubectl)
            options = replace(options, kubeconfig=sandbox.kubeconfig, context=None, keep=options.keep or temporary)
        uvloop.run(_run(options, replica, progress, sandbox.check if sandbox else None))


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

    async def while_ending(failure: Exception | None) -> None:
        progress.freeze()
        await first_of(impatience(), _tell_if_slow(failure), _keep_checking(check))

    run = FleetRun(options, replica, progress.show)
    await run.run_until(first_of(signals.get(), _keep_checking(check)), while_ending)


async def _keep_checking(check: Callable[[], None] | None) -> NoReturn:
    while True:
        await asyncio.sleep(1)
        try:
            if check:
                check()
        except HollownodeError as error:
            raise ClusterDiedError(str(error)) from None


async def _tell_if_slow(failure: Exception | None) -> None:
    await asyncio.sleep(SLOW_SECONDS)
    log.info("%sStill cleaning up; Ctrl-C gives up on that.", f"The run failed: {failure}. " if failure else "")
    await asyncio.Future()

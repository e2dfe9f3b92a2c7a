"""Ctrl-C, for as long as a command has no handler of its own: one sentence, and no traceback wherever it lands."""

import os
import signal
import sys
from types import FrameType

EXIT_CODE = 128 + signal.SIGINT


def take_over() -> None:
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as it is for a script's background job
        signal.signal(signal.SIGINT, _on_interrupt)


def let_go() -> None:
    """From here on, Ctrl-C ends the process at once. While Python shuts down, any handler would print a traceback."""
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


def _on_interrupt(_number: int, frame: FrameType | None) -> None:
    let_go()
    try:
        os.write(2, b"hollownode: interrupted\n")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # what the abandoned tasks complain of is no news
    except OSError:
        pass
    # A compiled module that is interrupted as it loads may crash, and a finalizer swallows the exception.
    if _is_importing(frame):
        os._exit(EXIT_CODE)
    sys.unraisablehook = lambda _: os._exit(EXIT_CODE)
    # Raised amid asyncio's bookkeeping, it could lose a task's next step, and the shutdown would wait for that task.
    if frame and frame.f_globals.get("__name__", "").startswith("asyncio."):
        try:
            sys.modules["asyncio"].get_running_loop().call_soon_threadsafe(_interrupt)
            return
        except RuntimeError:  # no loop runs
            pass
    _interrupt()


def _interrupt() -> None:
    raise KeyboardInterrupt


def _is_importing(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib."):
        frame = frame.f_back
    return frame is not None

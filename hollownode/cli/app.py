"""The entry point: turns each way of failing into a sentence and an exit code.

Until `main` has taken over Ctrl-C, that prints a traceback, so nothing slow may be imported at the top.
"""

import errno
import os
import sys

from hollownode.cli import interrupt
from hollownode.errors import HollownodeError

_OUT_OF_MEMORY = "out of memory; use fewer nodes or a smaller file, or raise the limit on memory"
_REMEDIES = {
    errno.ENOSPC: "free some space",
    errno.EDQUOT: "free some space",
    errno.ENOMEM: "raise the limit on memory",
    errno.EMFILE: "raise `ulimit -n`",
}


def main() -> None:
    try:
        interrupt.take_over()
        try:
            _run()
        finally:
            interrupt.let_go()
        return
    except KeyboardInterrupt:
        sys.exit(interrupt.EXIT_CODE)
    except BrokenPipeError:
        sys.exit(1)  # the reader left, as `| head` does
    except HollownodeError as error:
        sentence, exit_code = str(error), error.exit_code
    except MemoryError:
        sentence, exit_code = _OUT_OF_MEMORY, 1
    except OSError as error:
        if error.errno not in _REMEDIES:
            raise
        place = f"{error.filename}: " if error.filename else ""
        sentence, exit_code = f"{place}{os.strerror(error.errno)}; {_REMEDIES[error.errno]}", 1
    # Out here, the memory that the traceback held is free again.
    print(f"hollownode: {sentence}", file=sys.stderr)
    sys.exit(exit_code)


def _run() -> None:
    from hollownode.cli.streams import guarded_streams

    with guarded_streams():
        from hollownode.cli.command_tree import build, with_default_command

        arguments = with_default_command(sys.argv[1:])
        build(arguments[0])(arguments, prog_name="hollownode")

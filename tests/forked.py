"""Runs a hollownode command in a copy of a process that has done the imports, which take most of a command's time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from hollownode.cli.app import main

_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload(
    [
        *("hollownode.cli.command_tree", "hollownode.cli.running", "hollownode.cli.run_comparison"),
        *("hollownode.inventory.sources", "hollownode.learn.document", "hollownode.workloads.generated"),
    ]
)


def run(arguments, text, timeout):
    """As `subprocess.run` with `capture_output`. It is a process of its own, with this one's folder and environment."""
    with tempfile.TemporaryDirectory() as folder:
        _, stdout, stderr = streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        for path, content in zip(streams, (text, "", ""), strict=True):
            path.write_text(content)
        process = _processes.Process(target=_command, args=(arguments, dict(os.environ), streams))
        process.start()
        process.join(timeout)
        if process.exitcode is None:
            process.kill()
            process.join()
            raise subprocess.TimeoutExpired(arguments, timeout, stderr=stderr.read_text())
        return subprocess.CompletedProcess(arguments, process.exitcode, stdout.read_text(), stderr.read_text())


def _command(arguments, environment, streams):
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_WRONLY if number else os.O_RDONLY), number)
    os.environ.clear()
    os.environ.update(environment)
    sys.stdin, sys.argv = open(0), ["hollownode", *arguments]  # noqa: SIM115
    main()

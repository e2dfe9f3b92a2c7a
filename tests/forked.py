"""Runs a hollownode command in a copy of a process that has done the imports, which take most of a command's time."""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import threading
from multiprocessing import connection
from pathlib import Path

from hollownode.cli.app import main

_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload(
    [
        *("hollownode.cli.command_tree", "hollownode.cli.running", "hollownode.cli.run_comparison"),
        *("hollownode.inventory.sources", "hollownode.learn.document", "hollownode.workloads.generated"),
    ]
)
# multiprocessing polls every child whenever one starts, and two threads that poll at once can lose an exit status.
_polling = threading.Lock()


class ForkedCommand:
    """The part of `subprocess.Popen` that tests use. It gets this process's folder and environment."""

    def __init__(self, arguments, stdin=os.devnull, stdout=os.devnull, stderr=os.devnull):
        """The streams are paths of files that exist."""
        self.args = arguments
        job = arguments, dict(os.environ), (stdin, stdout, stderr)
        self._process = _processes.Process(target=_command, args=job, daemon=True)
        with _polling:
            self._process.start()
        self.pid = self._process.pid

    def poll(self):
        with _polling:
            return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        if self.poll() is None and not connection.wait([self._process.sentinel], timeout):
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def run(arguments, text, timeout):
    """As `subprocess.run` with `input` and `capture_output`."""
    with tempfile.TemporaryDirectory() as folder:
        _, stdout, stderr = streams = [Path(folder, name) for name in ("stdin", "stdout", "stderr")]
        for path, content in zip(streams, (text, "", ""), strict=True):
            path.write_text(content)
        process = ForkedCommand(arguments, *streams)
        try:
            return subprocess.CompletedProcess(arguments, process.wait(timeout), stdout.read_text(), stderr.read_text())
        finally:
            process.kill()


def _command(arguments, environment, streams):
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY), number)
    os.environ.clear()
    os.environ.update(environment)
    sys.stdin, sys.argv = open(0), ["hollownode", *arguments]  # noqa: SIM115
    main()

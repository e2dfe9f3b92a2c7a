"""Child processes that cannot outlive their owner, and the ports they listen on."""

import os
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from hollownode.errors import HollownodeError
from hollownode.forks import keep_from_forks
from hollownode.sandbox import egress
from hollownode.sandbox.logs import ComponentLog

# This script kills the process group $1 and removes the directory $2, if any. Its `read` returns when the owner closes
# the pipe, which the kernel also does after kill -9.
_REAPER = 'read -r _; kill -s KILL -- "-$1"; [ -z "$2" ] || rm -rf -- "$2" || { sleep 1; rm -rf -- "$2"; }'

# In a pod, these would lead a component to that pod's cluster for whatever it has no kubeconfig for.
_IN_CLUSTER = ("KUBERNETES_SERVICE_HOST", "KUBERNETES_SERVICE_PORT")


class ComponentExitError(HollownodeError):
    def __init__(self, message: str, component: str = "", words: str = "") -> None:
        super().__init__(message)
        self.component = component
        self.words = words
        """Why it gave up, as it says itself. Empty if a signal or a full disk ended it."""


class ProcessGroup:
    """A process group led by the egress relay. It is separate from the terminal's group, so it does not get Ctrl-C."""

    def __init__(self, directory: Path, *, remove_directory: bool, relay_port: int | None = None) -> None:
        self._directory = directory
        self._children: dict[str, subprocess.Popen[bytes]] = {}
        self._logs: dict[str, ComponentLog] = {}
        self._group = 0
        self.start("egress", [sys.executable, "-I", egress.__file__, *([str(relay_port)] if relay_port else [])])
        self._group = self._children["egress"].pid
        self._reaper = subprocess.Popen(
            ["/bin/sh", "-c", _REAPER, "sandbox-reaper", str(self._group), str(directory) if remove_directory else ""],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        keep_from_forks(self._reaper.stdin)

    @property
    def pids(self) -> dict[str, int]:
        return {name: child.pid for name, child in self._children.items() if name != "egress"}

    def start(self, name: str, command: Sequence[str]) -> None:
        self._logs[name] = ComponentLog(self._directory / f"{name}.log")
        with self._logs[name].open() as log:
            try:
                self._children[name] = subprocess.Popen(
                    command,
                    cwd=self._directory,
                    env={key: value for key, value in os.environ.items() if key not in _IN_CLUSTER},
                    stdin=subprocess.PIPE,
                    stdout=log,
                    stderr=log,
                    process_group=self._group,
                    umask=0o077,  # for the relay's socket, and whatever else they create
                )
            except OSError as error:
                raise HollownodeError(f"cannot run {command[0]}: {error.strerror}") from None

    def stop(self, name: str) -> None:
        if child := self._children.pop(name, None):
            child.kill()
            child.communicate()

    def check(self) -> None:
        for name, child in self._children.items():
            if (code := child.poll()) is not None:
                how = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"
                words = self._logs[name].complaint() if code > 0 else ""
                raise ComponentExitError(f"the sandbox's {name} {how}; {self.explain(name)}", name, words)

    def explain(self, name: str) -> str:
        return self._logs[name].explain()

    def close(self) -> None:
        self._reaper.communicate(b"\n")
        for name in list(self._children):
            self.stop(name)


def reserve_port() -> socket.socket:
    """A socket that reserves a free loopback port for one of our servers, even while that server restarts.

    Linux never hands out a bound port as an ephemeral one. Yet a server that names the port can listen on it, as long
    as this socket does not listen and both set SO_REUSEADDR, which Go always does.
    """
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder

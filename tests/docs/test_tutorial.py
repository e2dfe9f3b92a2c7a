"""Types docs/tutorial.md into one bash. Each `sh` block must succeed, and print the `text` block after it, or nothing.

What is printed must be what is shown, word for word, except that:
- times of day, ages, the random ends of pod names and Kubernetes' patch version may be any;
- so may what `hollownode status` measures: the sizes, and the CPU and memory that are used;
- `...` stands for the rest of a line, or by itself for any lines.

A block that only looks at the cluster is typed again until it matches, as the tutorial tells its reader to do.
"""

import contextlib
import os
import re
import select
import shlex
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import pytest
import yaml

from hollownode.sandbox import binaries
from hollownode.sandbox.processes import reserve_port
from tests.docs.pages import ROOT, blocks
from tests.support import HOLLOWNODE, eventually

TUTORIAL = ROOT / "docs/tutorial.md"
STEP_SECONDS = 400
LOOKS = ("kubectl get ", "kubectl describe ", "kubectl logs ", "hollownode status")
VARYING = {
    "TIME": r"\b\d\d:\d\d:\d\d\b",
    "AGE": r"(?<= )(\d+m)?\d+ ?s\b",
    "POD": r"(?<=\bweb-)\w{6,10}-\w{5}\b|(?<=-hollow-)\w{5}\b",
    "PATCH": r"(?<=\bv1\.\d\d\.)\d+",
    "SIZE": r"\d+\.\d+(?= kB)",
    "CPU_USED": r"\d+\.\d+ \(\d+%\)(?= +[\d.]+Gi)",
    "MEMORY_USED": r"(?m)\d+\.\d+Gi \(\d+%\)$",
}


def steps(markdown):
    """Pairs of commands and what they print."""
    found = []
    for block in blocks(markdown):
        if block.heading == "Install":
            continue
        if block.language == "sh":
            found.append((block.text, ""))
        else:  # anything else would go unchecked
            assert block.language == "text" and found and not found[-1][1], f"no command prints:\n{block.text}"
            found[-1] = (found[-1][0], block.text)
    return found


def masked_lines(text):
    for name, pattern in VARYING.items():
        text = re.sub(pattern, name, text)
    return [" ".join(line.split()) for line in text.splitlines() if line.strip()]


def matches(shown, printed):
    def pattern(line):
        if line == "...":
            return r"(.*\n)*?"
        return re.escape(line.removesuffix("...")) + (r".*\n" if line.endswith("...") else r"\n")

    lines = "".join(f"{line}\n" for line in masked_lines(printed))
    return bool(re.fullmatch("".join(map(pattern, masked_lines(shown))), lines))


def only_looks(commands):
    return all(line.startswith(LOOKS) for line in commands.replace("\\\n", "").splitlines())


class Shell:
    """One bash, which ends at the first command that fails."""

    def __init__(self, directory, environment):
        self._directory = directory
        self._process = subprocess.Popen(
            ["bash", "--norc", "-e", "-o", "pipefail"],
            cwd=directory,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
            start_new_session=True,
        )
        # Its background jobs would outlive a failed command, or a pytest that is killed.
        self.run("trap 'kill -KILL -- -$$' EXIT\n")

    def run(self, commands):
        """What they print. A NUL marks the end."""
        self._process.stdin.write(f"{{\n{commands}}} < /dev/null\nprintf '\\0'\n".encode())
        printed, deadline = b"", time.monotonic() + STEP_SECONDS
        while not printed.endswith(b"\0"):
            if not select.select([self._process.stdout], [], [], max(0, deadline - time.monotonic()))[0]:
                pytest.fail(self.report(commands, f"did not end in {STEP_SECONDS} s", printed.decode()))
            if not (more := self._process.stdout.read(65536)):
                pytest.fail(self.report(commands, "failed", printed.decode()))
            printed += more
        return printed[:-1].decode()

    def report(self, commands, problem, printed):
        logs = "".join(f"\n{log.name}:\n{log.read_text()}" for log in self._directory.glob("*/*.log"))
        return f"This step of the tutorial {problem}:\n{commands}\nIt printed:\n{printed}{logs}"

    def close(self):
        with self._process:  # it is reaped only afterwards, so the group's id is still ours
            os.killpg(self._process.pid, signal.SIGKILL)


def processes_in(directory):
    """The sandbox's programs have a process group of their own, but they too work in the tutorial's directory."""
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        with contextlib.suppress(OSError):
            if link.readlink().is_relative_to(directory):
                found.append(int(link.parent.name))
    return found


def environment(home, dead_end):
    """Nothing is inherited that could name a cluster, a proxy or an option."""
    # Found here, so that the tutorial has nothing to download.
    programs = binaries.find(
        ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl"],
        None,
        binaries.DEFAULT_VERSION,
    )
    (folder := home / "bin").mkdir()
    for name, path in programs.items():
        (folder / name).symlink_to(path)
    (folder / "hollownode").write_text(f'#!/bin/sh\nexec {shlex.join(HOLLOWNODE)} "$@"\n')
    (folder / "hollownode").chmod(0o700)
    kubeconfig = {
        "clusters": [{"name": "none", "cluster": {"server": dead_end}}],
        "contexts": [{"name": "none", "context": {"cluster": "none"}}],
        "current-context": "none",
    }
    (home / "dead-end.conf").write_text(yaml.safe_dump(kubeconfig))
    return {
        "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
        "HOME": str(home),
        "TMPDIR": str(home),
        "KUBECONFIG": str(home / "dead-end.conf"),
        "KUBERNETES_MASTER": dead_end,  # or a kubectl with no kubeconfig would try localhost:8080
    }


@pytest.fixture
def directory():
    # Not tmp_path, which would keep a failed run's etcd.
    with tempfile.TemporaryDirectory(prefix="hollownode-tutorial-") as name:
        yield Path(name).resolve()
        eventually(lambda: not processes_in(name))


@pytest.fixture
def shell(directory):
    with tempfile.TemporaryDirectory(prefix="hollownode-home-") as home, reserve_port() as closed:
        dead_end = f"https://127.0.0.1:{closed.getsockname()[1]}"
        with contextlib.closing(Shell(directory, environment(Path(home), dead_end))) as running:
            yield running


def follow(shell, commands, shown):
    def prints_what_is_shown():
        printed = shell.run(commands)
        assert matches(shown, printed), shell.report(commands, "prints something else", f"{printed}\nNot:\n{shown}")
        return True

    if only_looks(commands):
        eventually(prints_what_is_shown)
    else:
        prints_what_is_shown()


@pytest.mark.control_plane
@pytest.mark.timeout(900)
def test_the_tutorial_does_what_it_shows(shell, directory):
    found = steps(TUTORIAL.read_text())
    assert found
    for commands, shown in found:
        follow(shell, commands, shown)
    assert not list(directory.iterdir())
    assert shell.run("jobs -r\n") == ""


@pytest.mark.parametrize(
    ("shown", "printed", "same"),
    [
        ("10:15:09 Ready, after 9 s.", "23:00:01 Ready, after 41 s.", True),
        ("web-66d47686b4-24wt7  12/12  25s  v1.34.3", "web-7c5f8d9b4-x75pp 12/12 2m3s v1.34.11", True),
        ("8.1 kB  0.53 (4%)  2.5Gi (6%)", "9.1 kB  1.50 (12%)  2.4Gi (5%)", True),
        ("a\n...\nd e ...", "a\nb\nc\nd e f g", True),
        ("a\n...", "a", True),
        ("1.32 (11%)  0.53 (4%)  1.3Gi (3%)  2.5Gi (6%)", "1.33 (11%)  0.53 (4%)  1.3Gi (3%)  2.5Gi (6%)", False),
        ("web 12/12", "web 11/12", False),
        ("All 6 nodes", "All 5 nodes", False),
        ("Ready", "NotReady", False),
        ("v1.34.3", "v1.30.3", False),
        ("100m (5%)", "100m (6%)", False),
        ("hollow-minion-group-1r17", "hollow-minion-group-aev8", False),
        ("a\n...\nc", "c\na", False),
        ("a ...", "a b\nc", False),
        ("", "a warning", False),
    ],
)
def test_what_may_vary(shown, printed, same):
    assert matches(shown, printed) == same

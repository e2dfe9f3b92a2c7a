"""Ctrl-C, streams that cannot be written, and limits: each ends in one sentence."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from hollownode.pki import Authority
from hollownode.sandbox.credentials import write_kubeconfig
from tests.support import HOLLOWNODE, hollownode

SCRIPT = [str(Path(sys.executable).with_name("hollownode"))]
INTERRUPTED = (130, "hollownode: interrupted\n")


def redirected(command_line):
    done = subprocess.run(["sh", "-c", f'exec "$@" {command_line}', "sh", *HOLLOWNODE], capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def with_module(tmp_path, name, source):
    """An environment in which this module comes before any other of its name."""
    (tmp_path / f"{name}.py").write_text(source)
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}


@pytest.fixture(autouse=True)
def foreground():
    """If the tests are a background job, their children would ignore Ctrl-C."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("command", [SCRIPT, HOLLOWNODE], ids=["script", "module"])
def test_ctrl_c_during_the_imports_even_if_a_library_would_swallow_it(tmp_path, command):
    source = "import signal\ntry: signal.raise_signal(signal.SIGINT)\nexcept BaseException: pass"
    done = subprocess.run([*command, "-h"], env=with_module(tmp_path, "typer", source), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == INTERRUPTED


def test_the_entry_point_imports_little_before_it_takes_over_ctrl_c():
    code = "import signal, sys; old = set(sys.modules); import hollownode.cli.app; print(*set(sys.modules) - old)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.partition(".")[0] for name in modules} - {"errno"} == {"hollownode"}


def test_ctrl_c_while_waiting_for_a_server(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        server = f"https://127.0.0.1:{silent.getsockname()[1]}"
        write_kubeconfig(tmp_path / "config", server, Authority.create("ca"), "admin", ())
        command = [*HOLLOWNODE, "status", "--kubeconfig", tmp_path / "config"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process, silent.accept()[0]:
            process.send_signal(signal.SIGINT)
            assert (process.wait(), process.stderr.read()) == INTERRUPTED


@pytest.mark.parametrize("function", ["_run", "call_soon", "_run_once"])
def test_ctrl_c_that_lands_inside_the_event_loop(function):
    program = f"""
import asyncio, signal, sys
from hollownode.cli import app

def land(frame, event, _):
    if event == "call" and frame.f_code.co_name == {function!r}:
        sys.setprofile(None)
        signal.getsignal(signal.SIGINT)(signal.SIGINT, frame)

async def work():
    sys.setprofile(land)
    while True:
        await asyncio.sleep(0)

app._run = lambda: asyncio.run(work())
app.main()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stderr) == INTERRUPTED


@pytest.mark.parametrize("arguments", ["--version", "--help", "profile list", "generate nodes", "compare gke eks"])
def test_output_to_a_full_disk(arguments):
    sentence = "hollownode: cannot write to standard output: No space left on device; send it somewhere else\n"
    assert redirected(f"{arguments} >/dev/full") == (1, sentence)


@pytest.mark.parametrize(
    ("command_line", "expected"),
    [
        ("--version >&-", (1, "hollownode: cannot write to standard output: it is closed; send it somewhere else\n")),
        ("--version >/dev/full 2>&1", (1, "")),
        ("--nodes many 2>&-", (2, "")),
        ("profile validate minimal <&- >&- 2>/dev/full", (0, "")),
    ],
)
def test_streams_that_are_closed_or_full(command_line, expected):
    assert redirected(command_line) == expected


def test_a_reader_that_leaves_is_no_news():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*HOLLOWNODE, "--version"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("source", "sentence"),
    [
        ("bytes(2**60)", "out of memory; use fewer nodes or a smaller file, or raise the limit on memory"),
        ("open('/dev/full', 'wb', 0).write(b'x')", "No space left on device; free some space"),
    ],
)
def test_running_out_of_something_anywhere(tmp_path, source, sentence):
    done = hollownode("generate", "workload", env=with_module(tmp_path, "faker", source))
    assert (done.returncode, done.stderr) == (1, f"hollownode: {sentence}\n")

import math

import pytest

from hollownode.simulation.pod.command import read_command


@pytest.mark.parametrize(
    ("command", "seconds", "exit_code"),
    [
        (["sleep", "5"], 5, 0),
        (["/bin/sleep", "1m", "0.5"], 60.5, 0),
        (["sleep", "1d"], 86400, 0),
        (["sleep", "infinity"], math.inf, 0),
        (["true"], 0, 0),
        (["/bin/false"], 0, 1),
        (["/bin/bash", "-c", "sleep 2; exit 3"], 2, 3),
        (["sh", "-c", "exit 300"], 0, 44),
        (["sh", "-c", "false; exit"], 0, 1),
        (["sh", "-c", "exit 2; sleep 9"], 0, 2),
        (["sh", "-c", "false && sleep 9"], 0, 1),
        (["sh", "-c", "false && sleep 9; sleep 1"], 1, 0),
        (["sh", "-ec", "false; sleep 9"], 0, 1),
        (["sh", "-e", "-c", "false && true; sleep 9"], 9, 0),
        (["sh", "-c", "# wait\necho 'a; b' &&\n  exec sleep 4\n"], 4, 0),
        (["sh", "-c", "echo 'a && b';sleep 1"], 1, 0),
        (["sh", "-c", 'echo "it\'s done"; exit 1'], 0, 1),
    ],
)
def test_a_simple_command_does_what_it_says(command, seconds, exit_code):
    assert read_command(command)[:2] == (seconds, exit_code)


def test_echo_is_timed():
    assert read_command(["sh", "-c", "echo a  b; sleep 2; echo 'c  d'"]).output == ((0, "a b"), (2, "c  d"))


@pytest.mark.parametrize(
    "script",
    [
        "nginx",
        "sleep 1; nginx",
        "while true; do sleep 1; done",
        "sleep 1 & wait",
        "false || true",
        "echo a > file",
        "echo a | cat",
        "sleep $DELAY",
        "sleep $(cat delay)",
        "sleep -1",
        "sleep nan",
        "sleep",
        "exit x",
        "echo 'unclosed",
        "sleep 1;" * 5000,
    ],
    ids=lambda script: script[:30],
)
def test_any_other_script_is_not_read(script):
    assert read_command(["sh", "-c", script]) is None


@pytest.mark.parametrize("command", [[], [""], ["sh"], ["sh", "-c"], ["sh", "run.sh"], ["python", "-c", "exit 1"]])
def test_any_other_command_is_not_read(command):
    assert read_command(command) is None

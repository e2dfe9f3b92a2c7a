"""What a terminal makes of the keys that are typed."""

from random import Random

import pytest

from hollownode.node.kubelet.server.streams.terminal import MAX_LINE, ControlKey, Echoed, LineDiscipline


def typed(*pieces):
    discipline = LineDiscipline()
    events = [event for piece in pieces for event in discipline.feed(piece)]
    echo = "".join(event.text for event in events if isinstance(event, Echoed))
    return echo, [event for event in events if not isinstance(event, Echoed)]


@pytest.mark.parametrize(
    ("keys", "echo", "entered"),
    [
        ("ls\rpwd\nec", "ls\npwd\nec", ["ls\n", "pwd\n"]),
        ("\x7fné\x7fo\r", "né\b \bo\n", ["no\n"]),
        ("ab\x15c d \x17e\r", "ab\b \b\b \bc d \b \b\b \be\n", ["c e\n"]),
        ("rm\x03\r", "rm^C\n\n", [ControlKey.INTERRUPT, "\n"]),
        ("a\x04\x04", "a", ["a", ControlKey.END_OF_FILE]),
        ("a\x1b[A\x1bOB\x1b[1;5C\x01b\r", "ab\n", ["ab\n"]),
        ("\x1b[\x03", "^C\n", [ControlKey.INTERRUPT]),
        pytest.param("a" * 5000 + "\r", "a" * MAX_LINE + "\n", ["a" * MAX_LINE + "\n"], id="too long"),
    ],
)
def test_keys(keys, echo, entered):
    assert typed(keys.encode()) == (echo, entered)


def test_keys_mean_the_same_however_they_are_cut():
    for seed in range(200):
        keys = bytes(Random(seed).choices("é €\x1b[1A\r\x03\x04\x7f\x15\x17".encode() + b"\xff", k=40))
        assert typed(keys) == typed(*(bytes([key]) for key in keys)), seed

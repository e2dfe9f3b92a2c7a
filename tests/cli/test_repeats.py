"""Options that are given several times, and their variables."""

import pytest

from hollownode.cli import running
from hollownode.cli.command_tree import build


@pytest.fixture
def profile_of(monkeypatch):
    """The profile that `hollownode run` would start its fleet with."""

    def parse(*arguments, **variables):
        started = []
        monkeypatch.setattr(running, "run_fleet", lambda options, *_, **__: started.append(options))
        for name, value in variables.items():
            monkeypatch.setenv(f"HOLLOWNODE_{name}", value)
        build()(["run", "--profile=minimal", *arguments], standalone_mode=False)
        return started[0].profile

    return parse


def test_labels_and_resources_are_merged_as_in_kubemark(profile_of, capsys):
    profile = profile_of(
        *("--node-labels=a=1,b=1", "--node-labels=b=2", "--node-labels=", "--node-labels=c=3"),
        *("--extended-resources=a.io/x=1", "--extended-resources=a.io/y=2"),
    )
    assert profile.labels.items() >= {"a": "1", "b": "2", "c": "3"}.items()
    assert profile.machine.capacity.items() >= {"a.io/x": "1", "a.io/y": "2"}.items()
    assert not capsys.readouterr().err


def test_a_value_that_a_later_one_replaces_is_not_dropped_in_silence(profile_of, capsys):
    profile = profile_of("--register-with-taints=a=1:NoSchedule", "--register-with-taints=b=2:NoExecute")
    assert [taint.key for taint in profile.taints] == ["b"]
    assert capsys.readouterr().err == "hollownode: --register-with-taints is given 2 times, and only the last counts\n"


def test_a_variable_with_commas_may_hold_spaces(profile_of):
    profile = profile_of(NODE_LABELS="a = 1, b=2", EXTENDED_RESOURCES="a.io/x = 1")
    assert profile.labels.items() >= {"a": "1", "b": "2"}.items()
    assert profile.machine.capacity["a.io/x"] == "1"


def test_spaces_separate_the_changes_in_the_variable_of_set(profile_of):
    profile = profile_of(SET="machine.maxPods=7 annotations.a=1,2")
    assert (profile.machine.max_pods, profile.annotations["a"]) == (7, "1,2")


def test_a_flag_replaces_its_variable(profile_of):
    assert profile_of("--node-labels=b=2", NODE_LABELS="a=1").labels.keys() & {"a", "b"} == {"b"}

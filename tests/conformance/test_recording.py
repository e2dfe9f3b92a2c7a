"""The judge's rules, without a cluster."""

from collections import Counter

import pytest

from tests.conformance import player, recording
from tests.conformance.player import Observation
from tests.conformance.recording import Recording

WHOLE = ("1.34", "1.37")  # the versions that have recordings of every scenario
STATUS = {"phase": "Running", "containerStatuses[0].ready": True, "containerStatuses[0].lastState": {}}


def run(status=STATUS, events=("Started",), gets=10, problem="", **others):
    return Observation({"running": status}, set(events), Counter({"get pods": gets, **others}), problem)


@pytest.fixture
def real():
    merged = Recording()
    merged.add(run())
    merged.add(run({**STATUS, "podIP": "<ip>"}, ["Started", "FailedMount"], gets=8, watch=1))
    return Recording.unpack(merged.pack())


@pytest.mark.parametrize(
    ("seen", "differences"),
    [
        (run(), []),
        (run({**STATUS, "podIP": "<ip>"}, ["Started", "FailedMount"], gets=6, watch=1), []),
        (run(gets=12), []),
        (run(gets=5), ["5 x get pods, real: 8 to 10"]),
        (run(gets=13), ["13 x get pods, real: 8 to 10"]),
        (run(watch=2, delete=1), ["1 x delete, real: 0 to 0", "2 x watch, real: 0 to 1"]),
        (run(events=["Killing"]), ["event missing: Started", "event not real: Killing"]),
        (run({**STATUS, "phase": "Failed"}), ["running: status.phase is 'Failed', real: 'Running'"]),
        (run({**STATUS, "reason": "Evicted"}), ["running: status.reason is 'Evicted', real: '<absent>'"]),
        (
            run({"phase": "Running", "containerStatuses[0].ready": True}),
            ["running: status.containerStatuses[0].lastState is '<absent>', real: {}"],
        ),
        (run(problem="timed out"), ["stopped at: timed out"]),
    ],
)
def test_differences(real, seen, differences):
    assert list(real.differences(seen)) == differences


def test_cgroup_v1s_spelling_of_no_limit_is_not_judged():
    def seen(resources):
        return run(player.masked_status({"resources": resources}, str))

    real = Recording()
    real.add(seen({"limits": {"memory": player.NO_LIMIT}}))
    real = Recording.unpack(real.pack())
    assert list(real.differences(seen({}))) == []
    assert list(real.differences(seen({"limits": {"cpu": "1"}}))) == [
        "running: status.resources.limits.cpu is '1', real: '<absent>'"
    ]


@pytest.mark.parametrize("version", recording.versions())
def test_every_check_has_three_real_runs(version):
    for topic, scenarios in player.load_topics(version).items():
        recorded = recording.load(version, topic)
        if version in WHOLE or topic == "basics":
            assert list(recorded) == list(scenarios)
        for name, real in recorded.items():
            assert real.runs >= 3, name
            assert list(real.status) == [step["check"] for step in scenarios[name] if "check" in step], name

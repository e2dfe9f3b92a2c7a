"""The pure simulation plays every recorded scenario as each version's kubelet. No control plane is needed."""

from collections import Counter

import pytest
import yaml

from tests.conformance import player, recording
from tests.conformance.replay import of_simulation, replay

CASES = {
    f"{version}-{name}": (version, name, scenarios[name], real)
    for version in recording.versions()
    for topic, scenarios in player.load_topics(version).items()
    if topic != "resource-claims"  # they are read by the node's loops, which test_scenarios.py judges
    for name, real in recording.load(version, topic).items()
}


def judge(case, seed):
    version, name, steps, real = CASES[case]
    real, profile = of_simulation(real), yaml.safe_dump(recording.lab_profile(version))
    seen = replay(name, steps, version, profile, seed)
    seen.requests = Counter({kind: seen.requests[kind] for kind in real.requests})
    return seen, list(real.differences(seen))


@pytest.mark.parametrize("case", CASES)
def test_the_simulation_matches_the_real_kubelet(case):
    _, differences = judge(case, seed=1)
    if differences:
        pytest.fail("\n".join(differences), pytrace=False)


@pytest.mark.parametrize("case", [case for case in CASES if case.startswith("1.34-outside-")])
def test_a_run_differs_only_if_the_status_timer_fired_between_two_steps(case):
    runs = [judge(case, seed) for seed in range(200)]
    assert [differences for seen, differences in runs if differences and not seen.overtaken] == []
    overtaken = sum(seen.overtaken for seen, _ in runs)
    # The steps are 0.1 s apart, and the timer fires every 10 s.
    assert 0 < overtaken < 10 if any("assumes" in step for step in CASES[case][2]) else overtaken == 0

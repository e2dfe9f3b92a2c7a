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


@pytest.mark.parametrize("case", CASES)
def test_the_simulation_matches_the_real_kubelet(case):
    version, name, steps, real = CASES[case]
    real, profile = of_simulation(real), yaml.safe_dump(recording.lab_profile(version))
    seen = replay(name, steps, version, profile, seed=1)
    seen.requests = Counter({kind: seen.requests[kind] for kind in real.requests})
    if differences := list(real.differences(seen)):
        pytest.fail("\n".join(differences), pytrace=False)

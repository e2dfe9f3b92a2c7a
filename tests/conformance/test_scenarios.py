"""Hollow nodes play every scenario, and the apiserver must see what it saw from a real kubelet."""

import pytest

from tests.conformance import player, recording
from tests.support import FleetProcess

NODES, REAL_CORES = 18, 2
TOPICS = player.load_topics()
SCENARIOS = {name: steps for scenarios in TOPICS.values() for name, steps in scenarios.items()}
RECORDINGS = {name: real for topic in TOPICS for name, real in recording.load(topic).items()}


@pytest.fixture(scope="module")
def observations(request, sandbox):
    """Plays the selected scenarios side by side, as most of their time is spent waiting."""
    names = [item.callspec.params["name"] for item in request.session.items if item.path == request.path]
    with FleetProcess(sandbox, "conformance", "--set", f"machine.cpu={REAL_CORES}", nodes=NODES) as fleet:
        return player.play(sandbox, {name: SCENARIOS[name] for name in names}, fleet.names)


@pytest.mark.parametrize("name", SCENARIOS)
def test_matches_the_real_kubelet(observations, name):
    if differences := list(RECORDINGS[name].differences(observations[name])):
        pytest.fail("\n".join(differences), pytrace=False)

"""Hollow nodes play every scenario, and the apiserver must see what it saw from a real kubelet of its version.

To judge another version than the sandbox's default, name its programs in KUBEBUILDER_ASSETS.
"""

import pytest
import yaml

from tests.conformance import player, recording
from tests.support import FleetProcess, sandbox_version

NODES = 24
VERSION = sandbox_version()
TOPICS = player.load_topics(VERSION)
SCENARIOS = {name: steps for scenarios in TOPICS.values() for name, steps in scenarios.items()}
RECORDINGS = {name: real for topic in TOPICS for name, real in recording.load(VERSION, topic).items()}


@pytest.fixture(scope="module")
def observations(request, sandbox, tmp_path_factory):
    """Plays the selected scenarios side by side, as most of their time is spent waiting."""
    names = [item.callspec.params["name"] for item in request.session.items if item.path == request.path]
    profile = tmp_path_factory.mktemp("conformance") / "lab.yaml"
    profile.write_text(yaml.safe_dump({"version": 1, "extends": "minimal", **recording.lab_profile(VERSION)}))
    with FleetProcess(sandbox, "conformance", profile=profile, nodes=NODES) as fleet:
        return player.play(sandbox, {name: SCENARIOS[name] for name in names}, fleet.names)


@pytest.mark.parametrize("name", RECORDINGS)
def test_matches_the_real_kubelet(observations, name):
    if differences := list(RECORDINGS[name].differences(observations[name])):
        pytest.fail("\n".join(differences), pytrace=False)

"""Hollow nodes play every scenario, and the apiserver must see what it saw from a real kubelet."""

import subprocess
import sys

import pytest

from tests.conformance import player, recording
from tests.support import eventually

FLEET, NODES, LANES_PER_NODE = "conformance", 5, 3
TOPICS = player.load_topics()
SCENARIOS = {name: steps for scenarios in TOPICS.values() for name, steps in scenarios.items()}
RECORDINGS = {name: real for topic in TOPICS for name, real in recording.load(topic).items()}


@pytest.fixture(scope="module")
def observations(request, sandbox, kubectl):
    """Plays the selected scenarios side by side, as most of their time is spent waiting."""
    names = [item.callspec.params["name"] for item in request.session.items if item.path == request.path]
    options = ["--kubeconfig", sandbox.kubeconfig, "--fleet", FLEET, "--profile", "minimal", "--nodes", str(NODES)]

    def nodes():
        found = kubectl.json("get", "nodes", "--selector", f"hollownode.io/fleet={FLEET}")["items"]
        return len(found) == NODES and [node["metadata"]["name"] for node in found]

    with subprocess.Popen([sys.executable, "-m", "hollownode", *options]) as process:
        try:
            lanes = eventually(nodes) * LANES_PER_NODE
            kubectl("wait", "node", *set(lanes), "--for", "condition=Ready")
            return player.play(sandbox, {name: SCENARIOS[name] for name in names}, lanes)
        finally:
            process.terminate()


@pytest.mark.parametrize("name", SCENARIOS)
def test_matches_the_real_kubelet(observations, name):
    if differences := list(RECORDINGS[name].differences(observations[name])):
        pytest.fail("\n".join(differences), pytrace=False)

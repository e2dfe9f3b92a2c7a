"""Plays each scenario small. Whether a latency objective holds depends on the machine, so that is not asserted."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

HERE = Path(__file__).parent
# With fast timers, a busy machine could lose a healthy node.
PATIENCE = "controller-manager:node-monitor-grace-period=20s"


@pytest.fixture
def play(tmp_path):
    """Gives a function that plays a scenario, and returns its one size from the saved result."""

    def play(name, *options):
        scenario, saved = HERE / name, tmp_path / f"{Path(name).stem}.json"
        command = [sys.executable, "-m", "hollownode", "play", scenario, "--sandbox", "--output", saved, *options]
        ended = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        print(ended.stdout)
        assert ended.returncode in (0, 1)  # 1 is for a missed objective

        [size] = json.loads(saved.read_text())["sizes"]
        assert not size["failure"]
        assert len(size["steps"]) >= len(read(scenario)["steps"])  # a play may add a last wait of its own
        assert "not measured" not in outcomes(size).values()
        return size | {"output": ended.stdout}

    return play


def test_the_pods_of_a_lost_zone_move_to_the_others(play):
    size = play("zone-loss/scenario.yaml", "--times", "0.34", "--fast-timers", "--flag", PATIENCE)

    assert (size["health"][-1]["nodes"], size["health"][-1]["readyNodes"]) == (6, 4)
    assert [recovery["recovered"] for recovery in size["recoveries"]] == [True]
    assert outcomes(size)["recovery"] == outcomes(size)["nodesLost"] == "held"
    assert calls(size, "kube-scheduler", "CREATE", "pods/binding") > 19  # the first pods, and their replacements


def test_an_upgrade_replaces_every_node(play):
    size = play("node-upgrade/scenario.yaml", "--times", "0.15")

    # The last step is `kubectl get nodes`.
    assert re.findall(r"^prod-\S+ +(\S+) .* (v\S+)$", size["output"], re.MULTILINE) == [("Ready", "v1.34.1")] * 3
    assert outcomes(size)["nodesLost"] == "held"


def test_slices_spare_cilium_the_list_of_endpoints(play):
    before = play("cilium-restart/scenario.yaml", "--times", "0.03")
    after = play("cilium-restart/fixed.yaml", "--times", "0.03")

    assert calls(before, "cilium-agent", "LIST", "ciliumendpoints.cilium.io") >= before["nodes"]
    assert calls(after, "cilium-agent", "LIST", "ciliumendpoints.cilium.io") == 0
    assert calls(after, "cilium-agent", "LIST", "ciliumendpointslices.cilium.io") >= after["nodes"]


def test_a_larger_buffer_ends_fluent_bits_refetching(play):
    before = play("fluent-bit-refetch/scenario.yaml", "--times", "0.5")
    after = play("fluent-bit-refetch/fixed.yaml", "--times", "0.5")

    assert 0 < calls(after, "Fluent-Bit", "GET", "pods") < calls(before, "Fluent-Bit", "GET", "pods") / 10


@pytest.mark.parametrize("outage", ["cilium-restart", "fluent-bit-refetch"])
def test_a_fix_faces_the_same_steps_and_objectives(outage):
    before, after = read(HERE / outage / "scenario.yaml"), read(HERE / outage / "fixed.yaml")

    assert after["objectives"] == before["objectives"]
    assert after["fleets"]["prod"]["nodes"] == before["fleets"]["prod"]["nodes"]
    assert [step for step in after["steps"] if step in before["steps"]] == before["steps"]


def read(scenario):
    return yaml.safe_load(scenario.read_text())


def outcomes(size):
    return {finding["objective"]: finding["outcome"] for finding in size["objectives"]}


def calls(size, *kind):
    clients = size["measurement"]["clients"]
    return sum(each["count"] for each in clients if (each["client"], each["verb"], each["resource"]) == kind)

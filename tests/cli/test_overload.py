"""The one sentence about an overloaded control plane."""

import logging
from copy import deepcopy

import pytest

from hollownode.client.meter import ProcessMeter
from hollownode.fleet.processes.report import Report
from hollownode.fleet.processes.warnings import Warnings
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.support import FleetProcess, eventually

CALM = {"answered": 100}


def told(caplog, seconds):
    """Ten more nodes start in each second."""
    warnings, meter = Warnings(), ProcessMeter()
    with caplog.at_level(logging.WARNING):
        for number, second in enumerate(seconds):
            meter.requests["PUT", 200] += second.get("answered", 0)
            meter.throttled += second.get("throttled", 0)
            meter.timed_out += second.get("timed_out", 0)
            pace = {"busy": second.get("busy", 0.2), "loop_lag": second.get("lag", 0)}
            warnings.see(Report(started=10 * number, starting=1, meter=deepcopy(meter), **pace))
    return caplog.messages


@pytest.mark.parametrize("sign", ["throttled", "timed_out"])
def test_it_is_said_once_with_the_size_at_which_it_began(caplog, sign):
    full = [CALM | {sign: 5, "lag": 0}] * 4 + [CALM | {sign: 5, "lag": 2}] * 200
    (sentence,) = told(caplog, [CALM] * 285 + full + [CALM] * 100 + full)
    assert sentence.startswith("The control plane is overloaded: from a fleet size of 2,850 on")


@pytest.mark.parametrize(
    "seconds",
    [
        pytest.param([CALM, CALM | {"throttled": 500}, CALM] * 2, id="two hiccups"),
        pytest.param(([CALM | {"throttled": 1}] + [CALM] * 9) * 30, id="a trickle"),
        pytest.param([CALM | {"timed_out": 50}, *[{"timed_out": 100}] * 30, CALM | {"timed_out": 50}], id="an outage"),
        pytest.param([CALM | {"busy": 1}] * 11 + [CALM | {"timed_out": 50, "busy": 1, "lag": 9}] * 9, id="our delay"),
    ],
)
def test_other_trouble_is_not_called_overload(caplog, seconds):
    assert [line for line in told(caplog, seconds) if "overloaded" in line] == []


@pytest.mark.control_plane
def test_a_fleet_says_so_and_boots_on():
    limits = ("enable-priority-and-fairness=false", "max-requests-inflight=1", "max-mutating-requests-inflight=1")
    options = SandboxOptions(flags=[f"kube-apiserver:{limit}" for limit in limits], controllers=False)
    with LocalControlPlane(options) as sandbox:
        fleet = FleetProcess(sandbox, "full", "--keep", nodes=30).start()
        try:
            eventually(lambda: "overloaded" in fleet.log, 90)
            fleet.wait_until_ready(180)
        finally:
            fleet.kill()
    assert fleet.log.count("The control plane is overloaded") == 1

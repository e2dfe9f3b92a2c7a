"""The built-in agents against the real programs, as `python -m benchmarks.real_agents --save` recorded them."""

import json
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest

from benchmarks.real_agents import STREAMING, TOLERANCE, install, requests_of
from hollownode.profile.loading import load_profile
from tests.support import FleetProcess, audit_entries, eventually

RECORDED = json.loads(Path(__file__).with_name("recorded.json").read_text())
FLEET = "recorded"


def expected(recorded, made):
    """The recording's apiserver had no streaming lists. Where one works, no LIST or second watch follows it."""
    kinds = Counter(recorded)
    for streamed in {one["kind"] for one in made if STREAMING in one["kind"] and one["code"] == 200}:
        watch = streamed.removesuffix(STREAMING)
        del kinds[watch], kinds[f"list{watch.removeprefix('watch')} limit=500 resourceVersion=0"]
    # The garbage collector edits an object whose owner has gone, so an update may have to read it and try again.
    for conflict in (one["kind"] for one in made if one["kind"].startswith("update") and one["code"] == 409):
        kinds.update([conflict, conflict.replace("update", "get")])
    return kinds


@pytest.fixture(scope="module")
def made(sandbox, kubectl):
    """Each agent's requests, by phase."""

    def settle(phase, since):
        def requests():
            entries = audit_entries(sandbox)
            return {agent: [r for r in requests_of(entries, FLEET, agent) if r["at"] > since] for agent in RECORDED}

        def all_made():
            return all(
                len(each) >= expected(RECORDED[agent][phase], each).total() for agent, each in requests().items()
            )

        with suppress(AssertionError):  # the tests say which are missing
            eventually(all_made, 60)
        time.sleep(1)  # for any that it should not make
        return requests()

    install(sandbox, FLEET, list(RECORDED))
    with FleetProcess(sandbox, FLEET, *(f"--set=agents.{agent}={{}}" for agent in RECORDED), nodes=1):
        start = settle("start", 0)
        rolled_out = time.time()
        kubectl("delete", "pods", "--all", "--namespace", FLEET)
        return {"start": start, "rollout": settle("rollout", rolled_out)}


@pytest.mark.parametrize("phase", ["start", "rollout"])
@pytest.mark.parametrize("agent", RECORDED)
def test_it_makes_the_requests_of_the_real_one(made, agent, phase):
    requests = made[phase][agent]
    assert Counter(one["kind"] for one in requests) == expected(RECORDED[agent][phase], requests)
    assert {one["userAgent"] for one in requests} == {RECORDED[agent]["userAgent"]}


@pytest.mark.parametrize("agent", RECORDED)
def test_it_repeats_what_the_real_one_does_as_often(agent):
    requests = load_profile("minimal", [f"agents.{agent}={{}}"]).agents[agent].requests
    periods = {f"{one.verb} {one.resource.partition('.')[0]}": one.every for one in requests if one.every}
    assert periods == pytest.approx(RECORDED[agent]["periods"], rel=TOLERANCE)

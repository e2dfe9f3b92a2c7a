"""When an agent sends its requests, on virtual time."""

import asyncio
from statistics import mean
from types import SimpleNamespace

import pytest

from hollownode.client.credentials import Credential
from hollownode.kube.errors import status_error
from hollownode.machine.blueprint import Blueprint
from hollownode.node.agents.occasions import Occasion
from hollownode.node.agents.process import AgentProcess
from hollownode.node.context import NodeContext
from hollownode.node.network import NodeNetwork
from hollownode.node.running_pods import RunningPods
from hollownode.node.shared.agents import Asker, SharedAgents
from hollownode.profile.loading import load_profile
from tests.virtual import after, gaps, on_virtual_time

pytestmark = on_virtual_time


@pytest.fixture
def run(wire, wired_client):
    async def close():
        pass

    async def run(settings, seconds):
        machine = Blueprint(load_profile("minimal", [f"agents.a={{match: {{}}, {settings}}}"]), "f", 0).machine(0)
        wire.close, wired_client._credentials = close, SimpleNamespace(get=lambda: asyncio.sleep(0, Credential()))
        shared = SharedAgents(wired_client, lambda *_: wired_client, None, {}, (), True)
        fleet, crashes = SimpleNamespace(agents=shared, fleet="f", traces=lambda _: False), []
        node = NodeContext(fleet, machine, NodeNetwork(fleet, machine), None, crashes.append, RunningPods(bool))
        own = Occasion("containerStart", SimpleNamespace(namespace="obs", service_account="a"), "", "1")
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(AgentProcess(node, "a", own, "", set()).run(list), seconds)
        assert crashes == []
        return wire.times()

    return run


async def test_a_period_runs_from_start_to_start_and_turns_do_not_pile_up(run, wire):
    wire.script = [after(3, 200), after(25, 200)]
    assert gaps(await run("requests: [{verb: get, path: /a, delay: 2s, every: 10s}]", 60)) == [10, 25, 10, 10]
    assert wire.times()[0] == 2


async def test_jitter_keeps_the_mean_period(run):
    waits = gaps(await run("requests: [{verb: get, path: /a, every: 10s, jitter: 0.5}]", 3000))
    assert 5 <= min(waits) < 6 < 14 < max(waits) <= 15
    assert mean(waits) == pytest.approx(10, rel=0.05)


async def test_qps_holds_all_of_its_requests_after_a_burst(run):
    requests = ", ".join(["{verb: get, path: /a}"] * 6)
    assert await run(f"qps: 2, burst: 3, requests: [{requests}]", 10) == [0, 0, 0, 0.5, 1, 1.5]


async def test_a_refusal_is_retried_with_an_informers_back_off_and_holds_up_what_follows(run, wire):
    wire.script = [403] * 8
    waits = gaps(await run("requests: [{verb: get, path: /a}, {verb: get, path: /b}]", 600))
    assert [one.path for one in wire.sent] == ["/a"] * 9 + ["/b"]
    assert all(
        least <= wait <= 2 * least for least, wait in zip((0.8, 1.6, 3.2, 6.4, 12.8, 25.6, 30, 30), waits, strict=False)
    )


@pytest.mark.parametrize(("code", "paths"), [(200, "ac"), (404, "ab"), (409, "a"), (422, "a")])
async def test_what_follows_an_answer(run, wire, code, paths):
    wire.script = [code]
    await run("requests: [{verb: get, path: /a, ifMissing: {verb: get, path: /b}, ifFound: {verb: get, path: /c}}]", 99)
    assert "".join(one.path[1] for one in wire.sent) == paths


async def test_a_refusal_of_what_was_allowed_is_told_only_if_it_lasts(wired_client):
    """An apiserver refuses everything for a moment as it starts."""
    shared, notices = SharedAgents(wired_client, None, None, {}, (), True), wired_client.meter.notices
    askers, refusal = [Asker("a", f"team-{number}/a") for number in range(3)], status_error(403, "x cannot watch")
    for _ in range(2):
        shared.passed(askers[0], "watch pods")
        shared.failed(askers[0], "watch pods", refusal)
        await asyncio.sleep(60)
    assert notices == {}
    for asker in askers:
        shared.failed(asker, "watch pods", refusal)
    (notice,) = notices.values()
    assert "team-0/a" in notice

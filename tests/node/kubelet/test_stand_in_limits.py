"""The fleet's user stops renewing the Lease of a node that may never start."""

import asyncio
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from hollownode.client.client import MERGE, Client
from hollownode.client.credentials import Credentials
from hollownode.client.kubeconfig import load_config
from hollownode.errors import HollownodeError
from hollownode.kube.resources import NODE_LEASES
from hollownode.machine.blueprint import Blueprint
from hollownode.node.kubelet import stand_in
from hollownode.profile.loading import load_profile

MACHINE = Blueprint(load_profile("minimal", ["kubelet.nodeLeaseDurationSeconds=4"]), "unsigned", 0).machine(0)
PATH = NODE_LEASES.named(MACHINE.name)


async def never_signed():
    await asyncio.Event().wait()


async def denied():
    raise HollownodeError("the request was denied")


@pytest.fixture
async def scene(sandbox, monkeypatch):
    monkeypatch.setattr(stand_in, "HEAD_START", 0)
    config = load_config(str(sandbox.kubeconfig))
    async with AsyncExitStack() as stack:
        admin = await stack.enter_async_context(Client(config))
        await admin.send("POST", NODE_LEASES.collection(), {"metadata": {"name": MACHINE.name}})
        stack.push_async_callback(admin.request, "DELETE", PATH)

        async def run(fetch=never_signed, signing=lambda: True, impersonate=()):
            """Returns the meter of the fleet's user once the stand-in has ended."""
            own = Client(config, credentials=Credentials(fetch))
            async with own, Client(config, impersonate=impersonate, use_protobuf=True) as fleets, asyncio.timeout(60):
                await stand_in.stand_in_until_signed(own, fleets, MACHINE, signing)
            return fleets.meter

        yield SimpleNamespace(admin=admin, run=run)


async def test_when_the_signer_stalls(scene):
    meter = await scene.run(signing=iter([True, True, False]).__next__)
    assert meter.requests == {("PATCH", 200): 2}


async def test_when_the_nodes_certificate_is_denied(scene):
    meter = await scene.run(denied)
    assert set(meter.requests) == {("PATCH", 200)}


async def test_when_it_may_not_patch_and_it_says_so(scene):
    meter = await scene.run(impersonate=(("impersonate-user", "nobody"),))
    assert (meter.requests, meter.notices) == ({("PATCH", 403): 1}, {"stand-in": stand_in.FORBIDDEN})


async def test_when_someone_else_writes_the_lease(scene):
    running = asyncio.create_task(scene.run())
    while not running.done() and "renewTime" not in (await scene.admin.get(PATH))["spec"]:
        await asyncio.sleep(0.05)
    await scene.admin.patch(PATH, {"spec": {"holderIdentity": "another"}}, MERGE)
    assert (await running).requests["PATCH", 409] == 1

"""The answer to a status PATCH and the watch travel apart, so either may come first."""

from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.images import ImageStore
from hollownode.node.events import Events
from hollownode.node.kubelet.status import NodeStatus
from hollownode.node.refusals import Refusals
from hollownode.profile.loading import load_profile
from hollownode.tasks import Tasks
from tests.fleet.objects import node


async def test_a_late_answer_does_not_replace_a_newer_node(sandbox, kubectl):
    machine, troubles = Blueprint(load_profile("minimal"), "overtaken", 0).machine(0), []

    class Overtaken(Client):
        async def patch(self, *arguments, **options):
            answer = await super().patch(*arguments, **options)
            kubectl("label", "node", machine.name, "written=later")
            status.see(await status.read())
            return answer

    kubectl("create", "-f", "-", stdin=node(machine.name))
    try:
        async with Overtaken(load_config(sandbox.kubeconfig), use_protobuf=True) as client:
            events = Events(None, Tasks("the test", troubles.append), "kubelet", machine.name)
            status = NodeStatus(client, machine, ImageStore(), events, Refusals(machine.name, lambda: None))
            await status.sync()
    finally:
        kubectl("delete", "node", machine.name)
    assert (status.stored.decode()["metadata"]["labels"].get("written"), status.ready, troubles) == ("later", True, [])

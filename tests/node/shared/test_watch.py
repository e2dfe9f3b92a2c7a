"""Light traffic's shared watch keeps only the pods of its own nodes, and a node that comes later still gets its own."""

import asyncio

import pytest
from yarl import URL

from hollownode.client.client import Client
from hollownode.client.kubeconfig import load_config
from hollownode.client.link import Link
from hollownode.kube.resources import PODS
from hollownode.node.shared.watch import SharedWatch
from tests.fleet.objects import pod, pod_spec
from tests.support import audit_entries


class Names:
    def __init__(self):
        self.now = set()

    def replace(self, items):
        self.now = {item.metadata.name for item in items}

    def update(self, item, deleted):
        (self.now.discard if deleted else self.now.add)(item.metadata.name)


async def until(check):
    async with asyncio.timeout(30):
        while not check():
            await asyncio.sleep(0.02)


@pytest.fixture
async def scene(sandbox, tasks, request):
    """Its nodes do not exist, so the garbage collector takes their pods after 40 s."""
    config, tag = load_config(str(sandbox.kubeconfig)), request.node.name.replace("_", "-")[-20:].strip("-")
    async with Client(config) as admin, Client(config, use_protobuf=True, user_agent=tag) as client:

        class Scene:
            watch = SharedWatch(client, PODS, "spec.nodeName", lambda one: one.message("Placed").spec.nodeName)
            ours, theirs = f"ours-{tag}", f"theirs-{tag}"

            async def create(self, name, node):
                manifest = pod(f"{name}-{tag}", pod_spec("none", nodeName=node))
                await admin.send("POST", PODS.within("default").collection(), manifest)
                return f"{name}-{tag}"

            async def delete(self, name):
                await admin.request("DELETE", PODS.within("default").named(name, gracePeriodSeconds=0))

            async def follow(self, node):
                await self.watch.follow(node, store := Names(), Link(), tasks)
                return store

            def kept(self):
                return {item.metadata.name for held in self.watch._objects.values() for item in held.values()}

            def newest(self):
                return max(int(one.metadata.resourceVersion) for one in self.watch._objects[self.theirs].values())

            def lists(self):
                return [one for one in audit_entries(sandbox) if one["verb"] == "list" and one["userAgent"] == tag]

        Scene.watch.expect(Scene.ours)
        yield Scene()
        await tasks.stop()


async def test_the_pods_of_other_nodes_are_not_kept(scene, tasks):
    listed = await scene.create("a", scene.ours)
    await scene.create("b", scene.theirs)
    tasks.start("watch", scene.watch.reflector.run())
    store = await scene.follow(scene.ours)
    await scene.create("c", scene.theirs)
    watched = await scene.create("d", scene.ours)
    await until(lambda: watched in store.now)
    assert scene.kept() == store.now == {listed, watched}
    assert [one["requestURI"] for one in scene.lists()] == ["/api/v1/pods?limit=500"]


async def test_a_late_node_lists_what_was_dropped_and_then_follows(scene, tasks):
    early = await scene.create("a", scene.theirs)
    tasks.start("watch", scene.watch.reflector.run())
    await scene.follow(scene.ours)
    await scene.delete(await scene.create("gone", scene.theirs))
    racing = asyncio.create_task(scene.create("b", scene.theirs))
    store = await scene.follow(scene.theirs)
    later = {await racing, await scene.create("c", scene.theirs)}
    await scene.delete(early)
    await until(lambda: store.now == later)

    scene.watch.unfollow(scene.theirs)
    scene.watch.forget(scene.theirs)
    assert scene.kept() == set()
    assert (await scene.follow(scene.theirs)).now == later


async def test_a_late_node_accepts_no_list_from_before_a_deletion(scene, tasks):
    """A watch cache that is behind would answer with a pod whose deletion the shared watch will never bring."""
    kept = await scene.create("a", scene.theirs)
    await scene.delete(await scene.create("gone", scene.theirs))
    tasks.start("watch", scene.watch.reflector.run())
    await scene.follow(scene.ours)
    store = await scene.follow(scene.theirs)
    assert store.now == {kept}
    first, gone = scene.newest(), await scene.create("b", scene.theirs)
    await until(lambda: gone in store.now)
    second = scene.newest()
    await scene.delete(gone)
    await until(lambda: gone not in store.now)
    scene.watch.unfollow(scene.theirs)
    scene.watch.forget(scene.theirs)
    await scene.follow(scene.theirs)
    await until(lambda: len(scene.lists()) == 3)
    floors = [URL(one["requestURI"]).query.get("resourceVersion") for one in scene.lists()[1:]]
    assert floors[0] is None or int(floors[0]) > first  # a pod of an earlier test may have brought an event
    assert int(floors[1]) > second


async def test_a_late_node_without_pods_costs_no_request(scene, tasks):
    tasks.start("watch", scene.watch.reflector.run())
    await scene.follow(scene.ours)
    store = await scene.follow(scene.theirs)
    name = await scene.create("a", scene.theirs)
    await until(lambda: store.now == {name})
    assert len(scene.lists()) == 1

"""Connections, retries and list-and-watch, against the apiserver."""

import asyncio
import gc
import ssl
import time

import pytest
import uvloop

from hollownode.client import client as client_module
from hollownode.client import protobuf
from hollownode.client.client import Client, decode
from hollownode.client.kubeconfig import load_config
from hollownode.client.reflector import Reflector
from hollownode.kube import resources
from hollownode.kube.errors import ConflictError, NotFoundError, StatusError
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.tasks import Tasks
from tests.relay import Relay, kubeconfig
from tests.support import Kubectl, audit_entries

MAPS = resources.CONFIG_MAPS.within("client")
CONFIG_MAPS = MAPS.collection()


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    """Watches of Secrets go to an etcd that keeps next to no history."""
    flags = ["kube-apiserver:watch-cache-sizes=secrets#0", "kube-apiserver:etcd-compaction-interval=1s"]
    audit = {"audit_log": tmp_path_factory.mktemp("audit") / "audit.log", "audit_level": "Metadata"}
    with LocalControlPlane(SandboxOptions(controllers=False, flags=flags, **audit)) as running:
        yield running


@pytest.fixture(scope="module")
def token(sandbox):
    kubectl = Kubectl(sandbox)
    kubectl("create", "namespace", "client")
    kubectl("-n", "client", "create", "serviceaccount", "tester")
    kubectl(
        "-n",
        "client",
        "create",
        "rolebinding",
        "tester",
        "--clusterrole=cluster-admin",
        "--serviceaccount=client:tester",
    )
    return kubectl("-n", "client", "create", "token", "tester").strip()


@pytest.fixture(params=["tcp", "http1"])
def relay(sandbox, request):
    with Relay(sandbox, request.param) as relay:
        relay.http2 = request.param == "tcp"
        yield relay


@pytest.fixture
async def client(sandbox, relay, token, tmp_path):
    path = kubeconfig(sandbox, tmp_path / "config", server=f"https://{relay.address}", user={"token": token})
    async with Client(load_config(str(path)), use_protobuf=True, user_agent=tmp_path.name) as client:
        yield client


@pytest.fixture
async def admin(sandbox, token):
    async with Client(load_config(str(sandbox.kubeconfig))) as admin:
        yield admin
        await admin.request("DELETE", CONFIG_MAPS + "?labelSelector=test")


class Names(set):
    """A reflector's store."""

    lists = 0

    def replace(self, items):
        self.clear()
        self.lists += 1
        for item in items:
            self.update(item, False)

    def update(self, item, deleted):
        (self.discard if deleted else self.add)(item.metadata.name)


async def create(admin, name, **data):
    await admin.send("POST", CONFIG_MAPS, {"metadata": {"name": name, "labels": {"test": "yes"}}, "data": data})


async def until(check):
    async with asyncio.timeout(60):
        while not check():
            await asyncio.sleep(0.02)


def test_a_closed_connection_is_freed_without_the_collector(sandbox):
    """Add-ons' connections idle out every few minutes, and full collections are much rarer than that."""

    def sessions():
        return sum(type(one) is ssl.SSLObject for one in gc.get_objects())

    async def connect_and_close():
        async with Client(load_config(str(sandbox.kubeconfig))) as client:
            before = sessions()
            await client.get("/version")
            assert sessions() == before + 1
            client.close_idle()
            await asyncio.sleep(0.1)
            assert sessions() == before

    gc.disable()
    try:
        uvloop.run(connect_and_close())
    finally:
        gc.enable()


async def test_large_bodies_both_ways(client, admin):
    """Past the flow-control window going out, and gzipped coming back."""
    await create(admin, "large")
    await client.patch(f"{CONFIG_MAPS}/large", {"data": {"text": "é" * 500_000}})
    answer = await client.request("GET", f"{CONFIG_MAPS}/large", accept="application/json")
    assert decode(answer)["data"] == {"text": "é" * 500_000}
    with pytest.raises(StatusError) as refusal:
        await client.patch(f"{CONFIG_MAPS}/large", {"data": {"text": "x" * 5_000_000}})
    assert refusal.value.code == 413
    with pytest.raises(NotFoundError, match='configmaps "none" not found'):
        await client.get(f"{CONFIG_MAPS}/none")


async def test_a_list_is_paged_in_both_encodings_and_from_any_version(client, admin):
    names = [f"page-{number}" for number in range(5)]
    for name in names:
        await create(admin, name)
    query = {"labelSelector": "test", "limit": "2"}
    assert [item["metadata"]["name"] async for item in admin.items(MAPS, **query)] == names
    assert [item["name"] for item in await client.metadata(MAPS, **query)] == names
    version = (await admin.get(MAPS.named(names[-1])))["metadata"]["resourceVersion"]
    query |= {"resourceVersion": version}
    pages = client.pages(MAPS, query, protobuf.split_list)
    assert [[item.metadata.name for item in items] async for items, _ in pages] == [names[:2], names[2:4], names[4:]]


async def test_a_delete_spares_another_object_of_the_same_name(client, admin):
    for each in (client, admin):
        await create(admin, "reused")
        path = MAPS.named("reused")
        with pytest.raises(ConflictError):
            await each.delete(path, "an-earlier-uid")
        await each.delete(path, (await admin.get(path))["metadata"]["uid"])
        with pytest.raises(NotFoundError):
            await admin.get(path)


async def test_more_connections_past_the_stream_limit(client, admin, relay):
    stores = [Names() for _ in range(110 if relay.http2 else 10)]  # the limit is 100 streams, or one
    async with Tasks("the test", pytest.fail) as tasks:
        for store in stores:
            tasks.start("watch", Reflector(client, MAPS, store, labels="test").run())
            await until(lambda store=store: store.lists)
        await create(admin, "news")
        await until(lambda: all(store == {"news"} for store in stores))
    assert relay.connections == 2 if relay.http2 else relay.connections >= 10
    assert client.meter.errors == 0


async def test_a_broken_watch_resumes_with_no_new_list(client, admin, relay):
    store = Names()
    async with Tasks("the test", pytest.fail) as tasks:
        tasks.start("watch", Reflector(client, MAPS, store, labels="test").run())
        await until(lambda: store.lists)
        await create(admin, "before")
        await until(lambda: store == {"before"})
        await asyncio.sleep(1)  # a shorter watch counts as a failed one
        relay.black_hole()
        await admin.request("DELETE", f"{CONFIG_MAPS}/before")
        await create(admin, "during")
        relay.drop()
        relay.restore()
        await until(lambda: store == {"during"})
    assert store.lists == 1


async def test_a_watch_that_times_out_is_renewed_from_its_last_version(client, admin, sandbox, tmp_path):
    store = Names()
    async with Tasks("the test", pytest.fail) as tasks:
        tasks.start("watch", Reflector(client, MAPS, store, labels="test", min_timeout=2).run())
        await until(lambda: store.lists)
        await create(admin, "news")
        version = int((await admin.get(f"{CONFIG_MAPS}/news"))["metadata"]["resourceVersion"])
        await until(lambda: client.meter.requests["WATCH", 200] >= 2)
    *_, last = (entry["requestURI"] for entry in audit_entries(sandbox) if entry.get("userAgent") == tmp_path.name)
    assert "allowWatchBookmarks=true" in last
    assert int(last.partition("resourceVersion=")[2].partition("&")[0]) >= version
    assert (store, store.lists) == ({"news"}, 1)


async def test_410_leads_to_a_new_list(client, admin):
    store, secrets = Names(), resources.SECRETS.within("client")
    reflector = Reflector(client, secrets, store)

    def fall_behind():
        if store.lists == 1:
            reflector._version = "1"

    await admin.request("DELETE", secrets.collection())
    async with Tasks("the test", pytest.fail) as tasks:
        tasks.start("watch", reflector.run(fall_behind))
        await until(lambda: store.lists == 2)
        await admin.send("POST", secrets.collection(), {"metadata": {"name": "news"}})
        await until(lambda: store == {"news"})
    assert store.lists == 2


async def test_retry_after_is_obeyed_a_limited_number_of_times(client, monkeypatch):
    """Asked for a version from the future, the apiserver waits 3 s and answers 504 with Retry-After: 1."""
    monkeypatch.setattr(client_module, "MAX_RETRIES", 1)
    started = time.monotonic()
    with pytest.raises(StatusError, match="Too large resource version"):
        await client.get(f"{CONFIG_MAPS}?resourceVersion=999999999")
    assert client.meter.requests == {("GET", 504): 2}
    assert time.monotonic() - started - client.meter.latency.total >= 0.99

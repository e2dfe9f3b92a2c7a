"""Every field number of messages.yaml, checked by reading the same objects from an apiserver in both encodings."""

import asyncio
import time
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import orjson
import pytest
import yaml

from hollownode.client import protobuf
from hollownode.client.client import JSON, MERGE, Client, decode
from hollownode.client.kubeconfig import load_config
from hollownode.client.messages import _MESSAGES, _PLAIN, reader
from hollownode.client.skim import skim_list
from hollownode.kube import resources
from hollownode.kube.errors import ConflictError
from hollownode.sandbox import LocalControlPlane, SandboxOptions

pytestmark = pytest.mark.control_plane
PODS = "/api/v1/namespaces/default/pods"
VIEWS = {"Pod": ["Placed", "PodStatusOnly", "Versioned", "Bookmark"], "Lease": ["Keyed"]}
VIEWS["Node"] = ["NodeOutline", "NodeReadiness"]
# JSON has nothing to compare these with. Tests below use them instead.
ENVELOPES = {"Unknown", "TypeMeta", "WatchEvent", "RawExtension", "List", "ListMeta", "DeleteOptions", "Preconditions"}
ENVELOPES |= {"ListHead", "IssuedToken", "TokenText", "Renewal", "RenewedLease", "Stamped"}
ENVELOPES |= {"PodStatusBytes", "VersionedEnvelope", "Beating", "Stamps", "Heartbeats", "Heartbeat"}
NEVER_SET = {("ObjectMeta", "selfLink")}
ADDED_IN = {  # the minor version that stores it by default
    ("NodeStatus", "declaredFeatures"): 36,
    ("PodStatus", "resources"): 36,
    ("PodStatus", "allocatedResources"): 36,
    ("PodStatus", "allocatedResources", "resources"): 36,
    ("NodeSystemInfo", "runningInUserNamespace"): 37,
}
GATES = "kube-apiserver:feature-gates=ContainerRestartRules=true,EnvFiles=true,ImageVolume=true"


@pytest.fixture(scope="module")
def kubeconfig():
    """With no controllers, nothing changes between two reads."""
    with LocalControlPlane(SandboxOptions(controllers=False, flags=[GATES])) as sandbox:
        yield str(sandbox.kubeconfig)


@pytest.fixture
async def client(kubeconfig):
    async with Client(load_config(kubeconfig), use_protobuf=True) as client:
        yield client


@pytest.fixture(scope="module")
def samples(kubeconfig):
    """(message name, the JSON, the protobuf) of each object."""
    return asyncio.run(collect(kubeconfig))


async def collect(kubeconfig):
    pairs, encodings = [], (JSON, protobuf.CONTENT_TYPE)

    async def both(method, path, value=None):
        body, kind = (orjson.dumps(value), JSON) if value else (b"", "")
        for _ in range(10):
            second = int(time.time())
            answers = [await client.request(method, path, body, kind, accept=one) for one in encodings]
            if int(time.time()) == second:  # else their timestamps may differ
                break
        else:
            pytest.fail(f"no two answers from {path} came within one second")
        pairs.append((decode(answers[0]), answers[1]))

    async def create(path, value):
        ephemeral = value.get("spec", {}).pop("ephemeralContainers", None)
        path += "/" + decode(await client.send("POST", path, value))["metadata"]["name"]
        if ephemeral:
            await client.patch(f"{path}/ephemeralcontainers", {"spec": {"ephemeralContainers": ephemeral}})
        if "status" in value:
            await client.patch(f"{path}/status", {"status": value["status"]}, MERGE)
        if value["kind"] != "ServiceAccount":
            await both("GET", path)

    async with Client(load_config(kubeconfig)) as client:
        for path, values in yaml.safe_load(Path(__file__).with_name("objects.yaml").read_bytes()).items():
            for value in values:
                await create(path, value)
        await client.send("DELETE", f"{PODS}/host", {"gracePeriodSeconds": 77})
        await both("GET", f"{PODS}/host")

        uid = (await client.get(f"{PODS}/full"))["metadata"]["uid"]
        bound = {"kind": "Pod", "apiVersion": "v1", "name": "full", "uid": uid}
        request = {"spec": {"audiences": ["vault"], "expirationSeconds": 700, "boundObjectRef": bound}}
        tokens = "/api/v1/namespaces/default/serviceaccounts/robot/token"
        await both("POST", tokens, request)
        token = decode(await client.send("POST", tokens, {"spec": {"boundObjectRef": bound}}))["status"]["token"]
        await both("POST", "/apis/authentication.k8s.io/v1/tokenreviews", {"spec": {"token": token}})
        what = {"verb": "get", "version": "v1", "resource": "nodes", "subresource": "proxy", "name": "node"}
        who = {"user": "system:kubelet", "uid": "123", "groups": ["system:monitoring"], "extra": {"a": ["b", "c"]}}
        reviews = "/apis/authorization.k8s.io/v1/subjectaccessreviews"
        for resource in (what, {**what, "subresource": "metrics"}, {"verb": "create", "resource": "none"}):
            await both("POST", reviews, {"spec": {**who, "resourceAttributes": resource}})
        await both(
            "POST", reviews, {"spec": {"user": "system:kube-proxy", "resourceAttributes": what | {"subresource": ""}}}
        )

        credential = await client._credentials.get()
        refusals = [
            await client._pool.exchange(credential, "GET", f"{PODS}/none", (("accept", accept),), b"", None)
            for accept in encodings
        ]
        pairs.append((decode(refusals[0].body), refusals[1].body))
    qualified = [(f"{value['apiVersion'].partition('/')[0]}/{value['kind']}", value, body) for value, body in pairs]
    return [(name if name in _MESSAGES else value["kind"], value, body) for name, value, body in qualified]


def declared(name, value, seen):
    """The part of a JSON object that messages.yaml declares. `seen` gathers each message's occurrences."""
    if name in _PLAIN or name not in _MESSAGES:
        return value
    result, row = {}, {}
    for field in _MESSAGES[name]:
        item = value if field.mode == "inline" else value.get(field.name)
        if item is None:
            if field.name in value and field.shown:
                result[field.name] = None
            continue
        if field.type == "Key":
            item = [{"key": key} for key in item]
        if field.shape == "[]":
            item = [declared(field.type, one, seen) for one in item]
        elif field.shape == "map[":
            item = {key: declared(field.type, one, seen) for key, one in item.items()}
        else:
            item = declared(field.type, item, seen)
        row[field.name] = item
        if field.mode != "unread":
            result |= item if field.mode == "inline" else {field.name: item}
    seen[name].append(row)
    return result


def test_objects_decode_to_what_json_says(samples):
    for name, value, body in samples:
        encoded = protobuf.unwrap(body)
        for view in (name, *VIEWS.get(name, ())):
            assert encoded.decode(view) == declared(view, value, defaultdict(list))
        if name in ("Node", "Pod"):
            entries = encoded.message().metadata.managedFields
            assert list(map(reader("ManagedFieldsEntry"), entries)) == value["metadata"]["managedFields"]


async def test_those_objects_tell_every_field_from_the_others(samples, client):
    seen, minor = defaultdict(list), int((await client.get("/version"))["minor"])
    for name, value, _ in samples:
        for view in (name, *VIEWS.get(name, ())):
            declared(view, value, seen)
    unchecked = set()
    for name in _MESSAGES.keys() - _PLAIN.keys() - ENVELOPES - {f"{kind}Entry" for kind in (*_MESSAGES, "string")}:
        columns = {field.name: [row.get(field.name) for row in seen[name]] for field in _MESSAGES[name]}
        unchecked |= {(name, key) for key, column in columns.items() if not any(one or one == {} for one in column)}
        unchecked |= {(name, a, b) for a, b in combinations(columns, 2) if columns[a] == columns[b]}
    assert {one for one in unchecked - NEVER_SET if ADDED_IN.get(one, 0) <= minor} == set()


def test_what_we_encode_is_what_the_server_sent(samples):
    for name, value, body in samples:
        if name not in ("Secret", "ConfigMap"):  # only their keys are declared
            ours = protobuf.encode(value)
            assert protobuf.unwrap(ours).decode(name) == protobuf.unwrap(body).decode(name)
        assert protobuf.wrap(value["apiVersion"], value["kind"], protobuf.unwrap(body).raw) == body


def test_the_shortcuts_change_only_what_they_are_meant_to(samples):
    bodies = {name: body for name, _, body in samples}
    for whole in map(protobuf.unwrap, (bodies["Node"], bodies["Pod"])):
        slim = whole.without_managed_fields()
        assert (slim.decode(), len(slim.message().metadata.managedFields)) == (whole.decode(), 0)
    assert protobuf.Encoded("PodStatus", whole.message("PodStatusBytes").status).decode() == whole.decode()["status"]

    lease = protobuf.unwrap(bodies["Lease"]).message()
    lease.spec.renewTime.seconds, lease.spec.renewTime.nanos = 1_800_000_000, 250_000_000
    expected = protobuf.wrap("coordination.k8s.io/v1", "Lease", lease.SerializeToString())
    assert protobuf.renewed(bodies["Lease"], 1_800_000_000.25) == expected


async def test_only_a_heartbeat_leaves_a_nodes_gist_as_it_is(client):
    async def gist_after(patch, subresource="/status"):
        return protobuf.node_gist(protobuf.unwrap(await client.patch(f"/api/v1/nodes/gist{subresource}", patch)))

    def ready(**fields):
        return {"status": {"conditions": [{"type": "Ready", **fields}]}}

    await client.send("POST", "/api/v1/nodes", {"apiVersion": "v1", "kind": "Node", "metadata": {"name": "gist"}})
    first = await gist_after(ready(status="True", lastHeartbeatTime="2030-01-01T00:00:00Z"))
    assert await gist_after(ready(lastHeartbeatTime="2030-01-01T00:05:00Z")) == first
    others = [
        await gist_after(ready(status="Unknown")),
        await gist_after({"metadata": {"labels": {"a": "b"}}}, ""),
        await gist_after({"spec": {"unschedulable": True}}, ""),
        await gist_after({"status": {"capacity": {"example.com/a": "1"}}}),
    ]
    assert len({first, *others}) == 5


async def test_lists_and_watches(samples, client):
    page = decode(await client.request("GET", f"{PODS}?limit=2", accept=JSON))
    body = await client.request("GET", f"{PODS}?limit=2")
    items, version, token = protobuf.split_list(body)
    assert skim_list(body) == ([], version, token)
    assert [item.metadata.uid for item in items] == [item["metadata"]["uid"] for item in page["items"]]
    assert token and int(version) >= int(page["metadata"]["resourceVersion"])
    listed = client.items(resources.PODS.within("default"), limit="2")
    assert [pod["metadata"]["name"] async for pod in listed] == ["full", "host", "ports", "refused"]

    await client.patch(f"{PODS}/ports", {"metadata": {"labels": {"seen": "yes"}}})
    decoder, events = protobuf.WatchDecoder(), []
    path = f"{PODS}?watch=true&timeoutSeconds=2&resourceVersion={version}"
    await client.request("GET", path, on_data=lambda data: events.extend(decoder.feed(data)))
    assert [(change, item.decode()["metadata"]["labels"]) for change, item in events] == [("MODIFIED", {"seen": "yes"})]


async def test_a_lone_bookmark_is_read_as_any_other_event_is(samples, client):
    pieces = []
    path = PODS + "?watch=true&timeoutSeconds=5&allowWatchBookmarks=true&fieldSelector=metadata.name%3Dfull"

    async def change_another(text):
        await asyncio.sleep(1)
        await client.patch(f"{PODS}/host", {"metadata": {"annotations": {"news": text}}})

    for attempt in "abcde":  # one comes 2 s before the end, if there is news by then that the watch has not brought
        watch = client.request("GET", f"{path}&resourceVersion=0", on_data=pieces.append)
        await asyncio.gather(watch, change_another(attempt))
        if b"BOOKMARK" in b"".join(pieces):
            break
    frames = [len(frame).to_bytes(4) + frame for frame in protobuf.take_frames(bytearray(b"".join(pieces)))]
    events = [protobuf.read_event(frame[4:]) for frame in frames]
    expected = [item.metadata.resourceVersion if change == "BOOKMARK" else "" for change, item in events]
    assert list(map(protobuf.lone_bookmark, frames)) == expected
    assert {bool(version) for version in expected} == {True, False}
    assert {protobuf.lone_bookmark(data) for frame in frames for data in (frame[:-1], frame * 2)} == {""}


async def test_an_issued_token_is_one_that_the_server_accepts(samples, client):
    path = "/api/v1/namespaces/default/serviceaccounts/robot/token"
    token = protobuf.unwrap(await client.request("POST", path, b"{}", JSON)).message("IssuedToken").status.token
    body = orjson.dumps({"spec": {"token": token}})
    review = decode(await client.request("POST", "/apis/authentication.k8s.io/v1/tokenreviews", body, JSON))
    assert review["status"]["user"]["username"] == "system:serviceaccount:default:robot"


async def test_delete_options(samples, client):
    path, options = f"{PODS}/full?dryRun=All", {"apiVersion": "v1", "kind": "DeleteOptions", "gracePeriodSeconds": 9}
    with pytest.raises(ConflictError, match="UID in the precondition"):
        await client.send("DELETE", path, {**options, "preconditions": {"uid": "another"}})
    assert decode(await client.send("DELETE", path, options))["metadata"]["deletionGracePeriodSeconds"] == 9

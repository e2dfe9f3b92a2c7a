import json

import pytest
import yaml

from hollownode.errors import InputError
from hollownode.inventory import documents
from hollownode.inventory.dumps import read_nodes, settled
from hollownode.kube.quantity import amount


def node(name):
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "creationTimestamp": "2024-01-02T03:04:05Z", "labels": {"v": "1.30", "é": "true"}},
        "spec": {},
        "status": {"capacity": {"cpu": "2"}, "images": [{"names": ["pause:3"], "sizeBytes": 5}]},
    }


NODES = [node("a"), node("b")]
BARE = [{key: value for key, value in item.items() if key not in ("apiVersion", "kind")} for item in NODES]
LIST = {"apiVersion": "v1", "kind": "List", "items": NODES}
FORMS = {
    "List": json.dumps(LIST, indent=4),
    "NodeList": json.dumps({"kind": "NodeList", "items": BARE}),
    "jq .items": json.dumps(BARE),
    "jq .items[]": "\n".join(map(json.dumps, NODES)),
    "get nodes,pods": json.dumps(LIST | {"items": [*NODES, {"kind": "Pod"}]}),
    "another group's Node": json.dumps([*NODES, {"apiVersion": "longhorn.io/v1beta2", "kind": "Node"}]),
    "kind in lower case": json.dumps([NODES[0], NODES[1] | {"kind": "node"}]),
    "YAML": yaml.dump(LIST, allow_unicode=True),
    "YAML documents": "---\n" + yaml.dump_all(NODES) + "---\n",
    "YAML without quotes": yaml.dump(LIST).replace("'", ""),
    "YAML with aliases": yaml.dump([item | {"status": NODES[0]["status"]} for item in NODES]),
}


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "dump"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_nodes(str(path))

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_dump_gives_the_same_nodes(read, form, newline, encoding):
    assert read(FORMS[form].replace("\n", newline).encode(encoding)) == NODES


@pytest.mark.parametrize("redacted", ["***HIDDEN***", "[REDACTED]", "<redacted>"])
def test_a_value_redacted_without_quotes_keeps_its_text(read, redacted):
    (found,) = read(f"kind: Node\nstatus:\n  addresses:\n  - address: {redacted}\n    type: InternalIP\n")
    assert found["status"]["addresses"] == [{"address": redacted, "type": "InternalIP"}]


def test_nulls_and_parts_redacted_whole_are_empty(read):
    (found,) = read("kind: Node\nmetadata:\n  annotations: REDACTED\n  labels: {role: }\nspec:\nstatus: {images: null}")
    assert (found["metadata"], found["spec"], found["status"]) == ({"annotations": {}, "labels": {"role": ""}}, {}, {})


def typed(number, flag, status, names):
    return {
        "kind": "Node",
        "status": {
            "capacity": {"pods": number},
            "conditions": [{"type": "EtcdIsVoter", "status": status}],
            "images": [{"names": names, "sizeBytes": number}],
            "features": {"supplementalGroupsPolicy": flag},
            "runtimeHandlers": [{"features": {"userNamespaces": flag}}],
            "daemonEndpoints": {"kubeletEndpoint": {"Port": number}},
            "nodeInfo": {"swap": {"capacity": number}},
        },
    }


@pytest.mark.parametrize("dump", [json.dumps, yaml.dump])
@pytest.mark.parametrize(
    "saved",
    [
        typed("100944073", "true", True, "pause:3"),
        typed(100944073.0, "True", "true", ["pause:3"]),
        typed("1.00944073E8", 1, "TRUE", ["pause:3"]),
    ],
)
def test_a_field_saved_as_another_type_gets_its_own_back(read, saved, dump):
    (found,), wanted = read(dump(saved)), typed(100944073, True, "True", ["pause:3"])
    assert amount("pods", found["status"].pop("capacity")["pods"]) == wanted["status"].pop("capacity")["pods"]
    assert json.dumps(found["status"], sort_keys=True) == json.dumps(wanted["status"], sort_keys=True)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("Name:   a\nRoles:  <none>\n", "kubectl describe"),
        ("Name:   a\nLabels: a=b\n        c: d: e\n", "kubectl describe"),
        ("NAME   STATUS\na      Ready\n", "without -o json"),
        ('{"kind": "PodList", "items": [{}, {}]}', r"2 Pod\(s\) and no Node"),
        ('{"kind": "List", "items": []}', "holds no Node"),
        (FORMS["List"][:200], r"as JSON or YAML: .* line \d+"),
        (yaml.dump(NODES[0]) * 2, "no `---` line"),
        ('{"kind": "Node", "metadata": {"labels": [1]}}', "node 1: metadata.labels should be a mapping"),
        ('{"kind": "Node", "status": {"capacity": "@{cpu=2; pods=110}"}}', "status.capacity was saved as one piece"),
        (json.dumps({"kind": "Node", "metadata": {"labels": '{"a": "b"}'}}), "metadata.labels was saved as one piece"),
        ('{"kind": "Node", "status": {"node_info": {}}}', "snake_case"),
        ('{"kind": "Node", "metadata": {"name": "\\ud800"}}', "node 1"),
        (b"\x1f\x8b\x08\x08\xff", "compressed"),
        ("kind: Node\nspec:\n\tpodCIDR: x\n", "line 3: found a tab"),
        (BOMB, "aliases expand"),
        ("a: &a [*a]", "no anchor"),
        ("a: " + "[" * 100 + "]" * 100, "nests deeper"),
        ("a: " + "[" * 100_000, "nest"),
        ("[" * 100_000, "nests deeper"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_named(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with open(tmp_path / "sparse", "wb") as file:
        file.truncate(documents.MAX_JSON_BYTES + 1)
    with pytest.raises(InputError, match="over the limit of 1024 MiB"):
        read_nodes(file.name)


def test_passing_state_is_set_aside():
    lasting = {"key": "dedicated", "effect": "NoSchedule"}
    busy = node("a")
    busy["metadata"]["finalizers"] = ["karpenter.sh/termination"]
    busy["spec"] = {"unschedulable": True, "taints": [{"key": "node.kubernetes.io/unreachable"}, lasting]}
    busy["status"]["volumesInUse"] = ["disk"]
    assert settled(busy) == node("a") | {"spec": {"taints": [lasting]}}
    assert busy["spec"]["unschedulable"]

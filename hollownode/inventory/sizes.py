"""How many bytes a Node or a Pod takes, whole and by section."""

from collections.abc import Iterator
from enum import StrEnum

import orjson

from hollownode.kube.objects import Json

CONDITION = "condition "
"""Each Node condition is a section of its own, named with this prefix and the condition's type."""
OTHER = "other"

_METADATA = {name: [("metadata", name)] for name in ("labels", "annotations", "managedFields")}
_SECTIONS = {
    "Node": {
        **_METADATA,
        "spec": [("spec", name) for name in ("podCIDR", "podCIDRs", "providerID", "externalID", "taints")],
        "addresses": [("status", "addresses")],
        "resources": [("status", "capacity"), ("status", "allocatable")],
        "images": [("status", "images")],
        "nodeInfo": [("status", "nodeInfo")],
        "runtime": [("status", name) for name in ("runtimeHandlers", "features", "declaredFeatures")],
        "volumes": [("status", "volumesInUse"), ("status", "volumesAttached")],
    },
    "Pod": {
        **_METADATA,
        "containers": [("spec", "containers"), ("spec", "initContainers")],
        "volumes": [("spec", "volumes")],
        "scheduling": [("spec", name) for name in ("tolerations", "affinity", "nodeSelector")],
        "conditions": [("status", "conditions")],
        "containerStatuses": [("status", "containerStatuses"), ("status", "initContainerStatuses")],
    },
}


class Encoding(StrEnum):
    COMPACT = "compact"
    """JSON without white space, as the apiserver sends it."""
    KUBECTL = "kubectl"
    """JSON as `kubectl get -o json` prints one object."""
    PROTOBUF = "protobuf"
    """What etcd stores and kubelets receive. Only the fields that client/messages.yaml declares are counted."""


def size(obj: Json, encoding: Encoding = Encoding.COMPACT) -> int:
    if encoding is Encoding.COMPACT:
        return len(orjson.dumps(obj))
    if encoding is Encoding.PROTOBUF:
        from hollownode.client.protobuf import encode

        return len(encode(obj))
    # kubectl indents by four where orjson does by two, and Go writes <, > and & as six-byte escapes.
    text = orjson.dumps(obj, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
    indents = sum(len(line) - len(line.lstrip(b" ")) for line in text.split(b"\n"))
    return len(text) + indents + 5 * sum(map(text.count, b"<>&"))


def sections(obj: Json, encoding: Encoding = Encoding.COMPACT, kind: str | None = None) -> dict[str, int]:
    """The bytes that each section adds to the object, key and punctuation included. They sum to its size.

    A list's items do not say what they are, so give `kind` ("Node" or "Pod") for those. They are sized as if they did.
    """
    kind = kind or obj["kind"]
    head = {"apiVersion": "v1", "kind": kind}
    result: dict[str, int] = {}
    for name, parent, without, with_it in _parts(obj, kind):
        added = size({**head, parent: with_it}, encoding) - size({**head, parent: without}, encoding)
        result[name] = result.get(name, 0) + added
    result[OTHER] = size({**head, **obj}, encoding) - sum(result.values())
    return result


def _parts(obj: Json, kind: str) -> Iterator[tuple[str, str, Json, Json]]:
    """Yield each section's name, its top-level key, and two small values for that key: without and with the section."""
    # A dummy sibling field makes the difference in size include the field's comma, but not its parent's braces.
    neighbours: dict[str, Json] = {
        "metadata": {"name": ""},
        "spec": {"unschedulable": False} if kind == "Node" else {"nodeName": ""},
        "status": {"phase": ""},
    }
    for name, paths in _SECTIONS[kind].items():
        for parent, key in paths:
            if (value := (obj.get(parent) or {}).get(key)) is not None:
                yield name, parent, neighbours[parent], {**neighbours[parent], key: value}
    if kind == "Node":
        for condition in (obj.get("status") or {}).get("conditions") or ():
            name = CONDITION + condition.get("type", "")
            yield name, "status", {"conditions": [{}]}, {"conditions": [{}, condition]}

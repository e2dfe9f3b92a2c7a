"""Node objects from a dump or a cluster, in the shape that the rest of the analysis relies on."""

import copy
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

import orjson

from hollownode.analysis.documents import display_name, read_documents
from hollownode.errors import InputError
from hollownode.objects import Json

HOW_TO_DUMP = "`kubectl get nodes -o json --show-managed-fields`"

_TEXTS = {"*": str}
_SHAPE = {
    "metadata": {
        "name": str,
        "labels": _TEXTS,
        "annotations": _TEXTS,
        "managedFields": [{"manager": str, "subresource": str, "fieldsV1": {}}],
    },
    "spec": {"providerID": str, "externalID": str, "podCIDR": str, "podCIDRs": [str], "taints": [_TEXTS]},
    "status": {
        "addresses": [_TEXTS],
        "capacity": _TEXTS,
        "allocatable": _TEXTS,
        "conditions": [_TEXTS],
        "images": [{"names": [str]}],
        "runtimeHandlers": [{"name": str, "features": {}}],
        "features": {},
        "daemonEndpoints": {"kubeletEndpoint": {}},
        "nodeInfo": {"swap": {}, "*": str},
    },
}

_PASSING_TAINT = re.compile(
    r"node(\.alpha|\.cloudprovider)?\.kubernetes\.io/(?!os$).*|.*/(agent-not-ready|cni-not-ready)"
    r"|(ToBeDeletedBy|DeletionCandidateOf)ClusterAutoscaler|karpenter\.sh/(disrupted|disruption|unregistered)"
    r"|cloud\.google\.com/impending-node-termination|aws-node-termination-handler/.*|UpdateInProgress"
    r"|node\.cluster\.x-k8s\.io/(uninitialized|outdated-revision)|weave\.works/kured-node-reboot"
)


def read_nodes(path: str) -> list[Json]:
    """The Nodes of a dump. `-` is standard input."""
    return nodes_in(read_documents(path), display_name(path))


def nodes_in(documents: list[Any], source: str) -> list[Json]:
    """Objects of other kinds are passed over, as long as there is a Node."""
    nodes: list[Json] = []
    others: Counter[str] = Counter()
    for kind, obj in _objects(documents):
        if kind == "Node":
            nodes.append(_checked(obj, f"{source}: node {len(nodes) + 1}"))
        else:
            others[kind] += 1
    if not nodes:
        raise InputError(f"{source} {_mistake(documents, others)}; give the output of {HOW_TO_DUMP}")
    return nodes


def settled(node: Json) -> Json:
    """The node without what a profile does not hold: managedFields, finalizers, owners and passing state."""
    node = {key: copy.copy(value) for key, value in node.items()}
    for key in ("managedFields", "finalizers", "ownerReferences", "deletionTimestamp", "deletionGracePeriodSeconds"):
        node["metadata"].pop(key, None)
    for key in ("volumesInUse", "volumesAttached"):
        node["status"].pop(key, None)
    node["spec"].pop("unschedulable", None)
    if taints := [
        taint for taint in node["spec"].pop("taints", ()) if not _PASSING_TAINT.fullmatch(taint.get("key", ""))
    ]:
        node["spec"]["taints"] = taints
    return node


def _objects(documents: list[Any]) -> Iterator[tuple[str, Json]]:
    pending = [("", document) for document in reversed(documents)]
    while pending:
        kind, value = pending.pop()
        if isinstance(value, list):
            pending += [(kind, item) for item in reversed(value)]
        elif isinstance(value, dict):
            kind = str(value.get("kind") or kind)
            if "items" in value:
                pending.append((kind.removesuffix("List"), value["items"]))
            elif kind:
                yield kind, value
            elif isinstance(status := value.get("status"), dict) and status.keys() & {"nodeInfo", "capacity"}:
                yield "Node", value


def _mistake(documents: list[Any], others: Counter[str]) -> str:
    first = next((document for document in documents if document is not None), None)
    if first is None:
        return "is empty"
    if others:
        return "holds " + ", ".join(f"{count} {kind[:40]}(s)" for kind, count in others.most_common(3)) + " and no Node"
    if (isinstance(first, dict) and "Name" in first) or (isinstance(first, str) and first.lstrip().startswith("Name:")):
        return "is the output of `kubectl describe`, which leaves out most of a Node"
    if isinstance(first, str) and first.lstrip().startswith("NAME"):
        return "is the table that `kubectl get` prints without -o json"
    return "holds no Node"


def _checked(obj: Json, where: str) -> Json:
    try:
        node: Json = {"apiVersion": "v1", "metadata": {}, "spec": {}, "status": {}} | _conform(obj, _SHAPE, "")
        orjson.dumps(node)  # refuses broken Unicode, huge numbers and deep nesting now, and not halfway through
    except (TypeError, ValueError) as error:
        raise InputError(f"{where}: {error}") from None
    if "node_info" in node["status"]:
        raise InputError(f"{where} has the Python client's snake_case keys; give the output of {HOW_TO_DUMP}")
    return node | {"kind": "Node"}


def _conform(value: Any, shape: Any, path: str) -> Any:
    """Drop nulls, and turn back into text what lost its quotes. A part that was redacted whole becomes empty."""
    if shape is str:
        if isinstance(value, str):
            return value
        if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
            return f"[{value[0]}]"  # YAML's reading of an unquoted [REDACTED]
        if isinstance(value, list | dict):
            raise ValueError(f"{path} should be text")
        return "" if value is None else str(value).lower()
    if isinstance(value, str) and path.count(".") > 0:
        return type(shape)()
    if not isinstance(value, type(shape)):
        raise ValueError(f"{path} should be a {'list' if isinstance(shape, list) else 'mapping'}")
    if isinstance(shape, list):
        return [_conform(item, shape[0], path) for item in value if item is not None]
    result = {}
    for key, item in value.items():
        inner = shape.get(key, shape.get("*"))
        if item is not None or (shape is _TEXTS and path.startswith("metadata")):
            plain = inner is None or (inner is str and isinstance(item, str))
            result[key] = item if plain else _conform(item, inner, f"{path}.{key}".lstrip("."))
    return result

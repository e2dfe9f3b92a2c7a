"""Node objects from a dump or a cluster, checked and normalised for `compare` and `profile learn`."""

import copy
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import orjson

from hollownode.errors import InputError
from hollownode.inventory.documents import display_name, read_documents
from hollownode.inventory.shapes import conformed
from hollownode.kube.objects import Json

HOW_TO_DUMP = "`kubectl get nodes -o json --show-managed-fields`"

_PASSING_TAINT = re.compile(
    r"node(\.alpha|\.cloudprovider)?\.kubernetes\.io/(?!os$).*|.*/(agent-not-ready|cni-not-ready)"
    r"|(ToBeDeletedBy|DeletionCandidateOf)ClusterAutoscaler|karpenter\.sh/(disrupted|disruption|unregistered)"
    r"|cloud\.google\.com/impending-node-termination|aws-node-termination-handler/.*|UpdateInProgress"
    r"|node\.cluster\.x-k8s\.io/(uninitialized|outdated-revision)|weave\.works/kured-node-reboot"
)


class NoNodesError(InputError):
    """The file is readable, but holds no Nodes."""

    def __init__(self, finding: str) -> None:
        super().__init__(f"{finding}; give the output of {HOW_TO_DUMP}")
        self.finding = finding


def nodes_of_all(
    paths: Iterable[str], read: Callable[[str], Iterable[Json]], say: Callable[[str], None]
) -> Iterator[Json]:
    """Yield the Nodes of all files. A file without Nodes is skipped, provided that some other file has Nodes.

    A damaged file is always an error, because it may have held Nodes.
    """
    findings, found = [], False
    for path in paths:
        try:
            yield from read(path)
            found = True
        except NoNodesError as error:
            findings.append(error.finding)
    if not found:
        raise NoNodesError("; ".join(findings[:3] + [f"and {len(findings) - 3} more have none"] * (len(findings) > 3)))
    for finding in findings:
        say(f"{finding}, so it is passed over.")


def read_nodes(path: str) -> list[Json]:
    """The Nodes of a dump. `-` is standard input."""
    return nodes_in(read_documents(path), display_name(path))


def nodes_in(documents: list[Any], source: str) -> list[Json]:
    """Return the Nodes in the documents. Other kinds are skipped, but finding no Node at all is an error."""
    nodes: list[Json] = []
    others: Counter[str] = Counter()
    for kind, obj in objects_in(documents):
        if kind == "Node":
            nodes.append(checked_node(obj, f"{source}: node {len(nodes) + 1}"))
        else:
            others[kind] += 1
    if not nodes:
        raise NoNodesError(f"{source} {_mistake(documents, others)}")
    return nodes


def settled(node: Json) -> Json:
    """Return the node without what a profile cannot hold: managedFields, finalizers, owners and transient state."""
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


def objects_in(documents: list[Any]) -> Iterator[tuple[str, Json]]:
    """Yield each API object with its kind, which the items of a list may not state themselves."""
    pending = [("", document) for document in reversed(documents)]
    while pending:
        kind, value = pending.pop()
        if isinstance(value, list):
            pending += [(kind, item) for item in reversed(value)]
        elif isinstance(value, dict):
            kind = str(value.get("kind") or kind)
            if "items" in value and (kind.endswith("List") or "spec" not in value):
                pending.append((kind.removesuffix("List"), value["items"]))
            elif kind.strip().lower() == "node":
                # Longhorn, OpenShift and others have a kind of that name in their own group.
                group = str(value.get("apiVersion")).rpartition("/")[0]
                yield f"{group} Node".lstrip(), value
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


def checked_node(obj: Json, where: str) -> Json:
    try:
        node: Json = {"apiVersion": "v1", "metadata": {}, "spec": {}, "status": {}} | conformed(obj)
        orjson.dumps(node)  # refuses broken Unicode, huge numbers and deep nesting now, and not halfway through
    except (TypeError, ValueError) as error:
        raise InputError(f"{where}: {error}") from None
    if "node_info" in node["status"]:
        raise InputError(f"{where} has the Python client's snake_case keys; give the output of {HOW_TO_DUMP}")
    return node | {"kind": "Node"}

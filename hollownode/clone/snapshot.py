"""What is kept of a cluster while it is read: little enough for the largest one, and no Secret's content."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from sys import intern
from typing import Any

import orjson

from hollownode.clone.fields import FieldError
from hollownode.clone.kinds import CLUSTER_WIDE, KINDS, ObjectName, heading, own_kind, owner_of
from hollownode.clone.packed import pack, unpack
from hollownode.clone.pod_groups import PodGroups
from hollownode.errors import InputError
from hollownode.inventory.dumps import checked_node
from hollownode.kube.objects import Json
from hollownode.simulation.pod.spec import HELM_HOOK

_SPELLINGS = {kind.lower(): kind for kind in KINDS}


@contextmanager
def blaming(key: ObjectName) -> Iterator[None]:
    """A dump can hold anything in any field, so a failure to handle an object is reported as that object's fault."""
    name = f"the {key.kind} {'/'.join(filter(None, key[1:]))[:200]!r}"
    try:
        yield
    except FieldError as error:
        raise InputError(f"{name}: {str(error).strip()}") from None
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        problem = f"it lacks {error}" if isinstance(error, KeyError) else "a field has the wrong type"
        raise InputError(f"{name} is not as Kubernetes would have it: {problem}") from error


class Snapshot:
    def __init__(self) -> None:
        self.nodes: dict[str, Json] = {}
        self.pods = PodGroups()
        self.owners: dict[ObjectName, ObjectName] = {}
        """Of the objects other than pods."""
        self.left_out: Counter[str] = Counter()
        self.refused: list[str] = []
        """The kinds that the cluster would not list."""
        self._packed: defaultdict[str, dict[ObjectName, bytes]] = defaultdict(dict)
        self._shared: dict[bytes, Any] = {}
        self._unnamed = 0

    def __bool__(self) -> bool:
        return bool(self.nodes or self.pods or any(self._packed.values()))

    def __contains__(self, key: ObjectName) -> bool:
        return key in self._packed[key.kind]

    def get(self, key: ObjectName) -> Json | None:
        return unpack(self._packed[key.kind][key]) if key in self else None

    def of_kind(self, kind: str) -> list[ObjectName]:
        return sorted(self._packed[kind])

    def add(self, kind: str, obj: Json) -> None:
        kind = own_kind(_SPELLINGS.get(kind.strip().lower(), kind), obj.get("apiVersion"))
        if kind not in KINDS:
            self.left_out.update(filter(None, [heading(kind)]))
        elif kind == "Node":
            self._add_node(checked_node(obj, f"node {len(self.nodes) + 1}"))
        else:
            with blaming(ObjectName(kind, "", "with no name")):
                key = self._key(kind, obj["metadata"])
            with blaming(key):
                self._add(key, obj)

    def _key(self, kind: str, metadata: Json) -> ObjectName:
        if metadata.get("name") in (None, ""):
            self._unnamed += 1
            metadata["name"] = f"{metadata['generateName']}{self._unnamed}"
        metadata["name"] = str(metadata["name"])
        if kind in CLUSTER_WIDE:
            return ObjectName(kind, "", metadata["name"])
        metadata["namespace"] = intern(str(metadata.get("namespace") or "default"))
        return ObjectName(kind, metadata["namespace"], metadata["name"])

    def _add(self, key: ObjectName, obj: Json) -> None:
        metadata = obj["metadata"]
        hooks = (metadata.get("annotations") or {}).get(HELM_HOOK)
        if metadata.get("deletionTimestamp"):
            self.left_out["terminating object"] += 1
        elif hooks and "install" not in hooks and "uid" not in metadata:
            self.left_out["unused Helm hook"] += 1
        elif key.kind == "Pod":
            self.pods.add(key, obj)
        else:
            if owner := owner_of(metadata, key.namespace):
                self.owners[key] = owner
            if key.kind == "ReplicaSet" and owner and obj["spec"].get("replicas") == 0:
                self.left_out["old ReplicaSet"] += 1
            else:
                self._packed[key.kind][key] = pack(
                    _sized(key.kind, obj) if key.kind in ("ConfigMap", "Secret") else obj
                )

    def _add_node(self, node: Json) -> None:
        """Most of a Node's bytes are the same as another's, and are then kept once."""
        status, metadata = node["status"], node["metadata"]
        for holder, key in ((status, "images"), (metadata, "managedFields")):
            for at, entry in enumerate(holder.get(key, ())):
                if key == "images":
                    holder[key][at] = self._shared.setdefault(orjson.dumps(entry), entry)
                elif fields := entry.get("fieldsV1"):
                    entry["fieldsV1"] = self._shared.setdefault(orjson.dumps(fields), fields)
        name = metadata.get("name", "")
        # Redaction can give all nodes one name, whereas two dumps of one cluster have the same node twice.
        is_another = "*" in name or self.nodes.get(name, node)["metadata"].get("uid") != metadata.get("uid")
        self.nodes[f"{name} {len(self.nodes)}" if is_another or not name else name] = node


def _sized(kind: str, obj: Json) -> Json:
    """A ConfigMap or Secret with each value's size in place of the value."""
    sizes = {}
    for section in ("data", "binaryData", "stringData"):
        is_base64 = section == "binaryData" or (kind, section) == ("Secret", "data")
        for key, value in (obj.get(section) or {}).items():
            text = "" if value is None else str(value)
            sizes[key] = len(text.rstrip("=")) * 3 // 4 if is_base64 else len(text.encode(errors="replace"))
    # `kubectl apply` keeps a copy of the content in an annotation.
    annotations = {key: "x" * len(str(text)) for key, text in (obj["metadata"].get("annotations") or {}).items()}
    return {
        "metadata": obj["metadata"] | {"annotations": annotations},
        "immutable": obj.get("immutable"),
        "data": sizes,
    }

"""Reads the Kubernetes manifests that a scenario applies, and finds the parts of them that are about pods."""

import base64
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from hollownode.errors import InputError
from hollownode.inventory.documents import read_documents
from hollownode.kube.objects import Json
from hollownode.machine.marks import FILL_ANNOTATION

MAX_FILL = 2**20
"""The most that a ConfigMap or Secret can hold."""
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"
_SUFFIXES = (".yaml", ".yml", ".json")
_TEMPLATE = ("spec", "template")
_POD_PATHS = {
    **dict.fromkeys(("Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps"), _TEMPLATE),
    **dict.fromkeys(("Job.batch", "ReplicationController"), _TEMPLATE),
    "CronJob.batch": ("spec", "jobTemplate", *_TEMPLATE),
    "Pod": (),
}
_WORDS = {"": None, "~": None, "null": None} | dict.fromkeys(("true", "yes", "on"), True)
_WORDS |= dict.fromkeys(("false", "no", "off"), False)
_NUMBERS = (
    (re.compile(r"[-+]?(0|[1-9][0-9]{0,17})"), int),
    (re.compile(r"0o?[0-7]{1,20}"), lambda text: int(text, 8)),
    (re.compile(r"[-+]?[0-9]{0,17}\.[0-9]{1,17}"), float),
)
_SERVER_SET = ("uid", "resourceVersion", "creationTimestamp", "generation", "managedFields")
_OF_CONTROLLERS = ("ownerReferences", "finalizers")


class ObjectKey(NamedTuple):
    kind: str
    """With its group, as in Deployment.apps."""
    namespace: str
    """As the manifest gives it, so it may be empty for an object in `default`."""
    name: str

    def __str__(self) -> str:
        return f"{self.kind.partition('.')[0]} {'/'.join(filter(None, (self.namespace, self.name)))}"


def kind_of(manifest: Json) -> str:
    return f"{manifest['kind']}.{manifest['apiVersion'].rpartition('/')[0]}".removesuffix(".")


def key_of(manifest: Json) -> ObjectKey:
    return ObjectKey(kind_of(manifest), manifest["metadata"].get("namespace") or "", manifest["metadata"]["name"])


def read_manifests(path: Path) -> list[Json]:
    """From a file, or from the files of a folder."""
    files = sorted(each for each in path.iterdir() if each.suffix in _SUFFIXES) if path.is_dir() else [path]
    manifests: dict[ObjectKey, Json] = {}
    for file in files:
        for number, document in enumerate(read_documents(str(file.absolute()), _as_kubectl_reads), 1):
            try:
                for manifest in _objects(document):
                    if manifests.setdefault(key_of(manifest), manifest) != manifest:
                        raise ValueError(f"{key_of(manifest)} is given twice, with differences")
            except ValueError as error:
                raise InputError(f"{file}: document {number}: {error}") from None
    if not manifests:
        raise InputError(f"{path} holds no Kubernetes object")
    return list(manifests.values())


def _as_kubectl_reads(text: str) -> Any:
    if text.lower() in _WORDS and text in (text.lower(), text.upper(), text.title()):
        return _WORDS[text.lower()]
    return next((convert(text) for pattern, convert in _NUMBERS if pattern.fullmatch(text)), text)


def _objects(document: Any) -> Iterator[Json]:
    if document is None:
        return
    if not isinstance(document, dict) or not all(isinstance(document.get(key), str) for key in ("apiVersion", "kind")):
        raise ValueError("this is not a Kubernetes object, which has an apiVersion and a kind")
    if document["kind"].endswith("List") and "items" in document:
        for item in items_at(document, "items"):
            yield from _objects(item)
        return
    metadata = section(document, "metadata")
    if not all(isinstance(text, str) and text for text in (metadata.get("name"), metadata.get("namespace") or "-")):
        raise ValueError(f"this {document['kind']} needs a metadata.name, and that and its namespace must be text")
    # What `kubectl get` saved cannot be created, or deleted again, as it is.
    document["metadata"] = {key: value for key, value in metadata.items() if key not in _SERVER_SET + _OF_CONTROLLERS}
    document.pop("status", None)
    if not isinstance(metadata.get("labels") or {}, dict):
        raise ValueError("labels should be a map")
    _fill_bytes(document)
    pod_of(document)
    yield document


def section(manifest: Json, *path: str) -> Json:
    """The map at this path, which is made if it is missing."""
    for key in path:
        if manifest.get(key) is None:
            manifest[key] = {}
        if not isinstance(manifest := manifest[key], dict):
            raise ValueError(f"{key} should be a map")
    return manifest


def items_at(parent: Json, key: str) -> list[Json]:
    items = parent.get(key) or []
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise ValueError(f"{key} should be a list of maps")
    return items


def pod_of(manifest: Json) -> Json | None:
    """The object's pod template, or the object itself if it is a Pod."""
    path = _POD_PATHS.get(kind_of(manifest))
    return None if path is None else section(manifest, *path)


def affinity_terms(spec: Json) -> Iterator[Json]:
    """Each term, required or preferred, by which a pod keeps near to other pods or away from them."""
    for kind in ("podAffinity", "podAntiAffinity") if spec.get("affinity") else ():
        if section(spec, "affinity").get(kind):
            terms = section(spec, "affinity", kind)
            yield from items_at(terms, REQUIRED)
            yield from (section(weighted, "podAffinityTerm") for weighted in items_at(terms, PREFERRED))


def claims_of(pod: Json) -> list[str]:
    volumes = [volume for volume in items_at(section(pod, "spec"), "volumes") if volume.get("persistentVolumeClaim")]
    return [str(section(volume, "persistentVolumeClaim").get("claimName")) for volume in volumes]


def filled(manifest: Json) -> Json:
    """A ConfigMap or Secret with as many bytes as its annotation asks for. They are random, so as not to compress."""
    if (size := _fill_bytes(manifest)) is None:
        return manifest
    keys, random, data = list(manifest.get("data") or ["data"]), Random(str(key_of(manifest))), {}
    for number, key in enumerate(keys):
        share = (size + number) // len(keys)
        text = base64.b64encode(random.randbytes(share)).decode()
        data[key] = text if manifest["kind"] == "Secret" else text[:share]
    return manifest | {"data": data}


def _fill_bytes(manifest: Json) -> int | None:
    annotations = manifest["metadata"].get("annotations")
    if kind_of(manifest) not in ("ConfigMap", "Secret") or not isinstance(annotations, dict):
        return None
    if (text := annotations.get(FILL_ANNOTATION)) is None:
        return None
    if not isinstance(text, str) or not re.fullmatch("[0-9]{1,7}", text) or int(text) > MAX_FILL:
        raise ValueError(f'{FILL_ANNOTATION} should be a number of bytes in quotes, from "0" to "{MAX_FILL}"')
    section(manifest, "data")
    return int(text)

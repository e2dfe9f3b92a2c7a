"""Collects the disguised objects, and puts them in the order in which they are to be created."""

import io
import textwrap
import zlib
from collections import Counter
from collections.abc import Iterable

from hollownode.kube.objects import Json
from hollownode.kube.yaml_text import as_yaml

_ORDER = (
    *("Namespace", "PriorityClass", "RuntimeClass", "StorageClass", "ServiceAccount", "ClusterRole"),
    *("ClusterRoleBinding", "ConfigMap", "Secret", "PersistentVolumeClaim", "Service", "PodDisruptionBudget"),
    "DaemonSet",
)
_HEADER = (
    "The twin's workload, written by `hollownode clone`. Names are pseudonyms, and a row of x is as long as the text "
    "that it replaces. `hollownode play` fills a ConfigMap or Secret with as many random bytes as its annotation "
    "hollownode.io/fill says. The pods that are hardest to place come first."
)


class ManifestFile:
    def __init__(self) -> None:
        self._documents: list[tuple[tuple[float, ...], bytes]] = []
        self.counts: Counter[str] = Counter()

    def add(self, obj: Json, rank: tuple[float, ...] = (), remark: str = "") -> None:
        kind = obj["kind"]
        self.counts[kind] += 1
        text = b"---\n" + (f"# {remark}\n".encode() if remark else b"") + as_yaml(obj, sort_keys=False)
        self._documents.append(((_ORDER.index(kind) if kind in _ORDER else len(_ORDER), *rank), zlib.compress(text, 1)))

    def content(self, notes: Iterable[str]) -> bytes:
        file = io.BytesIO()
        paragraphs = (
            textwrap.fill(text, 120, initial_indent="# ", subsequent_indent="# ") for text in (_HEADER, *notes)
        )
        file.write("\n#\n".join(paragraphs).encode() + b"\n")
        for _, document in sorted(self._documents, key=lambda item: item[0]):
            file.write(zlib.decompress(document))
        return file.getvalue()

"""The objects that pods refer to. One that the original lacks, or would not show, is guessed."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from hollownode.clone.fields import PUBLIC_NAMES, allowed, flag, integer
from hollownode.clone.kinds import ObjectName
from hollownode.clone.pod_groups import containers_of
from hollownode.clone.snapshot import Snapshot, blaming
from hollownode.clone.workload import ClonedWorkload
from hollownode.kube.objects import Json
from hollownode.machine.marks import FILL_ANNOTATION
from hollownode.simulation.pod.sources import read_sources

GUESSED_BYTES = 1024
_MOST_BYTES, _MOST_ANNOTATED = 1_000_000, 100_000
_IN_EVERY_CLUSTER = {
    "Namespace": ("default", "kube-system", "kube-public", "kube-node-lease"),
    "PriorityClass": ("system-node-critical", "system-cluster-critical"),
    "ServiceAccount": ("default",),
    "ConfigMap": (
        "kube-root-ca.crt",
        "extension-apiserver-authentication",
        "kube-apiserver-legacy-service-account-token-tracking",
    ),
}
_KINDS = {"secret": "Secret", "configmap": "ConfigMap"}


class References:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._wanted: defaultdict[str, dict[ObjectName, Json]] = defaultdict(
            dict
        )  # by kind, with what pods tell of each
        self._keys: defaultdict[ObjectName, set[str]] = defaultdict(set)
        self._has_secrets = bool(snapshot.of_kind("Secret"))
        self._usual_priority = None
        for key in snapshot.of_kind("PriorityClass"):
            with blaming(key):
                if flag((snapshot.get(key) or {}).get("globalDefault", False)):
                    self._usual_priority = key.name
        self.guessed: Counter[str] = Counter()

    def want(self, kind: str, namespace: str, name: str, known: Json | None = None) -> None:
        self._wanted[kind].setdefault(ObjectName(kind, namespace, name), known or {})

    def add(self, workload: ClonedWorkload) -> None:
        template, namespace = workload.template, workload.key.namespace
        spec = template.spec
        if template.priority is None and self._usual_priority and not spec.get("priorityClassName"):
            spec["priorityClassName"] = self._usual_priority  # the twin has no default class
        for field in ("priorityClassName", "runtimeClassName", "serviceAccountName"):
            if spec.get(field) == "":
                del spec[field]
        if name := spec.get("priorityClassName"):
            self.want("PriorityClass", "", name, {"value": min(integer(template.priority or 0), 10**9)})
        if name := spec.get("runtimeClassName"):
            self.want("RuntimeClass", "", name, {"handler": "runc", "overhead": {"podFixed": template.overhead}})
        self.want("ServiceAccount", namespace, spec.get("serviceAccountName", "default"))

        volumes = spec.get("volumes", [])
        sources = [*read_sources(volumes, "")]
        sources += read_sources([one for each in volumes for one in each.get("projected", {}).get("sources", ())], "")
        for container in containers_of(spec):
            sources += read_sources(container.get("envFrom", []), "Ref")
            sources += read_sources([one.get("valueFrom", {}) for one in container.get("env", ())], "KeyRef")
        for source in sources:
            key = ObjectName(_KINDS[source.kind], namespace, source.name)
            if source.name and (not source.optional or key.kind in self._snapshot.refused):
                self.want(*key)
                self._keys[key].update(source.keys)
        for one in () if self._has_secrets else spec.get("imagePullSecrets", ()):  # a pod starts without them
            self.want("Secret", namespace, one["name"])

    def objects(self, kind: str) -> Iterator[tuple[ObjectName, Json]]:
        """Their allowed fields. Of the ServiceAccounts, most of which are controllers', only those in use."""
        wanted = self._wanted[kind]
        for key in sorted({*wanted, *(() if kind == "ServiceAccount" else self._snapshot.of_kind(kind))}):
            if key.name in _IN_EVERY_CLUSTER.get(kind, ()) and (key.name in PUBLIC_NAMES or key not in wanted):
                continue
            if not (raw := self._snapshot.get(key)):
                raw = {"metadata": {"name": key.name, "namespace": key.namespace}, **wanted[key]}
                self.guessed[kind] += kind not in ("Namespace", "ServiceAccount")
            with blaming(key):
                obj = self._config(key, raw) if kind in _KINDS.values() else allowed(kind, raw)
            labels = obj["metadata"].get("labels", {})
            for label in [one for one in labels if kind == "Namespace" and _is_for_the_apiserver(one)]:
                del labels[label]
            yield key, obj

    def _config(self, key: ObjectName, raw: Json) -> Json:
        sizes = raw.get("data", {"data": GUESSED_BYTES} if not self._keys[key] else {})
        sizes = dict.fromkeys(sorted(self._keys[key]), GUESSED_BYTES // max(len(self._keys[key]), 1)) | sizes
        obj, total = allowed(key.kind, raw | {"data": sizes}), sum(sizes.values())
        if (annotated := sum(map(len, obj["metadata"].get("annotations", {}).values()))) > _MOST_ANNOTATED:
            del obj["metadata"]["annotations"]
            total += annotated
        return obj | ({FILL_ANNOTATION: str(min(total, _MOST_BYTES))} if sizes and total else {})


def _is_for_the_apiserver(label: str) -> bool:
    """It sets the one itself, and refuses a pseudonym in the others."""
    return label == "kubernetes.io/metadata.name" or label.startswith("pod-security.kubernetes.io/")

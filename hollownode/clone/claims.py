"""Claims and their classes, which the fleet's own driver serves in the twin."""

from collections import Counter
from collections.abc import Iterator

from hollownode.clone.fields import allowed
from hollownode.clone.kinds import ObjectName
from hollownode.clone.snapshot import Snapshot, blaming
from hollownode.clone.workload import ClonedWorkload
from hollownode.kube.objects import Json
from hollownode.profile.cloud import OWN_DRIVER

CLAIM = "PersistentVolumeClaim"
# A volume that is made at once could be in a zone where its pod may not run.
CLASS_FIELDS = {"provisioner": OWN_DRIVER, "volumeBindingMode": "WaitForFirstConsumer"}
_IS_DEFAULT = "storageclass.kubernetes.io/is-default-class"


class ClonedClaims:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._users: Counter[ObjectName] = Counter()
        self._from_templates: set[ObjectName] = set()
        self._classes = {key.name: snapshot.get(key) or {} for key in snapshot.of_kind("StorageClass")}
        marks = ((name, one["metadata"].get("annotations", {}).get(_IS_DEFAULT)) for name, one in self._classes.items())
        self._usual_class = next((name for name, mark in marks if mark in ("true", True)), "classless")
        self.guessed = 0

    def add(self, workload: ClonedWorkload) -> None:
        _, namespace, name = workload.key
        for volume in workload.template.spec.get("volumes", ()):
            if claim := volume.get("persistentVolumeClaim"):
                self._users[ObjectName(CLAIM, namespace, claim["claimName"])] += max(workload.pods, 1)
            elif ephemeral := volume.get("ephemeral"):
                self._complete(ephemeral["volumeClaimTemplate"])
        spec = workload.obj["spec"]
        first = spec.get("ordinals", {}).get("start", 0)
        for template in spec.get("volumeClaimTemplates", ()):
            self._complete(template)
            stem = f"{template['metadata']['name']}-{name}"
            self._from_templates.update(
                key
                for ordinal in range(first, first + min(workload.pods, 10**5))
                if (key := ObjectName(CLAIM, namespace, f"{stem}-{ordinal}")) in self._snapshot
            )

    def claims(self) -> Iterator[tuple[ObjectName, Json]]:
        """Those that no controller of the twin will make."""
        for key in sorted({*self._users, *self._snapshot.of_kind(CLAIM)}):
            owner = self._snapshot.owners.get(key)
            if key not in self._users and (key in self._from_templates or (owner and owner.kind == "Pod")):
                continue
            self.guessed += key not in self._snapshot
            with blaming(key):
                obj = allowed(
                    CLAIM, self._snapshot.get(key) or {"metadata": {"name": key.name, "namespace": key.namespace}}
                )
            self._complete(obj)
            if self._users[key] > 1 and "ReadOnlyMany" not in obj["spec"]["accessModes"]:
                obj["spec"]["accessModes"] = ["ReadWriteMany"]  # its pods may not land on one node again
            yield key, obj

    def classes(self) -> Iterator[tuple[ObjectName, Json]]:
        """Call this after `claims`."""
        for name, raw in sorted(self._classes.items()):
            with blaming(key := ObjectName("StorageClass", "", name)):
                obj = allowed("StorageClass", raw)
            yield key, obj

    def _complete(self, claim: Json) -> None:
        """A claim with no class gets one, since the twin has neither a default class nor volumes made by hand."""
        spec = claim.setdefault("spec", {})
        spec.setdefault("accessModes", ["ReadWriteOnce"])
        spec.setdefault("resources", {"requests": {"storage": "1Gi"}})
        name = spec["storageClassName"] = spec.get("storageClassName") or self._usual_class
        self._classes.setdefault(name, {"metadata": {"name": name}})

"""Changes a workload so that, in a cluster that is not ours, it touches hollow nodes alone. Nothing here does I/O."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hollownode.cloud.volumes.classless import class_name
from hollownode.kube.objects import Json
from hollownode.machine.marks import FLEET_LABEL, PLAY_LABEL, TOLERATION
from hollownode.profile.cloud import OWN_DRIVER
from hollownode.workloads.manifests import (
    REQUIRED,
    affinity_terms,
    claims_of,
    items_at,
    key_of,
    kind_of,
    pod_of,
    section,
)

_RBAC = "rbac.authorization.k8s.io"
_ANYWHERE = {
    *("Namespace", "ConfigMap", "Secret", "ServiceAccount", "Service", "PersistentVolumeClaim"),
    *(f"{kind}.{_RBAC}" for kind in ("Role", "RoleBinding", "ClusterRole", "ClusterRoleBinding")),
    *("PodDisruptionBudget.policy", "PriorityClass.scheduling.k8s.io", "StorageClass.storage.k8s.io"),
    *("ResourceClaim.resource.k8s.io", "ResourceClaimTemplate.resource.k8s.io", "RuntimeClass.node.k8s.io"),
    "CustomResourceDefinition.apiextensions.k8s.io",
}
_IN_OWN_NAMESPACE = {
    *("HorizontalPodAutoscaler.autoscaling", "NetworkPolicy.networking.k8s.io", "ResourceQuota", "LimitRange"),
}
"""These would act on others' objects in a namespace that was there before."""
_SELECTING = ("Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps", "PodDisruptionBudget.policy")
_SERVICE_KEYS = ("selector", "ports", "sessionAffinity", "publishNotReadyAddresses", "internalTrafficPolicy")


@dataclass(frozen=True, slots=True)
class Confinement:
    play: str
    fleets: Sequence[str]
    own: frozenset[tuple[str, str, str]]
    """The key of every object of the play, with "default" for no namespace."""
    custom_kinds: frozenset[str]
    """Those that the play's own CRDs define. No controller of the cluster acts on them."""

    @classmethod
    def of(cls, play: str, fleets: Sequence[str], manifests: Sequence[Json]) -> "Confinement":
        keys = frozenset((kind, namespace or "default", name) for kind, namespace, name in map(key_of, manifests))
        specs = [section(each, "spec") for each in manifests if each["kind"] == "CustomResourceDefinition"]
        kinds = frozenset(f"{section(spec, 'names').get('kind')}.{spec.get('group')}" for spec in specs)
        return cls(play, fleets, keys, kinds)

    def confine(self, manifest: Json) -> None:
        """Raises ValueError for an object that cannot be made harmless."""
        kind, namespace = kind_of(manifest), key_of(manifest).namespace or "default"
        if (pod := pod_of(manifest)) is not None:
            self._confine_pod(pod, namespace)
        elif kind in _IN_OWN_NAMESPACE and not self._owns_namespace(namespace):
            raise ValueError("it would act on others' objects; put it in a namespace that the scenario makes")
        elif kind not in _ANYWHERE | _IN_OWN_NAMESPACE | self.custom_kinds:
            raise ValueError("an object of this kind could reach beyond hollow nodes, so it needs --sandbox")
        if kind in _SELECTING:
            section(manifest, "spec", "selector", "matchLabels")[PLAY_LABEL] = self.play
        elif kind in ("Service", "ReplicationController") and section(manifest, "spec").get("selector"):
            section(manifest, "spec", "selector")[PLAY_LABEL] = self.play
        for claim in claims_in(manifest):
            self._confine_claim(claim)
        if kind == "Service":
            _keep_inside(manifest)
        elif kind == "StorageClass.storage.k8s.io":
            manifest["provisioner"] = OWN_DRIVER
            manifest["metadata"].pop("annotations", None)  # one of them makes it the default
        elif kind == "PriorityClass.scheduling.k8s.io":
            manifest.pop("globalDefault", None)
        elif kind.endswith(_RBAC):
            self._confine_rights(manifest, namespace)

    def _confine_rights(self, manifest: Json, namespace: str) -> None:
        labels = section(manifest, "metadata", "labels")
        for key in [key for key in labels if "aggregate-to-" in key]:  # it would add to a role of the cluster's
            del labels[key]
        for subject in items_at(manifest, "subjects"):
            home, name = str(subject.get("namespace") or namespace), str(subject.get("name"))
            ours = self._owns_namespace(home) or ("ServiceAccount", home, name) in self.own
            if subject.get("kind") != "ServiceAccount" or not ours:
                raise ValueError(f"it would give rights to {name}, which is not a ServiceAccount of the scenario's")

    def _confine_pod(self, pod: Json, namespace: str) -> None:
        spec = section(pod, "spec")
        if spec.get("nodeName"):
            raise ValueError("its nodeName could be a real node's; take that out")
        for claim in claims_of(pod):
            if ("PersistentVolumeClaim", namespace, claim) not in self.own and not self._owns_namespace(namespace):
                raise ValueError(f"it mounts the claim {claim}, which the scenario does not make")
        section(pod, "metadata", "labels")[PLAY_LABEL] = self.play
        keep_to_fleets(spec, self.fleets)
        # Such terms work both ways, so they could keep others' pods out of a whole zone.
        for term in affinity_terms(spec):
            if term.get("labelSelector") is not None:
                section(term, "labelSelector", "matchLabels")[PLAY_LABEL] = self.play

    def _owns_namespace(self, namespace: str) -> bool:
        return ("Namespace", "default", namespace) in self.own

    def _confine_claim(self, claim: Json) -> None:
        """With any other class, a real driver could make a real disk for it, or an existing volume be bound to it."""
        spec, metadata = section(claim, "spec"), section(claim, "metadata")
        if ("StorageClass.storage.k8s.io", "default", str(spec.get("storageClassName"))) not in self.own:
            spec["storageClassName"] = class_name(self.fleets[0])
        for key in ("volumeName", "selector", "dataSource", "dataSourceRef"):
            spec.pop(key, None)
        metadata.pop("annotations", None)  # the older way to name a class
        section(metadata, "labels")[PLAY_LABEL] = self.play


def keep_to_fleets(spec: Json, fleets: Sequence[str]) -> None:
    """A pod's terms are alternatives, so each of them gets the requirement."""
    required = section(spec, "affinity", "nodeAffinity", REQUIRED)
    ours = {"key": FLEET_LABEL, "operator": "In", "values": list(fleets)}
    terms = items_at(required, "nodeSelectorTerms") or [{}]
    required["nodeSelectorTerms"] = [
        term | {"matchExpressions": [*items_at(term, "matchExpressions"), ours]} for term in terms
    ]
    spec["tolerations"] = [*items_at(spec, "tolerations"), TOLERATION]


def claims_in(manifest: Json) -> Iterator[Json]:
    """The object itself if it is a claim, or else its templates for claims."""
    if kind_of(manifest) == "PersistentVolumeClaim":
        yield manifest
    elif (pod := pod_of(manifest)) is not None:
        yield from items_at(section(manifest, "spec"), "volumeClaimTemplates")
        for volume in items_at(section(pod, "spec"), "volumes"):
            if volume.get("ephemeral"):
                yield section(volume, "ephemeral", "volumeClaimTemplate")


def _keep_inside(service: Json) -> None:
    """A load balancer costs money, and a node port or an external address takes traffic on real nodes."""
    spec = section(service, "spec")
    if spec.get("type") != "ExternalName":
        kept = {key: spec[key] for key in _SERVICE_KEYS if key in spec}
        for port in items_at(kept, "ports"):
            port.pop("nodePort", None)
        service["spec"] = kept | ({"clusterIP": "None"} if spec.get("clusterIP") == "None" else {})
    service["metadata"].pop("annotations", None)  # they ask controllers for DNS names and endpoint groups

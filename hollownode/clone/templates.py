"""Makes a pod template from a real pod, which has what webhooks added, or else from its controller's template."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from hollownode.clone.fields import FieldError, allowed
from hollownode.clone.kinds import owner_of
from hollownode.clone.pod_groups import containers_of
from hollownode.inventory.sizes import size
from hollownode.kube.objects import Json
from hollownode.workloads.manifests import REQUIRED, affinity_terms

_JOB_LABELS = ("controller-uid", "job-name", "job-completion-index")
_CONTROLLERS_KEYS = frozenset(
    {"pod-template-hash", "controller-revision-hash", "pod-template-generation", "apps.kubernetes.io/pod-index"}
    | {"statefulset.kubernetes.io/pod-name", *_JOB_LABELS, *(f"batch.kubernetes.io/{name}" for name in _JOB_LABELS)}
)
_SET_BY_THE_APISERVER = ("priority", "preemptionPolicy", "overhead", "serviceAccount", "schedulerName", "nodeName")
_TOKEN_VOLUME = "kube-api-access-"
_FIELDS_OF_A_SIDECAR = 200
"""About half of what one adds to managedFields, which does not list what a webhook added."""


@dataclass(slots=True)
class PodTemplate:
    value: Json
    """Its allowed fields: `metadata`, with labels and annotations, and `spec`."""
    full_size: int
    """The bytes that it had before any field was left out."""
    priority: object = None
    overhead: object = None
    lost: list[str] = field(default_factory=list)
    """What the twin cannot do for such a pod."""

    @property
    def spec(self) -> Json:
        spec: Json = self.value["spec"]
        return spec

    @property
    def labels(self) -> dict[str, str]:
        labels: dict[str, str] = self.value["metadata"].setdefault("labels", {})
        return labels

    def forget(self, volumes: Collection[str] = (), fields: Collection[str] = ()) -> None:
        """Remove what the twin's controller will add to each pod again, and so needs no padding."""
        before = size(self.value)
        self.spec["volumes"] = [one for one in self.spec.get("volumes", ()) if one["name"] not in volumes]
        for key in fields:
            self.spec.pop(key, None)
        self.full_size -= before - size(self.value)


def template_of(pod: Json | None, own: Json | None, *, bare: bool = False) -> PodTemplate:
    """`own` is the controller's template. Either may be missing, and both are changed."""
    source = pod or own or {}
    metadata, spec = source.get("metadata", {}), source["spec"]
    ours = (own or {}).get("metadata", {}).get("labels", {})
    labels = metadata.get("labels", {}) | ours
    annotations = metadata.get("annotations", {})
    if not bare:
        labels, annotations = (
            {k: v for k, v in each.items() if k not in _CONTROLLERS_KEYS} for each in (labels, annotations)
        )
    lost = ["have DRA claims, which are left out"] * bool(spec.get("resourceClaims"))
    if spec.get("schedulerName", "default-scheduler") != "default-scheduler":
        lost.append("name another scheduler, and get the default one")
    priority, overhead = spec.get("priority"), spec.get("overhead")
    if "serviceAccount" in spec:
        spec.setdefault("serviceAccountName", spec["serviceAccount"])
    if pod and (not bare or pod.get("status", {}).get("phase")):
        owner = owner_of(metadata, "")
        _undo_admission(spec, bool(owner and owner.kind.endswith("DaemonSet")))
    if pod and own:
        # Admission and controllers write one pod's own labels and node into these.
        for key in ("affinity", "topologySpreadConstraints", "nodeName"):
            spec |= {key: own["spec"][key]} if key in own["spec"] else {}
    elif not pod:
        spec.pop("schedulingGates", None)  # no controller would remove them
    whole = {"metadata": {"labels": labels, "annotations": annotations}, "spec": spec}
    full_size = size(whole) - size({key: spec[key] for key in _SET_BY_THE_APISERVER if key in spec})
    if pod and own:
        full_size += _thin_out_injected(pod, own["spec"])
    value: Json = {"metadata": {}, "spec": {}} | allowed("Template", whole)
    if not value["spec"].get("containers") or not all("name" in one for one in containers_of(value["spec"])):
        raise FieldError("its pods need containers, each with a name")
    for container in containers_of(value["spec"]):
        container.setdefault("image", "")
    for volume in value["spec"].get("volumes", ()):
        volume |= {} if len(volume) > 1 else {"emptyDir": {}}
    return PodTemplate(value, full_size, priority, overhead, lost)


def pod_terms(spec: Json) -> Iterator[Json]:
    """Each term of its pod affinities, and each spread constraint."""
    yield from affinity_terms(spec)
    yield from spec.get("topologySpreadConstraints", ())


def remove_volumes(spec: Json, names: set[str]) -> None:
    spec["volumes"] = [one for one in spec.get("volumes", ()) if one["name"] not in names]
    for container in containers_of(spec):
        for key in {"volumeMounts", "volumeDevices"} & container.keys():
            container[key] = [one for one in container[key] if one["name"] not in names]


def _undo_admission(spec: Json, is_daemon: bool) -> None:
    """Remove what the twin's apiserver will add again."""
    tokens = {one["name"] for one in spec.get("volumes", ()) if one["name"].startswith(_TOKEN_VOLUME)}
    remove_volumes(spec, tokens)
    spec |= {} if tokens else {"automountServiceAccountToken": False}
    spec.pop("nodeName", None)
    if is_daemon:  # its controller has replaced the terms with the node's name
        spec.get("affinity", {}).get("nodeAffinity", {}).pop(REQUIRED, None)
    spec["tolerations"] = [
        one
        for one in spec.get("tolerations", ())
        if one.get("tolerationSeconds") != 300
        or one.get("key") not in ("node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable")
    ]
    for term in pod_terms(spec):
        merged = {*term.get("matchLabelKeys", ()), *term.get("mismatchLabelKeys", ())}
        if requirements := term.get("labelSelector", {}).get("matchExpressions"):
            requirements[:] = [one for one in requirements if one["key"] not in merged]


def _thin_out_injected(pod: Json, own: Json) -> int:
    """Drop what a webhook added and neither scheduler nor kubelet acts on, so that padding takes its place.

    In a template, each such field would also be listed in the pod's managedFields. Returns the bytes that the padding
    needs besides.
    """
    spec, theirs = pod["spec"], {one["name"]: one for one in containers_of(own)}
    declared = {one["name"] for one in own.get("volumes", ())}
    inert = {"emptyDir", "downwardAPI", "hostPath", "csi"}
    names = {one["name"] for one in spec.get("volumes", ()) if one["name"] not in declared and inert & one.keys()}
    remove_volumes(spec, names)
    status = pod.get("status", {})
    statuses = (one for key in ("containerStatuses", "initContainerStatuses") for one in status.get(key, ()))
    more = sum(size(mount) for one in statuses for mount in one.get("volumeMounts", ()) if mount["name"] in names)
    for container in containers_of(spec):
        variables = {one["name"] for one in theirs.get(container["name"], {}).get("env", ())}
        container["env"] = [
            one
            for one in container.get("env", ())
            if one["name"] in variables or one.get("valueFrom", {}).keys() & {"secretKeyRef", "configMapKeyRef"}
        ]
        if container["name"] not in theirs:
            more -= _FIELDS_OF_A_SIDECAR
            if not container.get("securityContext", {}).get("privileged"):
                container.pop("securityContext", None)
    return more

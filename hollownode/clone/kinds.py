"""The kinds of object that a clone reads, and those that it only counts."""

from typing import NamedTuple

from hollownode.kube import resources
from hollownode.kube.objects import Json
from hollownode.kube.paths import Resource
from hollownode.kube.request_paths import is_custom

KINDS = {
    "Node": resources.NODES,
    "Namespace": resources.NAMESPACES,
    "PriorityClass": Resource("scheduling.k8s.io/v1", "priorityclasses"),
    "RuntimeClass": resources.RUNTIME_CLASSES,
    "StorageClass": resources.STORAGE_CLASSES,
    "ServiceAccount": resources.SERVICE_ACCOUNTS,
    "ConfigMap": resources.CONFIG_MAPS,
    "Secret": resources.SECRETS,
    "PersistentVolumeClaim": resources.PERSISTENT_VOLUME_CLAIMS,
    "Service": resources.SERVICES,
    "PodDisruptionBudget": resources.POD_DISRUPTION_BUDGETS,
    "DaemonSet": resources.DAEMON_SETS,
    "StatefulSet": resources.STATEFUL_SETS,
    "Deployment": resources.DEPLOYMENTS,
    "ReplicaSet": resources.REPLICA_SETS,
    "ReplicationController": resources.REPLICATION_CONTROLLERS,
    "CronJob": Resource("batch/v1", "cronjobs"),
    "Job": resources.JOBS,
    "Pod": resources.PODS,
}
CLUSTER_WIDE = ("Node", "Namespace", "PriorityClass", "RuntimeClass", "StorageClass")

_ADMISSION = "admissionregistration.k8s.io/v1"
LEFT_OUT = {
    "MutatingWebhookConfiguration": Resource(_ADMISSION, "mutatingwebhookconfigurations"),
    "ValidatingWebhookConfiguration": Resource(_ADMISSION, "validatingwebhookconfigurations"),
    "ValidatingAdmissionPolicy": Resource(_ADMISSION, "validatingadmissionpolicies"),
    "CustomResourceDefinition": resources.CUSTOM_RESOURCE_DEFINITIONS,
    "HorizontalPodAutoscaler": Resource("autoscaling/v2", "horizontalpodautoscalers"),
    "Ingress": Resource("networking.k8s.io/v1", "ingresses"),
    "NetworkPolicy": Resource("networking.k8s.io/v1", "networkpolicies"),
    "ResourceQuota": resources.RESOURCE_QUOTAS,
    "LimitRange": Resource("v1", "limitranges"),
    "ResourceClaim": resources.RESOURCE_CLAIMS,
}
"""Those that a cluster is asked for. A dump may hold any other too."""
_ALSO_NAMED = ("APIService", "ClusterRole", "ClusterRoleBinding", "FlowSchema", "Role", "RoleBinding")
_MADE_AGAIN = (
    *("ControllerRevision", "CSINode", "Endpoints", "EndpointSlice", "Event", "Lease", "PersistentVolume"),
    "VolumeAttachment",
)
CUSTOM = "custom resource"


class ObjectName(NamedTuple):
    kind: str
    namespace: str
    name: str


def own_kind(kind: str, api_version: object) -> str:
    """Knative has a Service and Volcano a Job, which must not be taken for Kubernetes' own."""
    group = str(api_version or "").rpartition("/")[0]
    return f"{group} {kind}" if is_custom(f".{group}") else kind


def heading(kind: str) -> str | None:
    """What to count an object as that is left out. A custom kind's name may be private."""
    if kind in _MADE_AGAIN:
        return None
    return kind if kind in LEFT_OUT or kind in _ALSO_NAMED else CUSTOM if " " in kind else "other object"


def owner_of(metadata: Json, namespace: str) -> ObjectName | None:
    references = metadata.get("ownerReferences") or ()
    if not (owner := next((one for one in references if one.get("controller")), next(iter(references), None))):
        return None
    return ObjectName(own_kind(str(owner.get("kind")), owner.get("apiVersion")), namespace, str(owner.get("name")))

"""Who wrote each part of a Node: from its managedFields or, when a dump hides them, from who usually does."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from hollownode.kube.objects import Json

Path = tuple[str, ...]

KUBELET = "kubelet"
PROBLEM_DETECTOR = "node-problem-detector"

_USUAL_WRITERS = {
    re.compile(pattern): manager
    for pattern, manager in {
        r"labels (failure-domain\.beta|topology)\.kubernetes\.io/.*": "cloud-controller-manager",
        r"labels ((beta|node)\.kubernetes\.io/instance-type|k8s\.io/cloud-provider-aws)": "cloud-controller-manager",
        r"labels nvidia\.com/gpu\.(deploy\..*|present)": "gpu-operator",
        r"\w+ ((feature|nfd)\.node\.kubernetes\.io|nvidia\.com)/.*": "nfd-master",
        r"\w+ karpenter\..*": "karpenter",
        r"annotations (container\.googleapis\.com|node\.gke\.io)/.*": "gcp-controller-manager",
        r"annotations flannel\.alpha\.coreos\.com/.*": "flanneld",
        r"annotations projectcalico\.org/.*": "calico-node",
        r"annotations k8s\.ovn\.org/.*": "ovnkube",
        r"annotations machineconfiguration\.openshift\.io/.*": "machine-config-daemon",
        r"annotations machine\.openshift\.io/.*": "nodelink-controller",
        r"annotations kubeadm\.alpha\.kubernetes\.io/.*": "kubeadm",
        r"annotations cluster\.x-k8s\.io/.*": "cluster-api",
        r"conditions NetworkUnavailable": "cloud-controller-manager",
        r"conditions .*": PROBLEM_DETECTOR,
    }.items()
}
_CONDITION_KEY = re.compile(r'k:\{"type":"(.*)"\}')


class Owner(NamedTuple):
    manager: str
    through_status: bool = False


def owners(node: Json, mark: Callable[[str], str]) -> dict[Path, Owner]:
    """Map each field to its owner. A shared field goes to the manager that owns least, so that each keeps some."""
    entries = [
        (Owner(mark(entry["manager"][:100]), entry.get("subresource") == "status"), list(_paths(entry.get("fieldsV1"))))
        for entry in node["metadata"].get("managedFields", ())
        if entry.get("manager")
    ]
    entries.sort(key=lambda entry: (entry[0].manager != KUBELET, -len(entry[1])))
    return {path: owner for owner, paths in entries for path in paths}


def usual_owner(path: Path) -> Owner:
    text = " ".join(path)
    return Owner(next((manager for pattern, manager in _USUAL_WRITERS.items() if pattern.fullmatch(text)), KUBELET))


def _paths(fields: Any) -> Iterator[Path]:
    def under(*steps: str) -> Json:
        value = fields
        for step in steps:
            value = value.get(f"f:{step}") if isinstance(value, dict) else None
        return value if isinstance(value, dict) else {}

    for section in ("labels", "annotations"):
        yield from ((section, key[2:]) for key in under("metadata", section) if key.startswith("f:"))
    yield from ((key,) for key in ("providerID", "taints") if f"f:{key}" in under("spec"))
    for key in under("status", "conditions"):
        if match := _CONDITION_KEY.fullmatch(key):
            yield "conditions", match[1]

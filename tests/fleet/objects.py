"""Manifests for the tests of a running fleet."""

from hollownode.machine.marks import FLEET_LABEL, TOLERATION

IMAGE = "registry.k8s.io/pause:3.10"


def pod_spec(fleet, image=IMAGE, container=(), **fields):
    main = {"name": "main", "image": image, **dict(container)}
    return {"nodeSelector": {FLEET_LABEL: fleet}, "tolerations": [TOLERATION], "containers": [main], **fields}


def pod(name, spec, **metadata):
    return {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, **metadata}, "spec": spec}


def workload(kind, name, spec, **fields):
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": spec}
    spec = {"selector": {"matchLabels": labels}, "template": template, **fields}
    return {"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name}, "spec": spec}


def node(name, spec=(), status=(), **metadata):
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, **metadata},
        "spec": dict(spec),
        "status": dict(status),
    }


def together(*items):
    return {"apiVersion": "v1", "kind": "List", "items": list(items)}


def internal_ip(node):
    return next(one["address"] for one in node["status"]["addresses"] if one["type"] == "InternalIP")


def taints(node):
    return {f"{taint['key']}:{taint['effect']}" for taint in node["spec"].get("taints", ())}

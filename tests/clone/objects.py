"""Made-up API objects, as an apiserver would have stored them."""

import copy


def node(name, labels=None, taints=(), **capacity):
    amounts = {"cpu": "4", "memory": "16Gi", "pods": "110"} | capacity
    standard = {"kubernetes.io/hostname": name, "kubernetes.io/os": "linux"}
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "labels": standard | (labels or {})},
        "spec": {"taints": list(taints)},
        "status": {"capacity": amounts, "allocatable": amounts, "nodeInfo": {"operatingSystem": "linux"}},
    }


def template(app="web", container=None, **spec):
    containers = [{"name": "main", "image": "nginx:1.27"} | (container or {})]
    return {"metadata": {"labels": {"app": app}}, "spec": {"containers": containers} | spec}


def controller(kind, name, pods=None, namespace="shop", **spec):
    pods = pods or template(name)
    selector = {} if kind == "Job" else {"selector": {"matchLabels": pods["metadata"]["labels"]}}
    return {
        "apiVersion": "batch/v1" if kind == "Job" else "apps/v1",
        "kind": kind,
        "metadata": {"name": name, "namespace": namespace},
        "spec": selector | {"template": pods} | spec,
    }


def owned_by(kind, name, api_version="apps/v1"):
    return {"ownerReferences": [{"apiVersion": api_version, "kind": kind, "name": name, "controller": True}]}


def pod(name, on, owner=None, pods=None, phase="Running", namespace="shop", **status):
    made = copy.deepcopy(pods or template())
    made["metadata"] |= {"name": name, "namespace": namespace} | (owner or {})
    made["spec"] |= {"nodeName": on} if on else {}
    made["spec"].setdefault("volumes", []).append({"name": "kube-api-access-abcde", "projected": {"sources": []}})
    return {"apiVersion": "v1", "kind": "Pod", **made, "status": {"phase": phase} | status}

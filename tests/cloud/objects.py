"""Manifests with claims."""

from tests.fleet.objects import pod, pod_spec, workload

MOUNT = {"volumeMounts": [{"name": "data", "mountPath": "/data"}]}


def claim(name, size="1Gi", **spec):
    spec = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": size}}, **spec}
    return {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": name}, "spec": spec}


def volume(name, **spec):
    spec = {"accessModes": ["ReadWriteOnce"], "capacity": {"storage": "1Gi"}, **spec}
    return {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name}, "spec": spec}


def storage_class(name, provisioner, **fields):
    kind = {"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass"}
    return {**kind, "metadata": {"name": name}, "provisioner": provisioner, **fields}


def user_of(name, fleet, **fields):
    """A pod that mounts the claim of its own name."""
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]
    return pod(name, pod_spec(fleet, container=MOUNT, volumes=volumes, **fields))


def stateful_set(name, fleet, replicas=1, **spec):
    templates = [{key: claim("data", **spec)[key] for key in ("metadata", "spec")}]
    fields = {"replicas": replicas, "podManagementPolicy": "Parallel", "volumeClaimTemplates": templates}
    return workload("StatefulSet", name, pod_spec(fleet, container=MOUNT), **fields)


def load_balancer(name, metadata=(), **spec):
    spec = {"type": "LoadBalancer", "ports": [{"port": 80}], **spec}
    return {"apiVersion": "v1", "kind": "Service", "metadata": {"name": name, **dict(metadata)}, "spec": spec}

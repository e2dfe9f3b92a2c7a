"""Pods for a fleet, and reading a kubelet's metrics."""

from prometheus_client.parser import text_string_to_metric_families

from tests.support import eventually


def template(fleet, node=None, resources=None, script=None, spec=None, image="registry.example/app:1", **annotations):
    container = {"name": "app", "image": image, "resources": resources or {}}
    return {
        "metadata": {
            "annotations": {f"hollownode.io/{key.replace('_', '-')}": value for key, value in annotations.items()}
        },
        "spec": {
            "containers": [container | ({"command": ["sh", "-c", script]} if script else {})],
            "nodeSelector": {"hollownode.io/fleet": fleet.name},
            "tolerations": [{"key": "hollownode.io/node", "operator": "Exists"}],
            **({"nodeName": node} if node else {}),
            **(spec or {}),
        },
    }


def pod(name, *args, **options):
    made = template(*args, **options)
    return {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, **made["metadata"]}, "spec": made["spec"]}


def create(kubectl, namespace, *objects):
    if f"namespace/{namespace}" not in kubectl("get", "namespaces", "-o", "name").split():
        kubectl("create", "namespace", namespace)
        eventually(lambda: kubectl("get", "serviceaccount", "default", "-n", namespace))
    kubectl("create", "-n", namespace, "-f", "-", stdin={"apiVersion": "v1", "kind": "List", "items": objects})


def samples(text, name, /, **labels):
    found = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return [sample for sample in found if sample.name == name and labels.items() <= sample.labels.items()]

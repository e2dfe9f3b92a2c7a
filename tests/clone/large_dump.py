"""Writes the dump of a large cluster: `python -m tests.clone.large_dump NODES PODS > FILE`.

Each node has three DaemonSets' pods. The other pods belong to Deployments and StatefulSets of 1 to 100 replicas, each
with a Service, a ConfigMap and a Secret. A pod has about 9 kB, and a node is of the profile `production`.
"""

import sys
from itertools import count, cycle

import orjson

from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_object import settled_node
from hollownode.profile.loading import load_profile
from tests.clone.objects import controller, owned_by, pod, template

FIELDS = {f'k:{{"name":"SETTING_{n}"}}': {".": {}, "f:name": {}, "f:value": {}} for n in range(60)}


def pods_of(app):
    env = [{"name": f"SETTING_{n}", "value": f"value-of-{app}-{n}" * 3} for n in range(45)]
    container = {"image": f"registry.corp.example/{app}:1", "env": env, "resources": {"requests": {"cpu": "10m"}}}
    return template(
        app, container | {"envFrom": [{"configMapRef": {"name": app}}]}, tolerations=[{"operator": "Exists"}]
    )


def objects(nodes, pods):
    blueprint = Blueprint(load_profile("production"), "large", 0)
    names = []
    for index in range(nodes):
        yield (made := settled_node(blueprint.machine(index), 0x7000_0000))
        names.append(made["metadata"]["name"])
    places, sizes = cycle(names), cycle((1, 1, 2, 2, 3, 3, 5, 10, 23, 100))
    for number in count():
        if not pods:
            return
        app, namespace = f"app{number}", f"team{number % 300}"
        kind = "DaemonSet" if number < 3 else "StatefulSet" if number % 7 == 0 else "Deployment"
        replicas, spec = min(pods, nodes if number < 3 else next(sizes)), pods_of(app)
        pods -= replicas
        yield controller(kind, app, spec, namespace, **({} if number < 3 else {"replicas": replicas}))
        head = {"apiVersion": "v1", "metadata": {"name": app, "namespace": namespace}}
        yield head | {"kind": "Service", "spec": {"selector": {"app": app}, "clusterIP": "None"}}
        yield from (head | {"kind": each, "data": {"file": "abcd" * 1000}} for each in ("ConfigMap", "Secret"))
        owner = owned_by("ReplicaSet", f"{app}-5d4f") if kind == "Deployment" else owned_by(kind, app)
        managed = {"managedFields": [{"manager": "kube-controller-manager", "fieldsV1": FIELDS}]}
        for ordinal in range(replicas):
            yield pod(f"{app}-{ordinal}", next(places), owner | managed, spec, namespace=namespace)


if __name__ == "__main__":
    write = sys.stdout.buffer.write
    write(b'{"apiVersion": "v1", "items": [')
    for at, obj in enumerate(objects(*map(int, sys.argv[1:]))):
        write(b"," * bool(at) + orjson.dumps(obj, option=orjson.OPT_INDENT_2))
    write(b'], "kind": "List"}\n')

"""Small manifests and scenarios, for the tests of `play`."""

import yaml


def manifest(kind, name, namespace=None, version="v1", **rest):
    metadata = {"name": name} | ({"namespace": namespace} if namespace else {})
    return {"apiVersion": version, "kind": kind, "metadata": metadata, **rest}


def template(name, **spec):
    containers = [{"name": "main", "image": "registry.k8s.io/pause:3.10"}]
    return {"metadata": {"labels": {"app": name}}, "spec": {"containers": containers, **spec}}


def workload(name, namespace=None, kind="Deployment", pod=None, **spec):
    spec |= {"selector": {"matchLabels": {"app": name}}, "template": template(name, **(pod or {}))}
    return manifest(kind, name, namespace, "apps/v1", spec=spec)


def claim(name, namespace=None, mode="ReadWriteOnce", **spec):
    spec |= {"accessModes": [mode], "resources": {"requests": {"storage": "1Gi"}}}
    return manifest("PersistentVolumeClaim", name, namespace, spec=spec)


def mounting(name):
    return {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]}


def write_scenario(folder, steps, objects=(), fleet="prod", nodes=2, **rest):
    (folder / "workload.yaml").write_text(yaml.safe_dump_all(objects))
    scenario = {"version": 1, "fleets": {fleet: {"profile": "minimal", "nodes": nodes}}, "steps": steps} | rest
    (folder / "scenario.yaml").write_text(yaml.safe_dump(scenario, sort_keys=False))
    return folder / "scenario.yaml"

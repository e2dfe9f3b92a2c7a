"""The real controllers get their work done on hollow nodes."""

import pytest

from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.fleet.objects import pod, pod_spec, together, workload
from tests.support import FleetProcess, audit_entries, condition, eventually

FLEET, NAMESPACE, NEW_IMAGE = "controllers", "controllers", "registry.k8s.io/pause:3.11"
PROFILE = """
version: 1
extends: minimal
kubelet: {nodeStatusUpdateFrequency: 1s}
csiDrivers:
  disk.example.com: {nodeID: "${name}"}
staticPods:
  proxy:
    containers:
      proxy: {image: "registry.k8s.io/kube-proxy:v1.34.3"}
"""


@pytest.fixture(scope="module")
def sandbox(tmp_path_factory):
    """Our own, so that the pods need no deleting."""
    with LocalControlPlane(SandboxOptions(audit_log=tmp_path_factory.mktemp("audit") / "audit.log")) as running:
        yield running


@pytest.fixture(scope="module")
def fleet(sandbox, tmp_path_factory):
    (profile := tmp_path_factory.mktemp("profile") / "profile.yaml").write_text(PROFILE)
    with FleetProcess(sandbox, FLEET, "--controllers", "none", nodes=6, profile=profile) as running:
        yield running


@pytest.fixture(scope="module")
def here(kubectl, fleet):
    """kubectl in a namespace of our own."""
    kubectl("create", "namespace", NAMESPACE)
    eventually(lambda: kubectl("get", "serviceaccount", "default", "-n", NAMESPACE))
    return lambda *args, **options: kubectl("-n", NAMESPACE, *args, **options)


def pods(kubectl, app):
    return kubectl.json("get", "pods", "-n", NAMESPACE, "-l", f"app={app}")["items"]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("Deployment", {"replicas": 4}),
        ("StatefulSet", {"replicas": 2, "serviceName": "none"}),
        ("DaemonSet", {"updateStrategy": {"rollingUpdate": {"maxUnavailable": 3}}}),
    ],
)
def test_a_rolling_update(kubectl, here, kind, fields):
    name = kind.lower()
    here("create", "-f", "-", stdin=workload(kind, name, pod_spec(FLEET), **fields))
    here("rollout", "status", f"{name}/{name}", "--timeout=90s")
    here("set", "image", f"{name}/{name}", f"main={NEW_IMAGE}")
    here("rollout", "status", f"{name}/{name}", "--timeout=90s")
    expected = [NEW_IMAGE] * fields.get("replicas", 6)
    eventually(lambda: [one["status"]["containerStatuses"][0]["image"] for one in pods(kubectl, name)] == expected)


def test_a_job_is_retried_until_its_limit(kubectl, here):
    for name, script in (("fails", "exit 3"), ("works", "sleep 1; true")):
        spec = pod_spec(FLEET, container={"command": ["sh", "-c", script]}, restartPolicy="Never")
        template = {"metadata": {"labels": {"app": name}}, "spec": spec}
        job = {"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": name}}
        here("create", "-f", "-", stdin=job | {"spec": {"backoffLimit": 1, "template": template}})
    here("wait", "job/works", "--for=condition=Complete", "--timeout=60s")
    here("wait", "job/fails", "--for=condition=Failed", "--timeout=60s")
    states = [one["status"]["containerStatuses"][0]["state"] for one in pods(kubectl, "fails")]
    assert [state["terminated"]["exitCode"] for state in states] == [3, 3]


def test_drain_respects_a_disruption_budget(sandbox, kubectl, here, fleet):
    doomed, *others = fleet.names
    kubectl("cordon", *others)
    here("create", "-f", "-", stdin=workload("Deployment", "guarded", pod_spec(FLEET), replicas=2))
    here("create", "pdb", "guarded", "--selector=app=guarded", "--max-unavailable=1")
    here("rollout", "status", "deployment/guarded", "--timeout=60s")
    kubectl("uncordon", *others)
    kubectl("drain", doomed, "--pod-selector=app=guarded", "--timeout=90s")
    kubectl("uncordon", doomed)
    assert doomed not in {one["spec"]["nodeName"] for one in pods(kubectl, "guarded")}
    evictions = [
        entry for entry in audit_entries(sandbox) if entry.get("objectRef", {}).get("subresource") == "eviction"
    ]
    assert {entry["responseStatus"]["code"] for entry in evictions} == {201, 429}


def test_a_claim_waits_for_its_attachment(kubectl, here, fleet):
    node, size = fleet.names[1], {"storage": "1Gi"}
    common = {"accessModes": ["ReadWriteOnce"], "storageClassName": ""}
    volume = {**common, "capacity": size, "csi": {"driver": "disk.example.com", "volumeHandle": "one"}}
    claim = {**common, "resources": {"requests": size}, "volumeName": "disk"}
    mount = {"volumeMounts": [{"name": "data", "mountPath": "/data"}]}
    uses = [{"name": "data", "persistentVolumeClaim": {"claimName": "disk"}}]
    objects = [
        {"apiVersion": "v1", "kind": kind, "metadata": {"name": "disk"}, "spec": spec}
        for kind, spec in (("PersistentVolume", volume), ("PersistentVolumeClaim", claim))
    ]
    here("create", "-f", "-", stdin=together(*objects))
    here("wait", "pvc/disk", "--for=jsonpath={.status.phase}=Bound")
    here("create", "-f", "-", stdin=pod("db", pod_spec(FLEET, container=mount, volumes=uses, nodeName=node)))

    def in_use():
        return kubectl.json("get", "node", node)["status"].get("volumesInUse")

    assert eventually(in_use) == ["kubernetes.io/csi/disk.example.com^one"]
    (attachment,) = eventually(lambda: kubectl("get", "volumeattachments", "-o", "name").split())
    assert here("get", "pod", "db", "-o", "jsonpath={.status.phase}") == "Pending"
    kubectl("patch", attachment, "--subresource=status", "--type=merge", "-p", '{"status": {"attached": true}}')
    here("wait", "pod/db", "--for=condition=Ready", "--timeout=60s")
    here("delete", "pod", "db")
    eventually(lambda: not in_use() and not kubectl("get", "volumeattachments", "-o", "name"))
    assert kubectl.json("get", "csinode", node)["spec"]["drivers"][0]["name"] == "disk.example.com"


def test_a_deleted_mirror_pod_comes_back_and_its_container_runs_on(kubectl, fleet):
    def running():
        mirror = kubectl.json("get", "pod", "-n", "kube-system", f"proxy-{fleet.names[0]}")
        return condition(mirror, "Ready") == "True" and mirror

    before = eventually(running)
    kubectl("delete", "pod", "-n", "kube-system", before["metadata"]["name"])
    after = eventually(running)
    assert after["metadata"]["uid"] != before["metadata"]["uid"]
    assert after["status"]["containerStatuses"] == before["status"]["containerStatuses"]


def test_a_service_over_500_pods_has_500_endpoints(kubectl, here):
    spec = pod_spec(FLEET, automountServiceAccountToken=False)
    here("create", "-f", "-", stdin=workload("Deployment", "many", spec, replicas=500))
    here("expose", "deployment/many", "--port=80")
    here("rollout", "status", "deployment/many", "--timeout=240s")

    def endpoints():
        slices = kubectl.json("get", "endpointslices", "-n", NAMESPACE)["items"]
        return {one["addresses"][0] for each in slices for one in each["endpoints"] if one["conditions"]["ready"]}

    eventually(lambda: len(endpoints()) == 500)

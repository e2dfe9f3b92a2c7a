"""Commands, Jobs and ResourceClaims, through kubectl."""

from pathlib import Path

import pytest

from tests.fleet.objects import internal_ip, pod, pod_spec, together
from tests.support import FleetProcess, audit_entries, eventually

FLEET, IMAGE = "commands", "registry.example/tools:1"
SUCCEEDED = "--for=jsonpath={.status.phase}=Succeeded", "--timeout=90s"


@pytest.fixture(scope="module")
def fleet(sandbox):
    with FleetProcess(sandbox, FLEET, nodes=1) as running:
        yield running


def job(name, annotations=(), parallelism=1, **container):
    spec = {"template": {"spec": pod_spec(FLEET, IMAGE, container, restartPolicy="Never")}, "parallelism": parallelism}
    metadata = {"name": name, "annotations": dict(annotations)}
    return {"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": spec}


def test_pods_log_their_variables(kubectl, fleet):
    (node,), (name,) = fleet.nodes(), fleet.names
    manifest = (Path(__file__).with_name("cases") / "pods-with-variables.yaml").read_text()
    kubectl("create", "-f", "-", stdin=manifest.replace("nodeName: NODE", f"nodeName: {name}"))
    kubectl("create", "configmap", "greeting", "--from-literal=WORD=hello")
    kubectl("create", "secret", "generic", "greeting", "--from-literal=WHO=private")
    sources = [{"configMapRef": {"name": "greeting"}}, {"secretRef": {"name": "greeting"}}]
    container = {"command": ["sh", "-c", "echo $WORD $WHO"], "envFrom": sources}
    kubectl("create", "-f", "-", stdin=pod("greets", pod_spec(FLEET, IMAGE, container, restartPolicy="Never")))
    kubectl("wait", "pod/show-place", "pod/show-host", "pod/nap", "pod/greets", *SUCCEEDED)
    assert (
        kubectl("logs", "show-place")
        == f"pod {kubectl.json('get', 'pod', 'show-place')['status']['podIP']} on {name}\n"
    )
    assert kubectl("logs", "show-host") == f"host {internal_ip(node)}\n"
    assert kubectl("logs", "nap") == ""
    assert kubectl("logs", "greets") == "hello <unknown>\n"


def test_jobs_and_hooks_end_and_one_that_cannot_is_named_once(sandbox, kubectl, fleet):
    jobs = job("trains", command=["python", "train.py"]), job("hook", {"helm.sh/hook": "pre-install"}, 2)
    test = pod("test", pod_spec(FLEET, IMAGE, restartPolicy="Never"), annotations={"helm.sh/hook": "test"})
    kubectl("create", "-f", "-", stdin=together(*jobs, job("bare", parallelism=3), test))
    kubectl("wait", "job/trains", "job/hook", "--for=condition=Complete", "--timeout=60s")
    kubectl("wait", "pod/test", *SUCCEEDED)
    assert kubectl.json("get", "job", "bare")["status"]["ready"] == 3
    (warning,) = [line for line in fleet.log.splitlines() if "will never end" in line]
    assert "Job default/bare" in warning and "pods.jobRunTime" in warning
    reads = [
        one for one in audit_entries(sandbox) if one.get("userAgent") == "hollownode" and "/jobs" in one["requestURI"]
    ]
    assert sorted(one["objectRef"]["name"] for one in reads) == ["bare", "hook"]


def test_a_pod_is_held_until_its_claims_driver_has_a_slice(kubectl, fleet):
    (node,), api, driver = fleet.names, {"apiVersion": "resource.k8s.io/v1"}, "fpga.example.com"
    requests = [{"name": "one", "exactly": {"deviceClassName": driver}}]
    claim = {**api, "kind": "ResourceClaim", "metadata": {"name": "fpga"}, "spec": {"devices": {"requests": requests}}}
    uses = {"resourceClaims": [{"name": "fpga", "resourceClaimName": "fpga"}], "nodeName": node}
    kubectl("create", "-f", "-", stdin=together(claim, pod("held", pod_spec(FLEET, **uses))))

    def is_held_for(cause, sync):
        kubectl("label", "--overwrite", "pod", "held", f"sync={sync}")  # or it would take the kubelet's minute
        eventually(lambda: cause in kubectl("get", "events", "--field-selector=reason=FailedPrepareDynamicResources"))
        assert kubectl.json("get", "pod", "held")["status"]["phase"] == "Pending"

    is_held_for("is not allowed to use ResourceClaim fpga", 1)
    result = {"request": "one", "driver": driver, "pool": node, "device": "fpga-0"}
    consumer = {"resource": "pods", "name": "held", "uid": kubectl.json("get", "pod", "held")["metadata"]["uid"]}
    status = {"status": {"allocation": {"devices": {"results": [result]}}, "reservedFor": [consumer]}}
    kubectl(
        "patch", "resourceclaim/fpga", "--subresource=status", "--type=merge", "--patch-file=/dev/stdin", stdin=status
    )
    is_held_for(f"DRA driver {driver} is not registered", 2)

    pool = {"name": node, "generation": 1, "resourceSliceCount": 1}
    spec = {"driver": driver, "nodeName": node, "pool": pool, "devices": [{"name": "fpga-0"}]}
    kubectl("create", "-f", "-", stdin={**api, "kind": "ResourceSlice", "metadata": {"name": "fpga"}, "spec": spec})
    kubectl("label", "--overwrite", "pod", "held", "sync=3")
    kubectl("wait", "pod/held", "--for=condition=Ready")
    kubectl("delete", "pod/held", "resourceclaim/fpga", "resourceslice/fpga")

"""`fault unreachable` cuts a machine off. Its programs live on, and their watches resume."""

import time

import pytest

from tests.fleet.objects import pod, pod_spec
from tests.support import FleetProcess, audit_entries, condition, eventually

QUICK = ("--set", "kubelet.nodeLeaseDurationSeconds=8", "--set", "daemonSets=null")


@pytest.mark.parametrize("traffic", ["kubelet", "light"])
def test_a_partition_is_silence_and_no_restart(sandbox, kubectl, traffic):
    name = f"cut-{traffic}"
    with FleetProcess(
        sandbox, name, *QUICK, "--traffic", traffic, nodes=1, profile="gce-realistic", listen=True
    ) as fleet:
        (node,) = fleet.names
        old, new = (pod(f"{name}-{age}", pod_spec(name, nodeName=node)) for age in ("old", "new"))
        kubectl("create", "-f", "-", stdin=old)
        kubectl("wait", f"pod/{name}-old", "--for=condition=Ready", "--timeout=60s")

        def renewed():
            return kubectl.json("get", "lease", node, "-n", "kube-node-lease")["spec"]["renewTime"]

        before, errors = len(audit_entries(sandbox)), fleet.metric('requests_total{code="0"')
        fleet.fault("unreachable", node)
        eventually(lambda: fleet.metric("nodes_ready") == 0)
        last = renewed()
        kubectl("create", "-f", "-", stdin=new)
        time.sleep(12)  # past a heartbeat's timeout, and the Lease's duration
        assert (renewed(), condition(kubectl.json("get", "pod", f"{name}-new"), "Ready")) == (last, None)
        assert (fleet.metric("pods"), fleet.metric("lease_lag_seconds")) == (1, 0)

        fleet.fault("clear", node)
        kubectl("wait", f"pod/{name}-new", "--for=condition=Ready", "--timeout=30s")
        eventually(lambda: fleet.metric("nodes_ready") == 1 and renewed() != last, 20)
        assert fleet.metric('requests_total{code="0"') == errors

        ours = [entry for entry in audit_entries(sandbox)[before:] if not entry["userAgent"].startswith("kubectl")]
        own = [entry for entry in ours if not entry["userAgent"].startswith("hollownode")]
        assert not [entry["requestURI"] for entry in own if entry["verb"] == "list"]
        created = [entry for entry in ours if entry["verb"] == "create"]
        assert not [
            entry["requestURI"]
            for entry in created
            if f"{name}-new" not in str(entry) and f"{name}-old" not in str(entry)
        ]
        tokens = [entry for entry in created if entry["requestURI"].endswith("/token")]
        resumed = {entry["objectRef"]["resource"] for entry in own if entry["stage"] == "ResponseStarted"}
        if traffic == "kubelet":
            assert (len(tokens), resumed >= {"nodes", "pods", "services", "endpointslices", "configmaps"}) == (1, True)
        kubectl("delete", "pod", f"{name}-old", f"{name}-new")

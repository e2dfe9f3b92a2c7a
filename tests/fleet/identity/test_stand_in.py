"""A restarted fleet keeps its Leases fresh while its nodes wait for their certificates."""

import pytest

from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.fleet.test_manifests import MANIFESTS
from tests.relay import kubeconfig
from tests.support import FleetProcess, Kubectl, audit_entries, eventually

pytestmark = pytest.mark.control_plane
SHORT_LEASE = "--set=kubelet.nodeLeaseDurationSeconds=4"


def test_the_fleets_user_renews_each_lease_until_its_node_can(tmp_path):
    """With these limits, the controller manager signs less than one certificate a second."""
    slow = [f"kube-controller-manager:kube-api-{limit}=1" for limit in ("qps", "burst")]
    only = "kube-controller-manager:controllers=csrapproving,csrsigning"
    with LocalControlPlane(SandboxOptions(audit_log=tmp_path / "audit.log", flags=[*slow, only])) as sandbox:
        kubectl = Kubectl(sandbox)
        for overlay in "account", "rbac/certificate":
            kubectl("apply", "-k", MANIFESTS / overlay)
        token = kubectl("-n", "hollownode", "create", "token", "hollownode").strip()
        account = kubeconfig(sandbox, tmp_path / "config", user={"token": token}, extensions=None)
        with FleetProcess(sandbox, "back", "--keep", SHORT_LEASE, nodes=6):
            pass
        before = len(audit_entries(sandbox))

        def writers():
            """Of each Lease since the restart, in order."""
            found = {}
            for entry in audit_entries(sandbox)[before:]:
                if entry["verb"] in ("patch", "update") and entry["objectRef"].get("namespace") == "kube-node-lease":
                    found.setdefault(entry["objectRef"]["name"], []).append(entry["user"]["username"].split(":")[1])
            return found

        with FleetProcess(sandbox, "back", "--keep", SHORT_LEASE, nodes=6, kubeconfig=account) as fleet:
            assert "Identity: certificate" in fleet.log
            eventually(lambda: [users[-3:] for users in writers().values()] == [["node"] * 3] * 6)
        leases = kubectl.json("get", "leases", "-n", "kube-node-lease", "--show-managed-fields")["items"]
        assert "Requests failed" not in fleet.log, fleet.log
        assert max(users.count("serviceaccount") for users in writers().values()) >= 3
        assert {one["manager"] for lease in leases for one in lease["metadata"]["managedFields"]} == {"kubelet"}

"""A cluster is cloned, removed, and made again from its twin."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

from hollownode.inventory.sizes import size
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from hollownode.workloads.manifests import filled, read_manifests
from tests import relay
from tests.clone.test_privacy import PRIVATE
from tests.support import FleetProcess, Kubectl, audit_entries, condition, eventually, hollownode, refusals

HERE = Path(__file__).parent
NODES = 6
PODS = {"Running": 18, "Succeeded": 2, "Pending": 1}
KINDS = "nodes,pods,services,statefulsets,daemonsets,jobs,cronjobs,configmaps,secrets,pvc,pdb,ns,pc,runtimeclasses"

pytestmark = pytest.mark.control_plane


def settled(kubectl):
    def check():
        pods = kubectl.json("get", "pods", "-A")["items"]
        assert Counter(pod["status"]["phase"] for pod in pods) == PODS
        return sum(condition(pod, "Ready") == "True" for pod in pods) == PODS["Running"]

    def images_are_listed():
        """They are a fifth of these Nodes' size, and a kubelet reads its images only every 30 s."""
        listed, used = set(), set()
        for one in kubectl.json("get", "nodes,pods", "-A")["items"]:
            for image in one["status"].get("images", ()):
                listed.update((one["metadata"]["name"], name) for name in image["names"])
            for container in one["status"].get("containerStatuses", ()):
                used.add((one["spec"]["nodeName"], container["image"]))
        return used <= listed

    eventually(check, 90)
    eventually(images_are_listed, 90)
    return kubectl.json("get", KINDS, "-A", "--show-managed-fields")["items"]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Its objects, the folder of its twin, the requests that made that, and what a user with few rights is told."""
    folder = tmp_path_factory.mktemp("clone")
    with LocalControlPlane(SandboxOptions(audit_log=folder / "audit.log")) as sandbox:
        kubectl = Kubectl(sandbox)
        fleet = FleetProcess(sandbox, "zqfleet", "--controllers=volumes", nodes=NODES, profile=HERE / "profile.yaml")
        try:
            fleet.start().wait_until_ready()
            kubectl("create", "-f", HERE / "original.yaml")
            objects = settled(kubectl)
        finally:
            fleet.kill()
        readable = "nodes,pods,deployments,statefulsets,daemonsets,jobs,configmaps"
        kubectl("create", "clusterrole", "reader", "--verb=list", f"--resource={readable}")
        kubectl("create", "clusterrolebinding", "reader", "--clusterrole=reader", "--serviceaccount=zqshop:zqweb")
        token = kubectl("create", "token", "zqweb", "-n", "zqshop").strip()
        reader = relay.kubeconfig(sandbox, folder / "reader", user={"token": token})
        limited = hollownode("clone", "--kubeconfig", reader, "-o", folder / "limited")
        requests = [one for one in audit_entries(sandbox) if one["user"]["username"].endswith("zqshop:zqweb")]
        done = hollownode("clone", "--kubeconfig", sandbox.kubeconfig, "-o", folder / "twin")
        assert done.returncode == 0, done.stderr
    return objects, folder / "twin", requests, limited


def test_it_only_lists_by_pages_and_does_without_what_it_may_not_read(original):
    *_, requests, limited = original
    assert limited.returncode == 0 and "Secrets" in limited.stderr and "Guessed" in limited.stderr
    assert "6 nodes and 21 pods" in limited.stderr
    assert {(one["verb"], "limit=" in one["requestURI"]) for one in requests} == {("list", True)}


def test_nothing_private_is_written(original):
    files = list(original[1].parent.glob("*/*.yaml"))
    assert len(files) == 6 and [found for file in files for found in PRIVATE.findall(file.read_text())] == []


def test_the_twin_has_the_same_counts_and_sizes_and_its_agent_runs(original, tmp_path):
    before, twin, *_ = original
    scenario = yaml.safe_load((twin / "scenario.yaml").read_text())
    assert (scenario["fleets"]["twin"]["nodes"], scenario["steps"][1]["wait"]["unready"]) == (NODES, PODS["Pending"])
    with LocalControlPlane(SandboxOptions(audit_log=tmp_path / "audit.log")) as sandbox:
        kubectl = Kubectl(sandbox)
        fleet = FleetProcess(sandbox, "twin", "--controllers=volumes", nodes=NODES, profile=twin / "profile.yaml")
        try:
            fleet.start().wait_until_ready()
            items = [filled(one) for one in read_manifests(twin / "workload.yaml")]
            kubectl("create", "-f", "-", stdin={"apiVersion": "v1", "kind": "List", "items": items})
            after = settled(kubectl)
        finally:
            fleet.kill()
        slices = kubectl.json("get", "endpointslices", "-A")["items"]
        agents = [one for one in audit_entries(sandbox) if one.get("userAgent") == "Fluent-Bit"]
    assert Counter(one["kind"] for one in after) == Counter(one["kind"] for one in before)
    assert sorted(len(one["endpoints"] or ()) for one in slices if one["ports"]) == [1, 3]
    assert agents and not refusals(agents)
    for kind in ("Node", "Pod"):
        old, new = (sorted(size(one) for one in objects if one["kind"] == kind) for objects in (before, after))
        assert new == pytest.approx(old, rel=0.1)

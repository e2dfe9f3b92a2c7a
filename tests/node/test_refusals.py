"""What the apiserver refuses one node must cost no other, and a run that fails must not cost an earlier one."""

from contextlib import ExitStack

import pytest

from tests.fleet.objects import node
from tests.fleet.policy import denied
from tests.support import FleetProcess, condition, eventually, hollownode

QUICK = ("--set", "kubelet.nodeStatusUpdateFrequency=1s")


def uids(fleet):
    return {one["metadata"]["name"]: one["metadata"]["uid"] for one in fleet.nodes()}


@pytest.mark.parametrize(("name", "flags"), [("invalid", []), ("forbidden", ["--workers=2"])])
def test_a_node_that_is_refused_after_a_reboot_keeps_trying_beside_the_others(sandbox, kubectl, name, flags):
    with FleetProcess(sandbox, name, *QUICK, *flags, listen=True) as fleet:
        before, boot_id = uids(fleet), fleet.nodes()[1]["status"]["nodeInfo"]["bootID"]
        with denied(kubectl, f"{name}-node-1", name.title(), only_kubelets=True):
            fleet.fault("reboot", f"{name}-node-1", "--for=1s")
            eventually(lambda: fleet.metric("nodes_refused") == 1)
            eventually(lambda: f"of node {name}-node-1: " in fleet.log and "frozen by the test" in fleet.log)
            assert (fleet.process.poll(), uids(fleet)) == (None, before)
        eventually(lambda: (fleet.metric("nodes_refused"), fleet.metric("nodes_ready")) == (0, 2))
        eventually(lambda: fleet.nodes()[1]["status"]["nodeInfo"]["bootID"] != boot_id)


def test_nodes_that_are_refused_from_the_start_hold_up_no_other(sandbox, kubectl):
    with ExitStack() as stack:
        with denied(kubectl, "some-node-1"), denied(kubectl, "some-node-2"):  # 22 of them, more than boot at once
            fleet = FleetProcess(sandbox, "some", nodes=30, listen=True).start()
            stack.push(fleet)
            eventually(lambda: "/30, refused 22" in fleet.log)
            eventually(lambda: fleet.metric("nodes_ready") == 8)
            assert fleet.get("/readyz") == (503, "some nodes cannot start")
        fleet.wait_until_ready()
        assert fleet.get("/readyz") == (200, "ok")


def test_a_fleet_that_is_refused_whole_fails_and_leaves_what_an_earlier_run_made(sandbox, kubectl):
    with FleetProcess(sandbox, "whole", "--keep", profile="gce-realistic") as fleet:
        before = uids(fleet)
    with denied(kubectl, "whole", only_kubelets=True):
        failed = hollownode("--kubeconfig", sandbox.kubeconfig, "--fleet=whole", "--nodes=3")
    assert failed.returncode == 1
    assert "frozen by the test" in failed.stderr.splitlines()[-1]
    assert "The nodes of the earlier run stay" in failed.stderr
    assert uids(fleet) == before
    assert len(kubectl.json("get", "daemonsets", "-A", "-l", fleet.selector)["items"]) == 3
    assert hollownode("cleanup", "--kubeconfig", sandbox.kubeconfig, "--fleet=whole").returncode == 0


def test_a_node_that_may_not_be_deleted_keeps_no_other(sandbox, kubectl):
    with FleetProcess(sandbox, "stuck", nodes=40) as fleet, denied(kubectl, "stuck-node-0", operations=["DELETE"]):
        assert fleet.stop() == 1
        assert "objects are left" in fleet.log
        (left,) = fleet.nodes()
    assert (left["metadata"]["name"], condition(left, "Ready")) == ("stuck-node-0", "True")
    kubectl("delete", "node", "stuck-node-0")


def test_a_node_that_is_deleted_while_refused_stays_gone(sandbox, kubectl):
    with (
        FleetProcess(sandbox, "gone", listen=True) as fleet,
        denied(kubectl, "gone-node-1", "RequestEntityTooLarge", only_kubelets=True),
    ):
        fleet.fault("reboot", "gone-node-1", "--for=1s")
        eventually(lambda: fleet.metric("nodes_refused") == 1)
        kubectl("delete", "node", "gone-node-1")
        eventually(lambda: (fleet.metric("nodes"), fleet.metric("nodes_refused")) == (1, 0))


def test_a_refused_adoption_is_counted(sandbox, kubectl):
    kubectl("create", "-f", "-", stdin=node("withheld", labels={"pool": "withheld"}))
    with ExitStack() as stack:
        with denied(kubectl, "withheld"):
            fleet = stack.enter_context(FleetProcess(sandbox, "wanting", "--adopt=pool=withheld", nodes=0, listen=True))
            eventually(lambda: "refused the adoption of node withheld" in fleet.log)
            assert (fleet.metric("nodes"), fleet.metric("nodes_refused")) == (1, 1)
        eventually(lambda: (fleet.metric("nodes_ready"), fleet.metric("nodes_refused")) == (1, 0))
    kubectl("delete", "node", "withheld")

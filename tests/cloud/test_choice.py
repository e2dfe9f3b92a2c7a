"""Where the controllers run, in which process, and what is left of them."""

from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest
import yaml

from tests.cloud.objects import claim, load_balancer, stateful_set, storage_class, user_of
from tests.fleet.objects import together
from tests.support import FleetProcess, eventually, hollownode

QUICK = "--set", "loadBalancers.delay=0.2s", "--set", "kubelet.nodeStatusUpdateFrequency=1s"


@pytest.fixture
def elsewhere(sandbox, tmp_path):
    """A kubeconfig that does not show the cluster to be a sandbox."""
    config = yaml.safe_load(sandbox.kubeconfig.read_bytes())
    del config["clusters"][0]["cluster"]["extensions"]
    (tmp_path / "config").write_text(yaml.safe_dump(config))
    return tmp_path / "config"


def address(kubectl, name):
    return kubectl("get", "service", name, "-o", "jsonpath={.status.loadBalancer.ingress[*].ip}")


def test_off_a_sandbox_the_user_gets_a_hint_and_has_to_ask(sandbox, kubectl, elsewhere):
    with FleetProcess(sandbox, "asks", kubeconfig=elsewhere) as fleet:
        kubectl("create", "-f", "-", stdin=together(stateful_set("waits", "asks", 2), load_balancer("waits")))
        eventually(lambda: "--controllers volumes" in fleet.log and "--controllers load-balancers" in fleet.log)
        assert kubectl("get", "pv,storageclass", "-o", "name") == address(kubectl, "waits") == ""
    assert fleet.log.count("--controllers volumes") == 1
    with FleetProcess(sandbox, "asks", "--controllers", "volumes", *QUICK, kubeconfig=elsewhere):
        kubectl("rollout", "status", "statefulset/waits", "--timeout=90s")
        assert address(kubectl, "waits") == ""
        kubectl("delete", "statefulset/waits", "service/waits", "--cascade=foreground")
    kubectl("delete", "pvc", "--all")
    eventually(lambda: not kubectl("get", "pv,storageclass", "-o", "name"))


def test_one_process_serves_and_another_takes_over(sandbox, kubectl):
    def leaders():
        leases = kubectl.json("get", "leases", "-n", "kube-system", "-l", "hollownode.io/fleet=pair")["items"]
        return [one["spec"]["holderIdentity"].rpartition("_")[2] for one in leases if "." in one["metadata"]["name"]]

    first = FleetProcess(sandbox, "pair", *QUICK, nodes=1).start()
    first.wait_until_ready()
    with FleetProcess(sandbox, "pair", "--first-index", 1, *QUICK, nodes=1) as second:
        theirs = [
            load_balancer("classed", loadBalancerClass="example.com/own"),
            load_balancer("begun", {"finalizers": ["service.kubernetes.io/load-balancer-cleanup"]}),
        ]
        kubectl("create", "-f", "-", stdin=together(*theirs, load_balancer("one")))
        one = eventually(lambda: address(kubectl, "one"))
        assert leaders() == [str(first.process.pid)] * 2
        first.kill()
        kubectl("create", "-f", "-", stdin=together(load_balancer("two"), claim("data"), user_of("data", "pair")))
        two = eventually(lambda: address(kubectl, "two"))
        kubectl("wait", "pvc/data", "--for=jsonpath={.status.phase}=Bound", "--timeout=60s")
        assert leaders() == [str(second.process.pid)] * 2
        assert address(kubectl, "one") == one != two
        assert all(ip_address(ip) in ip_network("198.18.0.0/15") for ip in (one, two))
        assert address(kubectl, "classed") == address(kubectl, "begun") == ""

    note = '{"metadata": {"annotations": {"by": "another"}}}'
    kubectl("patch", "service/one", "--subresource=status", "--type=merge", "-p", note)
    copy = kubectl.json("get", "pv")["items"][0]
    copy = {**copy, "metadata": {"name": "copy", "labels": copy["metadata"]["labels"]}}
    kubectl("create", "-f", "-", stdin=copy)
    kubectl("delete", "pod/data", "pvc/data", "--force")
    assert hollownode("cleanup", "--fleet", "pair", "--kubeconfig", sandbox.kubeconfig).returncode == 0
    eventually(lambda: kubectl("get", "pv,storageclass", "-o", "name") == "persistentvolume/copy\n")
    assert address(kubectl, "one") == "" and leaders() == []
    kubectl("delete", "pv/copy", "service/one", "service/two")


def test_a_claim_goes_with_its_pod_to_the_right_fleet_and_outlives_its_first_node(sandbox, kubectl):
    slow = "--set", "volumes.provision.delay=4s", *QUICK
    with FleetProcess(sandbox, "idle", nodes=1), FleetProcess(sandbox, "busy", *slow) as fleet:
        kubectl("create", "-f", "-", stdin=together(claim("moves"), user_of("moves", "busy")))
        chosen = ("get", "pvc/moves", "-o", r"jsonpath={.metadata.annotations.volume\.kubernetes\.io/selected-node}")
        kubectl("delete", "node", eventually(lambda: kubectl(*chosen)))
        kubectl("wait", "pod/moves", "--for=condition=Ready", "--timeout=90s")
        assert [kubectl(*chosen)] == fleet.names
        assert kubectl.json("get", "pvc/moves")["spec"]["storageClassName"] == "hollownode-busy"
        kubectl("delete", "pod/moves", "pvc/moves")
    eventually(lambda: not kubectl("get", "pv,storageclass", "-o", "name"))


def test_the_scheduler_is_prompted_if_it_chooses_no_other_node(sandbox, kubectl):
    """With no pod it chooses none, as when it has overlooked the change."""
    lost = claim("lost", storageClassName="late")
    lost["metadata"]["annotations"] = {"volume.kubernetes.io/selected-node": "gone"}
    late = storage_class("late", "disk.hollownode.io", volumeBindingMode="WaitForFirstConsumer")

    def annotations():
        return kubectl.json("get", "pvc/lost")["metadata"]["annotations"]

    with FleetProcess(sandbox, "prompts", nodes=1):
        kubectl("create", "-f", "-", stdin=together(late, lost))
        eventually(lambda: "hollownode.io/waiting-at" in annotations())
        assert "volume.kubernetes.io/selected-node" not in annotations()
        kubectl("delete", "pvc/lost", "storageclass/late")


def test_a_failure_rate_makes_calls_fail(sandbox, kubectl):
    with FleetProcess(sandbox, "fails", "--set", "volumes.provision={failureRate: 1, delay: 0s}"):
        objects = storage_class("own", "disk.hollownode.io"), claim("fails", storageClassName="own")
        kubectl("create", "-f", "-", stdin=together(*objects))
        failures = ("get", "events", "--field-selector=reason=ProvisioningFailed,involvedObject.name=fails")
        eventually(
            lambda: any(
                one["count"] > 1 and "failureRate" in one["message"] for one in kubectl.json(*failures)["items"]
            )
        )
        assert kubectl.json("get", "pvc", "fails")["status"]["phase"] == "Pending"
        kubectl("delete", "pvc/fails", "storageclass/own")


@pytest.mark.parametrize("text", ["volume", "none,volumes", "auto,none", ","])
def test_a_mistaken_choice_is_refused(text):
    done = hollownode("--controllers", text)
    assert done.returncode == 2 and "write auto, none, or some of volumes,load-balancers" in done.stderr


def test_the_manifests_give_the_rights_that_are_needed(sandbox, kubectl, elsewhere):
    for overlay in ("account", "rbac/certificate", "rbac/controllers"):
        kubectl("apply", "-k", Path(__file__).parents[2] / "manifests" / overlay)
    config = yaml.safe_load(elsewhere.read_bytes())
    config["users"][0]["user"] = {"token": kubectl("-n", "hollownode", "create", "token", "hollownode")}
    elsewhere.write_text(yaml.safe_dump(config))
    flags = "--controllers", "volumes,load-balancers", *QUICK
    with FleetProcess(sandbox, "rights", *flags, profile="minimal", kubeconfig=elsewhere) as fleet:
        kubectl("create", "-f", "-", stdin=together(claim("own"), user_of("own", "rights"), load_balancer("own")))
        kubectl("wait", "pod/own", "--for=condition=Ready", "--timeout=90s")
        eventually(lambda: address(kubectl, "own"))
        kubectl("delete", "pod/own", "pvc/own")
        eventually(lambda: not kubectl("get", "pv", "-o", "name"))
    assert "cannot do its work" not in fleet.log
    assert address(kubectl, "own") == kubectl("get", "storageclass", "-o", "name") == ""
    kubectl("delete", "service/own")

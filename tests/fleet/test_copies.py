"""Nodes that an autoscaler copies from a template or from a live Node."""

import json
import time

from tests.fleet.objects import internal_ip, node, pod, pod_spec, together
from tests.support import FleetProcess, condition, eventually, hollownode

KWOK = {"kwok.x-k8s.io/node": "fake"}
ADOPT = "--adopt=kwok.x-k8s.io/node=fake"


def copied(original, name):
    """As the cluster autoscaler does it, which keeps even the managedFields."""
    metadata = {key: value for key, value in original["metadata"].items() if key not in ("uid", "resourceVersion")}
    metadata |= {"name": name, "annotations": metadata.get("annotations", {}) | KWOK}
    return original | {"metadata": metadata, "spec": original["spec"] | {"providerID": f"kwok:{name}"}}


def running(kubectl, name):
    def check():
        stored = kubectl.json("get", "node", name, "--show-managed-fields")
        is_itself = {"type": "Hostname", "address": name} in stored["status"].get("addresses", ())
        return is_itself and condition(stored, "Ready") == "True" and "podCIDR" in stored["spec"] and stored

    return eventually(check)


def identity(stored):
    info = stored["status"]["nodeInfo"]
    return [
        internal_ip(stored),
        info["machineID"],
        info["bootID"],
        stored["metadata"]["labels"]["kubernetes.io/hostname"],
    ]


def test_each_copy_is_a_machine_of_its_own_and_stays_it(sandbox, kubectl):
    def create(*objects):
        kubectl("create", "-f", "-", stdin=together(*objects))

    with FleetProcess(sandbox, "copies", ADOPT, "--workers=2", nodes=1, profile="eks") as fleet:
        (own,) = fleet.names
        create(copied(running(kubectl, own), "first"), copied(running(kubectl, own), "second"))
        create(copied(running(kubectl, "first"), "third"), copied(running(kubectl, "first"), "fourth"))
        names = [own, "first", "second", "third", "fourth"]
        before = [identity(running(kubectl, name)) for name in names]
        assert [len(set(values)) for values in zip(*before, strict=True)] == [5] * 4
        assert "hollownode.io/adopted" not in running(kubectl, own)["metadata"]["annotations"]

        create(*(pod(f"on-{at}", pod_spec("copies", nodeName=name)) for at, name in enumerate(names)))
        kubectl("wait", "pods", "--all", "--for=condition=Ready", "--timeout=60s")
        assert len({one["status"]["podIP"] for one in kubectl.json("get", "pods")["items"]}) == 5

        fleet.kill()
        fleet.command.remove("--workers=2")
        fleet.start()
        kubectl("delete", "pods", "--all", "--timeout=60s")
        assert [identity(running(kubectl, name)) for name in names] == before
    assert "hollownode.io" not in json.dumps([one["metadata"] for one in kubectl.json("get", "nodes")["items"]])
    assert kubectl("delete", "nodes", "--all").count("deleted") == 4


def test_nodes_that_arrive_with_a_fleets_label_are_adopted(sandbox, kubectl):
    (template,) = json.loads(hollownode("generate", "templates", "--fleet=early").stdout)["items"]
    plain = node("plain", labels={"hollownode.io/fleet": "early", "type": "sim"})
    template["metadata"]["labels"]["type"] = "sim"
    kubectl("create", "-f", "-", stdin=together(plain, copied(template, "templated")))
    with (
        FleetProcess(sandbox, "other", "--node-labels=type=sim", nodes=1) as other,
        FleetProcess(sandbox, "early", "--adopt=type=sim", nodes=0, profile="gce-realistic") as fleet,
    ):
        kubectl("create", "-f", "-", stdin=copied(running(kubectl, "other-node-0"), "others"))
        for name in ("plain", "templated", "others"):
            running(kubectl, name)
            eventually(lambda name=name: kubectl("get", "pods", "-A", f"--field-selector=spec.nodeName={name}"))
        assert (fleet.names, other.names) == (["others", "plain", "templated"], ["other-node-0"])
        assert "left alone" not in fleet.log
    kubectl("delete", "nodes", "--all")


def test_an_adopted_node_is_not_ready_until_it_has_booted(sandbox, kubectl):
    ready = {"conditions": [{"type": "Ready", "status": "True"}]}
    with FleetProcess(sandbox, "slow", ADOPT, "--set=bootTime=8s", nodes=0, listen=True) as fleet:
        eventually(lambda: "Identity" in fleet.log)
        launched = time.monotonic()
        kubectl("create", "-f", "-", stdin=together(*(node(name, (), ready, annotations=KWOK) for name in "ab")))
        eventually(lambda: [condition(one, "Ready") for one in fleet.nodes()] == ["False"] * 2)
        kubectl("delete", "node", "b")
        running(kubectl, "a")
        assert time.monotonic() - launched >= 8
        eventually(lambda: fleet.metric("nodes") == fleet.metric("nodes_ready") == 1)

        fleet.kill()
        fleet.command.append("--set=bootFailureRate=1")
        fleet.start()
        kubectl("create", "-f", "-", stdin=node("failed", (), ready, annotations=KWOK))
        eventually(lambda: "1 never join" in fleet.log)
        assert [condition(one, "Ready") for one in fleet.nodes()] == ["True", "False"]
        kubectl("delete", "node", "failed")
        eventually(lambda: fleet.metric("nodes") == 1)
    kubectl("delete", "nodes", "--all")

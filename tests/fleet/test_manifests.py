"""manifests/ applied to a sandbox. It runs no container, so the pods' command runs as local processes."""

import os
import re
import socket
from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml

from tests.fleet.objects import internal_ip, pod, pod_spec
from tests.node.agents.scene import asked, users_agent
from tests.support import FleetProcess, condition, eventually

MANIFESTS = Path(__file__).parents[2] / "manifests"


@pytest.fixture(scope="module")
def account(sandbox, kubectl):
    """A kubeconfig with the service account's token."""
    kubectl("apply", "-k", MANIFESTS / "account")
    kubectl("label", "--overwrite", "namespace", "hollownode", "pod-security.kubernetes.io/enforce=restricted")
    config = yaml.safe_load(sandbox.kubeconfig.read_text())
    del config["clusters"][0]["cluster"]["extensions"]
    config["users"][0]["user"] = {"token": kubectl("-n", "hollownode", "create", "token", "hollownode")}
    (path := sandbox.directory / "account.conf").write_text(yaml.safe_dump(config))
    return path


@pytest.fixture
def install(kubectl, account):
    """Applies an overlay. Afterwards the account has no rights again, and the StatefulSet is gone."""
    undo = []

    def apply(overlay):
        objects = yaml.safe_load_all(kubectl("kustomize", MANIFESTS / overlay))
        undo.extend(one for one in objects if one["kind"].endswith(("Binding", "StatefulSet")))
        kubectl("apply", "-k", MANIFESTS / overlay)

    yield apply
    kubectl("delete", "-f", "-", stdin=yaml.safe_dump_all(undo))


@pytest.mark.parametrize("identity", ["certificate", "impersonate", "shared"])
def test_each_modes_rights_are_enough_and_auto_finds_it(sandbox, kubectl, account, install, identity):
    install(f"rbac/{identity}")
    with FleetProcess(sandbox, identity, nodes=1, profile="gce-realistic", kubeconfig=account) as fleet:
        kubectl("create", "-f", "-", stdin=pod(identity, pod_spec(identity)))
        kubectl("wait", f"pod/{identity}", "--for=condition=Ready", "--timeout=60s")
        kubectl("delete", f"pod/{identity}")
        assert fleet.stop() == 0, fleet.log
    assert f"Identity: {identity}" in fleet.log
    assert not re.search("Requests failed|kube-proxy and|goes unnoticed", fleet.log), fleet.log
    assert kubectl("get", "nodes,daemonsets,pods", "-A", "-l", fleet.selector, "-o", "name") == ""


@pytest.mark.parametrize("granted", [False, True])
def test_agents_run_with_their_rights_and_are_only_warned_of_without(sandbox, kubectl, account, install, granted):
    name = f"agents-{granted}".lower()
    for overlay in ("rbac/certificate", "rbac/agents")[: 1 + granted]:
        install(overlay)
    with FleetProcess(sandbox, name, "--set", "agents.cilium={}", nodes=1, profile="eks", kubeconfig=account) as fleet:
        kubectl("rollout", "status", f"daemonset/aws-node-{name}", "-n", "kube-system")
        eventually(lambda: bool(asked(sandbox, f"cilium-{name}", "create", "ciliumnodes")) == granted)
        if not granted:  # nor does it run in the pods that it matches
            theirs = users_agent("left-out", name)
            theirs["items"][-1]["spec"]["template"]["metadata"]["labels"] = {"app": "left-out", "k8s-app": "cilium"}
            theirs["items"][-1]["spec"]["template"]["spec"]["containers"][0]["name"] = "cilium-agent"
            kubectl("apply", "-f", "-", stdin=theirs)
            kubectl("rollout", "status", "daemonset/left-out")
            kubectl("delete", "-f", "-", stdin=theirs)
            assert asked(sandbox, "left-out") == []
        assert (f"cilium-{name}" in kubectl("get", "daemonsets", "-A", "-o", "name")) == granted
        assert fleet.stop() == 0, fleet.log
    assert fleet.log.count("Running without agent") == (0 if granted else 3), fleet.log
    assert not re.search("Requests failed|Agent |stays", fleet.log), fleet.log
    eventually(lambda: kubectl("get", "crds,clusterroles,sa,cm,ds", "-A", "-l", fleet.selector, "-o", "name") == "")


def test_the_kubemark_overlay_is_valid_with_and_without_the_kubelet_api(kubectl, account, tmp_path):
    up = os.path.relpath(MANIFESTS, tmp_path)
    own = {"resources": [f"{up}/kubemark"], "components": [f"{up}/kubelet-api"]}
    (tmp_path / "kustomization.yaml").write_text(yaml.safe_dump(own))
    for folder, variables in ((MANIFESTS / "kubemark", {"KUBECONFIG"}), (tmp_path, {"KUBECONFIG", "KUBELET_ADDRESS"})):
        objects = kubectl.json("apply", "-k", folder, "--dry-run=server")["items"]
        (container,) = next(one for one in objects if one["kind"] == "StatefulSet")["spec"]["template"]["spec"][
            "containers"
        ]
        ours = {one["name"].removeprefix("HOLLOWNODE_") for one in container["env"] if "HOLLOWNODE_" in one["name"]}
        assert ours == {"NODES", "IDENTITY", *variables}


def test_replicas_scale_and_restart_without_disturbing_other_nodes(sandbox, kubectl, account, install, tmp_path):
    install("kind")
    kubectl("-n", "hollownode", "set", "env", "statefulset/hollownode", "HOLLOWNODE_NODES=2")
    kubectl("-n", "hollownode", "scale", "statefulset/hollownode", "--replicas=3")
    template = kubectl.json("-n", "hollownode", "get", "statefulset/hollownode")["spec"]["template"]["spec"]
    files = kubectl.json("-n", "hollownode", "get", "configmap", template["volumes"][0]["configMap"]["name"])["data"]
    (tmp_path / "profile.yaml").write_text(files["profile.yaml"])
    (container,) = template["containers"]

    def replica(ordinal):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        env = {one["name"]: one.get("value") for one in container["env"]}
        env |= {"POD_NAME": f"hollownode-{ordinal}", "POD_NAMESPACE": "hollownode", "POD_IP": "127.0.0.1"}
        words = re.sub(r"\$\((\w+)\)", lambda name: env[name[1]], "\n".join(container["args"]))
        process = FleetProcess(sandbox, "hollow", env=os.environ | env | {"KUBECONFIG": str(account)})
        process.command[3:] = words.replace("/etc/hollownode", str(tmp_path)).replace("8080", str(port)).split("\n")
        return process

    def uids():
        return {node["metadata"]["name"]: node["metadata"]["uid"] for node in first.nodes()}

    with ExitStack() as stack:
        first, second, third = (stack.enter_context(replica(ordinal)) for ordinal in range(3))
        nodes, before = first.nodes(), uids()
        for fact in (internal_ip, lambda node: node["status"]["nodeInfo"]["machineID"]):
            assert len(set(map(fact, nodes))) == 6
        own_pods = kubectl.json("-n", "hollownode", "get", "pods")["items"]
        assert [condition(one, "PodScheduled") for one in own_pods] == ["False"] * 3  # admitted, but kept off

        assert second.stop() == 0  # a rolling restart
        second.start().wait_until_ready()
        assert uids() == before

        kubectl("-n", "hollownode", "scale", "statefulset/hollownode", "--replicas=2")
        assert third.stop() == 0
        assert len(uids()) == 4
        assert uids().items() < before.items()
        assert len(kubectl.json("get", "daemonsets", "-A")["items"]) == 3

        kubectl("-n", "hollownode", "scale", "statefulset/hollownode", "--replicas=0")
        for last in (first, second):
            last.process.terminate()
        assert [last.process.wait(60) for last in (first, second)] == [0, 0]
    assert kubectl("get", "nodes,daemonsets,leases", "-A", "-l", first.selector, "-o", "name") == ""
    eventually(lambda: kubectl("get", "pods", "-n", "kube-system", "-o", "name") == "")

"""The main job, as a user runs it."""

import json
import os
import pty
import signal
import subprocess
from contextlib import suppress
from urllib.parse import urlsplit

import pytest
import yaml

from tests.fleet.objects import pod, pod_spec, workload
from tests.support import HOLLOWNODE, FleetProcess, audit_entries, eventually, hollownode

EVERYTHING = "nodes,pods,daemonsets,leases,clusterrolebindings,certificatesigningrequests"


def leftovers(kubectl, fleet):
    labelled = kubectl("get", EVERYTHING, "-A", "-l", f"hollownode.io/fleet={fleet}", "-o", "name").split()
    named = kubectl("get", "leases,csinodes", "-A", "-o", "name").split()
    return labelled + [name for name in named if f"/{fleet}-" in name]


def test_boot_events_do_not_depend_on_the_order_of_conditions(sandbox, kubectl, tmp_path):
    ready = {"status": "True", "reason": "KubeletReady"}
    memory = {"status": "False", "reason": "KubeletHasSufficientMemory"}
    profile = tmp_path / "profile.yaml"
    profile.write_text(
        json.dumps(
            {
                "version": 1,
                "conditions": {
                    "Ready": ready,
                    "MemoryPressure": memory,
                    "Last": {"status": "False", "reason": "KubeletHasLast"},
                },
            }
        )
    )
    with FleetProcess(sandbox, "order", nodes=1, profile=profile) as fleet:
        about = f"--field-selector=involvedObject.name={fleet.names[0]}"
        counts = {event["reason"]: event.get("count") for event in kubectl.json("get", "events", about)["items"]}
    assert [counts.get(reason) for reason in ("NodeReady", "NodeHasSufficientMemory", "NodeHasLast")] == [1, 3, 3]


def test_a_pods_text_stays_a_name_in_every_request(sandbox, kubectl):
    with FleetProcess(sandbox, "text", nodes=1):
        volumes = [
            {"name": "query", "persistentVolumeClaim": {"claimName": "a?watch=true"}},
            {"name": "climb", "persistentVolumeClaim": {"claimName": "../secrets"}},
            {"name": "term", "secret": {"secretName": "a,type=b"}},
        ]
        mounts = {"volumeMounts": [{"name": one["name"], "mountPath": f"/{one['name']}"} for one in volumes]}
        kubectl(
            "create",
            "-f",
            "-",
            stdin=pod("text", pod_spec("text", container=mounts, volumes=volumes, nodeName="text-node-0")),
        )
        refusal = "invalid resource name \\\"../secrets\\\": [may not contain '/']"
        eventually(
            lambda: refusal in kubectl("get", "events", "--field-selector=involvedObject.name=text", "-o", "json")
        )
        kubectl("delete", "pod", "text", "--force")
    own = [entry for entry in audit_entries(sandbox) if entry["user"]["username"] == "system:node:text-node-0"]
    asked = {
        (one["objectRef"]["resource"], one["objectRef"].get("name")) for one in own if one["verb"] in ("get", "list")
    }
    assert {one for one in asked if one[0] in ("secrets", "persistentvolumeclaims")} == {
        ("persistentvolumeclaims", "a?watch=true"),
        ("secrets", "a,type=b"),
    }


@pytest.mark.control_plane
def test_a_sandbox_whose_etcd_dies_is_reported_at_once_and_keeps_its_nodes(tmp_path):
    command = [*HOLLOWNODE, "--sandbox", "--sandbox-dir", tmp_path, "--profile=minimal", "--nodes=1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert any("nodes are Ready" in line for line in process.stderr)
        os.kill(json.loads((tmp_path / "components.json").read_text())["etcd"]["pid"], signal.SIGKILL)
        said = process.stderr.read()
    assert (process.returncode, "the sandbox's etcd was ended by signal 9" in said) == (1, True)
    assert "cleaning up" not in said and "clean-up" not in said


def test_ctrl_c_removes_all_that_was_created(sandbox, kubectl):
    with FleetProcess(sandbox, "stopped", nodes=3, profile="gce-realistic") as fleet:
        # Each node's objects, the DaemonSets, the claim and the binding, and the controllers' Leases.
        eventually(lambda: len(leftovers(kubectl, "stopped")) == 3 * 6 + 3 + 2 + 2)
        fleet.process.send_signal(signal.SIGINT)
        assert fleet.process.wait(30) == 0
    assert leftovers(kubectl, "stopped") == []


def test_keep_leaves_the_fleet_for_cleanup(sandbox, kubectl):
    options = ("--kubeconfig", sandbox.kubeconfig, "--fleet", "kept")
    with FleetProcess(sandbox, "kept", "--keep", profile="gce-realistic") as fleet:
        assert fleet.stop() == 0
    assert len(fleet.names) == 2
    cleanup = hollownode("cleanup", *options)
    assert (cleanup.returncode, cleanup.stderr) == (0, "Removed 2 nodes of fleet kept.\n")
    assert leftovers(kubectl, "kept") == []


def test_a_terminal_gets_a_live_summary_and_duration_ends_the_run(sandbox, kubectl):
    ours, theirs = pty.openpty()
    command = [*HOLLOWNODE, "--kubeconfig", sandbox.kubeconfig, "--fleet", "tty", "--nodes", "1", "--duration", "8s"]
    with subprocess.Popen(command, stderr=theirs, env=os.environ | {"TERM": "xterm", "COLUMNS": "100"}) as process:
        os.close(theirs)
        screen = b""
        with suppress(OSError):
            while data := os.read(ours, 65536):
                screen += data
    assert process.returncode == 0
    for word in ("nodes Ready", "pods", "requests/s", "errors", "lease lag", "median Node", "1/1", " kB"):
        assert word in screen.decode()
    assert leftovers(kubectl, "tty") == []


def test_a_reader_that_leaves_does_not_prevent_the_clean_up(sandbox, kubectl):
    command = [*HOLLOWNODE, "--kubeconfig", sandbox.kubeconfig, "--fleet", "pipe", "--nodes", "1", "--duration", "3s"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        process.stderr.readline()
        process.stderr.close()
    assert process.returncode == 0
    assert leftovers(kubectl, "pipe") == []


def test_kubemarks_flags_and_workers(sandbox):
    flags = ["--node-labels=team=a,node-role.kubernetes.io/b=", "--register-with-taints=a=b:NoSchedule"]
    with FleetProcess(
        sandbox, "flags", *flags, "--max-pods=7", "--extended-resources=a.io/x=2", "--workers=2", nodes=3
    ) as fleet:
        eventually(lambda: all("node-role.kubernetes.io/b" in node["metadata"]["labels"] for node in fleet.nodes()))
        assert fleet.names == [f"flags-node-{index}" for index in range(3)]
        node = fleet.nodes()[0]
    assert node["metadata"]["labels"]["team"] == "a"
    assert {"key": "a", "value": "b", "effect": "NoSchedule"} in node["spec"]["taints"]
    assert (node["status"]["allocatable"]["pods"], node["status"]["allocatable"]["a.io/x"]) == ("7", "2")
    assert fleet.names == []


def test_light_traffic_has_no_watch_event_or_token_of_a_nodes_own(sandbox, kubectl):
    before = len(audit_entries(sandbox))
    with FleetProcess(
        sandbox, "light", "--traffic", "light", "--controllers", "none", nodes=3, profile="gce-realistic"
    ):
        kubectl("create", "-f", "-", stdin=workload("Deployment", "light", pod_spec("light"), replicas=3))
        kubectl("rollout", "status", "deployment/light", "--timeout=60s")
        kubectl("delete", "deployment/light", "--cascade=foreground")
    ours = [entry for entry in audit_entries(sandbox)[before:] if not entry["userAgent"].startswith("kubectl")]
    assert {entry["user"]["username"] for entry in ours} == {"admin"}
    watched = sorted(entry["objectRef"]["resource"] for entry in ours if entry["stage"] == "ResponseStarted")
    for_hints = ["persistentvolumeclaims", "services", "volumeattachments"]
    for_scaling = "leases"
    assert watched == sorted(["nodes", "pods", for_scaling, *for_hints])
    assert not [entry for entry in ours if urlsplit(entry["requestURI"]).path.endswith(("/events", "/token"))]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--kubeconfig /nonexistent", 2, "does not exist"),
        ("--sandbox --context other", 2, "--sandbox has its own cluster"),
        ("--audit-log a.log", 2, "need --sandbox"),
        ("--fleet Not_A_Name", 2, "cannot name a fleet"),
        ("--nodes 300 --node-network 10.0.0.0/24", 2, "has addresses for"),
        ("--node-network ten", 2, "write an IPv4 range"),
        ("--listen http", 2, "write a port"),
        ("--replica web", 2, "NAMESPACE/NAME"),
        ("--kubelet-address 0.0.0.0", 2, "write an IP address"),
        ("--traffic light --identity certificate", 2, "one shared identity"),
    ],
)
def test_a_mistake_gets_one_sentence(monkeypatch, arguments, status, words):
    monkeypatch.setenv("KUBECONFIG", "/nonexistent")
    done = hollownode(*arguments.split())
    assert (done.returncode, done.stderr.count("\n")) == (status, 1), done.stderr
    assert words in done.stderr


def test_missing_rights_get_one_sentence(sandbox):
    done = hollownode("--kubeconfig", sandbox.write_kubeconfig("nobody", "nobody"))
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert 'User "nobody" cannot list resource "nodes"' in done.stderr


@pytest.mark.parametrize("identity", ["certificate", "impersonate", "shared"])
def test_identities_where_we_lack_the_clusters_key(sandbox, kubectl, tmp_path, identity):
    config = yaml.safe_load(sandbox.kubeconfig.read_text())
    del config["clusters"][0]["cluster"]["extensions"]
    (tmp_path / "config").write_text(json.dumps(config))
    with FleetProcess(sandbox, identity, "--identity", identity, nodes=1, kubeconfig=tmp_path / "config") as fleet:
        assert f"Identity: {identity}" in fleet.log
    node = f"{identity}-node-0"
    created = next(
        e
        for e in audit_entries(sandbox)
        if e["verb"] == "create" and e["objectRef"] == {"resource": "nodes", "name": node, "apiVersion": "v1"}
    )
    users = created["user"]["username"], created.get("impersonatedUser", {}).get("username")
    own = f"system:node:{node}"
    assert users == {"certificate": (own, None), "impersonate": ("admin", own), "shared": ("admin", None)}[identity]
    assert leftovers(kubectl, identity) == []

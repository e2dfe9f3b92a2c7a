"""A real metrics-server among the sandbox's programs."""

import http.client
import os
import shutil
import subprocess
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import yaml

from hollownode.sandbox import LocalControlPlane, SandboxOptions, binaries
from hollownode.sandbox.install import install_packages
from tests.node.kubelet.server.pods import template
from tests.support import FleetProcess, Kubectl, eventually

pytestmark = [pytest.mark.control_plane, pytest.mark.timeout(1800)]  # the first run builds the program
VERSION = "v0.8.1"
API = "v1beta1.metrics.k8s.io"
PROGRAMS = ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"]


def metrics_server():
    """conda-forge lacks it, so it is built once. Without optimization that takes half as long."""
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / f"hollownode/metrics-server-{VERSION}"
    if not (found := shutil.which("metrics-server") or shutil.which("metrics-server", path=folder)):
        go = shutil.which("go") or install_packages("go", "Go", ["go-nocgo"]) / "go"
        quickly = "-gcflags=all=-N -l -dwarf=false", "-ldflags=-s -w"
        settings = {"GOBIN": str(folder.absolute()), "CGO_ENABLED": "0", "GOGC": "400", "GOMAXPROCS": ""}
        module = f"sigs.k8s.io/metrics-server/cmd/metrics-server@{VERSION}"
        subprocess.run([go, "install", *quickly, module], env=os.environ | settings, check=True)
    return Path(found or folder / "metrics-server").absolute()


@pytest.fixture
def programs(tmp_path):
    found = binaries.find(PROGRAMS, None, None)
    kubectl = shutil.which("kubectl", path=found["kube-apiserver"].parent) or shutil.which("kubectl")
    (folder := tmp_path / "bin").mkdir()
    for name, path in (found | {"kubectl": kubectl, "metrics-server": metrics_server()}).items():
        (folder / name).symlink_to(path)
    return folder


def autoscaled(fleet):
    """A load of 300Mi, and a target of 100Mi for each pod. Unlike CPU, memory counts from a pod's first reading."""
    pod = template(fleet, cpu_usage="250m", memory_usage="300Mi, shared")
    pod["metadata"]["labels"] = {"app": "web"}
    deployment = {"apiVersion": "apps/v1", "kind": "Deployment"}
    target = {
        "type": "Resource",
        "resource": {"name": "memory", "target": {"type": "AverageValue", "averageValue": "100Mi"}},
    }
    scaling = {"scaleTargetRef": deployment | {"name": "web"}, "maxReplicas": 9, "metrics": [target]}
    items = [
        deployment | {"spec": {"selector": {"matchLabels": {"app": "web"}}, "template": pod}},
        {"apiVersion": "autoscaling/v2", "kind": "HorizontalPodAutoscaler", "spec": scaling},
    ]
    return {"apiVersion": "v1", "kind": "List", "items": [one | {"metadata": {"name": "web"}} for one in items]}


def test_top_and_autoscaling_work_until_the_program_goes(programs, tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "*")
    often = ["kube-controller-manager:horizontal-pod-autoscaler-sync-period=1s"]
    options = SandboxOptions(directory=tmp_path / "kept", binaries=programs, flags=often)
    # The nodes' addresses are loopback, and nothing listens there: only through the relay can they be reached.
    with LocalControlPlane(options) as sandbox, FleetProcess(sandbox, "top", "--node-network", "127.9.0.0/16") as fleet:
        kubectl = Kubectl(sandbox)
        kubectl("create", "-f", "-", stdin=autoscaled(fleet))
        assert "insecureSkipTLSVerify" not in kubectl.json("get", "apiservice", API)["spec"]
        eventually(lambda: kubectl.json("get", "hpa", "web")["status"]["desiredReplicas"] == 3, 120)
        assert kubectl("top", "pods", "--no-headers").split()[2] == "300Mi"
        rows = eventually(lambda: "unknown" not in (text := kubectl("top", "nodes", "--no-headers")) and text)
        assert [row.split()[0] for row in rows.splitlines()] == fleet.names

        config = yaml.safe_load((sandbox.directory / "metrics-server.conf").read_text())
        proxy = urlsplit(config["clusters"][0]["cluster"]["proxy-url"])
        assert proxy.password not in (sandbox.directory / "metrics-server.log").read_text()
        with closing(http.client.HTTPConnection(proxy.hostname, proxy.port)) as stranger:
            stranger.set_tunnel("127.0.0.1", urlsplit(sandbox.server).port)
            with pytest.raises(OSError, match="407"):
                stranger.connect()

    (programs / "metrics-server").unlink()
    with LocalControlPlane(
        SandboxOptions(directory=options.directory, binaries=programs, controllers=False)
    ) as sandbox:
        kubectl = Kubectl(sandbox)
        assert "metrics-server" not in kubectl("get", "apiservices,services,clusterroles,clusterrolebindings", "-A")
        own = {"group": "metrics.k8s.io", "version": "v1beta1", "groupPriorityMinimum": 1, "versionPriority": 1}
        service = {"apiVersion": "apiregistration.k8s.io/v1", "kind": "APIService", "metadata": {"name": API}}
        kubectl("create", "-f", "-", stdin=service | {"spec": own})

    (programs / "metrics-server").symlink_to(metrics_server())
    with LocalControlPlane(
        SandboxOptions(directory=options.directory, binaries=programs, controllers=False)
    ) as sandbox:
        assert "metrics-server" not in sandbox.pids
        assert Kubectl(sandbox).json("get", "apiservice", API)["spec"] == own

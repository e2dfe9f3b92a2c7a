"""Starts a real kubelet. It and containerd end with the pid namespace that real-kubelet made."""

import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hollownode.sandbox import LocalControlPlane
from tests.conformance.lab.registry import Registry
from tests.support import Kubectl, condition, eventually

HERE = Path(__file__).parent
NODE, NODE_IP, REGISTRY_PORT = "real-node", "10.99.0.2", 5000


def start(sandbox: LocalControlPlane, logs: Path) -> Registry:
    """Returns once its Node is Ready."""

    def spawn(program: str | Path, *arguments: str | Path) -> None:
        with open(logs / f"{Path(program).name}.log", "w") as log:
            path = f"{sandbox.bin}:{os.environ['PATH']}"  # so a containerd beside the kubelet is the one that runs
            subprocess.Popen([program, *arguments], stdout=log, stderr=log, env={**os.environ, "PATH": path})

    registry = Registry(REGISTRY_PORT)
    threading.Thread(target=registry.serve_forever, daemon=True).start()
    spawn("containerd", "--config", HERE / "containerd.toml")
    eventually(Path("/run/containerd/containerd.sock").exists)
    identity = sandbox.write_kubeconfig(NODE, f"system:node:{NODE}", ["system:nodes"])
    flags = ["--config", HERE / "kubelet.yaml", "--kubeconfig", identity, "--client-ca-file"]
    spawn(sandbox.bin / "kubelet", *flags, sandbox.directory / "ca.crt", "--node-ip", NODE_IP, "-v", "3")
    eventually(lambda: condition(Kubectl(sandbox).json("get", "node", NODE), "Ready") == "True")
    return registry


@contextmanager
def kube_proxy(sandbox: LocalControlPlane, logs: Path) -> Iterator[None]:
    identity = sandbox.write_kubeconfig("kube-proxy", "system:kube-proxy")
    untouched = [
        f"--conntrack-{one}=0" for one in ("max-per-core", "tcp-timeout-established", "tcp-timeout-close-wait")
    ]
    command = [sandbox.bin / "kube-proxy", f"--kubeconfig={identity}", "--oom-score-adj=0", *untouched]
    with open(logs / "kube-proxy.log", "w") as log, subprocess.Popen(command, stderr=log) as process:
        try:
            time.sleep(3)  # for all of its watches to open
            yield
        finally:
            process.kill()

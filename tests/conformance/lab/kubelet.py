"""Starts a real kubelet. It and containerd end with the pid namespace that real-kubelet made."""

import subprocess
import threading
from pathlib import Path

from hollownode.sandbox import LocalControlPlane
from tests.conformance.lab.registry import Registry
from tests.support import Kubectl, eventually

HERE = Path(__file__).parent
NODE, NODE_IP, REGISTRY_PORT = "real-node", "10.99.0.2", 5000


def start(sandbox: LocalControlPlane, logs: Path) -> Registry:
    """Returns once its Node is Ready."""

    def spawn(program: str | Path, *arguments: str | Path) -> None:
        with open(logs / f"{Path(program).name}.log", "w") as log:
            subprocess.Popen([program, *arguments], stdout=log, stderr=log)

    registry = Registry(REGISTRY_PORT)
    threading.Thread(target=registry.serve_forever, daemon=True).start()
    spawn("containerd", "--config", HERE / "containerd.toml")
    eventually(Path("/run/containerd/containerd.sock").exists)
    identity = sandbox.write_kubeconfig(NODE, f"system:node:{NODE}", ["system:nodes"])
    flags = ["--config", HERE / "kubelet.yaml", "--kubeconfig", identity, "--client-ca-file"]
    spawn(sandbox.bin / "kubelet", *flags, sandbox.directory / "ca.crt", "--node-ip", NODE_IP, "-v", "3")
    for state in ("create", "condition=Ready"):
        Kubectl(sandbox)("wait", f"node/{NODE}", "--for", state, "--timeout=60s")
    return registry

"""The apiserver's peak memory when all kubelets restart: those that LIST against those that stream their lists."""

import argparse
import resource
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.kubemark_gap import table
from benchmarks.rig import ask, cpu_seconds, fleet, peak_bytes, resident_bytes, say, wait_until
from hollownode.client.client import Client
from hollownode.kube.resources import SERVICES
from hollownode.sandbox import LocalControlPlane, SandboxOptions

KUBELETS = ("v1.34.3", "v1.37.2")
QUIET_CORES, QUIET_SECONDS = 0.6, 5


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.restart_storm", description=__doc__)
    parser.add_argument("--binaries", type=Path, required=True, help="a folder with Kubernetes 1.37 and a recent etcd")
    parser.add_argument("--nodes", type=int, default=1000)
    parser.add_argument("--services", type=int, default=1000, help="every kubelet lists all of them")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    results: dict[str, list[dict[str, float]]] = {version: [] for version in KUBELETS}
    for _ in range(options.runs):
        for version, runs in results.items():
            runs.append(storm(options.binaries, version, options.nodes, options.services))
            say(f"{version}: {runs[-1]}")
    print(table(results))


def storm(binaries: Path, version: str, nodes: int, services: int) -> dict[str, float]:
    with LocalControlPlane(SandboxOptions(binaries=binaries)) as sandbox:
        apiserver = sandbox.pids["kube-apiserver"]
        with fleet(sandbox, nodes, "minimal", "--set", f"nodeInfo.kubeletVersion={version}") as running:
            ask(sandbox, lambda client: _create_services(client, services))
            _wait_for_quiet(apiserver)
            before, requests = resident_bytes(apiserver), running.metrics()["hollownode_requests_total"]
            Path(f"/proc/{apiserver}/clear_refs").write_text("5")  # resets the kernel's record of the peak
            began, cpu = time.monotonic(), cpu_seconds(apiserver)
            fault = ["fault", "kubelet-restart", "--percent", "100", "--kubeconfig", str(sandbox.kubeconfig)]
            subprocess.run([sys.executable, "-m", "hollownode", *fault], check=True, capture_output=True)

            def is_over() -> bool:
                metrics = running.metrics()
                booted = metrics["hollownode_requests_total"] - requests > 10 * nodes
                return booted and metrics["hollownode_nodes_ready"] == nodes

            wait_until(is_over, 900, "the kubelets to restart")
            _wait_for_quiet(apiserver)
            return {
                "Resident memory before, MB": before / 1e6,
                "Peak resident memory, MB": peak_bytes(apiserver) / 1e6,
                "apiserver CPU, s": cpu_seconds(apiserver) - cpu,
                "Until it is quiet again, s": time.monotonic() - began - QUIET_SECONDS,
            }


async def _create_services(client: Client, count: int) -> None:
    for number in range(count):
        labels = {"app.kubernetes.io/name": f"app-{number}"}
        spec = {"selector": labels, "ports": [{"name": "http", "port": 80, "targetPort": 8080}]}
        service = {"metadata": {"name": f"app-{number}", "labels": labels}, "spec": spec}
        await client.send("POST", SERVICES.within("default").collection(), service)


def _wait_for_quiet(pid: int) -> None:
    def is_quiet() -> bool:
        before = cpu_seconds(pid)
        time.sleep(QUIET_SECONDS)
        return cpu_seconds(pid) - before < QUIET_CORES * QUIET_SECONDS

    wait_until(is_quiet, 900, "the apiserver to be quiet", every=0)


if __name__ == "__main__":
    main()

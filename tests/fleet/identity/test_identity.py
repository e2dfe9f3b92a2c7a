"""The identity that we announce is the one that the server sees."""

import subprocess
from contextlib import contextmanager

import pytest

from tests.relay import Relay, kubeconfig
from tests.support import FleetProcess, audit_entries, hollownode


@contextmanager
def kubectl_proxy(sandbox):
    command = [sandbox.kubectl, "--kubeconfig", sandbox.kubeconfig, "proxy", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as proxy:
        try:
            yield "http://" + proxy.stdout.readline().split()[-1]
        finally:
            proxy.kill()


def registrar(sandbox, name):
    created = (entry for entry in audit_entries(sandbox) if entry["verb"] == "create")
    entry = next(
        one for one in created if (one["objectRef"]["resource"], one["objectRef"].get("name")) == ("nodes", name)
    )
    return entry["user"]["username"], entry.get("impersonatedUser", {}).get("username")


@pytest.mark.parametrize(("name", "cluster"), [("plain", {}), ("plain-elsewhere", {"extensions": None})])
def test_through_kubectl_proxy_nodes_are_impersonated(sandbox, tmp_path, name, cluster):
    with kubectl_proxy(sandbox) as server:
        config = kubeconfig(sandbox, tmp_path / "config", server=server, **cluster)
        with FleetProcess(sandbox, name, nodes=1, kubeconfig=config) as fleet:
            assert "Identity: impersonate" in fleet.log
        refused = hollownode("--kubeconfig", config, "--identity=certificate")
    assert registrar(sandbox, f"{name}-node-0") == ("admin", f"system:node:{name}-node-0")
    assert (refused.returncode, "cannot carry a certificate" in refused.stderr) == (1, True)


def test_a_proxy_that_ends_tls_is_found_out(sandbox, tmp_path):
    with Relay(sandbox, "http1") as relay:
        relay._back.load_cert_chain(sandbox.directory / "admin.crt", sandbox.directory / "admin.key")
        config = kubeconfig(sandbox, tmp_path / "config", server=f"https://{relay.address}")
        with FleetProcess(sandbox, "ended", nodes=1, kubeconfig=config) as fleet:
            assert "the server takes hollownode:probe for admin" in fleet.log
            assert "Identity: impersonate" in fleet.log


def test_a_shared_identity_is_named(sandbox):
    with FleetProcess(sandbox, "named", "--identity=shared", nodes=1) as fleet:
        assert "all nodes use the kubeconfig's user admin," in fleet.log

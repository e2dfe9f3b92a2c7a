import http.server
import ipaddress
import json
import socket
import ssl
import threading
import urllib.request

import pytest

from hollownode.sandbox.audit import audit_policy
from hollownode.sandbox.options import CLUSTER_CIDR
from tests.support import Kubectl, audit_entries, eventually


@pytest.fixture
def node(kubectl):
    status = {"addresses": [{"type": "InternalIP", "address": "10.250.0.7"}]}
    kubectl(
        "create", "-f", "-", stdin={"apiVersion": "v1", "kind": "Node", "metadata": {"name": "bare"}, "status": status}
    )
    yield "bare"
    kubectl("delete", "node", "bare")


def test_a_node_gets_a_pod_cidr_from_a_range_that_holds_ten_thousand(kubectl, node):
    cidr = ipaddress.ip_network(eventually(lambda: kubectl.json("get", "node", node)["spec"].get("podCIDR")))
    whole = ipaddress.ip_network(CLUSTER_CIDR)
    assert cidr.subnet_of(whole)
    assert whole.num_addresses // cidr.num_addresses >= 10_000


def test_a_node_is_restricted_and_audited_under_its_name(sandbox, node):
    own = Kubectl(sandbox, sandbox.write_kubeconfig("bare", "system:node:bare", ["system:nodes"]))
    own("label", "node", node, "example.com/allowed=yes")
    with pytest.raises(AssertionError, match="not allowed to modify labels"):
        own("label", "node", node, "node-restriction.kubernetes.io/allowed=no")
    with pytest.raises(AssertionError, match="Forbidden"):
        own("get", "secrets")
    entries = audit_entries(sandbox)
    assert any(e["user"]["username"] == "system:node:bare" and "requestObject" in e for e in entries)
    assert not any(e["user"]["username"] == "system:kube-scheduler" for e in entries)


def test_of_kube_system_only_the_controllers_are_left_out_of_the_audit_log(sandbox, kubectl):
    dropped = audit_policy("Metadata")["rules"][0]["users"]
    roles = kubectl("get", "clusterroles", "-o", "name").split()
    controllers = [role.rpartition(":")[2] for role in roles if "system:controller:" in role]
    assert "deployment-controller" in controllers
    assert [name for name in controllers if f"system:serviceaccount:kube-system:{name}" not in dropped] == []

    user, groups = "system:serviceaccount:kube-system:cni", ["system:serviceaccounts:kube-system"]
    Kubectl(sandbox, sandbox.write_kubeconfig("cni", user, groups))("get", "--raw", "/version")
    eventually(lambda: any(entry["user"]["username"] == user for entry in audit_entries(sandbox)))


def test_the_audit_log_holds_no_secret(sandbox, kubectl):
    kubectl("create", "secret", "generic", "audited", "--from-literal=password=swordfish")
    kubectl("delete", "secret", "audited")
    entries = [e for e in audit_entries(sandbox) if e.get("objectRef", {}).get("name") == "audited"]
    assert entries
    assert not any("requestObject" in e for e in entries)


def test_a_plain_watch_works(kubectl):
    first = kubectl("get", "--raw", "/api/v1/namespaces?watch=1&allowWatchBookmarks=true&timeoutSeconds=1")
    assert json.loads(first.splitlines()[0])["type"] == "ADDED"


def test_the_aggregation_layer_has_its_own_authority(kubectl):
    data = kubectl.json("-n", "kube-system", "get", "configmap", "extension-apiserver-authentication")["data"]
    assert data["requestheader-client-ca-file"] != data["client-ca-file"]


def test_every_component_serves_metrics(sandbox):
    tls = ssl.create_default_context(cafile=sandbox.directory / "ca.crt")
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=tls))
    components = json.loads((sandbox.directory / "components.json").read_text())
    assert {name: each["pid"] for name, each in components.items()} == sandbox.pids
    for name in ("etcd", "kube-controller-manager", "kube-scheduler"):
        assert b"process_cpu_seconds_total" in opener.open(components[name]["metrics"]).read()


def test_an_unclaimed_address_is_not_dialled(kubectl, node):
    with pytest.raises(AssertionError, match="502"):
        kubectl("get", "--raw", f"/api/v1/nodes/{node}/proxy/healthz")


def test_a_claimed_address_gets_the_connect_and_the_apiservers_certificate(sandbox, kubectl, node, tmp_path_factory):
    folder = tmp_path_factory.mktemp("kubelet")
    pair = sandbox.authority.issue("kubelet", hosts=["10.250.0.7"])
    (folder / "pem").write_bytes(pair.certificate + pair.key)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=sandbox.directory / "ca.crt")
    tls.verify_mode = ssl.CERT_REQUIRED
    tls.load_cert_chain(folder / "pem")

    def kubelet():
        connection, _ = listener.accept()
        target = connection.recv(4096).split()[1].decode()
        connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
        with tls.wrap_socket(connection, server_side=True) as secure:
            secure.recv(4096)
            body = f"{target} {secure.getpeercert()['subject'][-1][0][1]}"
            secure.sendall(f"HTTP/1.1 200 OK\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())

    link = sandbox.directory / "kubelets" / "10.250.0.7"
    with socket.create_server(str(folder / "s"), family=socket.AF_UNIX) as listener:
        link.symlink_to(folder / "s")
        threading.Thread(target=kubelet, daemon=True).start()
        reply = kubectl("get", "--raw", f"/api/v1/nodes/{node}/proxy/healthz")
    link.unlink()
    assert reply == "10.250.0.7:10250 kube-apiserver-kubelet-client"


def test_loopback_is_dialled_directly(sandbox):
    with (
        http.server.HTTPServer(("127.0.0.1", 0), http.server.BaseHTTPRequestHandler) as webhook,
        socket.socket(socket.AF_UNIX) as client,
    ):
        threading.Thread(target=webhook.handle_request, daemon=True).start()
        client.connect(str(sandbox.directory / "egress.sock"))
        client.sendall(f"CONNECT localhost:{webhook.server_port} HTTP/1.1\r\n\r\n".encode())
        assert client.recv(4096) == b"HTTP/1.1 200 OK\r\n\r\n"
        client.sendall(b"GET / HTTP/1.0\r\n\r\n")
        assert client.recv(4096).startswith(b"HTTP/1.0 501")

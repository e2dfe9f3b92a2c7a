"""`--kubelet-address`, on loopback, in a cluster that is not known to be a sandbox: callers dial the nodes."""

import http.client
import ssl
import uuid
from pathlib import Path

import pytest
import yaml

from hollownode.pki import Authority, KeyPair
from tests.node.kubelet.server.pods import create, pod
from tests.node.kubelet.server.prometheus import prometheus
from tests.support import FleetProcess, audit_entries, eventually, hollownode

NS = "kubelet-address"


@pytest.fixture(scope="module")
def elsewhere(sandbox, tmp_path_factory):
    config, path = yaml.safe_load(Path(sandbox.kubeconfig).read_text()), tmp_path_factory.mktemp("cluster") / "config"
    del config["clusters"][0]["cluster"]["extensions"]
    path.write_text(yaml.safe_dump(config))
    return path


@pytest.fixture(scope="module")
def fleet(sandbox, kubectl, elsewhere):
    with FleetProcess(sandbox, "dialled", "--kubelet-address", "127.0.0.1", kubeconfig=elsewhere) as running:
        create(kubectl, NS, pod("web", running, cpu_usage="250m", memory_usage="64Mi"))
        kubectl("wait", "-n", NS, "pod/web", "--for=condition=Ready", "--timeout=90s")
        yield running


@pytest.fixture
def account():
    """A new one for each test, since a node remembers what the apiserver said of a caller."""
    return f"scraper-{uuid.uuid4().hex[:8]}"


@pytest.fixture
def token(fleet, kubectl, account):
    """It may read metrics, and nothing else."""
    kubectl("create", "serviceaccount", account, "-n", NS)
    kubectl("create", "clusterrole", account, "--verb=get", "--resource=nodes/metrics")
    kubectl("create", "clusterrolebinding", account, f"--clusterrole={account}", f"--serviceaccount={NS}:{account}")
    eventually(lambda: kubectl("auth", "can-i", "get", "nodes", "--subresource=metrics", "--as", user(account)))
    return kubectl("create", "token", account, "-n", NS).strip()


def user(account):
    return f"system:serviceaccount:{NS}:{account}"


def ports(fleet):
    return [node["status"]["daemonEndpoints"]["kubeletEndpoint"]["Port"] for node in fleet.nodes()]


def ask(port, path, token=None, certificate=None, ca=None):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if ca:
        context.load_verify_locations(ca)
    else:  # outside the sandbox a node signs its own certificate
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    if certificate:
        context.load_cert_chain(certificate)
    connection = http.client.HTTPSConnection("127.0.0.1", port, context=context, timeout=60)
    try:
        connection.request("GET", path, headers={"Authorization": f"Bearer {token}"} if token else {})
        response = connection.getresponse()
        return response.status, response.read().decode().strip()
    finally:
        connection.close()


def certificate(folder, authority, name, *groups):
    pair = authority.issue(name, groups)
    (folder / name).write_bytes(pair.certificate + pair.key)
    return folder / name


def test_each_node_advertises_the_address_with_a_port_of_its_own(fleet):
    assert [node["status"]["addresses"] for node in fleet.nodes()] == [
        [{"type": "InternalIP", "address": "127.0.0.1"}]
    ] * 2
    assert len(set(ports(fleet))) == 2


@pytest.mark.parametrize("path", ["/healthz", "/metrics/resource", "/pods", f"/containerLogs/{NS}/web/app", "/nothing"])
@pytest.mark.parametrize("bearer", [None, "not-a-token"])
def test_an_unknown_caller_gets_401(fleet, path, bearer):
    assert ask(ports(fleet)[0], path, bearer) == (401, "Unauthorized")


def test_a_token_opens_only_what_rbac_grants_and_the_node_asks_once(sandbox, fleet, account, token):
    name, port, before = fleet.names[0], ports(fleet)[0], len(audit_entries(sandbox))
    assert [ask(port, path, token)[0] for path in ("/metrics/resource", "/metrics/cadvisor", "/metrics")] == [200] * 3
    for path, wanted in (
        ("/stats/summary", "stats"),
        ("/pods", "pods proxy"),
        (f"/containerLogs/{NS}/web/app", "proxy"),
    ):
        asked = f"user={user(account)}, verb=get, resource=nodes, subresource(s)=[{wanted}]"
        assert ask(port, path, token) == (403, f"Forbidden ({asked})")

    entries = [entry for entry in audit_entries(sandbox)[before:] if entry["user"]["username"] == f"system:node:{name}"]
    reviews = [entry["requestObject"]["spec"] for entry in entries if "subjectaccessreviews" in entry["requestURI"]]
    (review,) = (one for one in reviews if one["resourceAttributes"]["subresource"] == "metrics")
    assert review["resourceAttributes"]["name"] == name and f"system:serviceaccounts:{NS}" in review["groups"]
    assert sum("tokenreviews" in entry["requestURI"] for entry in entries) == 1
    assert token not in fleet.log


def test_certificates_count_only_from_the_clusters_client_ca(sandbox, fleet, tmp_path):
    port = ports(fleet)[0]
    ours = Authority(KeyPair(*((sandbox.directory / name).read_bytes() for name in ("ca.crt", "ca.key"))))
    assert ask(port, "/healthz", certificate=certificate(tmp_path, ours, "ada", "system:masters")) == (200, "ok")
    assert ask(port, "/healthz", certificate=certificate(tmp_path, ours, "bob"))[0] == 403
    with pytest.raises(OSError):
        ask(port, "/healthz", certificate=certificate(tmp_path, Authority.create("other"), "eve", "system:masters"))


def test_the_apiserver_reaches_the_port(fleet, kubectl):
    assert "starting app" in kubectl("logs", "-n", NS, "web")


def test_prometheus_scrapes_the_nodes(sandbox, fleet, token, tmp_path):
    (tmp_path / "token").write_text(token)
    discovery = {"role": "node", "kubeconfig_file": str(sandbox.kubeconfig)}
    job = {
        "scheme": "https",
        "tls_config": {"insecure_skip_verify": True},
        "authorization": {"credentials_file": str(tmp_path / "token")},
        "kubernetes_sd_configs": [discovery | {"selectors": [{"role": "node", "label": fleet.selector}]}],
    }
    jobs = [job | {"job_name": kind, "metrics_path": f"/metrics/{kind}"} for kind in ("resource", "cadvisor")]
    with prometheus(tmp_path, jobs, "3s") as query:
        eventually(lambda: query("sum(up)") == [4], 120)
        web = f'{{namespace="{NS}",pod="web",container="app"}}'
        rates = eventually(
            lambda: len(both := query(f"irate(container_cpu_usage_seconds_total{web}[5m])")) == 2 and both
        )
        assert rates == pytest.approx([0.25] * 2, 0.01)
        assert query(f"container_memory_working_set_bytes{web}") == [64 * 2**20] * 2


def test_light_traffic_is_served_too_and_the_sandbox_signs_the_certificate(sandbox, kubectl, token):
    with FleetProcess(sandbox, "dialled-light", "--kubelet-address", "127.0.0.1", "--traffic", "light") as light:
        create(kubectl, NS, pod("light", light, light.names[1], cpu_usage="2, shared"))
        eventually(
            lambda: (
                'pod="light"' in ask(ports(light)[1], "/metrics/resource", token, ca=sandbox.directory / "ca.crt")[1]
            )
        )
        assert "starting app" in eventually(lambda: kubectl("logs", "-n", NS, "light"))


def test_status_asks_only_nodes_that_advertise_a_served_address(sandbox, fleet, elsewhere):
    with FleetProcess(sandbox, "undialled", kubeconfig=elsewhere, nodes=1) as made_up:
        done, (silent,) = hollownode("status", "--kubeconfig", elsewhere), made_up.names
    assert "undialled: usage is unknown" in done.stderr
    assert next(row for row in done.stdout.splitlines() if row.startswith("undialled")).count("unknown") == 2
    asked = {entry["requestURI"].split("/")[4] for entry in audit_entries(sandbox) if "/proxy/" in entry["requestURI"]}
    assert asked >= set(fleet.names) and silent not in asked


@pytest.mark.parametrize("address", ["0.0.0.0", "127.0.0.1:80"])
def test_a_bad_address_is_refused(sandbox, address):
    done = hollownode("--kubeconfig", sandbox.kubeconfig, "--fleet", "never", "--kubelet-address", address)
    assert done.returncode == 2 and "IP address of this machine" in done.stderr


def test_an_address_that_is_not_this_machines_is_refused(sandbox):
    flags = "--fleet", "never", "--profile", "minimal", "--duration", "30s", "--kubelet-address", "192.0.2.1"
    done = hollownode("--kubeconfig", sandbox.kubeconfig, *flags)
    assert done.returncode == 1 and "cannot serve the kubelet API on 192.0.2.1" in done.stderr

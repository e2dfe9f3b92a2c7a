"""Pods that KWOK ran on a Node before we adopted it, and the end times of SimKube and KWOK."""

import base64
import http.server
import json
import ssl
import threading
import time

import pytest

from hollownode.kube.timestamps import parse_timestamp, timestamp
from hollownode.pki import Authority
from tests.fleet.objects import internal_ip, node, pod, together
from tests.simulation.pod.kwok import DELAY, SIMKUBE, kwok_status
from tests.simulation.pod.rig import container, sidecar
from tests.support import FleetProcess, condition, eventually

PROBED = container(
    script="echo hello; sleep 5", startupProbe={"tcpSocket": {"port": 80}}, readinessProbe={"tcpSocket": {"port": 80}}
)
INITS = [container("init"), sidecar()]
LEFT_RUNNING = {
    "fast": (
        "fast",
        {"containers": [PROBED], "initContainers": INITS, "readinessGates": [{"conditionType": "a.io/b"}]},
    ),
    "general": ("general", {"containers": [PROBED], "initContainers": INITS, "restartPolicy": "Never"}),
    "host": ("simkube", {"containers": [container()], "hostNetwork": True}),
}


class EndTimeWebhook(http.server.BaseHTTPRequestHandler):
    """As SimKube's driver does, it adds the end time to the very write that makes a pod Running."""

    def do_POST(self):
        review = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request = review.pop("request")
        response, written = {"uid": request["uid"], "allowed": True}, request["object"]
        if written["status"]["phase"] == "Running" and "annotations" not in written["metadata"]:
            patch = [{"op": "add", "path": "/metadata/annotations", "value": {SIMKUBE: timestamp(time.time() + 3)}}]
            response |= {"patchType": "JSONPatch", "patch": base64.b64encode(json.dumps(patch).encode()).decode()}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(review | {"response": response}).encode())


@pytest.fixture
def webhook(kubectl, tmp_path):
    authority, tls = Authority.create("simkube"), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    pair = authority.issue("driver", hosts=["127.0.0.1"])
    (tmp_path / "pair.pem").write_bytes(pair.certificate + pair.key)
    tls.load_cert_chain(tmp_path / "pair.pem")
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), EndTimeWebhook) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        bundle = base64.b64encode(authority.pair.certificate).decode()
        hook = {
            "name": "end-time.example.com",
            "clientConfig": {"url": f"https://127.0.0.1:{server.server_port}", "caBundle": bundle},
            "rules": [
                {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["UPDATE"], "resources": ["pods/status"]}
            ],
            "objectSelector": {"matchLabels": {"replayed": "true"}},
            "admissionReviewVersions": ["v1"],
            "sideEffects": "None",
        }
        kind = {"apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration"}
        kubectl("create", "-f", "-", stdin=kind | {"metadata": {"name": "end-time"}, "webhooks": [hook]})
        yield
        kubectl("delete", "mutatingwebhookconfiguration", "end-time")
        server.shutdown()


@pytest.fixture
def namespace(kubectl, traffic):
    """Its Node has the same name."""
    name = f"kwok-{traffic}"
    kubectl("create", "namespace", name)
    eventually(lambda: kubectl("get", "serviceaccount", "default", "-n", name))
    kubectl("create", "-f", "-", stdin=node(name, annotations={"kwok.x-k8s.io/node": "fake"}))
    yield name
    kubectl("delete", "pods", "--all", "--force", "-n", name)
    kubectl("delete", "node", name)


@pytest.mark.parametrize("traffic", ["kubelet", "light"])
def test_pods_from_kwok_run_on_and_end_on_time(sandbox, kubectl, webhook, namespace, traffic):
    def pods(*arguments, **options):
        return kubectl(*arguments, "-n", namespace, **options)

    def status(name):
        return kubectl.json("get", "pod", name, "-n", namespace)["status"]

    def manifest(name, spec, **metadata):
        return pod(name, {"nodeName": namespace, "terminationGracePeriodSeconds": 1, **spec}, **metadata)

    since, plain = time.time() - 3600, {"containers": [container()]}
    left = LEFT_RUNNING | {"half-way": ("initializing", plain | {"initContainers": INITS})}
    pods("create", "-f", "-", stdin=together(*(manifest(name, spec) for name, (_, spec) in left.items())))
    for name, (stage, spec) in left.items():
        patch = {"status": kwok_status(spec, since, stage, "196.168.0.1" if name == "host" else "10.77.0.1")}
        pods("patch", "pod", name, "--subresource=status", "-p", json.dumps(patch))
    version = kubectl.json("get", "--raw", f"/api/v1/namespaces/{namespace}/pods")["metadata"]["resourceVersion"]

    with FleetProcess(sandbox, namespace, "--adopt=kwok.x-k8s.io/node=fake", "--traffic", traffic, nodes=0) as fleet:
        eventually(lambda: condition({"status": status("half-way")}, "Ready") == "True")
        eventually(lambda: all(status(name)["containerStatuses"][0].get("imageID") for name in LEFT_RUNNING))
        before = {name: status(name) for name in left}
        assert before["host"]["podIP"] == internal_ip(kubectl.json("get", "node", namespace))
        assert pods("logs", "fast", "-c", "app") == "hello\n"
        summary = kubectl.json("get", "--raw", f"/api/v1/nodes/{namespace}/proxy/stats/summary")["pods"]
        assert {one["podRef"]["name"] for one in summary if one["containers"][0]["memory"]["workingSetBytes"]} >= {
            *left
        }

        fleet.kill()
        fleet.start()
        replayed = manifest("replayed", plain, labels={"replayed": "true"})
        batch = manifest("batch", plain | {"restartPolicy": "Never"}, annotations={DELAY: "2s"})
        pods("create", "-f", "-", stdin=together(replayed, batch))
        eventually(lambda: status("replayed")["phase"] == status("batch")["phase"] == "Succeeded")
        ending = status("batch")["containerStatuses"][0]["state"]["terminated"]
        assert parse_timestamp(ending["finishedAt"]) - parse_timestamp(ending["startedAt"]) == 2
        assert {name: status(name) for name in left} == before

        watch = f"/api/v1/namespaces/{namespace}/pods?watch=1&timeoutSeconds=1&resourceVersion={version}"
        versions = [json.loads(line)["object"] for line in kubectl("get", "--raw", watch).splitlines()]
        versions = [one for one in versions if one["metadata"]["name"] in LEFT_RUNNING]
        assert {one["metadata"]["name"] for one in versions} == {*LEFT_RUNNING}
        for one in versions:
            (app,) = one["status"]["containerStatuses"]
            assert (one["status"]["phase"], condition(one, "Ready"), app["restartCount"]) == ("Running", "True", 0)
            assert app["state"] == {"running": {"startedAt": timestamp(since)}}
            assert one["status"]["podIP"] == "10.77.0.1" or one["metadata"]["name"] == "host"
        events = kubectl.json("get", "events", "-n", namespace)["items"]
        assert [one["reason"] for one in events if one["involvedObject"]["name"] in LEFT_RUNNING] == []

        pods("annotate", "pod", "fast", f"{SIMKUBE}={timestamp(since)}")
        eventually(lambda: status("fast")["phase"] == "Succeeded")
        pods("delete", "pods", "--all", "--timeout=30s")

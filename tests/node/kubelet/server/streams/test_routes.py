"""What a kubelet itself takes and refuses: it is dialled on loopback, or its apiserver passes WebSockets on."""

import base64
import json
import os
import ssl
from contextlib import closing

import pytest
import urllib3
import websocket

from hollownode.node.kubelet.server.streams.limits import MAX_FRAME
from hollownode.sandbox import LocalControlPlane, SandboxOptions
from tests.node.kubelet.server.pods import create, pod
from tests.node.kubelet.server.streams.clients import PATIENCE, Program, connect
from tests.node.kubelet.server.streams.spdy_client import Opener, parse
from tests.support import FleetProcess, eventually

NS = "routes"
V4, V5 = "v4.channel.k8s.io", "v5.channel.k8s.io"
TUNNEL = "SPDY/3.1+portforward.k8s.io"
FALSE = "app?command=sh&command=-c&command=echo+no;false&output=1"
FAILED = "command terminated with non-zero exit code: error executing command [sh -c echo no;false], exit code 1"


@pytest.fixture(scope="module")
def sandbox():
    """It translates nothing, as one of 1.36 does not for a node that declares ExtendWebSocketsToKubelet."""
    gates = "kube-apiserver:feature-gates=TranslateStreamCloseWebsocketRequests=false,PortForwardWebsockets=false"
    with LocalControlPlane(SandboxOptions(flags=[gates])) as running:
        yield running


@pytest.fixture(scope="module")
def fleet(sandbox):
    versions = "nodeInfo.kubeletVersion={oneOf: [v1.34.0, v1.36.0]}"
    with FleetProcess(sandbox, "routes", "--kubelet-address", "127.0.0.1", "--set", versions) as running:
        yield running


@pytest.fixture(scope="module")
def ports(fleet, kubectl):
    """The pod `old` is on a kubelet of 1.34, and `new` on one of 1.36. This has the port of each one's node."""
    nodes = sorted(fleet.nodes(), key=lambda node: node["status"]["nodeInfo"]["kubeletVersion"])
    old, new = (node["metadata"]["name"] for node in nodes)
    unpulled = pod("unpulled", fleet, old, image="registry.invalid/app:1")
    done = pod("done", fleet, old, script="true", spec={"restartPolicy": "Never"})
    create(kubectl, NS, unpulled, done, pod("old", fleet, old), pod("new", fleet, new))
    kubectl("wait", "-n", NS, "pod/old", "pod/new", "--for=condition=Ready", "--timeout=90s")
    kubectl("wait", "-n", NS, "pod/done", "--for=jsonpath={.status.phase}=Succeeded", "--timeout=90s")
    numbers = (node["status"]["daemonEndpoints"]["kubeletEndpoint"]["Port"] for node in nodes)
    return dict(zip(("old", "new"), numbers, strict=True))


@pytest.fixture(scope="module")
def tokens(ports, kubectl):
    """By what each may do to nodes/proxy."""
    for name, verbs in (("get", "get"), ("both", "get,create")):
        kubectl("create", "serviceaccount", name, "-n", NS)
        kubectl("create", "clusterrole", name, f"--verb={verbs}", "--resource=nodes/proxy")
        kubectl("create", "clusterrolebinding", name, f"--clusterrole={name}", f"--serviceaccount={NS}:{name}")
    eventually(lambda: kubectl("auth", "can-i", "get", "nodes", "--subresource=proxy", "--as", user("both")))
    return {name: kubectl("create", "token", name, "-n", NS).strip() for name in ("get", "both", "default")}


def user(name):
    return f"system:serviceaccount:{NS}:{name}"


@pytest.fixture
def ask(sandbox, ports, tokens):
    def ask(path, method="POST", who="both", headers=None):
        headers = (headers or {}) | ({"Authorization": f"Bearer {tokens[who]}"} if who else {})
        answer = pool.request(method, path, headers=headers, timeout=PATIENCE)
        return answer.status, answer.data.decode().strip()

    with urllib3.HTTPSConnectionPool("127.0.0.1", ports["old"], ca_certs=str(sandbox.directory / "ca.crt")) as pool:
        yield ask


@pytest.fixture
def dial(sandbox, ports, tokens):
    def dial(route, name, rest, *protocols):
        socket = websocket.create_connection(
            f"wss://127.0.0.1:{ports[name]}/{route}/{NS}/{name}/{rest}",
            socket=secured(sandbox, ports[name]),
            subprotocols=protocols,
            header=[f"Authorization: Bearer {tokens['get']}"],
        )
        opened.append(socket)
        return socket

    opened = []
    yield dial
    for socket in opened:
        socket.shutdown()


def secured(sandbox, port):
    context = ssl.create_default_context(cafile=sandbox.directory / "ca.crt")
    return context.wrap_socket(connect(port), server_hostname="127.0.0.1")


def upgrade(*protocols):
    return {"Connection": "Upgrade", "Upgrade": "SPDY/3.1", "X-Stream-Protocol-Version": ",".join(protocols)}


def test_kubectl_reaches_a_kubelet_of_1_36_over_websocket(ports, kubectl):
    program = Program(kubectl, NS)
    code, printed, log = program("exec", "-v=6", "-i", "new", "--", "sh", stdin=b"hostname; exit 3")
    assert (code, printed) == (3, b"new\n") and "fallback" not in log and "POST" not in log
    with program.forwarding("new", 80) as (_, port):
        assert b"routes/new" in urllib3.request("GET", f"http://127.0.0.1:{port}").data


def test_kubectl_falls_back_to_spdy_for_an_older_one(ports, kubectl):
    code, printed, log = Program(kubectl, NS)("exec", "-v=6", "old", "--", "hostname")
    assert (code, printed) == (0, b"old\n") and "POST" in log


def test_only_a_kubelet_of_1_36_takes_v5_and_the_tunnel(dial):
    assert [dial("exec", name, FALSE, V5, V4).subprotocol for name in ("old", "new")] == [V4, V5]
    tunnel, opener = dial("portForward", "new", "", TUNNEL), Opener()
    tunnel.send_binary(opener(1, streamtype="data", port="0") + opener(3, streamtype="data", port="80"))
    assert [parse(tunnel.recv())[0][:2] for _ in range(2)] == [("reset", 1), ("reply", 3)]
    with pytest.raises(websocket.WebSocketBadStatusException, match='query parameter "port" is required'):
        dial("portForward", "old", "", TUNNEL)


@pytest.mark.parametrize("protocol", ["", "channel.k8s.io", "base64.channel.k8s.io", V4, "v4.base64.channel.k8s.io"])
def test_the_channel_protocols(dial, protocol):
    socket = dial("exec", "old", FALSE, *protocol.split())
    messages = list(iter(socket.recv, ""))
    if "base64" in protocol:
        messages = [bytes([int(text[0])]) + base64.b64decode(text[1:]) for text in messages]
    ready, output, status = messages
    assert (ready, output, status[0]) == (b"\1", b"\1no\n", 3)
    assert (json.loads(status[1:])["message"] if "v4" in protocol else status[1:].decode()) == FAILED


def test_a_message_that_is_too_large_ends_the_connection(dial):
    socket = dial("exec", "old", "app?command=cat&input=1&output=1", V4)
    assert socket.recv() == b"\1"
    socket.sock.sendall(b"\x82\xff" + (MAX_FRAME + 1).to_bytes(8) + b"mask" + bytes(8))
    assert socket.recv_frame().data[:2] == (1009).to_bytes(2)


def test_clients_that_vanish_leave_nothing_open(fleet, dial):
    def descriptors():
        folder = f"/proc/{fleet.process.pid}/fd"
        return {os.path.realpath(f"{folder}/{name}") for name in os.listdir(folder)}

    before = descriptors()
    forwarding, stuck = dial("portForward", "old", "?port=80"), dial("exec", "old", "app?command=cat&input=1&output=1")
    forwarding.send_binary(b"\0GET / HTTP/1.1\r\nHost: a\r\n\r\n")
    assert [forwarding.recv()[:13] for _ in range(3)] == [b"\0P\0", b"\1P\0", b"\0HTTP/1.1 200"]
    stuck.settimeout(0.5)
    with pytest.raises(websocket.WebSocketTimeoutException):
        for _ in range(512):
            stuck.send_binary(bytes(2**20))
    assert len(descriptors() - before) >= 4  # the two connections, and the socket pair of the HTTP answer
    forwarding.shutdown()
    stuck.shutdown()
    eventually(lambda: descriptors() <= before)


@pytest.fixture
def spdy(sandbox, ports, tokens):
    """Returns the frames that follow those of the test, up to the server's GOAWAY or its closing."""

    def spdy(protocol, sent):
        headers = upgrade("v9", protocol) | {"Host": "node", "Authorization": f"Bearer {tokens['both']}"}
        lines = [f"POST /exec/{NS}/old/{FALSE}&tty=1 HTTP/1.1", *map(": ".join, headers.items()), "", ""]
        with closing(secured(sandbox, ports["old"])) as connection, connection.makefile("rb") as answer:
            connection.sendall("\r\n".join(lines).encode())
            assert f"X-Stream-Protocol-Version: {protocol}\r\n".encode() in list(iter(answer.readline, b"\r\n"))
            connection.sendall(sent)
            frames = []
            while not any(kind == "goaway" for kind, *_ in frames) and (head := answer.read(8)):
                frames += parse(head + answer.read(int.from_bytes(head[5:])))
            return frames

    return spdy


@pytest.mark.parametrize(("version", "resizes"), [("", False), ("v2.", False), ("v3.", True)])
def test_the_older_protocols_of_spdy_report_in_plain_text(spdy, version, resizes):
    opener, kinds = Opener(), ["error", "stdin", "stdout", "resize"][: 3 + resizes]
    sent = b"".join(opener(2 * index + 1, streamtype=kind) for index, kind in enumerate(kinds))
    frames = spdy(f"{version}channel.k8s.io", sent)
    assert [frame[1:] for frame in frames if frame[0] == "data"] == [(5, b"no\r\n"), (1, FAILED.encode())]
    assert [stream for kind, stream, _ in frames if kind == "reset"] == [3]  # it did not ask for stdin


def test_what_is_not_spdy_ends_the_connection(spdy):
    assert spdy(V4, b"\xff" * 8) == []


@pytest.mark.parametrize("path", ["exec/a/b/c?output=1", "attach/a/b/c?output=1", "portForward/a/b", "run/a/b/c"])
def test_the_method_decides_which_verb_is_needed_on_the_proxy_of_nodes(ask, path):
    forbidden = "Forbidden (user={}, verb={}, resource=nodes, subresource(s)=[proxy])".format
    assert ask(f"/{path}", who=None) == (401, "Unauthorized")
    assert ask(f"/{path}", who="get") == (403, forbidden(user("get"), "create"))
    assert ask(f"/{path}", "GET", who="default") == (403, forbidden(user("default"), "get"))
    assert ask(f"/{path}") == (404, "pod does not exist")


@pytest.mark.parametrize(
    ("route", "rest", "status", "text"),
    [
        ("exec", "old", 404, "404: Page Not Found"),
        ("exec", "old/app?error=1&tty=1", 400, "you must specify at least 1 of stdin, stdout, stderr"),
        ("exec", "old/gone?output=1", 500, 'container not found ("gone")'),
        ("exec", "old/other-uid/app?output=1", 500, 'container not found ("app")'),
        ("exec", "unpulled/app?output=1", 500, 'container not found ("app")'),
        ("exec", "old/app?output=1", 500, "Upgrade request required"),
        ("attach", "done/app?output=1", 500, "container app not found in pod done_routes"),
        ("portForward", "old/other-uid", 404, "pod not found"),
        ("portForward", "done", 500, 'pod not found ("done_routes")'),
        ("run", "old/app?cmd=echo+a+b", 200, "a b"),
        ("run", "old/app?cmd=false", 500, "command 'false' exited with 1:"),
    ],
)
def test_answers(ask, route, rest, status, text):
    assert ask(f"/{route}/{NS}/{rest}") == (status, text)


def test_a_path_may_have_the_uid_and_run_takes_only_post(ask, kubectl):
    path = f"/run/{NS}/old/{kubectl.json('get', 'pod', 'old', '-n', NS)['metadata']['uid']}/app?cmd=hostname"
    assert ask(path) == (200, "old") and ask(path, "GET")[0] == 405


def test_a_handshake_that_fails_says_why(ask, dial):
    path = f"/portForward/{NS}/old"
    assert ask(path, headers=upgrade()) == (400, "unable to upgrade: header X-Stream-Protocol-Version is required")
    status, text = ask(path, headers=upgrade(V4))
    assert status == 403 and text.endswith(f"client supports [{V4}], server accepts [portforward.k8s.io]")
    for ports, reason in (("80,65536", "unable to parse"), (",".join(["80"] * 33), "at most 32 ports")):
        with pytest.raises(websocket.WebSocketBadStatusException, match=reason):
            dial("portForward", "old", f"?port={ports}", V4)

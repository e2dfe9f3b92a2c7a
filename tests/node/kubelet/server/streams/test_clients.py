"""exec, attach and port-forward through the apiserver, with real kubectl and the Python client."""

import http.client
import json
import signal
import socket
import termios
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from kubernetes import client, config
from kubernetes.stream import portforward, stream

from hollownode.kube.versions import OLDEST_KUBELET, dotted
from hollownode.sandbox.install import install
from tests.node.kubelet.server.pods import create, pod
from tests.node.kubelet.server.streams.clients import PATIENCE, EchoServer, Program, connect, echoed
from tests.support import FleetProcess, eventually

NS = "streams"
ECHO, DEAD = 7, 9


@pytest.fixture(scope="module")
def echo():
    with EchoServer() as server:
        yield server


@pytest.fixture(scope="module")
def fleet(sandbox, kubectl, echo, tmp_path_factory):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        reply = {"command": "pg_isready*", "stdout": "no response", "stderr": "sorry", "exitCode": 2}
        rule = {"exec": [reply], "portForward": {ECHO: echo.port, DEAD: not_listening.getsockname()[1]}}
        profile = tmp_path_factory.mktemp("streams") / "profile.yaml"
        profile.write_text(json.dumps({"version": 1, "extends": "minimal", "pods": {"rules": [rule]}}))
        with FleetProcess(sandbox, "streams", profile=profile) as running:
            near, far = running.names
            web = pod("web", running, near)
            web["spec"]["containers"][0]["env"] = [{"name": "WHO", "value": "you"}]
            clock = pod("clock", running, near, script="echo first; while true; do echo tick; sleep 0.2; done")
            create(kubectl, NS, web, clock, pod("doomed", running, near), pod("far", running, far))
            kubectl("wait", "-n", NS, "pods", "--all", "--for=condition=Ready", "--timeout=90s")
            yield running


@pytest.fixture(scope="module")
def usual(fleet, kubectl):
    return Program(kubectl, NS)


@pytest.fixture(params=["WebSocket", "SPDY"])
def either(request, fleet, kubectl):
    return Program(kubectl, NS, request.param == "WebSocket")


@pytest.fixture(params=["WebSocket", "SPDY", "oldest WebSocket", "oldest SPDY"])
def each(request, fleet, kubectl):
    binary = install(dotted(OLDEST_KUBELET)) / "kubectl" if "oldest" in request.param else None
    return Program(kubectl, NS, "WebSocket" in request.param, binary)


@pytest.fixture
def api(sandbox, fleet):
    with config.new_client_from_config(str(sandbox.kubeconfig)) as connection:
        yield client.CoreV1Api(connection)


def test_exec_has_stdin_stdout_stderr_and_an_exit_code(each):
    script = "read greeting; echo $greeting $WHO from $(hostname); echo oh >&2; exit 3"
    outcome = each("exec", "-i", "web", "--", "sh", "-c", script, stdin=b"hi\n")
    assert outcome == (3, b"hi you from web\n", "oh\ncommand terminated with exit code 3\n")


def test_env_and_a_script_too_long_for_a_usual_url(usual):
    code, printed, errors = usual("exec", "web", "--", "sh", "-c", f"# {'?' * 5000}\nenv")
    assert (code, errors) == (0, "") and {b"WHO=you", b"HOSTNAME=web"} <= set(printed.split())


def test_a_rule_replies(usual):
    code, printed, errors = usual("exec", "web", "--", "pg_isready", "-q")
    assert (code, printed, errors.splitlines()[0]) == (2, b"no response\n", "sorry")


def test_nothing_runs_on_this_machine(usual, tmp_path):
    script = f'touch {tmp_path}/a; echo > {tmp_path}/b; python3 -c \'open("{tmp_path}/c", "w")\''
    code, _, errors = usual("exec", "web", "--", "sh", "-c", script)
    assert code == 127 and "python3" in errors and not list(tmp_path.iterdir())


def test_much_binary_input_comes_back_from_cat(either):
    content = Random(0).randbytes(3 * 2**20)
    code, printed, _ = either("exec", "-i", "web", "--", "cat", stdin=content)
    assert code == 0 and printed == content


def test_input_that_is_ignored_or_too_long_does_not_hold_a_command_up(usual):
    # kubectl may log that it could not send the rest.
    assert usual("exec", "-i", "web", "--", "echo", "done", stdin=bytes(2**23))[:2] == (0, b"done\n")
    code, _, errors = usual("exec", "-i", "web", "--", "wc", "-c", stdin=bytes(2**21))
    assert code == 1 and "reads at most" in errors


def test_a_shell_reads_a_script_from_stdin(usual):
    script = b"A=1\nfor n in 2 3; do\n  echo $A$n\ndone\nfalse"
    assert usual("exec", "-i", "web", "--", "sh", stdin=script)[:2] == (1, b"12\n13\n")


def test_a_shell_on_a_terminal(either):
    with either.talking("exec", "-it", "web", "--", "sh", terminal=True) as talk:
        talk.until("/ # ")
        talk.type("echo $WHOM\x7f >&2\r")
        assert talk.until("/ # ") == "echo $WHOM\b \b >&2\r\nyou\r\n/ # "
        termios.tcsetwinsize(talk.descriptor, (50, 132))
        talk.process.send_signal(signal.SIGWINCH)
        talk.type("echo 'unfinished\r")
        talk.until("\r\n> ")
        talk.type("\x03")
        assert talk.until("/ # ") == "^C\r\n/ # "
        talk.type("echo $((6 * 7)); sleep infinity\r")
        talk.until("42\r\n")
        talk.type("\x03false\r\x04")
        assert talk.exit_code() == 1


def test_an_endless_command_leaves_room_for_others_until_ctrl_c(usual):
    with usual.talking("exec", "-it", "web", "--", "sh", "-c", "while true; do echo y; done", terminal=True) as talk:
        talk.until("y\r\ny\r\n")
        assert usual("exec", "web", "--", "hostname") == (0, b"web\n", "")
        talk.type("\x03")
        talk.until("exit code 130")


def test_attach_follows_the_log_from_now_on(each):
    with each.talking("attach", "clock") as talk:
        assert "first" not in talk.until("tick\ntick\n")


def test_run_gives_its_input_to_the_container_and_gets_the_exit_code(usual, kubectl):
    spec = json.dumps({"spec": {"tolerations": [{"operator": "Exists"}]}})
    flags = "-i", "--rm", "--quiet", "--restart=Never", "--image=busybox", f"--overrides={spec}"
    assert usual("run", "once", *flags, stdin=b"hostname\nexit 4\n")[:2] == (4, b"once\n")
    assert "once" not in kubectl("get", "pods", "-n", NS)


def test_port_forward_answers_http_and_reaches_the_port_of_a_rule(each, fleet, echo):
    with each.forwarding("web", 80, ECHO) as (_, web, echoing):
        with closing(http.client.HTTPConnection("127.0.0.1", web, timeout=PATIENCE)) as connection:
            for method, body in (("GET", None), ("POST", bytes(2**20))):
                connection.request(method, "/any", body)
                assert connection.getresponse().read().startswith(b"Hello from port 80 of pod streams/web")

        def comes_back(seed):
            with connect(echoing) as connection:
                return echoed(connection, content := Random(seed).randbytes(300_000)) == content

        with ThreadPoolExecutor(8) as pool:
            assert all(pool.map(comes_back, range(8)))
    eventually(lambda: not echo.connections)


def test_a_port_that_nobody_listens_on_is_an_error(usual):
    with usual.forwarding("web", DEAD) as (talk, port), connect(port):
        assert f"error forwarding port {DEAD} to pod web" in talk.until("which the profile names: connection refused")


def test_a_client_that_does_not_read_is_held_back_and_loses_nothing(usual):
    with usual.forwarding("web", ECHO) as (_, port), connect(port) as connection, connection.makefile("rb") as answer:
        connection.settimeout(0.5)
        sent = 0
        with pytest.raises(TimeoutError):
            while sent < 2**29:
                sent += connection.send(bytes(2**20))
        connection.settimeout(PATIENCE)
        assert len(answer.read(sent)) == sent


def test_the_python_client_execs(api):
    options = {"stdin": True, "stdout": True, "stderr": True, "_preload_content": False}
    shell = stream(api.connect_get_namespaced_pod_exec, "web", NS, command=["sh"], **options)
    shell.write_stdin("echo hi $WHO\n")
    assert shell.readline_stdout(PATIENCE) == "hi you"
    shell.write_stdin("echo bye >&2; exit 5\n")
    shell.run_forever(PATIENCE)
    assert (shell.read_stderr(), shell.returncode) == ("bye\n", 5)
    assert stream(api.connect_get_namespaced_pod_exec, "web", NS, command=["hostname"], stdout=True) == "web\n"


def test_the_python_client_forwards_ports(api):
    forwarded = portforward(api.connect_get_namespaced_pod_portforward, "web", NS, ports=f"80,{ECHO},{DEAD}")
    with closing(forwarded):
        forwarded.socket(80).sendall(b"GET / HTTP/1.0\r\n\r\n")
        assert forwarded.socket(80).recv(4096).startswith(b"HTTP/1.0 200 OK")
        assert echoed(forwarded.socket(ECHO), content := Random(0).randbytes(2**20)) == content
        assert "connection refused" in eventually(lambda: forwarded.error(DEAD))


def test_all_three_end_with_the_container(usual, kubectl):
    with (
        usual.talking("exec", "doomed", "--", "sh", "-c", "echo here; sleep infinity") as execed,
        usual.talking("attach", "doomed") as attached,
        usual.forwarding("doomed", ECHO) as (forwarding, port),
        connect(port) as connection,
    ):
        assert execed.until("here") and attached.until("request served") and echoed(connection, b"a") == b"a"
        kubectl("delete", "pod", "-n", NS, "doomed", "--wait=false")
        assert (execed.exit_code(), attached.exit_code(), connection.recv(1)) == (137, 0, b"")
        attached.until("shutting down")
        with connect(port):
            forwarding.until(f"error forwarding port {ECHO} to pod doomed")


def test_streams_are_cut_with_the_kubelet(fleet, kubectl):
    program = Program(kubectl, NS, websockets=False)  # through a tunnel, kubectl notices only with its next ping
    with (
        program.talking("exec", "far", "--", "sh", "-c", "echo here; sleep infinity") as execed,
        program.forwarding("far", 80) as (forwarding, _),
    ):
        execed.until("here")
        kubectl("annotate", "node", fleet.names[1], "hollownode.io/fault=kubelet-restart")
        assert execed.exit_code() != 137  # its container still runs
        forwarding.until("lost connection to pod")

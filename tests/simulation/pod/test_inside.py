"""What a container's own commands see, in its log and under exec."""

import math

import pytest

from hollownode.simulation.pod.exec import Exec, Input, Print
from hollownode.simulation.pod.logs import ContainerLog, find_run
from hollownode.simulation.pod.sources import EVERY_KEY
from tests.simulation.pod.rig import Rig, container

REPLIES = """
pods:
  rules:
  - {match: {container: other}, exec: [{command: "*", stdout: wrong}]}
  - exec: [{command: "psql *", stdout: 1 row, stderr: slow, exitCode: 3}]
"""


def field(path):
    return {"valueFrom": {"fieldRef": {"fieldPath": path}}}


def pod_of(rig):
    return next(iter(rig.manager.workers.values())).pod


def log_of(rig):
    pod = pod_of(rig)
    log = ContainerLog(rig.host, pod, pod.containers["app"].spec, find_run(pod, "app", False))
    return [text for _, text in log.lines(-math.inf, rig.host.now)]


@pytest.mark.parametrize("command", [["echo", "$(X)"], ["sh", "-c", 'echo "$X"'], ["printenv", "X"]])
@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ({"value": "$(FIRST) $$(FIRST) $(NONE)"}, "one $(FIRST) $(NONE)"),
        (field("metadata.name"), "p"),
        (field("metadata.labels['app']"), "web"),
        (field("metadata.annotations['note']"), "$$5"),
        (field("spec.nodeName"), "test-node-0"),
        (field("status.podIP"), "10.0.0.2"),
        ({"valueFrom": {"resourceFieldRef": {"resource": "limits.memory", "divisor": "1Mi"}}}, "2048"),
        ({"valueFrom": {"resourceFieldRef": {"resource": "requests.cpu"}}}, "1"),
        ({"valueFrom": {"configMapKeyRef": {"name": "settings", "key": "mode"}}}, "fast"),
        ({"value": "$(MY_mode)"}, "fast"),
    ],
)
def test_a_variable_is_logged(command, variable, value):
    rig, env = Rig(), [{"name": "FIRST", "value": "one"}, {"name": "X", **variable}]
    rig.objects["configmap", "settings"] = {"mode": "fast"}
    fields = {"resources": {"limits": {"memory": "2Gi"}, "requests": {"cpu": "100m"}}}
    fields["envFrom"] = [{"prefix": "MY_", "configMapRef": {"name": "settings"}}]
    metadata = {"labels": {"app": "web"}, "annotations": {"note": "$$5"}}
    rig.create(container(command=command, env=env, **fields), metadata=metadata, restartPolicy="Never")
    rig.reach("Succeeded")
    rig.objects["configmap", "settings"] = {"mode": "changed since"}
    assert log_of(rig) == [value]


def test_a_variable_may_be_in_an_object_that_the_node_has_not_read():
    rig = Rig()
    rig.objects["configmap", "settings"] = EVERY_KEY  # as with light traffic
    fields = {"envFrom": [{"configMapRef": {"name": "settings"}}]}
    rig.create(container(script='set -u; echo "$MODE"', **fields), restartPolicy="Never")
    rig.reach("Succeeded")


@pytest.mark.parametrize(
    ("command", "is_ready"),
    [
        (["test", "$(MODE)", "=", "fast"], True),
        (["sh", "-c", '[ "$MODE" = slow ]'], False),
        (["sh", "-c", '[ -z "$MAINTENANCE" ]'], True),
    ],
)
def test_a_probe_fails_only_for_what_is_known(command, is_ready):
    rig = Rig()
    rig.objects["configmap", "settings"] = {}
    fields = {"env": [{"name": "MODE", "value": "fast"}], "envFrom": [{"configMapRef": {"name": "settings"}}]}
    rig.create(container(readinessProbe={"exec": {"command": command}}, **fields))
    rig.run(30)
    assert rig.ready() == is_ready


def test_a_log_is_the_same_after_a_restart():
    rig = Rig()
    script = "echo $IP; sleep 2.9; echo $HOSTNAME"
    rig.create(container(script=script, env=[{"name": "IP", **field("status.podIP")}]), restartPolicy="Never")
    rig.reach("Succeeded")
    before = log_of(rig)
    rig.restart(rig.host.now)
    assert log_of(rig) == before == ["10.0.0.2", "p"]


@pytest.mark.parametrize("fields", [{"command": ["sleep", "3600"]}, {"image": "busybox", "stdin": True}])
def test_a_command_that_prints_nothing_logs_nothing(fields):
    rig = Rig()
    rig.create(container(**fields))
    rig.run(60)
    assert log_of(rig) == []


@pytest.mark.parametrize(("script", "exit_code"), [("", 137), ("trap 'sleep 5; exit 3' TERM;", 3)])
def test_a_loop_stops_on_sigterm_only_if_it_traps_it(script, exit_code):
    rig = Rig()
    rig.create(container(script=f"{script} while true; do sleep 1; done"), metadata={"finalizers": ["a/b"]})
    rig.reach("Running")
    rig.delete()
    rig.reach("Failed")
    assert rig.container()["state"]["terminated"]["exitCode"] == exit_code


@pytest.fixture(scope="module")
def execute():
    rig = Rig(profile=REPLIES)
    rig.create(container(env=[{"name": "WHO", "value": "you"}]))
    rig.reach("Running")
    return lambda *argv: Exec(rig.host, pod_of(rig), pod_of(rig).containers["app"], argv)


def answer(command, stdin=""):
    steps = [step for step in command.run(stdin, 0) if isinstance(step, Print)]
    return *("".join(one.text for one in steps if one.stderr == stderr) for stderr in (False, True)), command.exit_code


@pytest.mark.parametrize(
    ("argv", "expected"),
    [
        (["sh", "-c", "echo hi $WHO; echo no >&2; exit 4"], ("hi you\n", "no\n", 4)),
        (["echo", "$(WHO)"], ("$(WHO)\n", "", 0)),
        (["hostname"], ("p\n", "", 0)),
        (["sh", "-c", "env | grep WHO"], ("WHO=you\n", "", 0)),
        (["/usr/bin/psql", "-c", "select 1"], ("1 row\n", "slow\n", 3)),
        (["sh", "-c", "psql -l 2>/dev/null || curl 2>/dev/null || echo $?"], ("1 row\n127\n", "", 0)),
    ],
)
def test_exec_answers(execute, argv, expected):
    assert answer(execute(*argv)) == expected


@pytest.mark.parametrize("argv", [["curl"], ["sh", "-c", "curl web"], ["ls"], ["cat", "/etc/passwd"], [""]])
def test_exec_says_why_it_has_no_answer(execute, argv):
    stdout, stderr, exit_code = answer(execute(*argv))
    assert (stdout, exit_code, stderr.count("\n")) == ("", 127, 1)
    assert "nothing runs" in stderr and argv[-1].split(" ")[0] in stderr


def test_a_shell_takes_its_commands_line_by_line(execute):
    shell = execute("bash", "-i")
    lines = ["A=1", "for i in a b; do", "echo $A$i", "done", "false", "exit"]
    assert [(answer(shell, line)[0], shell.ended) for line in lines] == [
        *[("", False)] * 3,
        ("1a\n1b\n", False),
        ("", False),
        ("", True),
    ]
    assert shell.exit_code == 1


@pytest.mark.parametrize(
    ("argv", "takes"),
    [
        (["cat"], Input.LINES),
        (["wc", "-l"], Input.WHOLE),
        (["sh", "-c", "cat > f"], Input.WHOLE),
        (["sh", "-c", "while true; do sleep 1; done"], Input.NONE),
    ],
)
def test_only_a_command_that_reads_waits_for_input(execute, argv, takes):
    assert execute(*argv).input is takes

"""`-v` and `--trace-node`."""

import os
import re
from collections import Counter

import pytest

from hollownode.cli.command_tree import with_default_command
from tests.relay import kubeconfig
from tests.support import FleetProcess, audit_entries, eventually, hollownode


@pytest.mark.parametrize(
    ("given", "meant"),
    [("-v", "-v"), ("-v --nodes 1", "run -v --nodes 1"), ("-v status", "-v status"), ("-v -h", "-v -h")],
)
def test_v_may_come_before_the_command(given, meant):
    assert with_default_command(given.split()) == meant.split()


@pytest.mark.parametrize(
    ("arguments", "env", "logs"),
    [
        ("status", {}, False),
        ("status -v", {}, True),
        ("-v status", {}, True),
        ("status", {"HOLLOWNODE_VERBOSE": "1"}, True),
    ],
)
def test_v_shows_a_commands_requests_and_never_its_token(sandbox, kubectl, tmp_path, arguments, env, logs):
    token = kubectl("create", "token", "default").strip()
    config = kubeconfig(sandbox, tmp_path / "config", user={"token": token})
    done = hollownode(*arguments.split(), "--kubeconfig", config, env=os.environ | env)
    line = re.search(r"hollownode: GET /api/v1/nodes\?\S+ 403 in \d+ ms: nodes is forbidden", done.stderr)
    assert (bool(line), token in done.stderr, done.stdout) == (logs, False, "")


@pytest.mark.parametrize(("name", "flags"), [("traced", []), ("traced-worker", ["--workers=2"])])
def test_a_trace_has_all_the_requests_of_one_node_and_none_of_another(sandbox, name, flags):
    with FleetProcess(sandbox, name, "--trace-node=1", "--set=kubeProxy=true", *flags) as fleet:
        node = f"{name}-node-1"

        def agree():
            logged = re.findall(rf"{node} kubelet: [A-Z]+ (\S+) (?:\d+ in|opens)", fleet.log)
            audited = [one for one in audit_entries(sandbox) if one["user"]["username"] == f"system:node:{node}"]
            assert Counter(logged) == Counter(one["requestURI"] for one in audited)
            return len(logged) > 15

        eventually(agree)
    assert f"{node} kube-proxy: WATCH /api/v1/services?" in fleet.log
    assert (f"{name}-node-0" in fleet.log, "hollownode: GET" in fleet.log) == (False, False)


def test_v_shows_each_nodes_states_and_a_trace_of_no_node_is_pointed_out(sandbox, kubectl):
    with FleetProcess(sandbox, "states", "-v", "--trace-node=nobody", "--reregister", nodes=1) as fleet:
        expected = ["running"]

        def passes(*states):
            expected.extend([*states, "running"])
            eventually(lambda: re.findall(r"Node states-node-0 is (.*)\.", fleet.log) == expected)

        for fault, states in {
            "kubelet-restart": ["without its kubelet"],
            "reboot": ["off"],
            "shutdown": ["shutting down", "off"],
        }.items():
            fleet.fault(fault, "states-node-0", "--for=2s")
            passes(*states)
        kubectl("delete", "node", "states-node-0")
        passes("deleted", "about to start")
    assert (
        "nobody is not a node of this process; give an index from 0 to 0, or a name such as states-node-0" in fleet.log
    )
    assert not re.search(r"states-node-0 kubelet: \w+ \S+ 2\d\d ", fleet.log)

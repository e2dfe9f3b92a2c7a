"""Bugs of our own, planted in a real run."""

import asyncio
import socket
import sys

import pytest

from hollownode.node.shared.crashes import on_loop_error
from tests.fleet.objects import pod, pod_spec
from tests.support import FleetProcess, eventually

PODS = "node.kubelet.pods:PodDriver"
# The method raises for as long as the file exists.
BUGGY = """
import os, pkgutil, sys
from hollownode.cli.app import main
owner, method, trigger = pkgutil.resolve_name(sys.argv.pop(1)), sys.argv.pop(1), sys.argv.pop(1)
original = getattr(owner, method)
def buggy(*arguments):
    if os.path.exists(trigger):
        raise ZeroDivisionError
    return original(*arguments)
setattr(owner, method, buggy)
main()
"""


@pytest.mark.parametrize(
    ("name", "owner", "method", "flags", "restarted", "task"),
    [
        ("in-watch", PODS, "update", [], "kubelet", "the pods watch of node in-watch-node-0"),
        ("in-timer", PODS, "_carry_out", [], "kubelet", "the pod loop of node in-timer-node-0"),
        ("in-store", PODS, "update", ["--traffic=light"], "kubelet", "the pods watch of node in-store-node-0"),
        ("in-shared", "node.shared.watch:SharedWatch", "update", ["--traffic=light"], "watch", "watch of "),
    ],
)
def test_what_crashes_is_counted_and_starts_again(
    sandbox, kubectl, tmp_path, name, owner, method, flags, restarted, task
):
    trigger = tmp_path / "trigger"
    fleet = FleetProcess(sandbox, name, *flags, nodes=3, listen=True)
    fleet.command[:3] = [sys.executable, "-c", BUGGY, f"hollownode.{owner}", method, str(trigger)]
    fleet.start()
    try:
        fleet.wait_until_ready()
        trigger.touch()
        kubectl("create", "-f", "-", stdin=pod(name, pod_spec(name, nodeName=f"{name}-node-0")))
        eventually(lambda: fleet.metric("internal_errors_total"))
        assert fleet.metric("nodes") == 3
        trigger.unlink()
        kubectl("wait", f"pod/{name}", "--for=condition=Ready", "--timeout=60s")
        eventually(lambda: fleet.metric("nodes_ready") == 3 and fleet.metric(f'restarts_total{{of="{restarted}"'))
        kubectl("delete", "pod", name)
    finally:
        assert fleet.stop() == 0
    assert "Internal errors: " in fleet.log
    assert f"Internal error in {task}" in fleet.log
    assert fleet.log.count("please report it") == 1


async def test_only_a_write_to_a_closed_socket_goes_unlogged(caplog):
    loop, (ours, theirs) = asyncio.get_running_loop(), socket.socketpair()
    with theirs:
        transport, _ = await loop.create_connection(asyncio.Protocol, sock=ours)
        on_loop_error(loop, {"message": "open", "exception": RuntimeError(), "transport": transport})
        transport.close()
        on_loop_error(loop, {"message": "closed", "exception": RuntimeError(), "transport": transport})
        on_loop_error(loop, {"message": "other", "exception": KeyError(), "transport": transport})
    assert [record.getMessage().split()[0] for record in caplog.records] == ["open", "other"]

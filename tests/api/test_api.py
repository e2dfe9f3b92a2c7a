"""The public Python API, as a user's program calls it."""

import asyncio
import inspect
import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import hollownode
from tests.support import Kubectl, condition, eventually

EMPTY = ("get", "nodes,daemonsets,leases", "-A", "-l", "hollownode.io/fleet")


def readiness(kubectl):
    return {one["metadata"]["name"]: condition(one, "Ready") for one in kubectl.json("get", "nodes")["items"]}


def children(pid):
    return [int(one) for task in Path(f"/proc/{pid}/task").glob("*/children") for one in task.read_text().split()]


def has_ended(pid):
    stat = Path(f"/proc/{pid}/stat")
    return not stat.exists() or ") Z " in stat.read_text()


def test_what_is_promised_stays():
    """Add to this, and take nothing away."""

    def parameters(function):
        listed = inspect.signature(function).parameters.values()
        return " ".join("*" * (one.kind is one.KEYWORD_ONLY) + one.name for one in listed if one.name != "self")

    assert hollownode.__all__ == ["Cluster", "Fleet", "HollownodeError", "InputError", "Sandbox"]
    public = {
        kind: [name for name in dir(getattr(hollownode, kind)) if name[0] != "_"] for kind in ("Sandbox", "Fleet")
    }
    assert public == {
        "Sandbox": ["check", "fleet", "kubeconfig", "kubectl"],
        "Fleet": ["close", "fault", "name", "nodes", "scale"],
    }
    assert parameters(hollownode.Cluster) == "kubeconfig *context"
    assert parameters(hollownode.Sandbox) == "*fast_timers *flags *kubernetes_version *binaries *audit_log *directory"
    assert parameters(hollownode.Cluster.fleet) == (
        "profile nodes *name *instance_type *overrides *seed *traffic *workers *adopt *taint *allow_cloud *timeout"
    )
    assert parameters(hollownode.Fleet.scale) == "nodes *wait *drain *timeout"
    assert parameters(hollownode.Fleet.fault) == "kind *nodes *count *percent *zone *selector *seed"
    assert Path(hollownode.__file__).with_name("py.typed").exists()


def test_importing_it_imports_next_to_nothing():
    code = "import sys; before = set(sys.modules); import hollownode; print(*sorted(set(sys.modules) - before))"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [name for name in imported if name.partition(".")[0] not in sys.stdlib_module_names] == [
        "hollownode",
        "hollownode.errors",
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"profile": "ekss"}, "Did you mean"),
        ({"nodes": -1}, "nodes=-1: input should be greater than or equal to 0"),
        ({"nodes": 2.5}, "nodes=2.5: input should be a valid integer"),
        ({"profile": 50}, "profile=50"),
        ({"seed": "x"}, "seed="),
        ({"nodes": 10**9}, "this fleet can have"),
        ({"name": "My fleet"}, "cannot name a fleet"),
        ({"traffic": "heavy"}, "'kubelet' or 'light'"),
        ({"workers": 0}, "greater than 0"),
        ({"timeout": float("nan")}, "greater than 0"),
        ({"overrides": {"machine.maxPod": 3}}, "maxPods"),
        ({"overrides": ["a=b"]}, "overrides="),
        ({"overrides": {"name": object()}}, "overrides must hold"),
        ({}, "no-such-file"),
    ],
)
def test_a_mistake_raises_our_own_error(arguments, words):
    with pytest.raises(hollownode.InputError, match=words):
        hollownode.Cluster("no-such-file").fleet(**arguments)


def test_a_sandbox_must_be_entered():
    for use in (lambda one: one.kubeconfig, lambda one: one.kubectl, lambda one: one.fleet()):
        with pytest.raises(hollownode.HollownodeError, match="not running"):
            use(hollownode.Sandbox())


@pytest.mark.control_plane
async def test_a_fleet_grows_fails_and_shrinks_inside_an_event_loop():
    with hollownode.Sandbox(fast_timers=True) as cluster:
        directory = Path(cluster.kubeconfig).parent
        kubectl = Kubectl(SimpleNamespace(directory=directory, kubectl=cluster.kubectl, kubeconfig=cluster.kubeconfig))
        with cluster.fleet("eks", nodes=3, overrides={"machine.maxPods": 30, "labels.team": "a"}) as fleet:
            first = fleet.nodes
            assert readiness(kubectl) == dict.fromkeys(first, "True") and len(first) == 3
            assert kubectl("get", "nodes", "-l", "team=a", "-o", "jsonpath={..capacity.pods}") == "30 30 30"
            fleet.scale(5)
            assert list(readiness(kubectl).values()) == ["True"] * 5
            with fleet.fault("disk-pressure", nodes=first), fleet.fault("unreachable", nodes=first[0]) as names:
                eventually(lambda: readiness(kubectl)[names[0]] == "Unknown")
                fleet.scale(3)
                with fleet.fault("not-ready", count=1):
                    await asyncio.sleep(0)
                assert kubectl("get", "nodes", "-o", "yaml").count("disk-pressure,unreachable") == 1
            eventually(lambda: readiness(kubectl) == dict.fromkeys(first, "True"))
            assert "hollownode.io/fault" not in kubectl("get", "nodes", "-o", "yaml")
        assert kubectl(*EMPTY) == ""
        with pytest.raises(hollownode.HollownodeError, match="has been closed"):
            fleet.scale(1)
        before = set(children(os.getpid()))
        cluster.fleet("minimal", 1)
        (forgotten,) = set(children(os.getpid())) - before
    assert has_ended(forgotten) and not directory.exists()


def test_nothing_is_left_after_an_exception_or_a_timeout(sandbox, kubectl):
    cluster = hollownode.Cluster(sandbox.kubeconfig)
    with pytest.raises(ZeroDivisionError), cluster.fleet(nodes=2) as fleet, fleet.fault("unreachable", count=1):
        assert len(fleet.nodes) == 1 / 0
    with pytest.raises(hollownode.HollownodeError, match="not all Ready after 5 s"):
        cluster.fleet(nodes=2, overrides={"bootTime": "1h"}, timeout=5)
    assert kubectl(*EMPTY) == ""


def test_the_failures_of_a_fleets_process_are_raised(sandbox, kubectl):
    cluster, before = hollownode.Cluster(sandbox.kubeconfig), set(children(os.getpid()))
    with pytest.raises(hollownode.InputError, match="not a label selector"):
        cluster.fleet(adopt="a b c")
    with pytest.raises(hollownode.HollownodeError, match="ended with status -9"), cluster.fleet("minimal", 1) as fleet:
        with pytest.raises(hollownode.HollownodeError, match="already runs"):
            cluster.fleet("minimal", 1, name=fleet.name)
        (child,) = set(children(os.getpid())) - before
        os.kill(child, signal.SIGKILL)
        os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
        fleet.scale(2)
    assert kubectl(*EMPTY) == ""


@pytest.mark.parametrize("kind", ["Cluster(sys.argv[1])", "Sandbox()"])
def test_nothing_is_left_after_a_kill(sandbox, kubectl, tmp_path_factory, kind):
    code = f"""import os, signal, sys, hollownode
with hollownode.{kind} as cluster, cluster.fleet(nodes=2, workers=2):
    if not (fork := os.fork()):
        signal.pause()
    print(fork, flush=True)
    input()"""
    temporary, pipe = tmp_path_factory.mktemp("t"), subprocess.PIPE
    command, environment = [sys.executable, "-c", code, sandbox.kubeconfig], os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as program:
        fork = int(program.stdout.readline())
        started = {pid for child in children(program.pid) for pid in (child, *children(child))} - {fork}
        program.kill()
    try:
        eventually(lambda: all(map(has_ended, started)))
    finally:
        os.kill(fork, signal.SIGKILL)
    assert (kubectl(*EMPTY), list(temporary.iterdir())) == ("", [])


@pytest.mark.control_plane
def test_a_kept_sandbox_starts_afresh_after_a_kill(tmp_path):
    code = """import os, sys, hollownode
with hollownode.Sandbox(directory=sys.argv[1]) as cluster, cluster.fleet("minimal", 1) as fleet:
    fleet.scale(3)
    os.kill(os.getpid(), 9)"""
    assert subprocess.run([sys.executable, "-c", code, tmp_path / "kept"]).returncode == -9
    with hollownode.Sandbox(directory=tmp_path / "kept") as cluster, cluster.fleet("minimal", 1) as fleet:
        assert fleet.nodes == ["hollow-1-node-0"]

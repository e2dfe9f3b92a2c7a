"""What a play makes of the Nodes, pods and events that its watches bring, with a clock of our own."""

import pytest

from hollownode.api.process import Strain
from hollownode.client import protobuf
from hollownode.machine.marks import FAULT_ANNOTATION
from hollownode.measure.slo_startup import SloStartups
from hollownode.scenario.player.readiness import NodeView, PodView, missing_pods
from hollownode.scenario.player.strain import assess
from hollownode.scenario.player.tail import Tail
from hollownode.scenario.result import Health, SizeResult, Span

PENDING, RUNNING = {"phase": "Pending"}, {"phase": "Running"}


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def encoded(kind, metadata=(), **rest):
    metadata = {"name": "a", "uid": "a", **dict(metadata)}
    return protobuf.unwrap(protobuf.encode({"apiVersion": "v1", "kind": kind, "metadata": metadata, **rest}))


@pytest.mark.parametrize(
    ("history", "lost"),
    [
        ([(0, True, ""), (50, False, ""), (60, True, "")], {"a": 50}),
        ([(0, False, ""), (5, True, "")], {}),
        ([(0, True, "unreachable"), (500, False, "unreachable")], {}),
        ([(0, True, "unreachable"), (100, True, ""), (105, False, "")], {}),
        ([(0, True, "reboot"), (30, True, ""), (200, False, "")], {"a": 200}),
    ],
)
def test_a_node_is_lost_only_if_no_fault_explains_it(history, lost):
    view = NodeView(clock := Clock())
    for clock.now, ready, fault in history:
        status = {"conditions": [{"type": "Ready", "status": "True" if ready else "Unknown"}]}
        view.update(encoded("Node", {"annotations": {FAULT_ANNOTATION: fault}}, status=status), False)
    assert view.lost == lost


@pytest.mark.parametrize(
    ("owner", "status", "down", "unready"),
    [
        (("ReplicaSet", "web"), RUNNING, (), 0),
        (("ReplicaSet", "web"), RUNNING, ("n",), 1),
        (("ReplicaSet", "web"), RUNNING | {"conditions": [{"type": "Ready", "status": "False"}]}, (), 1),
        (("ReplicaSet", "web"), {"phase": "Failed"}, (), 0),
        (("DaemonSet", "logs"), RUNNING, ("n",), 0),
        (("Job", "backup"), PENDING, (), 1),
        (("Job", "backup-29812345"), PENDING, (), 0),
    ],
)
def test_which_pods_are_waited_for(owner, status, down, unready):
    view, owners = PodView(lambda _: True), [{"kind": owner[0], "name": owner[1], "uid": "o"}]
    view.update(encoded("Pod", {"ownerReferences": owners}, spec={"nodeName": "n"}, status=status), False)
    assert len(view.unready(down)) == unready


@pytest.mark.parametrize(
    ("kind", "spec", "status", "missing"),
    [
        ("Deployment", {}, {"readyReplicas": 3, "updatedReplicas": 3, "replicas": 3}, 0),
        ("Deployment", {}, {"readyReplicas": 3, "updatedReplicas": 3, "observedGeneration": 1}, 3),
        ("Deployment", {}, {"readyReplicas": 3, "updatedReplicas": 3, "replicas": 4}, 1),
        ("StatefulSet", {}, {"readyReplicas": 3, "updatedReplicas": 1}, 2),
        ("StatefulSet", {"updateStrategy": {"type": "OnDelete"}}, {"readyReplicas": 3}, 0),
        ("StatefulSet", {"updateStrategy": {"rollingUpdate": {"partition": 3}}}, {"readyReplicas": 3}, 0),
        ("Job", {"parallelism": 1}, {}, 1),
        ("Job", {"parallelism": 1}, {"active": 1}, 0),
        ("Job", {"parallelism": 1, "suspend": True}, {}, 0),
        ("DaemonSet", {}, {"desiredNumberScheduled": 5, "numberReady": 3, "updatedNumberScheduled": 5}, 1),
    ],
)
def test_how_far_a_workload_is_from_having_rolled_out(kind, spec, status, missing):
    workload = {
        "metadata": {"name": "a", "generation": 2},
        "spec": {"replicas": 3} | spec,
        "status": {"observedGeneration": 2} | status,
    }
    assert missing_pods(kind, workload, nodes_down=1) == missing


INIT = {"initContainers": [{"name": "first"}]}
INITIALISING = PENDING | {"initContainerStatuses": [{"name": "first", "state": {"running": {}}}]}
UNSCHEDULABLE = PENDING | {"conditions": [{"type": "PodScheduled", "status": "False", "reason": "Unschedulable"}]}
PULLS = {"spec.initContainers{first}": "1s (2s", "spec.containers{main}": "500ms (1m0.5s"}


@pytest.mark.parametrize(
    ("spec", "history", "pulls", "timed"),
    [
        ({}, {3: RUNNING}, {}, [(3, False)]),
        ({}, {65: RUNNING}, {"spec.containers{main}"}, [(4.5, False)]),
        (INIT, {5: INITIALISING, 90: RUNNING}, PULLS, [(3, False)]),
        ({}, {}, {}, [(100, True)]),
        ({}, {1: UNSCHEDULABLE, 50: RUNNING}, {}, []),
        ({"volumes": [{"name": "a", "persistentVolumeClaim": {"claimName": "a"}}]}, {3: RUNNING}, {}, []),
    ],
)
def test_start_up_is_timed_as_the_slo_has_it(spec, history, pulls, timed):
    startups = SloStartups(lambda labels: True, clock := Clock())
    for clock.now, status in {0: PENDING, **history}.items():
        startups.update(encoded("Pod", spec=spec, status=status), False)
    for path in pulls:
        message = f'Successfully pulled image "x" in {PULLS[path]} including waiting). Image size: 1 bytes.'
        startups.pulls.update(encoded("Event", involvedObject={"uid": "a", "fieldPath": path}, message=message), False)
    clock.now = 100
    assert [(each.seconds, each.stuck) for each in startups.timed()] == timed


def test_a_pod_is_not_stuck_if_it_is_pulling_or_someone_elses():
    startups = SloStartups(lambda labels: "theirs" not in labels, clock := Clock())
    startups.replace([encoded("Pod", {"uid": "old"}, status=PENDING)])
    startups.update(encoded("Pod", {"uid": "theirs", "labels": {"theirs": ""}}, status=PENDING), False)
    startups.update(encoded("Pod", {"uid": "pulling"}, status=PENDING), False)
    startups.pulls.update(encoded("Event", involvedObject={"uid": "pulling"}, reason="Pulling"), False)
    clock.now = 10
    startups.replace([encoded("Pod", {"uid": uid}, status=PENDING) for uid in ("old", "pulling", "made in the break")])
    clock.now = 100
    assert startups.timed() == [(10, 90, True)]


@pytest.mark.parametrize(
    ("busy", "lag", "machine", "blamed"),
    [
        (0.5, 0.1, 0.5, []),
        (0.95, 0.1, 0.5, ["hollownode used all of a core, first in step 1"]),
        (0.5, 3, 0.5, ["timers ran up to 3.0 s late"]),
        (0.5, 0.1, 1, ["2 cores were all in use for 18 s"]),
    ],
)
def test_the_verdict_says_when_we_were_the_bottleneck(busy, lag, machine, blamed):
    health = [Health(at=at, nodes=1, ready_nodes=1, machine_cpu=machine) for at in range(2, 22, 2)]
    size = SizeResult(nodes=1, health=health, steps=[Span(name="a", start=0, end=20)])
    booting = [Strain(at, 1, 9, 0, []) for at in range(80, 100)]
    assess(size, [booting + [Strain(at, busy, lag, 0, ["x"]) for at in range(101, 120)]], 100, 2, sandbox=True)
    assert len(size.bottlenecks) == len(blamed) and all(map(str.__contains__, size.bottlenecks, blamed))
    assert f"at most {busy:.0%} of a core" in size.headroom and size.notes == ["x"]


def test_a_tail_gives_whole_new_lines_across_a_rotation(tmp_path):
    (path := tmp_path / "log").write_bytes(b"old\n")
    tail = Tail(path)
    with path.open("ab", buffering=0) as file:
        file.write(b"one\ntw")
        assert list(tail.lines()) == [b"one\n"]
        file.write(b"o\n")
    path.rename(tmp_path / "log.1")
    path.write_bytes(b"three\n")
    assert list(tail.lines()) == [b"two\n", b"three\n"]
    tail.close()

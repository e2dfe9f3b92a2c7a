"""The control plane is well, but something happens to our connections, our process or our objects."""

import signal
import time

import pytest

from hollownode.sandbox import LocalControlPlane
from tests.outages.scene import (
    DEAD_CONNECTION,
    JOB_SECONDS,
    LEASE_RETRY,
    LEASES,
    NODES,
    STATUS_TICK,
    WATCH_BACKOFF,
    Scene,
    children,
    overlapped,
)
from tests.relay import Relay, kubeconfig
from tests.support import condition

pytestmark = pytest.mark.control_plane
GRACE_PERIOD = 50  # the controller manager's


def connections_dropped(sandbox):
    with Scene(sandbox, "dropped") as scene:
        scene.start_jobs()
        scene.relay.drop()
        scene.change_pods()
        time.sleep(JOB_SECONDS + 4)
        scene.relay.restore()
        scene.recovers()
        assert "Requests failed" in scene.fleet.log


def connections_black_holed(sandbox):
    with Scene(sandbox, "black-holed") as scene:
        scene.start_jobs()
        scene.relay.black_hole()
        scene.change_pods()
        time.sleep(JOB_SECONDS + 4)
        scene.relay.restore()
        noticed = DEAD_CONNECTION - JOB_SECONDS - 4  # only an unanswered ping can tell
        scene.recovers(noticed + 2 * STATUS_TICK, leases=noticed + LEASE_RETRY, jobs=noticed + STATUS_TICK)
        assert "Requests failed" in scene.fleet.log


def process_paused_past_the_grace_period(sandbox):
    with Scene(sandbox, "paused") as scene:
        scene.start_jobs()
        scene.fleet.process.send_signal(signal.SIGSTOP)
        try:
            scene.change_pods()
            scene.wait(lambda: set(scene.readiness()) == {"Unknown"}, GRACE_PERIOD + 10)
            scene.wait(lambda: {condition(pod, "Ready") for pod in scene.pods("steady")} == {"False"}, 10)
        finally:
            scene.fleet.process.send_signal(signal.SIGCONT)
        scene.recovers(2 * STATUS_TICK)


def leases_deleted_or_edited(sandbox):
    with Scene(sandbox, "leases") as scene:
        scene.start_jobs()
        scene.leases_are_renewed()
        deleted, stolen, disowned, backdated, noted = (f"{LEASES}/{name}" for name in scene.nodes)
        scene.api("DELETE", deleted)
        scene.api("PATCH", stolen, {"spec": {"holderIdentity": "thief", "leaseDurationSeconds": 1}})
        scene.api("PATCH", disowned, {"metadata": {"ownerReferences": None}})
        scene.api("PATCH", backdated, {"spec": {"renewTime": "2001-01-01T00:00:00.000000Z"}})
        scene.api("PATCH", noted, {"metadata": {"labels": {"a": "b"}}, "spec": {"leaseTransitions": 7}})
        scene.change_pods()
        scene.recovers(LEASE_RETRY)
        for name in scene.nodes:
            lease, node = scene.api("GET", f"{LEASES}/{name}"), scene.api("GET", f"{NODES}/{name}")
            assert [owner["uid"] for owner in lease["metadata"]["ownerReferences"]] == [node["metadata"]["uid"]]
            assert lease["spec"]["leaseDurationSeconds"] == 40
        kept = scene.api("GET", noted)
        assert (kept["metadata"]["labels"], kept["spec"]["leaseTransitions"]) == ({"a": "b"}, 7)
        assert "Requests failed" not in scene.fleet.log


def node_deleted_stays_gone(sandbox):
    """One sees its own deletion. The other is cut off at the time, and renews its Lease before it learns."""
    with Scene(sandbox, "deleted") as scene:
        gone = [scene.nodes.pop(), scene.nodes.pop()]
        scene.start_jobs()
        scene.api("DELETE", f"{NODES}/{gone[0]}")
        scene.wait(lambda: scene.metric("nodes_ready") == 4, 5)
        scene.relay.drop()
        scene.api("DELETE", f"{NODES}/{gone[1]}")
        scene.change_pods()
        time.sleep(JOB_SECONDS + 4)
        scene.relay.restore()
        scene.recovers()
        scene.wait(lambda: scene.metric("nodes_ready") == 3, WATCH_BACKOFF)
        scene.leases_are_renewed()
        for path in (NODES, LEASES, "/apis/storage.k8s.io/v1/csinodes"):
            assert [scene.api("GET", f"{path}/{name}") for name in gone] == [None, None]


def node_deleted_comes_back_with_reregister(sandbox):
    with Scene(sandbox, "reregister", "--reregister") as scene:
        scene.start_jobs()
        name = scene.hosts[0]
        old = scene.api("GET", f"{NODES}/{name}")
        scene.api("DELETE", f"{NODES}/{name}")
        scene.change_pods()
        scene.recovers(2 * STATUS_TICK)
        new = scene.api("GET", f"{NODES}/{name}")
        assert new["metadata"]["uid"] != old["metadata"]["uid"]
        assert new["status"]["addresses"] == old["status"]["addresses"]

        def owner(path):
            return (found := scene.api("GET", f"{path}/{name}")) and found["metadata"]["ownerReferences"][0]["uid"]

        uid = new["metadata"]["uid"]
        scene.wait(lambda: owner(LEASES) == owner("/apis/storage.k8s.io/v1/csinodes") == uid, LEASE_RETRY)


def worker_killed(sandbox):
    with Scene(sandbox, "worker", "--workers", 2, nodes=2) as scene:
        scene.start_jobs()
        scene.kill_worker()
        scene.change_pods()
        scene.recovers(2 * STATUS_TICK)
        assert scene.fleet.log.count("starting another") == 1


def worker_killed_while_cut_off(sandbox):
    with Scene(sandbox, "cut-off", "--workers", 2, nodes=2) as scene:
        scene.start_jobs()
        scene.relay.drop()
        scene.kill_worker()
        scene.change_pods()
        scene.wait(lambda: scene.metric("nodes_ready") == 1, 5)
        time.sleep(JOB_SECONDS + 4)
        scene.relay.restore()
        scene.recovers()
        assert scene.fleet.log.count("starting another") == 1


def worker_hangs(sandbox):
    with Scene(sandbox, "hung", "--workers", 2, nodes=2) as scene:
        scene.start_jobs()
        scene.kill_worker(signal.SIGSTOP)
        scene.change_pods()
        scene.wait(lambda: scene.fleet.get("/readyz") == (503, "a worker does not report"), 10)
        assert (scene.metric("nodes"), scene.metric("nodes_ready")) == (2, 1)
        scene.wait(lambda: scene.fleet.get("/readyz") == (200, "ok"), 20)
        scene.recovers(2 * STATUS_TICK)
        assert ("hangs; ending it" in scene.fleet.log, scene.metric("restarts_total")) == (True, 1)
        assert len(list(children(scene.fleet.process.pid))) == 2


def worker_killed_after_the_kubeconfig_has_changed(sandbox):
    with Scene(sandbox, "pinned", "--workers", 2, nodes=2) as scene, Relay(sandbox) as elsewhere:
        scene.start_jobs()
        kubeconfig(sandbox, scene.kubeconfig, name="other", server=f"https://{elsewhere.address}")
        scene.kill_worker()
        scene.change_pods()
        scene.recovers(2 * STATUS_TICK)
        assert elsewhere.connections == 0


def cut_off_past_the_grace_period(sandbox):
    """We never count more nodes as Ready than the cluster does, also while the watches are still backing off."""
    with Scene(sandbox, "unheard", "--set", "kubelet.nodeStatusUpdateFrequency=1s", nodes=2) as scene:
        scene.relay.drop()
        scene.wait(lambda: set(scene.readiness()) == {"Unknown"}, GRACE_PERIOD + 10)
        assert scene.metric("nodes_ready") == 0
        scene.relay.restore()

        def both_count_all():
            ours, theirs = scene.metric("nodes_ready"), scene.readiness().count("True")
            if ours > theirs:
                pytest.fail(f"we count {ours} Ready, and the cluster {theirs}")
            return ours == 2

        scene.wait(both_count_all, WATCH_BACKOFF + STATUS_TICK)


SCENARIOS = [
    cut_off_past_the_grace_period,
    connections_dropped,
    connections_black_holed,
    process_paused_past_the_grace_period,
    leases_deleted_or_edited,
    node_deleted_stays_gone,
    node_deleted_comes_back_with_reregister,
    worker_killed,
    worker_killed_while_cut_off,
    worker_hangs,
    worker_killed_after_the_kubeconfig_has_changed,
]


@pytest.fixture(scope="module")
def outcomes(request):
    with LocalControlPlane() as sandbox, overlapped(request, SCENARIOS, sandbox) as futures:
        yield futures


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_outage(outcomes, scenario):
    outcomes[scenario].result()

"""After kill -9, the same command takes its nodes and pods back."""

import json

import pytest

from tests.fleet.objects import pod, pod_spec, together
from tests.support import FleetProcess, condition, eventually

FLEET = "restart"


def plain(name, **options):
    return pod(name, pod_spec(FLEET, f"example.com/{name}:1", **options), labels={"test": FLEET})


@pytest.fixture(scope="module")
def lives(sandbox, kubectl):
    """The node and its pods before the kill, and a function that reads them afterwards."""

    def state():
        pods = kubectl.json("get", "pods", "-l", f"test={FLEET}")["items"]
        return {one["metadata"]["name"]: one for one in pods} | {"node": fleet.nodes()[0]}

    probed = {"readinessProbe": {"tcpSocket": {"port": 80}}}
    init = [{"name": "init", "image": "example.com/a:1"}]
    names = ("a", "unready", "deleted", "replaced")
    with FleetProcess(sandbox, FLEET, "--set", "kubelet.nodeStatusUpdateFrequency=1s", nodes=1) as fleet:
        first = together(*map(plain, names), plain("probed", container=probed, initContainers=init))
        kubectl("create", "-f", "-", stdin=first)
        kubectl("wait", "pods", "-l", f"test={FLEET}", "--for=condition=Ready", "--timeout=60s")
        eventually(lambda: len(fleet.nodes()[0]["status"].get("images", ())) == 6)
        before = state()
        fleet.kill()
        unready = {"status": {"conditions": [{"type": "Ready", "status": "False"}]}}
        kubectl("patch", "pod", "unready", "--subresource=status", "-p", json.dumps(unready))
        kubectl("delete", "pod", "deleted", "--wait=false")
        kubectl("delete", "pod", "replaced", "--force")
        kubectl("create", "-f", "-", stdin=together(plain("replaced"), plain("new")))
        fleet.start().wait_until_ready()
        kubectl("wait", "pod/new", "pod/replaced", "--for=condition=Ready", "--timeout=60s")
        yield before, state
        kubectl("delete", "pods", "-l", f"test={FLEET}")


@pytest.mark.parametrize("name", ["a", "probed"])
def test_a_running_pod_is_not_touched(lives, name):
    before, now = lives
    assert now()[name] == before[name]


def test_the_node_keeps_its_identity_and_images(lives):
    before, after = lives[0]["node"], lives[1]()["node"]
    assert after["metadata"]["uid"] == before["metadata"]["uid"]
    for part in ("nodeInfo", "addresses"):
        assert after["status"][part] == before["status"][part]
    assert all(image in after["status"]["images"] for image in before["status"]["images"])
    transitions = [[one["lastTransitionTime"] for one in node["status"]["conditions"]] for node in (before, after)]
    assert transitions[0] == transitions[1]


def test_a_pod_that_was_marked_unready_becomes_ready_without_a_restart(lives):
    before, now = lives
    eventually(lambda: condition(now()["unready"], "Ready") == "True")
    assert now()["unready"]["status"]["containerStatuses"] == before["unready"]["status"]["containerStatuses"]


def test_a_deletion_is_finished_and_no_address_is_given_twice(lives):
    _, now = lives
    eventually(lambda: "deleted" not in now())
    addresses = [one["status"]["podIP"] for name, one in now().items() if name != "node"]
    assert len(set(addresses)) == len(addresses) == 5


def test_a_successor_gets_nothing_of_its_predecessor(lives):
    before, after = (state["replaced"]["status"]["containerStatuses"][0] for state in (lives[0], lives[1]()))
    assert after["containerID"] != before["containerID"]
    assert (after["restartCount"], after["lastState"]) == (0, {})

"""Pods whose statuses KWOK wrote before a hollow node took them over."""

import pytest

from hollownode.kube.timestamps import timestamp
from hollownode.simulation.pod.logs import ContainerLog, find_run
from tests.simulation.pod.kwok import DELAY, SIMKUBE, ended, kwok_status
from tests.simulation.pod.rig import EPOCH, Rig, container, sidecar

SINCE = EPOCH - 3600
PROBE = {"httpGet": {"port": 80}, "initialDelaySeconds": 7200}
PROBES = dict.fromkeys(("startupProbe", "readinessProbe", "livenessProbe"), PROBE)
JOB = {"ownerReferences": [{"kind": "Job", "name": "j", "controller": True}]}
SPECS = {
    "plain": {},
    "two containers": {"containers": [container("web"), container()]},
    "init and sidecar": {"initContainers": [container("init"), sidecar(**PROBES)]},
    "unprobed sidecar": {"initContainers": [container("init"), sidecar()]},
    "probes": {"containers": [container(**PROBES)]},
    "gate": {"readinessGates": [{"conditionType": "example.com/gate"}]},
    "missing secret": {
        "containers": [
            container(volumeMounts=[{"name": "v", "mountPath": "/v"}], envFrom=[{"secretRef": {"name": "s"}}])
        ],
        "volumes": [{"name": "v", "secret": {"secretName": "s"}}],
    },
    "command long over": {"containers": [container(script="sleep 5")], "initContainers": [sidecar(script="exit 1")]},
    "never restarted": {"containers": [container(script="exit 1")], "restartPolicy": "Never"},
    "too large": {"containers": [container(resources={"requests": {"cpu": "9000"}})]},
    "unpullable image": {"containers": [container(image="registry.invalid/app")]},
    "malformed image": {"containers": [container(image="Fake Image")]},
}


def leave(rig, stage="fast", change=None, name="p", ip="10.0.0.2", containers=(), **fields):
    """Store a pod as KWOK left it. The next `rig.restart` takes it over."""
    rig.create(*containers, name=name, **fields)
    rig.status(name).update(kwok_status(rig.pods[name]["spec"], SINCE, stage, ip))
    if change:
        change(rig.status(name))


def adopted(*arguments, **fields):
    rig = Rig()
    leave(rig, *arguments, **fields)
    rig.restart(EPOCH)
    return rig


def statuses(status):
    return [*status.get("initContainerStatuses", ()), *status["containerStatuses"]]


def assert_runs_on(rig):
    rig.run(300)
    first = rig.status()
    rig.restart(rig.host.now + 10)
    rig.run(300)
    assert rig.status() == first
    (history,) = rig.history.values()
    for status in history:
        assert (status["phase"], status["podIP"], status["startTime"]) == ("Running", "10.0.0.2", timestamp(SINCE))
        assert {one["status"] for one in status["conditions"]} == {"True"}
        for one in statuses(status):
            assert (one["ready"], one["started"]) == (True, one["name"] != "init")
            assert one["state"]["terminated" if one["name"] == "init" else "running"]["startedAt"] == timestamp(SINCE)
            assert one["containerID"].startswith("containerd://")
            assert one["imageID"]
    assert rig.events == []


@pytest.mark.parametrize("stage", ["fast", "general", "simkube"])
@pytest.mark.parametrize("spec", SPECS)
def test_a_running_pod_runs_on(spec, stage):
    rig = adopted(stage, **SPECS[spec])
    assert_runs_on(rig)
    assert rig.condition("Ready")["lastTransitionTime"] == timestamp(SINCE)
    assert {one["restartCount"] for one in statuses(rig.status())} == {0}
    rig.delete()
    rig.until(lambda: not rig.pods)


@pytest.mark.parametrize(
    "field", ["startTime", "hostIP", "podIPs", "conditions", "initContainerStatuses", "containerStatuses"]
)
def test_a_status_may_lack_a_field(field):
    spec = SPECS["too large"] | SPECS["init and sidecar"]
    assert_runs_on(adopted("fast", lambda status: status.pop(field), **spec))


@pytest.mark.parametrize("fields", [{"restartCount": 3}, {"started": False}, {"image": "registry.example/app:0"}])
def test_a_container_runs_on_whatever_else_its_status_says(fields):
    rig = adopted("fast", lambda status: status["containerStatuses"][0].update(fields), **SPECS["probes"])
    assert_runs_on(rig)
    assert rig.container()["restartCount"] == fields.get("restartCount", 0)


def test_it_has_a_log():
    rig = adopted(containers=[container(script="echo hello")])
    rig.run(5)
    (worker,) = rig.manager.workers.values()
    log = ContainerLog(rig.host, worker.pod, worker.pod.spec.containers[0], find_run(worker.pod, "app", False))
    assert [text for _, text in log.lines(0, rig.host.now)] == ["hello"]


@pytest.mark.parametrize(
    ("stage", "spec", "started"),
    [
        ("creating", "plain", 1),
        ("creating", "too large", 1),
        ("creating", "unprobed sidecar", 3),
        ("initializing", "init and sidecar", 1),
    ],
)
def test_a_pod_that_was_half_way_goes_on_with_its_address(stage, spec, started):
    rig = adopted(stage, ip="10.9.9.9", **SPECS[spec])
    rig.until(rig.ready)
    (history,) = rig.history.values()
    assert {status["podIP"] for status in history} == {"10.9.9.9"}
    assert len(rig.said("Started")) == started
    assert {one["restartCount"] for one in statuses(rig.status())} == {0}


@pytest.mark.parametrize(("phase", "code"), [("Succeeded", 0), ("Failed", 1)])
def test_an_ended_pod_is_left_alone_even_with_a_running_sidecar(phase, code):
    def end(status):
        status["phase"], status["containerStatuses"][0]["state"] = phase, ended(SINCE, code)

    rig = adopted("fast", end, initContainers=[sidecar()])
    assert not rig.manager.admission.held
    rig.run(100)
    assert (rig.status()["phase"], rig.events, rig.writes) == (phase, [], {})


def test_an_address_that_two_pods_have_is_not_freed_by_one():
    rig = Rig(cidrs=["10.0.0.0/29"])
    for name in "pq":
        leave(rig, name=name)
    rig.restart(EPOCH)
    rig.delete("q")
    rig.until(lambda: "q" not in rig.pods)
    rig.create(name="new")
    rig.reach("Running", "new")
    assert (rig.status()["podIP"], rig.status("new")["podIP"]) == ("10.0.0.2", "10.0.0.3")


@pytest.mark.parametrize(
    ("fields", "age"),
    [
        ({"metadata": JOB, "containers": [container(script="sleep 3700")]}, 100),
        ({"metadata": JOB, "containers": [container(args=["work"])]}, 0),
        ({"metadata": JOB | {"annotations": {DELAY: "1h1m"}}, "containers": [container(args=["work"])]}, 60),
        ({"metadata": {"annotations": {SIMKUBE: timestamp(EPOCH + 50)}}, "restartPolicy": "Always"}, 50),
        ({"metadata": {"annotations": {SIMKUBE: timestamp(EPOCH - 50)}}, "restartPolicy": "Always"}, 0),
        ({"annotations": {"run-time": "3630s"}}, 30),
    ],
)
def test_what_is_meant_to_end_counts_from_its_start_under_kwok(fields, age):
    rig = adopted(**{"restartPolicy": "Never", **fields})
    assert age <= rig.reach("Succeeded", seconds=200) < age + 5
    assert rig.container()["state"]["terminated"]["startedAt"] == timestamp(SINCE)
    assert not rig.said("Started")

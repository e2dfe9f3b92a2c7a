"""What the recordings do not show: long stretches of time, restarts of the kubelet, and kubelets older than a pod."""

import copy
import math
from itertools import pairwise

import pytest

from tests.simulation.pod.rig import Rig, container, shell

CLAIM = {"volumes": [{"name": "v", "persistentVolumeClaim": {"claimName": "data"}}]}
MOUNTS = {"volumeMounts": [{"name": "v", "mountPath": "/v"}]}
RESTART_ALL = {
    "restartPolicy": "Never",
    "restartPolicyRules": [{"action": "RestartAllContainers", "exitCodes": {"operator": "In", "values": [88]}}],
}


def resyncs(rig, seconds):
    before = len(rig.reprocessed)
    rig.run(seconds)
    return rig.reprocessed[before:]


def test_a_pod_with_a_claim_is_synced_every_60_to_90_seconds():
    rig = Rig()
    rig.create(container(**MOUNTS), **CLAIM)
    rig.run(10)
    times = resyncs(rig, 3600)
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert (60 <= min(gaps) < 65, 85 < max(gaps) <= 91) == (True, True)


@pytest.mark.parametrize("version", ["1.34", "1.37"])
def test_a_pod_whose_resync_would_send_nothing_has_no_timer_until_it_loses_a_source(version):
    rig = Rig(version=version)
    rig.objects["secret", "s"] = ["a"]
    rig.create(container(**MOUNTS), volumes=[{"name": "v", "secret": {"secretName": "s"}}])
    rig.run(1000)
    assert rig.host.timeline.next_moment == math.inf
    rig.manager.await_resync(rig.manager.workers)
    assert len(resyncs(rig, 90)) == 1


def test_the_first_resync_gives_a_pod_the_resources_of_its_cgroup():
    rig = Rig(version="1.37")
    rig.create(container(resources={"limits": {"memory": "1G", "ephemeral-storage": "1Gi"}}))
    rig.run(50)
    assert rig.status()["resources"]["limits"] == {"memory": "1G", "ephemeral-storage": "1Gi"}
    rig.run(50)
    assert rig.status()["resources"] == {"limits": {"memory": "976560Ki"}, "requests": {"memory": "1G"}}
    assert rig.host.timeline.next_moment == math.inf


@pytest.mark.parametrize(("version", "fewest", "most"), [("1.34", 200, 330), ("1.35", 50, 100)])
def test_how_often_a_crash_loop_is_told_in_an_hour(version, fewest, most):
    rig = Rig(version=version)
    rig.create(container(script="false"))
    rig.run(3600)
    assert fewest < len(rig.said("BackOff")) < most


@pytest.mark.parametrize("forgets", [False, True])
def test_a_restarted_kubelet_before_1_35_probes_its_containers_from_the_start(forgets):
    rig, probe = Rig(), {"exec": shell("true")}
    rig.create(container(startupProbe=probe, readinessProbe=probe))
    rig.until(rig.ready)
    [history] = rig.history.values()
    history.clear()
    rig.restart(rig.host.now + 2, forgets_probe_results=forgets)
    rig.run(30)
    assert any(not status["containerStatuses"][0]["started"] for status in history) is forgets
    assert (rig.ready(), rig.container()["restartCount"]) == (True, 0)


def test_a_kubelet_before_1_34_retries_a_deferred_resize_at_the_next_resync():
    rig = Rig(version="1.33")
    rig.create(container(resources={"requests": {"cpu": "3"}}), name="neighbour")
    rig.create(container(resources={"requests": {"cpu": "1"}}))
    rig.run(10)
    rig.edit(lambda spec: spec["containers"][0]["resources"]["requests"].update(cpu="2"))
    rig.until(lambda: rig.condition("PodResizePending"))
    rig.delete("neighbour")
    assert rig.until(lambda: rig.container()["resources"]["requests"]["cpu"] == "2", 95) > 55


@pytest.mark.parametrize(("version", "phase", "restarts"), [("1.34", "Running", 1), ("1.35", "Failed", 0)])
def test_a_kubelet_overlooks_the_restart_rules_that_it_does_not_know(version, phase, restarts):
    rig = Rig(version=version)
    rig.create(container(script="sleep 5; exit 88", **RESTART_ALL))
    rig.run(12)
    assert (rig.status()["phase"], rig.container()["restartCount"]) == (phase, restarts)


@pytest.mark.parametrize("after", [0, 0.1, 0.3, 1])
def test_a_restart_of_all_containers_survives_a_restart_of_the_kubelet(after):
    rig = Rig(version="1.37")
    rig.create(container(), container("trigger", "sleep 20; exit 88", **RESTART_ALL), restartPolicy="Never")
    rig.until(lambda: rig.condition("AllContainersRestarting").get("status") == "True")
    rig.run(after)
    rig.restart(rig.host.now + 1)
    rig.run(8)
    assert rig.ready()
    assert [rig.container(name)["restartCount"] for name in ("app", "trigger")] == [1, 1]


def test_a_pending_resize_of_the_pod_is_still_pending_after_a_restart():
    rig = Rig(version="1.37")
    rig.create(container(resources={"requests": {"cpu": "3"}}), name="neighbour")
    rig.create(resources={"requests": {"cpu": "1"}})
    rig.run(10)
    rig.edit(lambda spec: spec.update(resources={"requests": {"cpu": "2"}}))
    rig.run(5)
    before = copy.deepcopy(rig.status()["allocatedResources"])
    rig.restart(rig.host.now + 1)
    rig.run(5)
    assert rig.condition("PodResizePending")["reason"] == "Deferred"
    assert rig.status()["allocatedResources"] == before == {"cpu": "1"}


@pytest.mark.parametrize(("profile", "runs"), [("", True), ("containerRuntime: {refuseUnknownHandlers: true}", False)])
def test_an_unknown_handler_is_refused_only_if_the_profile_says_so(profile, runs):
    rig = Rig(profile=f"runtimeHandlers: [{{name: runc}}]\n{profile}")
    rig.runtime_classes["gvisor"] = "runsc"
    rig.create(runtimeClassName="gvisor")
    rig.run(5)
    assert rig.ready() is runs


def test_a_pod_waits_for_a_runtime_class_that_was_deleted():
    rig = Rig()
    rig.create(runtimeClassName="gone")
    rig.run(5)
    assert rig.said("FailedCreatePodSandBox")[0][1].endswith('runtimeclass.node.k8s.io "gone" not found')
    rig.runtime_classes["gone"] = "runc"
    rig.until(rig.ready)


def test_absurd_requests_add_up_to_a_rejection():
    rig, resources = Rig(version="1.37"), {"requests": {"cpu": "1e2000000"}}
    rig.create(container(resources=resources), container("other", resources=resources))
    rig.reach("Failed")
    assert rig.status()["reason"] == "OutOfcpu"


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"volumeDevices": [{"name": "v", "devicePath": "sdb"}]}, "error DevicePath `sdb` must be an absolute path"),
        ({"env": [{"name": "A", "valueFrom": {"secretKeyRef": {"name": "s", "key": "a"}}}]}, None),
        (
            {"env": [{"name": "A", "valueFrom": {"secretKeyRef": {"name": "s", "key": "b", "optional": True}}}]},
            "missing value for A",
        ),
        ({"env": [{"name": "A", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}}]}, None),
        ({"envFrom": [{"prefix": "X", "secretRef": {"name": "s"}}]}, "missing value for A"),
        ({"env": [{"name": "A", "value": "$(LATER)"}, {"name": "LATER", "value": "/"}]}, None),
        ({"env": [{"name": "A", "value": "a"}, *[{"name": "A", "value": "$(A)$(A)"}] * 200]}, None),
    ],
)
def test_variables_in_a_sub_path(fields, problem):
    rig = Rig()
    rig.objects["secret", "s"] = ["a"]
    mounts = [{"name": "v", "mountPath": "/v", "subPathExpr": "$(A)"}]
    rig.create(container(volumeMounts=mounts, **fields), volumes=[{"name": "v", "emptyDir": {}}])
    rig.run(5)
    assert rig.container()["state"].get("waiting", {}).get("message") == problem


def test_a_kubelet_that_starts_and_finds_a_terminal_phase_stops_the_containers():
    rig = Rig()
    rig.create(container(script="sleep 1000"), terminationGracePeriodSeconds=3)
    rig.until(rig.ready)
    rig.status().update(phase="Failed", reason="Cancelled")
    rig.restart(rig.host.now + 2)
    rig.run(10)
    assert (rig.ready(), rig.container()["state"]["terminated"]["exitCode"]) == (False, 137)
    assert (rig.status()["phase"], rig.status()["reason"], rig.manager.admission.held) == ("Failed", "Cancelled", {})


def test_a_pod_that_restarts_all_containers_at_once_does_so_about_once_a_relist():
    rig = Rig(version="1.37")
    rig.create(container(script="exit 88", **RESTART_ALL))
    rig.run(600)
    assert 250 < rig.container()["restartCount"] <= 700


READ_ONLY = {"volumeMounts": [{"name": "v", "mountPath": "/v", "readOnly": True, "recursiveReadOnly": "Enabled"}]}
FROM_FILE = {"env": [{"name": "A", "valueFrom": {"fileKeyRef": {"volumeName": "v"}}}]}


@pytest.mark.parametrize(
    ("fields", "spec", "runs_on", "not_on"),
    [
        ({}, {"hostUsers": True}, "1.33", "1.32"),
        (READ_ONLY, {}, "1.31", "1.30"),
        ({}, {"resources": {"requests": {"cpu": "100"}}}, "1.33", "1.34"),
        (FROM_FILE, {}, "1.34", "1.35"),
    ],
)
def test_fields_that_a_newer_apiserver_keeps_and_an_older_kubelet_does_not_have(fields, spec, runs_on, not_on):
    for version in (runs_on, not_on):
        rig = Rig(version=version, profile="nodeInfo: {containerRuntimeVersion: 'containerd://2.1.0'}")
        rig.create(container(**fields), volumes=[{"name": "v", "emptyDir": {}}], **spec)
        rig.run(5)
        assert rig.ready() is (version == runs_on)


@pytest.mark.parametrize(
    ("version", "image", "told"), [("1.36", "app:1", True), ("1.37", "app:1", False), ("1.37", "a.invalid/app:1", True)]
)
def test_when_a_missing_pull_secret_is_told(version, image, told):
    rig = Rig(version=version)
    rig.create(container(image=image), imagePullSecrets=[{"name": "login"}])
    rig.run(400)
    assert (len(rig.said("FailedToRetrieveImagePullSecret")) > 3) is told

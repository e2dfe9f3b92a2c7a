"""Annotations, rules, commands and defaults, in their order of precedence."""

import pytest

from tests.simulation.pod.rig import Rig, container, shell, sidecar

RULES = """
pods:
  rules:
  - {match: {labels: {kind: batch}}, runTime: 20s, exitCode: 2}
  - {match: {image: "*/app:*"}, runTime: 40s}
"""
BATCH = {"labels": {"kind": "batch"}}
JOB = {"ownerReferences": [{"kind": "Job", "name": "j", "controller": True}]}
HTTP = {"httpGet": {"port": 80}, "periodSeconds": 2}


@pytest.mark.parametrize(
    ("profile", "metadata", "annotations", "script", "seconds", "exit_code"),
    [
        ("", {}, {}, "sleep 30; exit 5", 30, 5),
        (RULES, {}, {}, "sleep 30; exit 5", 40, 5),
        (RULES, BATCH, {}, "sleep 30; exit 5", 20, 2),
        (RULES, BATCH, {"run-time": "10s"}, "sleep 30", 10, 2),
        (RULES, BATCH, {"run-time": "10s", "run-time.app": "1m", "exit-code": "0"}, None, 60, 0),
        ("", {}, {"exit-code": "9"}, None, 1, 9),
        ("", {}, {"run-time": "5", "start-delay": "10s", "failure-rate": "1"}, None, 15, 1),
        ("pods: {jobRunTime: 50s}", JOB, {}, None, 50, 0),
    ],
)
def test_what_ends_a_container(profile, metadata, annotations, script, seconds, exit_code):
    rig = Rig(profile=profile)
    rig.create(container(script=script), metadata=metadata, annotations=annotations, restartPolicy="Never")
    assert seconds <= rig.reach("Failed" if exit_code else "Succeeded", seconds=100) <= seconds + 5
    assert rig.container()["state"]["terminated"]["exitCode"] == exit_code


def test_by_default_only_ordinary_init_containers_end_even_in_a_job():
    rig = Rig()
    rig.create(initContainers=[container("setup"), sidecar()], metadata=JOB, restartPolicy="Never")
    rig.run(86400)
    assert [next(iter(rig.container(name)["state"])) for name in ("setup", "proxy", "app")] == [
        "terminated",
        "running",
        "running",
    ]


def test_an_exit_code_for_the_pod_spares_its_init_containers():
    rig = Rig()
    rig.create(initContainers=[container("setup")], annotations={"exit-code": "1"}, restartPolicy="Never")
    rig.reach("Failed")
    assert [rig.container(name)["state"]["terminated"]["exitCode"] for name in ("setup", "app")] == [0, 1]


def test_a_failure_rate_fails_that_share_of_pods():
    rig = Rig(profile="pods: {rules: [{runTime: 5s..20s, failureRate: 0.3}]}")
    for number in range(100):
        rig.create(name=f"p{number}", restartPolicy="Never")
    rig.run(100)
    phases = [pod["status"]["phase"] for pod in rig.pods.values()]
    assert 20 <= phases.count("Failed") == 100 - phases.count("Succeeded") <= 40


def test_a_pull_can_be_made_to_fail():
    rig = Rig()
    rig.create(annotations={"pull-failure-rate": "1"})
    rig.run(8)
    assert rig.container()["state"]["waiting"]["reason"] == "ErrImagePull"


@pytest.mark.parametrize(
    ("key", "value", "problem"),
    [
        ("run-time", "soon", "soon"),
        ("run-time", "-1s", "-1s"),
        ("exit-code", "256", "255"),
        ("failure-rate", "nan", ""),
        ("readiness-probe", "maybe", "is not success, failure"),
        ("runtime", "1s", "hollownode.io/run-time"),
        ("run-time.ap", "1s", "no container 'ap'"),
    ],
)
def test_a_bad_annotation_gives_a_warning_and_the_default(key, value, problem):
    rig = Rig()
    rig.create(annotations={key: value})
    rig.run(600)
    [(_, message)] = rig.said("InvalidAnnotation")
    assert message.startswith(f"Ignoring annotation hollownode.io/{key}: ")
    assert problem in message
    assert rig.ready()
    assert rig.container()["restartCount"] == 0


def test_readiness_follows_its_annotation_after_the_thresholds():
    rig = Rig()
    rig.create(container(readinessProbe=HTTP), annotations={"readiness-probe": "failure 20s, success 1m, failure"})
    assert 20 <= rig.until(rig.ready) <= 24
    assert 62 <= rig.until(lambda: not rig.ready(), 100) <= 66
    assert {text for _, text in rig.said("Unhealthy")} == {
        "Readiness probe failed: HTTP probe failed with statuscode: 500"
    }


def test_annotating_a_running_pod_changes_its_probes():
    rig = Rig()
    rig.create(container(livenessProbe=HTTP))
    rig.run(600)
    rig.pods["p"]["metadata"]["annotations"]["hollownode.io/liveness-probe"] = "failure"
    rig.show("p")
    assert 4 <= rig.until(lambda: rig.container()["restartCount"]) <= 9


def test_a_startup_probe_holds_back_liveness():
    rig, failing = Rig(), {"exec": shell("false"), "periodSeconds": 1}
    app = container(startupProbe={**HTTP, "failureThreshold": 30}, livenessProbe=failing)
    rig.create(app, annotations={"startup-probe": "failure 30s, success"})
    assert 32 <= rig.until(lambda: rig.said("Killing")) <= 38
    assert rig.said("Killing")[0][1] == "Container app failed liveness probe, will be restarted"

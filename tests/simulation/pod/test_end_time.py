"""The end times of SimKube and KWOK."""

import math

import pytest

from hollownode.kube.timestamps import parse_timestamp, timestamp
from hollownode.simulation.pod.end_time import Delay, parse_delay
from tests.simulation.pod.kwok import DELAY, JITTER, SIMKUBE
from tests.simulation.pod.rig import EPOCH, Rig, container, sidecar

JOB = {"ownerReferences": [{"kind": "Job", "name": "j", "controller": True}]}
RULE = "pods: {rules: [{match: {namespace: default}, runTime: 20s, failureRate: 1}]}"
RESTART_ALL = [{"action": "RestartAllContainers", "exitCodes": {"operator": "In", "values": [0]}}]


def at(age):
    return timestamp(EPOCH + age)


def annotate(rig, annotations):
    rig.pods["p"]["metadata"]["annotations"] = annotations
    rig.show("p")


def ran_for(rig, name="p"):
    ending = rig.container(name=name)["state"]["terminated"]
    return parse_timestamp(ending["finishedAt"]) - parse_timestamp(ending["startedAt"])


def assert_succeeds_at(rig, age):
    rig.reach("Succeeded", seconds=1000)
    assert age <= rig.age < age + 7
    rig.run(100)
    for one in (*rig.status().get("initContainerStatuses", ()), *rig.status()["containerStatuses"]):
        assert (list(one["state"]), one["restartCount"]) == (["terminated"], 0)
    assert rig.container()["state"]["terminated"]["reason"] == "Completed"
    assert (rig.status()["phase"], rig.manager.admission.held, rig.said("BackOff")) == ("Succeeded", {}, [])


@pytest.mark.parametrize(
    ("text", "delay"),
    [
        ("1h30m", Delay(5400)),
        ("1500ms", Delay(1.5)),
        ("+.5s", Delay(0.5)),
        ("2000000\u00b5s", Delay(2)),
        ("-3s", Delay(-3)),
        ("0", Delay(0)),
        ("1970-01-01T00:00:21+00:00", Delay(21, True)),
        ("1970-01-01T01:00:21.500000000+01:00", Delay(21.5, True)),
        *(
            (text, None)
            for text in (
                "",
                "30",
                "1d",
                "5 s",
                "1e3s",
                "9" * 400 + "s",
                "2030-01-01",
                "2030-01-01T00:00:00",
                "2030-13-01T00:00:00Z",
            )
        ),
    ],
)
def test_a_value_is_a_go_duration_or_an_rfc_3339_time(text, delay):
    assert parse_delay(text) == delay


@pytest.mark.parametrize("added", [False, True])
@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize(
    ("app", "spec", "profile"),
    [
        (container(), {}, ""),
        (container(), {"restartPolicy": "Never"}, RULE),
        (container(script="sleep 20; exit 3"), {"restartPolicy": "OnFailure"}, ""),
        (container(script="sleep 5000"), {}, ""),
        (container(), {"initContainers": [container("init"), sidecar(script="sleep infinity")]}, ""),
        (container(restartPolicy="Never", restartPolicyRules=RESTART_ALL), {}, ""),
    ],
)
def test_a_pod_succeeds_at_simkubes_time(app, spec, profile, restarted, added):
    rig, annotations = Rig(profile=profile, version="1.36"), {SIMKUBE: at(100)}
    rig.create(app, container("second"), metadata={} if added else {"annotations": annotations}, **spec)
    rig.reach("Running")
    annotate(rig, annotations)
    if restarted:
        rig.run(30)
        rig.restart(rig.host.now + 10)
    assert_succeeds_at(rig, 100)


@pytest.mark.parametrize(("then", "age"), [(at(50), 50), (at(300), 300), (at(-1000), 20), (None, 200)])
def test_a_change_applies_to_the_running_pod(then, age):
    rig = Rig()
    rig.create(container(script="sleep 199"), metadata={"annotations": {SIMKUBE: at(100)}}, restartPolicy="Never")
    rig.run(20)
    annotate(rig, {SIMKUBE: then} if then else {})
    assert_succeeds_at(rig, age)


@pytest.mark.parametrize(
    ("annotations", "age"),
    [
        ({SIMKUBE: at(-1000)}, 0),
        ({"simkube.kwok.io/stage-complete-time": at(40)}, 40),
        ({SIMKUBE: at(40), "hollownode.io/start-delay": "20s"}, 40),
        ({SIMKUBE: at(40), DELAY: "10s"}, 40),
        ({DELAY: "2m"}, 120),
        ({DELAY: "0s"}, 0),
        ({DELAY: at(70)}, 70),
        ({DELAY: "2m", JITTER: "2m"}, 120),
        ({DELAY: "2m", JITTER: "30s"}, 30),
        ({DELAY: "2m", "hollownode.io/run-time": "30s"}, 30),
        ({SIMKUBE: at(10), "hollownode.io/run-time.app": "60s"}, 60),
        ({DELAY: "2m", "hollownode.io/run-time": "soon"}, 120),
    ],
)
def test_which_annotation_ends_a_job(annotations, age):
    rig = Rig()
    rig.create(container(args=["work"]), metadata=JOB | {"annotations": annotations}, restartPolicy="Never")
    assert_succeeds_at(rig, age)
    assert rig.endless == []


@pytest.mark.parametrize("down_at", [20, 100.2, 101, 102, 103])
def test_a_restart_around_the_end_does_not_run_the_pod_again(down_at):
    rig = Rig()
    rig.create(metadata={"annotations": {SIMKUBE: at(100)}}, initContainers=[sidecar(script="sleep infinity")])
    rig.run(down_at)
    rig.restart(EPOCH + 200)
    assert_succeeds_at(rig, 200)


def test_jitter_spreads_pods_and_survives_a_restart():
    def run_times(restarted):
        rig = Rig()
        for name in "abcdefgh":
            rig.create(name=name, metadata=JOB | {"annotations": {DELAY: "1m", JITTER: "10m"}}, restartPolicy="Never")
        rig.run(30)
        if restarted:
            rig.restart(rig.host.now)
        rig.run(600)
        return [ran_for(rig, name) for name in rig.pods]

    times = run_times(False)
    assert 60 <= min(times) < max(times) - 100 <= 501
    assert run_times(True) == pytest.approx(times, abs=1)


@pytest.mark.parametrize(
    "annotations",
    [{DELAY: "5s"}, {SIMKUBE: "9999-12-31T23:59:59Z"}, {SIMKUBE: at(5), "hollownode.io/run-time": "forever"}],
)
def test_a_server_runs_on(annotations):
    rig = Rig()
    rig.create(metadata={"annotations": annotations})
    assert rig.until(lambda: rig.status()["phase"] == "Succeeded", 1000, must=False) == math.inf
    assert (rig.ready(), rig.container()["restartCount"]) == (True, 0)


def test_our_exit_code_applies_at_the_end_time():
    rig = Rig()
    rig.create(metadata={"annotations": {SIMKUBE: at(50), "hollownode.io/exit-code": "7"}})
    assert 50 <= rig.reach("Failed") < 55
    assert rig.container()["state"]["terminated"]["exitCode"] == 7


def test_a_container_that_is_killed_before_the_end_time_is_restarted():
    rig, annotations = Rig(), {SIMKUBE: at(100), "hollownode.io/liveness-probe": "success 40s, failure"}
    rig.create(container(livenessProbe={"tcpSocket": {"port": 80}}), metadata={"annotations": annotations})
    assert 100 <= rig.reach("Succeeded", seconds=200) < 105
    assert rig.container()["restartCount"] == 1


@pytest.mark.parametrize("key", [SIMKUBE, DELAY, JITTER])
def test_a_malformed_value_is_ignored_with_a_warning(key):
    rig = Rig()
    rig.create(metadata={"annotations": {key: "1000"}}, restartPolicy="Never")
    rig.run(2000)
    ((_, message),) = rig.said("InvalidAnnotation")
    assert message.startswith(f"Ignoring annotation {key}: it is neither a duration")
    assert rig.ready()

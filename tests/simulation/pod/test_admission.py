"""Admission, preemption and resizing."""

import pytest

from tests.simulation.pod.rig import Rig, container, sidecar

TAINT = {"key": "retired", "effect": "NoExecute"}


def cpu(amount, make=container, name="app"):
    return make(name, resources={"requests": {"cpu": amount}})


def affinity(key, operator, *values, match="matchExpressions"):
    terms = [{match: [{"key": key, "operator": operator, "values": list(values)}]}]
    return {
        "affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}}
    }


def port(**fields):
    return {"containers": [container(ports=[{"containerPort": 80, "hostPort": 80, **fields}])]}


def resize(rig, amount):
    rig.edit(lambda spec: spec["containers"][0]["resources"]["requests"].update(cpu=amount))
    rig.run(3)


@pytest.mark.parametrize(
    ("spec", "reason"),
    [
        ({"containers": [cpu("3")]}, None),
        ({"containers": [cpu("3001m")]}, "OutOfcpu"),
        ({"containers": [cpu("3")], "overhead": {"cpu": "1m"}}, "OutOfcpu"),
        ({"containers": [cpu("2")], "initContainers": [cpu("3", name="setup")]}, None),
        ({"containers": [cpu("2")], "initContainers": [cpu("2", sidecar, "proxy")]}, "OutOfcpu"),
        ({"initContainers": [cpu("2", sidecar, "proxy"), cpu("2", name="setup")]}, "OutOfcpu"),
        ({"initContainers": [cpu("2", name="setup"), cpu("2", sidecar, "proxy")]}, None),
        ({"containers": [container(resources={"limits": {"ephemeral-storage": "1Pi"}})]}, "OutOfephemeral-storage"),
        ({"nodeSelector": {"kubernetes.io/os": "linux"}}, None),
        (affinity("kubernetes.io/os", "NotIn", "linux"), "NodeAffinity"),
        (affinity("disk", "NotIn", "tape"), None),
        (affinity("disk", "Exists"), "NodeAffinity"),
        (affinity("disk", "DoesNotExist"), None),
        (affinity("kubernetes.io/os", "Gt", "1"), "NodeAffinity"),
        (affinity("metadata.name", "In", "another", match="matchFields"), "NodeAffinity"),
        (port(), "NodePorts"),
        (port(hostIP="10.0.0.2"), None),
        (port(protocol="UDP"), None),
        ({"os": {"name": "windows"}}, "PodOSNotSupported"),
        ({"metadata": {"labels": {"kubernetes.io/os": "windows"}}}, "PodOSSelectorNodeLabelDoesNotMatch"),
    ],
)
def test_admission_beside_a_pod_with_one_core_and_a_port(spec, reason):
    rig = Rig()
    rig.create(cpu("1"), name="neighbour")
    rig.create(name="listener", **port(hostIP="10.0.0.1"))
    rig.create(**spec)
    rig.reach("Failed" if reason else "Running")
    assert rig.status().get("reason") == reason


@pytest.mark.parametrize(
    ("tolerations", "reason"),
    [([], "TaintToleration"), ([{"operator": "Exists"}], None), ([{"key": "other"}], "TaintToleration")],
)
def test_a_no_execute_taint_must_be_tolerated(tolerations, reason):
    rig = Rig(taints=[TAINT])
    rig.create(tolerations=tolerations)
    rig.reach("Failed" if reason else "Running")
    assert rig.status().get("reason") == reason


def test_a_full_node_has_room_again_once_a_pod_has_finished():
    rig = Rig()
    rig.create(container(script="sleep 20"), name="job", restartPolicy="Never")
    for number in range(110):
        rig.create(name=f"p{number}")
    rig.reach("Succeeded", "job")
    assert rig.status("p109")["message"].endswith("resource: pods, requested: 1, used: 110, capacity: 110")
    rig.create()
    rig.until(rig.ready)


def test_a_critical_pod_preempts_no_more_than_it_needs():
    rig = Rig()
    for name, amount in {"small": "1", "large": "3"}.items():
        rig.create(cpu(amount), name=name)
    rig.run(5)
    rig.create(cpu("2"), priority=2_000_000_000)
    rig.run(5)
    assert [rig.ready(name) for name in ("p", "small", "large")] == [True, True, False]
    assert (rig.status("large")["phase"], rig.status("large")["reason"]) == ("Failed", "Preempting")
    assert rig.condition("DisruptionTarget", "large")["reason"] == "TerminationByKubelet"


CLUSTER_CRITICAL, NODE_CRITICAL = 2_000_000_000, 2_000_001_000


def asks(cpu="0", memory="0", side="requests", **spec):
    return {"containers": [container(resources={side: {"cpu": cpu, "memory": memory}})], **spec}


@pytest.mark.parametrize(
    ("running", "critical", "victims"),
    [
        ({"large": asks("3500m"), "small": asks("400m")}, asks("300m"), ["small"]),
        ({"a": asks("1"), "b": asks("1"), "c": asks("2")}, asks("2"), ["c"]),
        ({"a": asks("500m"), "b": asks("1500m"), "c": asks("2")}, asks("2300m"), ["c", "a"]),
        ({"fat": asks("1", "2Gi"), "lean": asks("3", "1Gi")}, asks("1"), ["lean"]),
        ({"sure": asks("1", "1Gi", "limits"), "loose": asks("3")}, asks("1"), ["loose"]),
        ({"sure": asks("3", "1Gi", "limits"), "loose": asks("1")}, asks("2"), ["sure"]),
        ({"sure": asks("3", "1Gi", "limits"), "loose": asks("1")}, asks("4"), ["loose", "sure"]),
        ({"dns": asks("4", priority=CLUSTER_CRITICAL)}, asks("1"), ["dns"]),
    ],
)
def test_victims_are_of_the_cheapest_class_then_the_fewest_then_the_smallest(running, critical, victims):
    rig = Rig()
    for name, spec in running.items():
        rig.create(name=name, **spec)
    rig.run(5)
    rig.create(priority=NODE_CRITICAL, **critical)
    rig.until(rig.ready)
    assert [event.involved_object["name"] for _, event in rig.events if event.reason == "Preempting"] == victims
    assert {name for name in running if rig.status(name)["phase"] == "Failed"} == set(victims)


def test_a_critical_pod_takes_a_best_effort_pods_place_on_a_full_node():
    rig = Rig(profile="machine: {maxPods: 2}")
    rig.create(name="asks", **asks("1"))
    rig.create(name="idle")
    rig.run(5)
    rig.create(priority=CLUSTER_CRITICAL)
    rig.until(rig.ready)
    assert [rig.ready(name) for name in ("asks", "idle")] == [True, False]


def test_a_critical_pod_starts_once_its_victim_has_stopped():
    rig = Rig()
    rig.create(name="slow", annotations={"stop-time": "20s"}, **asks("4"))
    rig.run(5)
    rig.create(priority=CLUSTER_CRITICAL, **asks("1"))
    assert 20 < rig.until(rig.ready) < 26
    phases = [status["phase"] for status in rig.history[rig.pods["slow"]["metadata"]["uid"]]]
    assert phases == ["Pending", "Running", "Failed"]  # one write tells all of the victim's end


@pytest.mark.parametrize(
    ("spec", "reason", "ending"),
    [
        ({}, "UnexpectedAdmissionError", "to reclaim resources: [(res: cpu, q: 1000), ]"),
        ({"nodeSelector": {"disk": "tape"}}, "NodeAffinity", "didn't match Pod's node affinity/selector"),
    ],
)
def test_a_critical_pod_that_preemption_cannot_help_takes_no_victim(spec, reason, ending):
    rig = Rig()
    rig.create(name="equal", **asks("3", priority=CLUSTER_CRITICAL))
    rig.create(name="plain", **asks("1"))
    rig.run(5)
    rig.create(priority=CLUSTER_CRITICAL, **asks("2", **spec))
    rig.run(5)
    assert (rig.status()["reason"], rig.status()["message"].endswith(ending)) == (reason, True)
    assert rig.ready("equal") and rig.ready("plain")


def test_a_deferred_resize_holds_only_what_was_allocated_and_goes_ahead_when_there_is_room():
    rig = Rig()
    rig.create(cpu("2"), name="neighbour")
    rig.create(cpu("1"))
    rig.run(5)
    resize(rig, "3")
    rig.restart(rig.host.now + 5)
    rig.create(cpu("1"), name="newcomer")
    rig.until(lambda: rig.ready("newcomer"))
    assert rig.condition("PodResizePending")["reason"] == "Deferred"
    assert rig.container()["allocatedResources"] == {"cpu": "1"}
    rig.delete("neighbour")
    rig.run(5)
    assert rig.container()["resources"] == {"requests": {"cpu": "3"}}
    assert not rig.condition("PodResizePending")
    assert rig.container()["restartCount"] == 0


def test_shrinking_one_pod_lets_another_grow():
    rig = Rig()
    rig.create(cpu("3"))
    rig.create(cpu("1"), name="waiting")
    rig.run(5)
    rig.edit(lambda spec: spec["containers"][0]["resources"]["requests"].update(cpu="2"), "waiting")
    resize(rig, "1")
    assert rig.container(name="waiting")["resources"] == {"requests": {"cpu": "2"}}

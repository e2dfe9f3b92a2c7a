"""Whatever pods come and whatever is done to them, the node stays sound. A failure names its seed."""

import copy
import math
from itertools import pairwise
from random import Random

import pytest

from hollownode.simulation.pod.behaviour import ANNOTATIONS
from hollownode.simulation.pod.state import TERMINAL
from tests.simulation.pod.rig import Rig, container, shell, sidecar

RANK = {"Pending": 0, "Running": 1, "Succeeded": 2, "Failed": 2}
SCRIPTS = [None, None, None, "true", "false", "sleep 3", "sleep 5; exit 1", "sleep infinity", "sleep 1e999", "'", ""]
IMAGES = ["app:1"] * 8 + ["app", "other:2", "registry.invalid/a:1", "UPPER", " ", f"app@sha256:{'1' * 64}"]
VALUES = ["0", "1", "0.5", "3s", "1s..9s", "forever", "exponential 0", "lognormal 1ms 9999h", "9" * 400, "1e308"]
VALUES += ["success", "failure", "failure 0s, success", "success 5s, failure", "", "nan", "inf", "-1", "\0", "٣"]


def version_of(seed):
    return ("1.30", "1.33", "1.34", "1.35", "1.36", "1.37", "1.37")[seed % 7]


def some_container(random, name, make=container, lasting=True):
    fields = {
        "image": random.choice(IMAGES),
        "imagePullPolicy": random.choice(["Always", "IfNotPresent"] * 4 + ["Never"]),
    }
    fields["resources"] = {"requests": {"cpu": random.choice(["0", "10m", "100m", "1"])}}

    def handler():
        return {"exec": shell(random.choice(SCRIPTS[3:]))}

    for kind in ("startupProbe", "readinessProbe", "livenessProbe"):
        if lasting and random.random() < 0.2:
            timing = {"periodSeconds": random.choice([1, 10]), "initialDelaySeconds": random.choice([0, 5, 2**31 - 1])}
            fields[kind] = {**random.choice([handler(), {"httpGet": {"port": 80}}]), **timing}
    if lasting and random.random() < 0.2:
        fields["lifecycle"] = {random.choice(["postStart", "preStop"]): handler()}
    if random.random() < 0.1:
        fields["envFrom"] = [{"secretRef": {"name": "late"}}]
    if random.random() < 0.1:
        fields["volumeMounts"] = [{"name": "v", "mountPath": "/v"}]
    if random.random() < 0.1:
        fields["volumeMounts"] = [{"name": "image", "mountPath": "/i", "subPathExpr": random.choice(["a", "$(A)"])}]
    if random.random() < 0.2:
        codes = {"operator": random.choice(["In", "NotIn"]), "values": [1]}
        fields["restartPolicyRules"] = [
            {"action": random.choice(["Restart", "RestartAllContainers"]), "exitCodes": codes}
        ]
        if make is container:
            fields["restartPolicy"] = random.choice(["Never", "OnFailure"])
    return make(name, random.choice(SCRIPTS), **fields)


def some_annotations(random):
    keys = [key.partition("/")[2] + random.choice(["", "", ".c0", ".i0"]) for key in ANNOTATIONS]
    return {key: random.choice(VALUES) for key in random.sample(keys, random.choice([0, 0, 1, 3]))}


def create(rig, random, name):
    kinds = [random.choice([(container, False), (sidecar, True)]) for _ in range(random.choice([0, 0, 1, 2]))]
    image_volume = {"name": "image", "image": {"reference": random.choice(IMAGES), "pullPolicy": "IfNotPresent"}}
    rig.create(
        *(some_container(random, f"c{at}") for at in range(random.randint(1, 2))),
        name=name,
        annotations=some_annotations(random),
        initContainers=[some_container(random, f"i{at}", *kind) for at, kind in enumerate(kinds)],
        restartPolicy=random.choice(["Always", "OnFailure", "Never"]),
        terminationGracePeriodSeconds=random.choice([0, 1, 30]),
        priority=random.choice([0] * 9 + [2_000_000_000]),
        volumes=[{"name": "v", "secret": {"secretName": "late"}}, *random.choice([[], [], [image_volume]])],
        **({"activeDeadlineSeconds": random.choice([1, 20, 2**31 - 1])} if random.random() < 0.2 else {}),
    )


def disturb(rig, random, name):
    spec = rig.pods[name]["spec"]
    target = random.choice([*spec["initContainers"], *spec["containers"]])
    match random.randrange(7):
        case 0:
            rig.delete(name, random.choice([None, None, 0]))
        case 1:
            rig.edit(lambda _: target.update(image=random.choice(IMAGES)), name)
        case 2 if target in spec["containers"]:
            rig.edit(lambda _: target["resources"]["requests"].update(cpu=random.choice(["5m", "3", "9"])), name)
        case 3:
            debuggers = spec.setdefault("ephemeralContainers", [])
            rig.edit(lambda _: debuggers.append(container(f"e{len(debuggers)}", random.choice(SCRIPTS))), name)
        case 4:
            added = {f"hollownode.io/{key}": value for key, value in some_annotations(random).items()}
            rig.pods[name]["metadata"]["annotations"] |= added
            rig.show(name)
        case 5:
            rig.objects["secret", "late"] = random.choice([None, ("key",)])
        case 6 if random.random() < 0.3:
            rig.restart(rig.host.now + random.choice([1, 100]))


def addresses_are_distinct(rig):
    live = [name for name in rig.pods if rig.condition("PodReadyToStartContainers", name).get("status") == "True"]
    held = [w.pod.ips for w in rig.manager.workers.values() if w.pod.sandbox_ready(rig.host.now)]
    assert len(held) == len(set(held))
    if rig.host.kubelet.reports_sandbox_at_once:  # it gives the address only with its next status
        live = [
            name for name in live if any("running" in one["state"] for one in containers(rig.status(name)).values())
        ]
    assert all("podIP" in rig.status(name) for name in live)


def containers(status):
    return {one["name"]: one for field, value in status.items() if field.endswith("Statuses") for one in value}


@pytest.mark.parametrize("seed", range(40))
def test_no_pod_crashes_or_stalls_its_node(seed):
    random, rig = Random(seed), Rig(seed, cidrs=["10.0.0.0/28"], version=version_of(seed))
    for _ in range(120):
        name = f"p{random.randrange(8)}"
        (disturb if name in rig.pods else create)(rig, random, name)
        rig.until(lambda: addresses_are_distinct(rig), random.choice([0, 0.1, 1, 3, 15]), must=False)
    for name in list(rig.pods):
        rig.delete(name)
    rig.run(120)
    assert not rig.pods
    assert not rig.manager.admission.held
    assert rig.host.timeline.next_moment == math.inf
    for history in rig.history.values():
        for before, after in pairwise(history):
            restarts_all = any(one["type"] == "AllContainersRestarting" for one in after.get("conditions", ()))
            assert RANK[before["phase"]] <= RANK[after["phase"]] or restarts_all
            assert before["phase"] not in TERMINAL or before["phase"] == after["phase"]
            assert before["startTime"] == after["startTime"]
            for name, one in containers(before).items():
                assert one["restartCount"] <= containers(after)[name]["restartCount"]
        if history[-1]["phase"] in TERMINAL:
            assert not any("running" in one["state"] for one in containers(history[-1]).values())
    rig.create()
    rig.until(rig.ready)


@pytest.mark.parametrize("seed", range(40))
def test_a_restart_leaves_the_status_of_settled_pods_as_it_was(seed):
    random, rig = Random(seed), Rig(seed, version=version_of(seed))
    for number in range(10):
        create(rig, random, f"p{number}")
    rig.run(100)
    written = {uid: len(history) for uid, history in rig.history.items()}
    rig.run(400)
    settled = {
        name: copy.deepcopy(pod["status"])
        for name, pod in rig.pods.items()
        if written[uid := pod["metadata"]["uid"]] == len(rig.history[uid]) and pod["status"]["phase"] != "Pending"
    }
    rig.restart(rig.host.now + 3)
    rig.run(20)
    assert {name: rig.status(name) for name in settled} == settled

"""Which containers of Jobs and Helm hooks end, and when."""

import math

import pytest

from tests.simulation.pod.rig import Rig, container, shell

JOB = {"ownerReferences": [{"kind": "Job", "name": "j", "controller": True}]}
TEST = {"annotations": {"helm.sh/hook": "test"}}
PYTHON, LOOP = {"command": ["python", "train.py"]}, shell("while true; do sleep 1; done")
PAUSE = {"image": "registry.k8s.io/pause:3.10"}
USUAL, NEVER = (5, 25), (math.inf, math.inf)


@pytest.mark.parametrize(
    ("job_run_time", "metadata", "fields", "seconds", "is_told"),
    [
        (None, JOB, PYTHON, USUAL, False),
        (None, JOB, {"args": ["test"]}, USUAL, False),
        (None, JOB, shell("until psql -c 'select 1'; do sleep 1; done; migrate"), USUAL, False),
        (None, JOB | TEST, {}, USUAL, False),
        (None, TEST, {}, USUAL, False),
        (None, TEST, PYTHON, USUAL, False),
        (None, JOB, shell("sleep 100"), (100, 105), False),
        (None, {}, PYTHON, NEVER, False),
        (None, JOB, {}, NEVER, True),
        (None, JOB, PAUSE | {"command": ["/pause"]}, NEVER, True),
        (None, JOB | TEST, PAUSE, NEVER, True),
        (None, JOB, LOOP, NEVER, True),
        (None, JOB, shell("while true; do work; done"), NEVER, True),
        (None, JOB, shell("sleep infinity"), NEVER, True),
        ("200s", JOB, PYTHON, (200, 205), False),
        ("200s", JOB, PAUSE, (200, 205), False),
        ("200s", JOB, LOOP, (200, 205), False),
        ("200s", JOB, shell("sleep 100"), (100, 105), False),
        ("200s", JOB, shell("sleep infinity"), NEVER, True),
        ("forever", JOB, PYTHON, NEVER, False),
        ("forever", JOB, shell("date"), NEVER, False),
        ("forever", JOB | TEST, {}, NEVER, False),
    ],
)
def test_how_long_a_job_runs(job_run_time, metadata, fields, seconds, is_told):
    rig = Rig(profile=f"pods: {{jobRunTime: {job_run_time}}}" if job_run_time else "")
    rig.create(container(**fields), metadata=metadata, restartPolicy="Never")
    took = rig.until(lambda: rig.status()["phase"] == "Succeeded", 3600, must=False)
    assert seconds[0] <= took <= seconds[1]
    assert bool(rig.endless) == is_told


def test_a_hook_that_is_restarted_for_ever_does_not_end():
    rig = Rig()
    rig.create(metadata=TEST)
    rig.run(600)
    assert rig.ready() and rig.container()["restartCount"] == 0


def test_a_pod_ends_once_its_job_turns_out_to_be_a_hook():
    rig = Rig()
    rig.create(metadata=JOB, restartPolicy="Never")
    rig.run(100)
    next(iter(rig.manager.workers.values())).belongs_to_hook()
    assert rig.reach("Succeeded") < 5

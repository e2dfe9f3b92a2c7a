"""Admission by the device manager, and the fault that makes GPUs unhealthy."""

import pytest

from hollownode.simulation.faults import ALL_GPUS, annotation_problems, unhealthy_gpus
from tests.simulation.pod.rig import Rig, container

SHORT = "requested number of devices unavailable for nvidia.com/gpu. Requested: {}, Available: {}"


def gpus(count, name="app"):
    return container(name, resources={side: {"nvidia.com/gpu": str(count)} for side in ("limits", "requests")})


@pytest.mark.parametrize(
    ("unhealthy", "asked", "why"),
    [
        (0, [3], None),
        (0, [4], SHORT.format(4, 3)),
        (1, [2], None),
        (1, [1, 2], SHORT.format(2, 1)),
        (3, [1], SHORT.format(1, 0)),
        (ALL_GPUS, [1], "no healthy devices present; cannot allocate unhealthy devices nvidia.com/gpu"),
        (ALL_GPUS, [0], None),
    ],
)
def test_a_pod_gets_only_healthy_gpus_and_one_that_has_some_runs_on(unhealthy, asked, why):
    rig = Rig(profile="machine: {gpus: 4}")
    rig.create(gpus(1), name="early")
    rig.run(5)
    rig.manager.admission.unhealthy_gpus = unhealthy
    rig.create(*(gpus(count, f"c{at}") for at, count in enumerate(asked)), priority=2_000_000_000)
    rig.run(5)
    status = rig.pods["p"]["status"]
    refusal = "UnexpectedAdmissionError", f"Pod was rejected: Allocate failed due to {why}, which is unexpected"
    assert (status["phase"], status.get("reason"), status.get("message")) == (
        ("Failed", *refusal) if why else ("Running", None, None)
    )
    assert rig.pods["early"]["status"]["phase"] == "Running"


@pytest.mark.parametrize(
    ("kinds", "count"),
    [
        (["reboot", "gpu-unhealthy:0", "gpu-unhealthy:two"], 0),
        (["gpu-unhealthy:3", "gpu-unhealthy:12"], 12),
        (["gpu-unhealthy:3", "gpu-unhealthy"], ALL_GPUS),
    ],
)
def test_the_largest_fault_counts(kinds, count):
    assert unhealthy_gpus(kinds) == count


def test_an_annotation_on_a_node_without_gpus_is_explained():
    assert annotation_problems("gpu-unhealthy:2", ["reboot"]) == ["'gpu-unhealthy:2' needs GPUs, and the node has none"]
    assert annotation_problems("gpu-unhealthy:2@2027-01-01T12:00:00Z", ["gpu-unhealthy"]) == []

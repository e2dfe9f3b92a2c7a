"""A fleet hardly ever runs a full garbage collection, so a pod that is gone must be freed without one."""

import gc

import pytest

from hollownode.simulation.pod.state import Pod
from tests.simulation.pod.rig import Rig, container, sidecar

PROBE = {"httpGet": {"port": 80}}


@pytest.mark.parametrize(
    "spec",
    [
        pytest.param({}, id="plain"),
        pytest.param({"containers": [container(readinessProbe=PROBE, livenessProbe=PROBE)]}, id="probes"),
        pytest.param({"containers": [container(script="exit 1")]}, id="crash loop"),
        pytest.param({"initContainers": [sidecar()], "activeDeadlineSeconds": 3600}, id="sidecar and deadline"),
    ],
)
def test_a_deleted_pod_leaves_no_reference_cycle(spec):
    def pods():
        return sum(type(one) is Pod for one in gc.get_objects())

    gc.collect()
    gc.disable()
    try:
        before, rig = pods(), Rig()
        rig.create(**spec)
        rig.run(60)
        assert pods() == before + 1
        rig.delete()
        rig.run(600)
        assert pods() == before
    finally:
        gc.enable()

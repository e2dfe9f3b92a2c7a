"""Which port of this machine a port-forward may reach."""

import pytest

from hollownode.kube.versions import NEWEST_KUBELET, kubelet_traits
from hollownode.node.kubelet.server.streams.pod_port import loopback_port
from hollownode.profile.behaviour import PodSettings
from hollownode.simulation.pod.reading import read_pod

RULES = [
    {"match": {"namespace": "other"}, "portForward": {80: 1, 81: 1}},
    {"match": {"container": "side"}, "portForward": {80: 2}},
    {"portForward": {80: 3, 82: 3}},
]


@pytest.mark.parametrize(("port", "target"), [(80, 2), (81, None), (82, 3), (83, None)])
def test_the_first_matching_rule_that_has_the_port_decides_and_no_annotation_does(port, target):
    annotations = {"hollownode.io/port-forward": '{"80": 9, "83": 9}'}
    pod = {
        "metadata": {"name": "a", "namespace": "default", "uid": "1", "annotations": annotations},
        "spec": {"containers": [{"name": "app", "image": "app"}, {"name": "side", "image": "side"}]},
        "status": {},
    }
    spec = read_pod(pod, kubelet_traits(NEWEST_KUBELET))
    assert loopback_port(PodSettings.model_validate({"rules": RULES}), spec, port) == target

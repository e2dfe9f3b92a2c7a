"""Numbers at the ends of their range give a node or a sentence."""

import orjson
import pytest

from hollownode.cli.render.profile import describe
from hollownode.client.protobuf import encode
from hollownode.errors import InputError
from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_object import settled_node
from hollownode.profile.loading import load_profile

TOO_LARGE = "1" + "0" * 29
BOUNDED = [
    *(f"machine.{key}=N" for key in ("cpu", "memory", "disk", "gpus", "maxPods", "capacity.cpu", "allocatable.memory")),
    "machine.capacity.example.com/dongle=N",
    "nodeInfo.swap=N",
    "images=[{pull: nginx, size: N}]",
    "imageSizes.nginx=N",
    "csiDrivers.disk.maxVolumes=N",
    "kubelet.nodeLeaseDurationSeconds=N",
    "kubelet.kubeAPIBurst=N",
    "kubelet.eventBurst=N",
]


@pytest.mark.parametrize("setting", BOUNDED)
def test_what_a_node_cannot_hold_is_refused_where_it_is_given(setting):
    for number in ("1e90", TOO_LARGE, "9" * 5000, "-1", "nan", "inf"):
        with pytest.raises(InputError, match=r"^--set [^\n]*$"):
            load_profile("minimal", [setting.replace("N", number)])


@pytest.mark.parametrize(
    "setting",
    [
        "machine.cpu=8E",
        "machine.cpu=1e-90",
        "machine.memory=8Ei",
        "machine.memory=1e-90",
        "machine.capacity.ephemeral-storage=8Ei",
        f"images=[{{pull: nginx, size: {2**63 - 1}}}]",
        "reserved.memory=[{tiers: [{percent: 1e-320, upTo: 1e90}], roundTo: 1e90, inWhole: 0}]",
        "kubelet.imagePullBandwidth=1e90",
        "labels.number=${digits:5000|base36}",
        f"faults=[{{kind: reboot, meanTimeBetween: {TOO_LARGE}d}}]",
    ],
)
def test_what_a_node_can_hold_is_not(setting):
    profile = load_profile("minimal", ["reserved=none", setting])
    node = settled_node(Blueprint(profile, "edge", 0).machine(0), 0)
    assert orjson.loads(orjson.dumps(node)) == node
    assert b"edge-node-0" in encode(node)
    assert node["status"]["allocatable"]["memory"] in "".join(describe("minimal", profile))


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("machine.cpu=1e90", "'1e90' is more than Kubernetes can count"),
        pytest.param("a." * 3000 + "a=1", "nested more than 32 levels", id="deep"),
        ("machine.capacity.pods=1.5", "pods should be a whole number"),
        ("machine.allocatable.nvidia.com/gpu=500m", "nvidia.com/gpu should be a whole number"),
        ("kubelet.imagePullBandwidth=0e5", "should be more than 0"),
    ],
)
def test_the_sentence_says_why(setting, message):
    with pytest.raises(InputError, match=message):
        load_profile("minimal", [setting])

from pathlib import Path

import pytest

from hollownode.profile.built_in import built_in_profiles
from hollownode.profile.loading import load_profile
from tests.profile.command import hollownode
from tests.profile.saving import load_saved

AGENT = "daemonSets: {a: {containers: {b: {image: c, %s}}}}"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("machine: {disk: 100}", "mine.yaml:2: machine.disk: 100 is in bytes"),
        ("reserved: {memory: 500m}", "thousandths of a byte; write 500Mi"),
        ("kubelet: {evictionHardMemory: 100m}", "write 100Mi"),
        ("imageSizes: {vim: 30m}", "write 30Mi"),
        (AGENT % "limits: {cpu: 100m, memory: 128m}", "limits.memory: 128m is thousandths"),
        ("reserved: {cpu: [{tiers: [{percent: 6}, {percent: 1, upTo: 4}]}]}", "a tier is never reached"),
        ("machine: {podCeilings: [{pods: 250}, {upToCpus: 30, pods: 110}]}", "never reached"),
        ("machine: {capacity: {gpu: 1}}", "machine.capacity.gpu: no pod can ask"),
        ("kubelet: {imageGCHighThresholdPercent: 70}", "is above the high one"),
        ("kubelet: {shutdownGracePeriod: 5s}", "but is longer"),
        ("labels: {rack: {by: zone, cases: {a: r1}}}", "`by` is always 'zone'"),
        ("addresses: [{type: InternalIP, address: '${ipv6}'}]", "`network.ipv6` is not given"),
        ("pods: {rules: [{match: {namespace: '${fleet}'}}]}", "not filled in here"),
        ("csiDrivers: {'${fleet}.example.com': {}}", "not filled in here"),
        (AGENT % "hostPaths: ['/var/${fleet}']", "not filled in here"),
        ("extends: gce-realistic\ndaemonSets: {fluntd: null}", "Did you mean fluentd?"),
        ("extends: gke\nlabels: {topology.gke.io/zones: null}", "Did you mean topology.gke.io/zone?"),
        ("machine: {disk: 100}\npools: {a: {}, b: {}}", "mine.yaml:2: machine.disk"),
        ("pools:\n  a: {}\n  b: {machine: {disk: 100}}", "mine.yaml:4: pools.b.machine.disk"),
    ],
)
def test_a_doubtful_value_is_named_once_and_the_profile_opens(caplog, text, words):
    load_saved(f"version: 1\n{text}".encode(), "mine.yaml")
    (warning,) = caplog.messages
    assert words in warning


@pytest.mark.parametrize("name", [*built_in_profiles(), *map(str, sorted(Path(__file__).parent.glob("saved/*")))])
def test_sound_profiles_raise_no_doubt(caplog, name):
    load_profile(name, ["labels.beta.kubernetes.io/arch=null", "taints=null"])
    assert caplog.messages == []


def test_the_warning_goes_to_standard_error():
    done = hollownode("generate", "nodes", "--nodes", 1, "--set", "systemUsage.memory=300m")
    assert done.stderr.startswith("Warning: --set systemUsage.memory=300m: ")

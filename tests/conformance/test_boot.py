"""A hollow node boots as the recorded kubelet of its version did."""

import pytest
import yaml

from hollownode.kube.versions import NEWEST_KUBELET, OLDEST_KUBELET
from hollownode.machine.node_object import registration
from tests.conformance import recording
from tests.conformance.boot import node_facts, observe_boot, observe_kube_proxy
from tests.simulation.pod.rig import machine
from tests.support import FleetProcess, sandbox_version


def test_every_row_of_the_table_is_recorded():
    assert recording.versions() == [f"1.{minor}" for minor in range(OLDEST_KUBELET[1], NEWEST_KUBELET[1] + 1)]


@pytest.mark.parametrize("version", recording.versions())
def test_the_node_follows_the_versions_of_its_kubelet_and_runtime(version):
    real = recording.load_boot(version)["node"]
    info = {key: real[key] for key in ("kubeletVersion", "containerRuntimeVersion")}
    ours = node_facts(registration(machine(yaml.safe_dump({"nodeInfo": info}), "1.34"), 0)["status"])
    for handler in real.get("runtimeHandlers", ()):
        handler["features"]["userNamespaces"] = True  # the lab's runc is too old for them
    assert ours == real


def test_its_requests_and_events_are_of_the_same_kinds(sandbox):
    real = recording.load_boot(sandbox_version())
    with FleetProcess(sandbox, "boot", "--set", "kubeProxy=true", nodes=1) as fleet:
        [name] = fleet.names
        ours, proxy = observe_boot(sandbox, name), observe_kube_proxy(sandbox, name)
    # A hollow node deletes only the fleet's own ResourceSlices.
    requests = [kind.partition(" labelled hollownode.io/")[0] for kind in ours["requests"]]
    # The fleet checks the identity once, before any node starts.
    proxy["requests"] = [kind for kind in proxy["requests"] if "selfsubject" not in kind]
    assert (requests, ours["events"], proxy) == (real["requests"], real["events"], real["kubeProxy"])

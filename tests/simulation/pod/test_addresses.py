"""Pod addresses on a node that has no podCIDR."""

from ipaddress import ip_address

import pytest

from hollownode.machine.marks import COPIED_CIDR_ANNOTATION
from hollownode.simulation.pod.addresses import own_ranges
from tests.simulation.pod.rig import Rig

NETWORK = "network: {ipv6: 'fd00:1::/64'}\n"


def addresses(*placeholders):
    return f"addresses: {[{'type': 'InternalIP', 'address': f'${{{name}}}'} for name in placeholders]}"


@pytest.mark.parametrize(
    ("profile", "families"),
    [("", [4]), (NETWORK, [4, 6]), (NETWORK + addresses("ipv6", "ip"), [6, 4]), (NETWORK + addresses("ipv6"), [6])],
)
def test_a_pod_has_its_nodes_families_in_its_nodes_order(profile, families):
    rig = Rig(profile=profile, cidrs=())
    for name in "pq":
        rig.create(name=name)
    rig.run(5)
    first, second = ([ip_address(one["ip"]) for one in rig.status(name)["podIPs"]] for name in "pq")
    assert [ip.version for ip in first] == families
    assert set(first).isdisjoint(second)
    assert not any(ip.is_global for ip in first)


def test_a_copied_nodes_pods_stay_out_of_the_originals_range():
    rig = Rig(cidrs=["10.0.0.0/24"])
    rig.node["metadata"]["annotations"] = {COPIED_CIDR_ANNOTATION: "10.0.0.0/24"}
    rig.manager.see_node(rig.node)
    rig.create(name="p")
    rig.run(5)
    assert ip_address(rig.status("p")["podIP"]).is_reserved


def test_nodes_have_ranges_of_their_own_and_keep_the_released_ipv4_one():
    ranges = [own_ranges("hollow", index, ["10.0.0.2", "fd00::2"]) for index in range(1000)]
    assert len({cidr for pair in ranges for cidr in pair}) == 2000
    assert ranges[0][0] == "248.230.60.0/22"

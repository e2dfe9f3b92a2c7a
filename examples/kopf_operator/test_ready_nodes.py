import time

import pytest


@pytest.mark.hollownode("eks", nodes=3)
def test_the_list_follows_the_fleet_as_it_scales(hollownode_fleet, operator, core):
    wait_for(lambda: listed(core), set(hollownode_fleet.nodes))

    hollownode_fleet.scale(5)
    wait_for(lambda: listed(core), set(hollownode_fleet.nodes))
    assert len(listed(core)) == 5

    hollownode_fleet.scale(2)
    wait_for(lambda: listed(core), set(hollownode_fleet.nodes))
    assert len(listed(core)) == 2


@pytest.mark.hollownode("eks", nodes=3)
def test_a_node_is_left_out_while_it_is_not_ready(hollownode_fleet, operator, core):
    everyone = set(hollownode_fleet.nodes)
    wait_for(lambda: listed(core), everyone)

    with hollownode_fleet.fault("not-ready", count=1) as [broken]:
        wait_for(lambda: listed(core), everyone - {broken})

    wait_for(lambda: listed(core), everyone)


def listed(core):
    return set(core.read_namespaced_config_map("ready-nodes", "default").data or {})


def wait_for(read, expected, seconds=120):
    deadline = time.monotonic() + seconds
    while (found := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.2)
    assert found == expected

"""What a profile's DRA drivers publish, and what is said of mistakes in them."""

import json
from collections import Counter

import pytest

from hollownode.errors import InputError
from hollownode.machine.blueprint import Blueprint
from hollownode.profile.loading import load_profile
from tests.profile.saving import load_saved


def driver(group, index=0, overrides=(), **more):
    text = json.dumps({"version": 1, "draDrivers": {"nic.example.com": {"devices": {"nic": group}}}, **more})
    (found,) = Blueprint(load_saved(text.encode(), overrides=overrides), "test", 0).machine(index).dra_drivers
    return found


def nvidia(*overrides, index=0):
    return Blueprint(load_profile("gpu-dra", overrides), "hollow", 0).machine(index).dra_drivers[0]


def strings(devices, attribute):
    return [one["attributes"][attribute]["string"] for one in devices]


def test_attributes_keep_their_types_and_a_lacking_fact_leaves_its_entry_out():
    attributes = {
        "a": "1",
        "b": {"int": "${device.index}"},
        "c": {"bool": False},
        "example.com/d": {"version": "1.2.3"},
    }
    attributes |= {"e": {"by": "${device.index}", "cases": {"1": "${name}"}}, "f": "${instance.gpuName}"}
    group = {"name": "nic-${device.index:2}", "count": 2, "attributes": attributes, "capacity": {"speed": "1024Mi"}}
    assert driver(group).devices()[1] == {
        "name": "nic-01",
        "attributes": {
            "a": {"string": "1"},
            "b": {"int": 1},
            "c": {"bool": False},
            "example.com/d": {"version": "1.2.3"},
            "e": {"string": "test-node-0"},
        },
        "capacity": {"speed": {"value": "1Gi"}},
    }


def test_an_override_may_change_an_attributes_type():
    changed = [r"draDrivers.nic\.example\.com.devices.nic.attributes.a.int=3"]
    (device,) = driver({"name": "nic", "attributes": {"a": {"bool": True}}}, overrides=changed).devices()
    assert device["attributes"] == {"a": {"int": 3}}


def test_each_device_of_each_node_has_a_uuid_of_its_own_that_never_changes():
    uuids = [uuid for index in range(3) for uuid in strings(nvidia(index=index).devices(), "uuid")]
    assert len(set(uuids)) == 24
    assert uuids[0] == "GPU-e9a44f0f-f24e-4045-85e0-f4fb7b781bdd"


@pytest.mark.parametrize(
    ("layout", "profiles"),
    [
        ("all-1g.5gb", {"1g.5gb": 56}),
        ("all-2g.10gb", {"2g.10gb": 24}),
        ("all-3g.20gb", {"3g.20gb": 16}),
        ("all-7g.40gb", {"7g.40gb": 8}),
        ("all-balanced", {"1g.5gb": 16, "2g.10gb": 8, "3g.20gb": 8}),
        ("half-balanced", {"1g.5gb": 8, "2g.10gb": 4, "3g.20gb": 4}),
    ],
)
def test_mig_slices_take_the_place_of_their_gpu_and_share_no_memory(layout, profiles):
    devices = nvidia(f"variables.mig={layout}").devices()
    slices = [one for one in devices if one["attributes"]["type"] == {"string": "mig"}]
    parents, whole = strings(slices, "parentUUID"), [one for one in devices if one not in slices]
    assert Counter(strings(slices, "profile")) == profiles
    assert [*dict.fromkeys(parents), *strings(whole, "uuid")] == strings(nvidia().devices(), "uuid")
    assert len(set(strings(devices, "uuid"))) == len(devices)
    assert not any("index" in one["attributes"] for one in slices)
    taken = [
        (uuid, key) for uuid, one in zip(parents, slices, strict=True) for key in one["capacity"] if "Slice" in key
    ]
    assert len(set(taken)) == len(taken)


def test_an_unhealthy_gpu_takes_its_slices_with_it():
    cut = nvidia("variables.mig=all-3g.20gb")
    assert cut.devices(unhealthy=3) == cut.devices()[6:]


def test_an_unknown_layout_is_named_with_the_known_ones():
    with pytest.raises(InputError, match=r"gpu\.layout: unknown layout '1g\.5gb'\. Did you mean all-1g\.5gb\?"):
        nvidia("variables.mig=1g.5gb")


@pytest.mark.parametrize(
    ("group", "message"),
    [
        ({"name": "NIC"}, r"profile:1: draDrivers.nic.example.com.devices.nic.name: 'NIC' is not a device's name"),
        ({"count": 1025}, "count: should be a whole number from 0 to 1024"),
        ({"count": "${device.index}"}, "can only be used in a device's name"),
        ({"count": 2}, "2 devices are named nic"),
        ({"count": "${name}"}, "count: once filled in, should be a whole number"),
        ({"name": "${device.id}"}, r"Did you mean device\.uuid"),
        ({"atributes": {}}, "Did you mean attributes"),
        ({"attributes": {"a-b": "c"}}, "'a-b' is not a name such as model"),
        ({"attributes": {"a": "x" * 65}}, "at most 64 bytes"),
        ({"attributes": {"a": {"int": "1.5"}}}, "a.int: should be a whole number"),
        ({"attributes": {"a": {"bool": "yes"}}}, "should be true or false"),
        ({"attributes": {"a": {"version": "550.90.07"}}}, "no leading zeros"),
        ({"attributes": {"a": {"int": 1, "bool": True}}}, "give one of"),
        ({"attributes": {"a": {"float": 1}}}, "unknown key.*string, int, bool, version"),
        ({"attributes": {"a": {"int": "${name}"}}}, "attributes.a: once filled in"),
        ({"attributes": {f"a{at}": "b" for at in range(32)}, "capacity": {"c": 1}}, "has 33 attributes and capacities"),
        ({"capacity": {"c": "-1"}}, "should be a quantity from 0"),
        ({"count": 1024, "layout": "a", "layouts": {"a": {"parts": [{"name": "a"}] * 5}}}, "5,120 devices"),
    ],
)
def test_mistakes(group, message):
    with pytest.raises(InputError, match=message):
        driver({"name": "nic"} | group)


def test_a_devices_facts_are_not_the_nodes():
    with pytest.raises(InputError, match=r"labels\.a: \$\{device\.index\} can only be used"):
        driver({"name": "nic"}, labels={"a": "${device.index}"})

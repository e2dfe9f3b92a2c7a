"""A profile that a user saved must open in every later release, and give the same nodes."""

from pathlib import Path

from pydantic import BaseModel

from hollownode.machine.blueprint import Blueprint
from hollownode.machine.node_object import settled_node
from hollownode.profile.json_schema import json_schema
from hollownode.profile.loading import load_profile
from hollownode.profile.templates import AGENT_FACTS, BUILT_IN, FILTERS, placeholders

SAVED = Path(__file__).parent / "saved" / "version-1.yaml"
ADDITIONS = SAVED.with_name("version-1-additions.yaml")


def keys_given(value):
    if isinstance(value, BaseModel):
        for name in value.model_fields_set:
            yield type(value).__name__, type(value).model_fields[name].alias
            yield from keys_given(getattr(value, name))
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from keys_given(item)


def test_it_uses_every_key_and_placeholder():
    """If this fails, add the new one to the file of additions."""
    schema = json_schema()
    sections = schema["$defs"] | {"Profile": schema}
    keys = {(name, key) for name, section in sections.items() for key in section["properties"]}
    # These repeat the keys of Profile, Amount and AgentCall.
    parents = {"Pool": "Profile", "Reservation": "Amount", "AgentRequest": "AgentCall"}
    inherited = {(name, key) for name, key in keys if (parents.get(name), key) in keys}
    given = {key for path in (SAVED, ADDITIONS) for key in keys_given(load_profile(str(path)))}
    given |= {(parents[name], key) for name, key in given if name in parents}
    assert keys - inherited - given == {("Profile", "version")}
    used = placeholders(SAVED.read_text() + ADDITIONS.read_text())
    assert {each.name for each in used} >= BUILT_IN | AGENT_FACTS
    assert {name for each in used for name in each.filters} == FILTERS.keys()


def test_its_nodes_keep_their_names_ids_and_addresses():
    blueprint = Blueprint(load_profile(str(SAVED)), "saved", 0, "v1.34.3")
    nodes = [settled_node(blueprint.machine(index), 0) for index in range(4)]
    assert [node["metadata"]["name"] for node in nodes] == [
        "saved-main-10-32-125-49",
        "saved-main-10-32-125-39",
        "saved-small-10-32-125-29",
        "saved-main-10-32-125-19",
    ]
    metadata, spec, status = (nodes[0][part] for part in ("metadata", "spec", "status"))
    assert (spec["providerID"], status["nodeInfo"]["machineID"]) == (
        "aws:///us-west-2a/i-03dfb0040bc691e0a",
        "0861a9f4c7f849d49d71e8c8c46c1fb4",
    )
    assert [each["address"] for each in status["addresses"][:3]] == [
        "10.32.125.49",
        "fd00:1::a24e:d5ff:307f",
        "198.19.64.178",
    ]
    assert metadata["annotations"]["example.com/generated"] == "437 XM zi31 02:81:0f:4e:c6:98 68 000000"
    assert metadata["annotations"]["example.com/literal"] == "${name}"
    assert metadata["labels"]["example.com/release"] == "1.30"
    assert (status["allocatable"]["cpu"], status["allocatable"]["example.com/dongle"]) == ("7870m", "3")


def test_later_keys_keep_their_meaning():
    ((machine, (resources,)),) = Blueprint(load_profile(str(ADDITIONS)), "saved", 0).samples()
    assert machine.capacity["pods"] == "100"
    assert [line.amount for line in resources.deductions if line.name == "reserved"] == [300, 2500 * 2**20]

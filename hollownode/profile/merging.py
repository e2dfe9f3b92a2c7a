"""Merging a profile's documents, each over those before it."""

from collections.abc import Sequence
from typing import Any

from hollownode.profile.built_in import built_in_agent, built_in_agents
from hollownode.profile.choices import CHOICE_KEYS
from hollownode.profile.document import TEXT_MAPS, Document
from hollownode.profile.hardware import reservation_rules

_OTHER_OWNERS = (
    ("labels", "writers", "labels"),
    ("labels", "csiDrivers", "topology"),
    ("annotations", "writers", "annotations"),
)
_MAPS_OF_VALUES = TEXT_MAPS | {"attributes"}
# If these keys are left out they get the runtime's values, so a null leaves them empty instead.
_FROM_THE_RUNTIME = {"runtimeHandlers": list, "features": dict}
# The keys of `machine` that each resource is worked out from.
_FIGURES = {
    "cpu": {"instanceType", "cpu"},
    "memory": {"instanceType", "memory"},
    "pods": {"maxPods", "eniPodLimit", "podCeilings"},
    "ephemeral-storage": {"disk"},
    "nvidia.com/gpu": {"instanceType", "gpus", "devicePlugin"},
}


def merged(documents: Sequence[Document]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    machines: dict[str, dict[str, Any]] = {}  # what each file, and the command line, has said of the machine
    for document in documents:
        if machine := map_under(document.values, "machine"):
            origin = "" if document.is_flag else document.source
            machines[origin] = _merge(machines.get(origin, {}), machine)
            if "machine" in values:
                values = _merge(values, {"machine": _superseded(machine, machines[origin])})
        values = _apply(values, document.values)
    if agents := map_under(values, "agents"):
        values = values | {"agents": {name: _over_built_in(name, agent, documents) for name, agent in agents.items()}}
    return values


def _over_built_in(name: str, agent: Any, documents: Sequence[Document]) -> Any:
    """Merge an agent's settings again, over the built-in agent that it stands for.

    An agent with its own watches or requests is the user's, so a new built-in of its name never changes it.
    """
    if not isinstance(agent, dict):
        return agent
    parent = agent.get("extends", None if agent.keys() & {"watches", "requests"} else name)
    if not isinstance(parent, str) or parent not in built_in_agents():
        return agent
    replaced = ("match", "daemonSet") if "match" in agent else ()  # the user has said which pods it is
    base = result = {key: value for key, value in built_in_agent(parent).items() if key not in replaced}
    for document in documents:
        agents = document.values.get("agents", {})
        if isinstance(agents, dict) and isinstance(changes := agents.get(name, {}), dict):
            result = _merge(result, changes)
        else:
            result = base
    return result | {"extends": parent}


def _superseded(machine: dict[str, Any], kept: dict[str, Any]) -> dict[str, Any]:
    """Nulls for the inherited figures that would hide a change, as an exact capacity hides a new instance type."""
    stale = [resource for resource, keys in _FIGURES.items() if keys & machine.keys()]
    own: tuple[str, ...] = ("cpu", "memory", "architecture", "gpus") if machine.get("instanceType") else ()
    own += ("disk",) if map_under(machine, "capacity").get("ephemeral-storage") else ()
    return {key: None for key in own if key not in kept} | {
        section: {resource: None for resource in resources if resource not in map_under(kept, section)}
        for section, resources in (("capacity", stale), ("allocatable", [*stale, *map_under(machine, "capacity")]))
    }


def _apply(values: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Merge one document. A change to a label or annotation goes to the writer or CSI driver that sets it."""
    changes = {key: value for key, value in changes.items() if key != "pools"}
    for section, owners, their_section in _OTHER_OWNERS:
        for name, owner in map_under(values, owners).items():
            given = map_under(changes, section)
            if theirs := {key: given[key] for key in map_under(owner, their_section) if key in given}:
                values = _merge(values, {owners: {name: {their_section: theirs}}})
                changes[section] = {key: value for key, value in given.items() if key not in theirs}
    if isinstance(changes.get("reserved"), dict) and isinstance(rule := values.get("reserved"), str):
        values = values | {"reserved": reservation_rules().get(rule, {})}
    emptied = {key: empty() for key, empty in _FROM_THE_RUNTIME.items() if key in changes and changes[key] is None}
    return _merge(values, changes) | emptied


def map_under(values: Any, key: str) -> dict[str, Any]:
    """The map under a key. Values are not checked yet, so anything else counts as empty."""
    found = values.get(key) if isinstance(values, dict) else None
    return found if isinstance(found, dict) else {}


def _merge(values: dict[str, Any], changes: dict[str, Any], parent: str = "") -> dict[str, Any]:
    merged = dict(values)
    for key, change in changes.items():
        if change is None:
            merged.pop(key, None)
        elif isinstance(change, dict):
            # A set of choices is one value, as is a typed attribute: mixing it with the inherited one would surprise.
            whole = parent in _MAPS_OF_VALUES or key in ("zones", "instanceType") or change.keys() & CHOICE_KEYS
            merged[key] = _merge({} if whole and key not in TEXT_MAPS else map_under(merged, key), change, key)
        else:
            merged[key] = change
    return merged

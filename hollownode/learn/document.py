"""Turns the nodes of a dump into the YAML text of a profile."""

import re
from collections.abc import Callable, Iterator, Sequence
from ipaddress import IPv4Address, IPv4Network
from statistics import median
from typing import Any

import yaml

from hollownode.kube.names import dashed_name
from hollownode.kube.objects import Json
from hollownode.learn.conditions import reset_conditions
from hollownode.learn.gaps import gaps
from hollownode.learn.hardware import learn_hardware
from hollownode.learn.identifiers import Identifiers
from hollownode.learn.images import learn_images, sample_lists
from hollownode.learn.lookalikes import IPV4
from hollownode.learn.observation import Observation, observe
from hollownode.learn.patterns import AtomicMap
from hollownode.learn.pools import Distinctions, find_pools
from hollownode.learn.privacy import Anonymiser
from hollownode.learn.settings import PoolSettings
from hollownode.profile.loading import defaults
from hollownode.profile.schema import VERSION, Profile

_HEADER = """\
# Written by `hollownode profile learn`. Names, ids, addresses and free text are look-alikes of the same length,
# except where the command listed them as kept. `hollownode profile validate FILE` checks your edits.
"""
# Each candidate range maps to the average length of its addresses, in characters.
_NETWORKS = {
    "10.7.0.0/16": 11.1,
    "10.9.0.0/16": 11.1,
    "10.40.0.0/14": 12.1,
    "10.80.0.0/14": 12.1,
    "10.200.0.0/14": 13.1,
    "172.24.0.0/14": 13.1,
    "192.168.0.0/16": 14.1,
}
_ORDER = ["weight", *(field.alias or name for name, field in Profile.model_fields.items())]
_ABSENT = object()


def learn_profile(
    nodes: Sequence[Json],
    anonymiser: Anonymiser,
    say: Callable[[str], None] = lambda gap: None,
    additions: Json | None = None,
    distinctions: Distinctions | None = None,
) -> str:
    """Return the profile's YAML. `say` is called with a message for each thing that the profile cannot reproduce."""
    distinctions = distinctions or Distinctions()
    observed = [observe(node, distinctions.values) for node in nodes]
    reset_conditions(observed)
    anonymiser.preserve(_structure(observed), Identifiers(nodes))
    pools = find_pools(observed, distinctions)
    for gap in gaps(pools):
        say(gap)
    learned = []
    for pool, lists in zip(pools, sample_lists(pools), strict=True):
        settings = (
            PoolSettings(pool, anonymiser).learn() | learn_hardware(pool, anonymiser) | learn_images(lists, anonymiser)
        )
        for key, value in distinctions.settings_of(pool[0]).items():
            settings[key] = settings.get(key, {}) | value if isinstance(value, dict) else value
        learned.append(_without(settings, defaults()))

    shared = _common(learned)
    # Shared settings may use a variable that each pool defines differently, so the top level needs a definition too.
    if variables := {name: value for pool in reversed(learned) for name, value in pool.get("variables", {}).items()}:
        shared["variables"] = variables
    profile: Json = shared | {
        "version": VERSION,
        "description": f"Learned from {len(nodes)} node{'s' * (len(nodes) > 1)}.",
    }
    profile["network"] = {"ipv4": _network(nodes), **shared.get("network", {})}
    if len(pools) > 1:
        profile["pools"] = {}
        for pool, settings in zip(pools, learned, strict=True):
            own = _in_order({"weight": len(pool)} | _without(settings, shared))
            profile["pools"][_pool_name(settings, profile["pools"])] = own
    return _HEADER + _as_yaml(_in_order(profile | (additions or {})))


def extending_profile(built_in: str, additions: Json) -> str:
    """Return the YAML of a profile that takes its nodes from a built-in one."""
    profile = {"version": VERSION, "extends": built_in, "description": "Learned from an audit log."}
    return _HEADER + _as_yaml(profile | additions)


def _structure(nodes: Sequence[Observation]) -> Iterator[str]:
    for node in nodes:
        yield from (path[1] for path in node.values if path[0] in ("labels", "conditions"))
        yield from (owner.manager for owner in node.owners.values())


def _is_section(value: Any) -> bool:
    return isinstance(value, dict) and not isinstance(value, AtomicMap)


def _common(maps: Sequence[Json]) -> Json:
    common = {}
    for key, first in maps[0].items():
        values = [each.get(key, _ABSENT) for each in maps]
        if all(value == first for value in values):
            common[key] = first
        elif all(map(_is_section, values)) and (inner := _common(values)):
            common[key] = inner
    return common


def _without(settings: Json, inherited: Json) -> Json:
    """Return the settings that differ from `inherited`."""
    own = {}
    for key, value in settings.items():
        if _is_section(value) and _is_section(inherited.get(key)):
            if inner := _without(value, inherited[key]):
                own[key] = inner
        elif value != inherited.get(key, _ABSENT):
            own[key] = value
    return own


def _in_order(settings: Json) -> Json:
    return dict(sorted(settings.items(), key=lambda item: _ORDER.index(item[0])))


def _pool_name(settings: Json, taken: Json) -> str:
    """Name a pool after its instance type, because its real name is private."""
    kind = settings["machine"].get("instanceType")
    stem = dashed_name(kind, 50) if isinstance(kind, str) else "pool"
    names = (stem if number == 1 else f"{stem}-{number}" for number in range(1, len(taken) + 2))
    return next(name for name in names if name not in taken)


def _network(nodes: Sequence[Json]) -> str:
    """A private range that the dump's nodes are not in, whose addresses are about as long as theirs."""
    texts = [
        entry.get("address", "")
        for node in nodes
        for entry in node["status"].get("addresses", ())
        if entry.get("type") == "InternalIP"
    ]
    texts = [text for text in texts if re.fullmatch(IPV4, text) and not re.search(r"\b0[0-9]", text)]
    length, addresses = median(map(len, texts or ["10.40.10.100"])), list(map(IPv4Address, texts))

    def misfit(text: str) -> tuple[bool, float]:
        network = IPv4Network(text)
        return any(address in network for address in addresses), abs(_NETWORKS[text] - length)

    return min(_NETWORKS, key=misfit)


class _ProfileDumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


_ProfileDumper.add_representer(AtomicMap, _ProfileDumper.represent_dict)


def _as_yaml(profile: Json) -> str:
    def note_share(match: re.Match[str]) -> str:
        return f"{match[0]}  # on {match[1].count('x') / len(match[1]):.0%} of the nodes"

    text = yaml.dump(profile, Dumper=_ProfileDumper, sort_keys=False, width=2**30)
    return re.sub(r"(?m)(?<=\d\n) +turns: '?([x.]+)'?$", note_share, text)

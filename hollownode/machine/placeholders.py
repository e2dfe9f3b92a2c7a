"""Filling in a profile's placeholders and choices for one node."""

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from ipaddress import IPv4Network
from typing import Any, TypeVar
from uuid import UUID

from hollownode.errors import InputError
from hollownode.machine.addresses import EXTERNAL, ipv4_address, ipv6_address
from hollownode.machine.spread import included, permute, round_robin
from hollownode.profile.choices import Choice, templates_of
from hollownode.profile.schema import Profile
from hollownode.profile.templates import (
    ALPHABETS,
    FILTERS,
    GENERATORS,
    LABEL_LISTS,
    NODE_FACTS,
    Placeholder,
    blocks,
    parse_template,
    placeholders,
    spell,
)

MAX_TEXT = 256 * 1024  # all that the apiserver allows a node's annotations
_UNIQUE_CHARACTERS = 24
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class NodeGroup:
    """What the nodes of one pool, zone and instance type have in common."""

    profile: Profile
    seed: str
    network: IPv4Network
    facts: Mapping[str, str]
    shared: dict[str, Any] = field(default_factory=dict)
    """Caches the values that turned out not to depend on the node, for all nodes of the group."""


class NodeValues:
    """One node's values. `key` names a value's place in the profile, and seeds what is random in it.

    A value is None where it needs a fact that the node lacks, such as the GPU's name; its entry is then left out.
    """

    def __init__(self, group: NodeGroup, index: int, ordinal: int, name: str | None = None) -> None:
        self.group = group
        self._name = name  # of an adopted node
        self.index = index
        self.ordinal = ordinal
        self.labels: Mapping[str, str] = {}
        """All of the node's labels, once they are known."""
        self.own_labels: Mapping[str, str] = {}
        """The labels of the writer whose annotations are being filled in."""
        self.digest = ""
        self._own: dict[str, Any] = {}
        self._varies = False

    def fresh(self) -> "NodeValues":
        """The same node's values, with none of them cached."""
        return NodeValues(self.group, self.index, self.ordinal, self._name)

    def once(self, key: str, build: Callable[[], _T]) -> _T:
        """Build a value and cache it for this node, or for the whole group if it used nothing specific to the node."""
        if key in self.group.shared:
            return self.group.shared[key]  # type: ignore[no-any-return]
        if key in self._own:
            self._varies = True
            return self._own[key]  # type: ignore[no-any-return]
        outer, self._varies = self._varies, False
        value = build()
        (self._own if self._varies else self.group.shared)[key] = value
        self._varies |= outer
        return value

    def own_key(self, key: str) -> str:
        """A seed for something that differs from node to node."""
        self._varies = True
        return f"{self.group.seed}/{key}/{self.index}"

    def has(self, key: str, share: float) -> bool:
        if share == 1:
            return True
        self._varies = True
        return included(f"{self.group.seed}/{key}", self.ordinal, share)

    def takes_turn(self, turns: str) -> bool:
        self._varies |= len(turns) > 1
        return turns[self.ordinal % len(turns)] == "x"

    def text(self, key: str, value: str | Choice) -> str:
        return self.fill(key, value) or ""

    def fill(self, key: str, value: str | Choice) -> str | None:
        if isinstance(value, str) and "${" not in value:
            return value
        return self.once(key, lambda: self._expand(key, value if isinstance(value, str) else self._choose(key, value)))

    def fill_all(self, key: str, values: Mapping[str, str | Choice]) -> dict[str, str]:
        filled = ((name, self.fill(f"{key}/{name}", value)) for name, value in values.items())
        return {name: text for name, text in filled if text is not None}

    def fact(self, name: str) -> str | None:
        if name in self.group.facts:
            return self.group.facts[name]
        if name == "name" and self._name:
            self._varies = True
            return self._name
        if name in NODE_FACTS:
            self._varies = True
            return self.once(f"fact/{name}", lambda: self._node_fact(name))
        profile = self.group.profile
        if name == "region" and profile.region is None:
            return region_of(self.group.facts.get("zone"))
        if name in profile.variables:
            return self.fill(f"variables/{name}", profile.variables[name])
        definition = _field(profile, name)
        return None if definition is None else self.fill(name, definition)

    def _node_fact(self, name: str) -> str | None:
        self._varies = True
        match name:
            case "ip":
                return ipv4_address(self.group.network, self.group.seed, self.index)
            case "externalIP":
                return ipv4_address(EXTERNAL, f"{self.group.seed}/external", self.index)
            case "ipv6":
                network = self.group.profile.network.ipv6
                return ipv6_address(network, self.group.seed, self.index) if network else None
        return str(self.index if name == "index" else self.ordinal)

    def _choose(self, key: str, choice: Choice) -> str | None:
        if not self.has(choice.group or key, choice.share):
            return None
        if choice.one_of:
            self._varies = True
            # Count only the nodes that have the value. Otherwise the `share` pattern would skew the weights.
            turn = int(self.ordinal * choice.share)
            return pick(choice.one_of, f"{self.group.seed}/{choice.group or key}", turn)
        if choice.by is not None:
            return choice.cases.get(self.text(f"{key} by", choice.by), choice.value)
        return choice.value

    def _expand(self, key: str, template: str | None) -> str | None:
        if template is None:
            return None
        pieces, length = [], 0
        for part in parse_template(template):
            text = part if isinstance(part, str) else self.placeholder(key, part)
            if text is None:
                return None
            pieces.append(text)
            if (length := length + len(text)) > MAX_TEXT:
                raise InputError(f"the profile's value for {key} is longer than {MAX_TEXT // 1024} KiB once filled in")
        return "".join(pieces)

    def placeholder(self, key: str, placeholder: Placeholder) -> str | None:
        name, argument = placeholder.name, placeholder.argument
        text: str | None
        if name in GENERATORS:
            text = self._generate(key, placeholder)
        elif name in LABEL_LISTS:
            text = self._list_labels(name, argument)
        elif name == "digest":
            text = self.digest
        elif (text := self.fact(name)) and argument:
            text = text.zfill(int(argument))
        for change in placeholder.filters:
            text = text and FILTERS[change](text)
        return text

    def _list_labels(self, name: str, prefix: str) -> str:
        self._varies = True
        if name == "ownLabelNames":
            return ",".join(sorted(key.removeprefix(prefix) for key in self.own_labels))
        keys = sorted(key for key in self.labels if key.startswith(prefix))
        return ",".join(f"{key}={self.labels[key]}" if name == "labels" else key.removeprefix(prefix) for key in keys)

    def _generate(self, key: str, placeholder: Placeholder) -> str:
        facts = self.group.facts
        scope = {"pool": facts["pool"], "zone": f"{facts['pool']}/{facts.get('zone')}"}.get(placeholder.scope, "")
        seed = f"{self.group.seed}/{scope}/{key}/{placeholder.name}:{placeholder.argument}/{placeholder.occurrence}"
        self._varies |= placeholder.scope == "node"
        return generate(placeholder, seed, self.index if placeholder.scope == "node" else 0)


def pick(weights: Mapping[str, float], key: str, position: int) -> str:
    options = list(weights)
    return options[round_robin(tuple(weights.values())).pick(key, position) if len(options) > 1 else 0]


def distinct_values(placeholder: Placeholder) -> int:
    """Return how many different values a generator can give."""
    match placeholder.name:
        case "uuid":
            return 2**128
        case "mac":
            return 2**40
        case "number":
            low, _, high = placeholder.argument.partition("..")
            return int(high) - int(low) + 1
        case "address":
            return max(blocks(f"{placeholder.argument}:32")[0].num_addresses - 3, 1)
        case "subnet":
            network, prefix = blocks(placeholder.argument)
            return 1 << (prefix - network.prefixlen)
    count: int = len(ALPHABETS[placeholder.name]) ** min(int(placeholder.argument), _UNIQUE_CHARACTERS)
    return count * 9 // 10 if placeholder.name == "digits" else count


def generate(placeholder: Placeholder, seed: str, position: int) -> str:
    count = distinct_values(placeholder)
    number = permute(seed, position, count)
    match placeholder.name:
        case "uuid":
            # Setting the version leaves the low 62 bits alone, and those are enough to tell nodes apart.
            return str(UUID(int=number, version=4))
        case "mac":
            return (2**41 + number).to_bytes(6).hex(":")
        case "number":
            return str(int(placeholder.argument.partition("..")[0]) + number)
        case "address":
            network = blocks(f"{placeholder.argument}:32")[0]
            return str(network[min(2 + position % count, network.num_addresses - 1)])
        case "subnet":
            network, prefix = blocks(placeholder.argument)
            return f"{network[position % count << 32 - prefix]}/{prefix}"
    alphabet, length = ALPHABETS[placeholder.name], int(placeholder.argument)
    head = min(length, _UNIQUE_CHARACTERS)
    if placeholder.name == "digits":
        number += 10 ** (head - 1)  # no leading zero, as in a numeric id
    tail = hashlib.shake_128(f"{seed}/{position}".encode()).digest(length - head)
    return spell(number, alphabet, head) + "".join(alphabet[byte % len(alphabet)] for byte in tail)


def placeholders_behind(profile: Profile, value: str | Choice, *, in_conditions: bool = True) -> list[Placeholder]:
    """Those in the value, and in the variables and profile keys that it refers to. A condition is a choice's `by`."""

    def within(value: str | Choice) -> list[Placeholder]:
        condition = value.by if in_conditions and isinstance(value, Choice) else None
        return [one for text in (*templates_of(value), condition or "") for one in placeholders(text)]

    used, seen = within(value), set()
    for one in used:  # grows while we read it
        if one.name not in seen:
            seen.add(one.name)
            used += within(profile.variables.get(one.name) or _field(profile, one.name) or "")
    return used


def _field(profile: Profile, name: str) -> str | Choice | None:
    """Return the value of a profile key that can also be used as a placeholder, such as `${providerID}`."""
    return {
        "name": profile.name,
        "providerID": profile.provider_id,
        "region": profile.region,
        "kubeletVersion": profile.node_info.kubelet_version,
        "machineID": profile.node_info.machine_id,
        "systemUUID": profile.node_info.system_uuid,
    }.get(name)


def region_of(zone: str | None) -> str | None:
    """us-central1-a, us-east-1a and eastus-1 lie in us-central1, us-east-1 and eastus."""
    return zone and re.sub(r"-[a-z]$|(?<=\d)[a-z]$|-\d$", "", zone)

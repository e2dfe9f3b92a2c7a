"""The syntax of placeholders: `${name}`, `${hex:8@pool}`, `${ip|dashed}`. machine/placeholders.py fills them in."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from ipaddress import IPv4Network

from hollownode.kube.versions import nearest_known

# Facts that are the same on all nodes of one pool, zone and instance type, and those that are not.
SHARED_FACTS = frozenset({"fleet", "pool", "zone", "region", "instanceType", "arch", "uname", "maxPods", "version"})
SHARED_FACTS |= {"minorVersion", "os", "digest"}
NODE_FACTS = frozenset({"index", "ordinal", "ip", "ipv6", "externalIP"})
FIELDS = frozenset({"name", "providerID", "kubeletVersion", "machineID", "systemUUID"})
INSTANCE_FACTS = frozenset(
    f"instance.{fact}"
    for fact in (
        *("family", "size", "category", "generation", "cpus", "memoryMi", "memoryGB", "cpuManufacturer", "clockMHz"),
        *("hypervisor", "ebsMbps", "networkMbps", "localNvmeGB", "encryptsInTransit", "flex"),
        *("gpus", "gpuName", "gpuManufacturer", "gpuMemoryMi"),
    )
)
ALPHABETS = {
    "hex": "0123456789abcdef",
    "digits": "0123456789",
    "letters": "abcdefghijklmnopqrstuvwxyz",
    "alnum": "0123456789abcdefghijklmnopqrstuvwxyz",
}
GENERATORS = frozenset({*ALPHABETS, "uuid", "mac", "number", "address", "subnet"})
LABEL_LISTS = frozenset({"labels", "labelNames", "ownLabelNames"})
BUILT_IN = SHARED_FACTS | NODE_FACTS | FIELDS | INSTANCE_FACTS | GENERATORS | LABEL_LISTS
# These are known only to a running agent. Each has a dot, so no variable of a profile can have its name.
AGENT_COLLECTIONS = frozenset({"node.labels", "node.annotations", "pod.labels", "pod.labelPairs"})
AGENT_FACTS = AGENT_COLLECTIONS | {
    *("node.uid", "node.podCIDR", "node.bootID", "time.now", "time.micro", "pod.labelsHash", "pod.containerID"),
    *(f"{pod}.{fact}" for pod in ("self", "pod") for fact in ("name", "namespace", "uid", "ip", "serviceAccount")),
}
DEVICE_FACTS = frozenset({"device.index", "device.uuid"})
SCOPES = ("node", "zone", "pool", "fleet")
MAX_LENGTH = 65536


def spell(number: int, alphabet: str, length: int) -> str:
    characters = []
    for _ in range(length):
        number, digit = divmod(number, len(alphabet))
        characters.append(alphabet[digit])
    return "".join(reversed(characters))


def _base36(digits: str) -> str:
    return spell(int(Decimal(digits)), ALPHABETS["alnum"], 6)  # int() alone refuses a long text


FILTERS: dict[str, Callable[[str], str]] = {
    "lower": str.lower,
    "upper": str.upper,
    "dashed": lambda text: text.replace(".", "-").replace(":", "-"),
    "undashed": lambda text: text.replace("-", ""),
    "release": nearest_known,
    "base36": lambda text: _base36(text) if text.isdecimal() else text,
    "int": str,  # as a whole value in an agent's request, it is sent as a number
}

_TOKEN = re.compile(r"\$\$\{|\$\{([^${}]*)(\})?")
_PLACEHOLDER = re.compile(r"([A-Za-z][\w.]*)(?::([^@|]*))?(?:@(\w+))?((?:\|\w+)*)")


@dataclass(frozen=True, slots=True)
class Placeholder:
    name: str
    argument: str
    scope: str
    filters: tuple[str, ...]
    occurrence: int
    """How many like it come earlier in the same text, so that `${hex:4}-${hex:4}` has two different halves."""


def escape(text: str) -> str:
    """The template that stands for exactly this text."""
    return text.replace("${", "$${")


@lru_cache(maxsize=16384)
def parse_template(text: str) -> tuple[str | Placeholder, ...]:
    """Raises ValueError for bad syntax. Whether a name is defined depends on the profile's variables."""
    parts: list[str | Placeholder] = []
    seen: dict[tuple[str, str], int] = {}
    end = 0
    for token in _TOKEN.finditer(text):
        parts.append(text[end : token.start()])
        end = token.end()
        if token[1] is None:
            parts.append("${")
            continue
        match = _PLACEHOLDER.fullmatch(token[1]) if token[2] else None
        if not match:
            raise ValueError(f"{token[0]!r} is not a placeholder such as ${{zone}}; write $${{ for a literal ${{")
        kind = (match[1], match[2] or "")
        seen[kind] = seen.get(kind, -1) + 1
        placeholder = Placeholder(*kind, match[3] or "node", tuple(match[4].split("|")[1:]), seen[kind])
        if problem := _problem(placeholder):
            raise ValueError(f"{token[0]}: {problem}")
        parts.append(placeholder)
    return tuple(part for part in (*parts, text[end:]) if part)


def placeholders(text: str) -> list[Placeholder]:
    return [part for part in parse_template(text) if isinstance(part, Placeholder)] if "${" in text else []


def _problem(placeholder: Placeholder) -> str | None:
    name, argument = placeholder.name, placeholder.argument
    if placeholder.scope not in SCOPES:
        return f"the scope must be one of: {', '.join(SCOPES)}"
    if placeholder.scope != "node" and name not in GENERATORS:
        return f"only these take a scope: {', '.join(sorted(GENERATORS))}"
    if not FILTERS.keys() >= set(placeholder.filters):
        return f"a filter must be one of: {', '.join(FILTERS)}"
    if name in ALPHABETS:
        fits = re.fullmatch(r"[0-9]{1,5}", argument) and 0 < int(argument) <= MAX_LENGTH
        return None if fits else f"give a length from 1 to {MAX_LENGTH}, as in ${{{name}:8}}"
    if name in ("index", "ordinal", "device.index"):
        return None if re.fullmatch(r"[0-9]{0,2}", argument) else f"give a width, as in ${{{name}:4}}, or nothing"
    if name == "number":
        bounds = re.fullmatch(r"([0-9]{1,30})\.\.([0-9]{1,30})", argument)
        return None if bounds and int(bounds[1]) <= int(bounds[2]) else "give a range, as in ${number:1..100}"
    if name in ("address", "subnet"):
        try:
            blocks(argument if name == "subnet" else f"{argument}:32")
        except ValueError:
            return "give a range, as in ${address:10.88.0.0/16} or ${subnet:10.128.0.0/14:23}"
        return None
    return f"{name} takes no argument" if argument and name not in LABEL_LISTS | AGENT_COLLECTIONS else None


@lru_cache(maxsize=256)
def blocks(argument: str) -> tuple[IPv4Network, int]:
    """`10.128.0.0/14:23` is that range, cut into /23s."""
    text, _, prefix = argument.partition(":")
    network = IPv4Network(text)
    if not network.prefixlen <= int(prefix) <= 32:
        raise ValueError(argument)
    return network, int(prefix)

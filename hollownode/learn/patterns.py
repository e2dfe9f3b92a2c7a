"""Turns the values that one field has across a pool's nodes into a profile value: a constant, choice or pattern."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from hollownode.learn.lookalikes import HEX, IPV4
from hollownode.learn.markers import MARKER, marker, template
from hollownode.learn.observation import Observation
from hollownode.profile.templates import MAX_LENGTH

MAX_CHOICES = 256
MAX_CHOICE_BYTES = 16_384
SAMPLE = 100

_TOKEN = re.compile(
    r"(?P<uuid>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})|(?P<mac>[0-9a-f]{2}(?::[0-9a-f]{2}){5})"
    rf"|(?P<address>{IPV4})(?:/(?P<prefix>[12][0-9]|3[0-2])\b)?|[a-z0-9]+",
    re.IGNORECASE | re.ASCII,
)
_FEW_DIGITS = re.compile("|".join(marker(f"digits:{length}") for length in range(1, 5)))  # too few to be unique
_SHARED = re.compile("|".join(map(marker, ("zone", "region", "instanceType"))))


class AtomicMap(dict[str, Any]):
    """A map that counts as a single value, such as a choice. Pools share all of it or none of it."""


def learn_value(
    seen: Sequence[tuple[Observation, str]],
    anonymiser: Callable[[str], str],
    *,
    unique: bool = False,
    listed: bool = False,
) -> str | AtomicMap:
    """Return a profile value that reproduces what was seen on the nodes.

    `unique` says that the value differs on every real node, even if the dump cannot show that. `listed` says that the
    values are to be listed as they are, and never turned into a pattern.
    """
    texts = [text for _, text in seen]
    counts = Counter(texts)

    def spell(text: str) -> str:
        return template(anonymiser(text))

    if unique and not listed and not all(_is_per_node(text) or not text for text in counts):
        return spell(_FEW_DIGITS.sub(marker("index"), _per_node(_pattern(texts))))
    if len(counts) == 1:
        return spell(texts[0])
    for fact, attribute in (("zone", "zone"), ("instanceType", "instance_type")):
        pairs = {(getattr(node, attribute), text) for node, text in seen}
        if len(pairs) == len(dict(pairs)) <= len(seen) / 2 and all(case for case, _ in pairs):
            return AtomicMap(by=f"${{{fact}}}", cases={case: spell(text) for case, text in sorted(pairs)})
    few = len(counts) <= MAX_CHOICES and sum(map(len, counts)) <= MAX_CHOICE_BYTES
    if listed or (few and len(counts) <= len(texts) / 2):
        return AtomicMap(oneOf=weights(spell(text) for text in texts))
    return spell(_pattern(texts))


def learn_name(texts: Sequence[str], anonymiser: Callable[[str], str]) -> str:
    """A template that gives any number of nodes, in any number of fleets, names of their own."""
    typical = _typical(texts)
    if re.search(r"-vmss[0-9a-z]{6}$", typical):
        head = re.sub(r"(?<=-)[0-9]{8}(?=-vmss)", marker("digits:8@pool"), typical[:-6])
        return template(anonymiser(head + marker("index|base36")))
    last = [*_TOKEN.finditer(typical)][-1:]
    if _is_per_node(typical) or not last:
        return template(anonymiser(_per_node(_pattern(texts))))
    start, token = last[0].start(), last[0][0]
    head = _pattern([text[: -len(token)] if text.endswith(token) else text[:start] for text in texts]) if start else ""
    stem, number = token.rstrip("0123456789"), token.lstrip("abcdefghijklmnopqrstuvwxyz")
    counted = number.isdigit() and all(re.search(rf"(^|[-.]){stem}[0-9]+$", text) for text in texts)
    if last[0]["uuid"]:
        tail = marker("uuid")
    elif len(token) >= 4 and not (counted and (len(texts) > 1 or len(token) > 5)):
        tail = marker(f"{'hex' if len(token) >= 8 and HEX.fullmatch(token) else 'alnum'}:{len(token)}")
    else:
        # Counting alone would give every fleet the same names.
        head = (head + stem if counted else head) or "n"
        head = re.sub("[a-z]+", lambda word: marker(f"letters:{len(word[0])}@fleet"), head, count=1)
        tail = marker(
            f"index:{len(number)}" if number.startswith("0") and number.isdigit() and len(number) < 99 else "index"
        )
    return template(anonymiser(head + tail + typical[last[0].end() :]))


def weights(texts: Iterable[str]) -> AtomicMap:
    return AtomicMap(sorted(Counter(texts).items(), key=lambda item: (-item[1], item[0])))


def share(count: int, total: int) -> float:
    """Return `count / total`, with enough digits to give exactly `count` nodes again in a fleet of `total`."""
    return round(count / total, len(str(total)) + 2)


def _typical(texts: Sequence[str]) -> str:
    return sorted(texts, key=lambda text: (len(text.encode()), text))[len(texts) // 2]


def _pattern(texts: Sequence[str]) -> str:
    """A value of median length, with a generator for each word that the others do not share."""
    typical = _typical(texts)
    sample = texts[:: -(-len(texts) // SAMPLE)]
    holders = Counter(token for text in sample for token in {match[0] for match in _TOKEN.finditer(text)})

    def generalise(match: re.Match[str]) -> str:
        if holders[match[0]] >= 0.9 * len(sample):
            return match[0]
        # A long word that several nodes share is generated per zone, like the hash of a GKE instance group.
        return _generator(match, "@zone" if holders[match[0]] > 1 and len(match[0]) >= 8 else "")

    return _TOKEN.sub(generalise, typical)


def _is_per_node(text: str) -> bool:
    return bool(re.search(MARKER, _SHARED.sub("", text)))


def _per_node(text: str) -> str:
    """Make the last word a generator, unless something tells nodes apart already."""
    tokens = list(_TOKEN.finditer(text))
    if _is_per_node(text) or not tokens:
        return text
    return text[: tokens[-1].start()] + _generator(tokens[-1]) + text[tokens[-1].end() :]


def _generator(match: re.Match[str], scope: str = "") -> str:
    token = match[0]
    upper = "|upper" if token.isupper() else ""
    if match["address"]:
        return marker(f"subnet:250.128.0.0/9:{match['prefix']}" if match["prefix"] else "address:250.128.0.0/9")
    if match["uuid"] or match["mac"]:
        return marker(f"{'uuid' if match['uuid'] else 'mac'}{scope}{upper}")
    if token.isdigit():
        alphabet = "digits"
    else:
        alphabet = "letters" if token.isalpha() else "hex" if len(token) >= 6 and HEX.fullmatch(token) else "alnum"
    return marker(f"{alphabet}:{min(len(token), MAX_LENGTH)}{scope}{upper}")

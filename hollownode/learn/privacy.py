"""Decides what of a node is public. Everything that reaches a learned profile passes through here."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import cache, partial
from importlib.resources import files

import yaml
from faker.providers.lorem.en_US import Provider as English

from hollownode.inventory.comparison import repository
from hollownode.learn.identifiers import Identifiers
from hollownode.learn.lookalikes import HEX, IPV4, LookAlikes
from hollownode.learn.markers import MARKER, NOT_ASCII, template
from hollownode.profile.instance_types import find_instance_type

_PUBLIC = yaml.safe_load((files(__package__) / "public.yaml").read_bytes())


def _any_of(name: str) -> str:
    patterns = _PUBLIC[name]
    return "(?:" + "|".join(patterns.split() if isinstance(patterns, str) else patterns) + ")"


_WORDS = frozenset(_PUBLIC["words"].split())
_EVERYDAY_WORDS = _WORDS.union(English.word_list, *English.parts_of_speech.values())
_AGENT_WORDS = _WORDS.union(_PUBLIC["userAgentWords"].split())
_CONSTANTS = frozenset(["", *_PUBLIC["constants"].split()])
_VENDORS = frozenset(_PUBLIC["vendorDomains"].split())
_DOMAINS = _VENDORS.union(_PUBLIC["sharedDomains"].split())
_KEY, _DESCRIBING_KEY, _INSTANCE_TYPE, _MESSAGE = (
    re.compile(_any_of(name), re.ASCII) for name in ("keys", "describingKeys", "instanceTypes", "messages")
)
_REPOSITORY = re.compile(
    rf"{_any_of('repositories')}/.+|(docker\.io/)?(library/)?{_any_of('officialImages')}", re.ASCII
)
_REGION = rf"(?<![A-Za-z0-9]){_any_of('regions')}(?![A-Za-z0-9])"
_SCAFFOLDING = re.compile(rf"{_any_of('scaffolding')}|{_REGION}", re.ASCII)

_TOKEN = re.compile(rf"{IPV4}|[A-Za-z0-9]+|{NOT_ASCII}+")
_PART = re.compile(r"[Kk][038]s|rke2|IPv|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+")
_COMMIT = re.compile(r"(g|git)?(?=[0-9a-f]*[0-9])[0-9a-f]{7,9}")
_JSON_KEY = re.compile(r'(?<=[{,]")[\w./-]{1,80}(?=":)', re.ASCII)
_ADDRESS = re.compile(r"[0-9]{1,3}([-._][0-9]{1,3}){3}")
_NFD = "feature.node.kubernetes.io/"


class Anonymiser:
    """Turns each kind of text on a node into text that is safe to share, and notes what it let through."""

    def __init__(self, keep: Sequence[str] = (), *, hide_keys: bool = False, distinct: bool = False) -> None:
        """`keep` holds wildcards for the keys, images, condition types and managers that the user says are public.

        With `distinct`, values that differ stay different, as selectors need.
        """
        self._keep, self._hide_keys = keep, hide_keys
        self._structure: frozenset[str] = frozenset()
        self._identifiers = Identifiers()
        self.unused = set(keep)
        self._lookalikes = LookAlikes(_CONSTANTS if distinct else None)
        self.kept: dict[str, set[str]] = defaultdict(set)
        """What was let through unchanged, by heading."""
        self.unvetted: set[str] = set()
        """The label keys, condition types and field managers that were let through without being known."""
        self.renamed: set[str] = set()
        """The stand-ins for the keys and names that were not public."""
        # These are cached because a dump repeats the same keys, values and images on every node.
        self.key, self.value, self.image = cache(self._key), cache(self._value), cache(self._image)

    def preserve(self, structure: Iterable[str], identifiers: Identifiers) -> None:
        """Keep these keys and names, which selectors and controllers rely on, unless one contains an identifier."""
        self._structure, self._identifiers = frozenset(() if self._hide_keys else structure), identifiers

    def chosen(self, name: str) -> bool:
        matching = [pattern for pattern in self._keep if fnmatchcase(name, pattern)]
        self.unused.difference_update(matching)
        return bool(matching)

    def describes(self, key: str) -> bool:
        """Whether the key's values are facts about the hardware or software."""
        return bool(_DESCRIBING_KEY.fullmatch(key))

    def private(self, text: str) -> str:
        """Only the fixed parts of well-known formats stay, such as `aws:///` and a region."""
        parts, position = [], 0
        for match in _SCAFFOLDING.finditer(text):
            parts += [self._lookalikes.text(text[position : match.start()]), match[0]]
            position = match.end()
        return "".join([*parts, self._lookalikes.text(text[position:])])

    def _key(self, key: str) -> str:
        """Anonymise the key of a label, annotation, taint or resource."""
        return self._note("keys", key, key if self.chosen(key) or _KEY.fullmatch(key) else self._safe_key(key))

    def _safe_key(self, key: str) -> str:
        key = _ADDRESS.sub(lambda address: self._lookalikes.text(address[0]), key)
        domain, slash, name = key.rpartition("/")
        labels = domain.split(".")
        cuts = (cut for cut in range(max(0, len(labels) - 5), len(labels)) if ".".join(labels[cut:]) in _DOMAINS)
        cut = next(cuts, None)
        if cut is not None:
            owner = ".".join(labels[cut:])
            words = _EVERYDAY_WORDS if owner in _VENDORS else _WORDS
            safe = ".".join([*(self._words(label, words) for label in labels[:cut]), owner])
            safe += slash + self._words(name, words, compounds=owner in _VENDORS)
        else:
            # A domain names its owner even if it is made of common words.
            ending = labels.pop() if len(labels) > 1 and labels[-1] in ("ai", "com", "dev", "io", "net", "org") else ""
            safe = self._lookalikes.text(".".join(labels)) + (ending and f".{ending}") + slash + self._words(name)
        return safe

    def _value(self, key: str, value: str) -> str:
        """Anonymise the value of a label, annotation or taint."""
        if value in _CONSTANTS or self.chosen(key):
            safe = value
        elif self.key(key) != key or key in self.unvetted:
            safe = self._lookalikes.text(value)
        elif key in ("node.gke.io/last-applied-node-labels", "node.gke.io/last-applied-node-taints"):
            pairs = (pair.partition("=") for pair in value.split(","))
            return ",".join(self.key(name) + equals + self.value(name, rest) for name, equals, rest in pairs)
        elif key == "nfd.node.kubernetes.io/feature-labels":
            names = value.split(",")
            return ",".join(self.key(name if "/" in name else _NFD + name).removeprefix(_NFD) for name in names)
        elif self.describes(key):
            is_type = find_instance_type(value) or _INSTANCE_TYPE.fullmatch(value)
            safe = value if is_type else self._words(value, digits=8)
        elif value.startswith(("{", "[{")) and "/" in key:
            safe = self._json(value)
        else:
            safe = self.private(value)
        if safe == value != "" and not re.search(MARKER, value):
            self.kept["values"].add(f"{self.key(key)}={value}")
        return safe

    def name(self, heading: str, name: str) -> str:
        """Anonymise a name that software chose: a condition type or reason, a field manager or a runtime handler."""
        return self._note(heading, name, name if self.chosen(name) else self._words(name))

    def version(self, text: str) -> str:
        safe = self._words(text, digits=8, commits=True)
        if safe == text and text:
            self.kept["versions"].add(text)
        return safe

    def user_agent(self, text: str, shared: str) -> str:
        """Keep versions, known words, and the words of `shared`, which the profile holds anyway."""
        return self._words(text, _AGENT_WORDS.union(re.findall("[a-z]+", shared)), digits=4, commits=True)

    def look_alike(self, text: str) -> str:
        return self._lookalikes.text(text)

    def message(self, condition_type: str, text: str) -> str:
        if _MESSAGE.fullmatch(text) or self.chosen(condition_type):
            self.kept["messages"].add(template(text))
            return text
        return self._lookalikes.text(text)

    def _image(self, names: tuple[str, ...], size: int) -> tuple[list[str], int]:
        """A public repository keeps its digests and its version-like tags."""
        safe, public = [], False
        for name in names:
            path = repository(name)
            tag, at, digest = name[len(path) :].partition("@")
            if self.chosen(path) or self.chosen(name):
                safe_name = name
            elif _REPOSITORY.fullmatch(path) and re.fullmatch("(sha256:[0-9a-f]{64})?", digest):
                safe_name = path + self._words(tag, digits=8, commits=True) + at + digest
            else:
                safe.append(self._lookalikes.text(path + tag) + at + self.private(digest))
                continue
            public = True
            safe.append(safe_name)
            self.kept["images"].add(path)
        return safe, size if public else self._lookalikes.number(size)

    def _json(self, text: str) -> str:
        parts, position = [], 0
        for match in _JSON_KEY.finditer(text):
            key = match[0]
            is_driver = key.count(".") > 1 and "/" not in key
            parts += [self.private(text[position : match.start()]), self.driver(key) if is_driver else self._words(key)]
            position = match.end()
        return "".join([*parts, self.private(text[position:])])

    def driver(self, name: str) -> str:
        """Anonymise a CSI driver's name, which has the form of a domain."""
        return self._note("CSI drivers", name, name if self.chosen(name) else self._safe_key(f"{name}/")[:-1])

    def _note(self, heading: str, original: str, safe: str) -> str:
        if safe != original and self._is_preserved(original):
            self.unvetted.add(template(original))
            return original
        if safe != original:
            self.renamed.add(template(safe))
        elif safe:
            self.kept[heading].add(template(safe))
        return safe

    def _is_preserved(self, name: str) -> bool:
        # A node may be named with a public word such as `worker`. That does not make a key with that word private.
        return name in self._structure and _WORDS.issuperset(self._identifiers.within(name))

    def _words(
        self, text: str, words: frozenset[str] = _WORDS, digits: int = 3, commits: bool = False, compounds: bool = False
    ) -> str:
        """Replace everything with look-alikes, except known words and numbers of at most `digits` digits."""

        known = partial(_is_known, words, compounds)

        def token(match: re.Match[str]) -> str:
            text = match[0]
            if known(text) or (commits and _COMMIT.fullmatch(text)):
                return text
            if not (text.isascii() and text.isalnum()) or (
                len(text) > 5 and HEX.fullmatch(text) and not text.isdigit()
            ):
                return self._lookalikes.text(text)
            parts = _PART.findall(text)
            # Numbers and lone letters make model names such as A10G, but many of them make an id.
            odd = [part for part in parts if not known(part)]
            if len(odd) <= 3 and all(len(part) <= (digits if part.isdigit() else 1) for part in odd):
                return text
            return "".join(part if len(part) > 2 and known(part) else self._lookalikes.text(part) for part in parts)

        return _TOKEN.sub(token, text)


def _is_known(words: frozenset[str], compounds: bool, word: str) -> bool:
    """With `compounds`, also two known words run together, as in `podnetwork`."""
    word = word.lower()
    if word in words or (len(word) > 4 and word.removesuffix("s") in words):
        return True
    return compounds and any(word[:cut] in words and word[cut:] in words for cut in range(3, len(word) - 2))

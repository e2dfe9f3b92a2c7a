"""Disguises an object's allowed fields. The same name gets the same pseudonym wherever it is used."""

import re
import string
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

import orjson

from hollownode.clone.fields import PUBLIC_NAMES, rewritten
from hollownode.clone.kinds import KINDS
from hollownode.clone.run_times import is_behaviour, without_text
from hollownode.kube.objects import Json
from hollownode.learn.privacy import Anonymiser
from hollownode.machine.marks import PREFIX
from hollownode.profile.references import size_key

STAND_IN_LABEL = PREFIX + "stand-in"
PADDING = "padding"
"""The annotation that makes up for the fields of a pod that are left out."""
_NO_IMAGE = "example.com/unknown:1"

# The first group is an address, whose numbers are private though each is short.
_WORD = re.compile(r"((?<![0-9A-Za-z])[0-9]{1,3}(?:[-._][0-9]{1,3}){3,}(?![0-9A-Za-z]))|[0-9A-Za-z\x80-\U0010ffff]+")
_PLAIN_FIELD = re.compile(
    r"metadata\.(name|namespace|uid|labels|annotations)|spec\.(nodeName|serviceAccountName)|status\.(pod|host)IPs?"
)
_KEYED_FIELD = re.compile(r"metadata\.(labels|annotations)\['(.+)'\]")
_LETTER_FOR_DIGIT = str.maketrans(string.digits, "ghkmnprstv")
_TRIES = 50


def filler(text: str) -> str:
    """As long as the text is in JSON."""
    return "x" * (len(orjson.dumps(text)) - 2)


class Pseudonyms:
    """Names are replaced word by word, so that one which Kubernetes derives, such as `data-db-0`, still agrees."""

    def __init__(self, anonymiser: Anonymiser) -> None:
        self._anonymiser, self._random = anonymiser, Random(1)
        self._taken = set(PUBLIC_NAMES)
        self._word = cache(self._new_word)
        self._rules: dict[str, Callable[[Any], Any]] = {
            "name": self.name,
            "key": self.key,
            "filler": filler,
            "image": self.image,
            "command": lambda argv: without_text(argv) or [*map(filler, argv)],
            "fieldPath": self._field_path,
            "host": lambda host: f"{self.name(host).rstrip('.')[:240]}.invalid",
            "port": lambda port: self.name(port) if isinstance(port, str) else port,
            "labels": lambda labels: {self.key(key): self.name(value) for key, value in labels.items()},
            "nodeLabels": lambda labels: {self.key(key): anonymiser.value(key, text) for key, text in labels.items()},
            "resources": lambda amounts: {self.key(key): text for key, text in amounts.items()},
            "annotations": lambda annotations: dict(map(self._annotation, annotations, annotations.values())),
            "emptyValues": lambda data: dict.fromkeys(map(self.name, data), ""),
        }

    def disguised(self, kind: str, obj: Json) -> Json:
        """`obj` has been read by `allowed`."""
        return {"apiVersion": KINDS[kind].api_version, "kind": kind} | rewritten(kind, obj, self._leaf)

    def name(self, text: str) -> str:
        if text in PUBLIC_NAMES or self._anonymiser.chosen(text):
            return text
        return _WORD.sub(lambda match: self._address(match[0]) if match[1] else self._word(match[0]), text)

    def key(self, key: str) -> str:
        return key if key == STAND_IN_LABEL else self._anonymiser.key(key)

    def image(self, name: str) -> str:
        (safe,), _ = self._anonymiser.image((name,), 0)
        return safe if size_key(safe) else _NO_IMAGE

    def _leaf(self, rule: str, default: str, value: Any, holder: Json) -> Any:
        if default and str(value).lower() == default.lower():
            return None
        if rule == "nodeValue":  # which has to agree with the profile
            return self._anonymiser.value(holder.get("key", ""), value)
        return self._rules[rule](value) if rule in self._rules else value

    def _address(self, text: str) -> str:
        return re.sub("[0-9]+", lambda number: self._anonymiser.look_alike(number[0]), text)

    def _new_word(self, word: str) -> str:
        """Unlike a look-alike, it is never another word's too, and begins with a letter if the word does."""
        if len(word) <= 3 and word.isascii() and word.isdigit():
            return word
        new, tries = self._anonymiser.look_alike(word), 0
        if not word.isdigit():
            new = new[0].translate(_LETTER_FOR_DIGIT) + new[1:]
        while new in self._taken or (new == word and len(word) > 1):
            length, tries = len(new) + (tries == _TRIES), (tries + 1) % (_TRIES + 1)
            letters = string.ascii_lowercase if word == word.lower() else string.ascii_uppercase
            new = "".join(self._random.choices(letters, k=length))
        self._taken.add(new)
        return new

    def _annotation(self, key: str, value: str) -> tuple[str, str]:
        """Even a well-known key is replaced, since Kubernetes or a webhook would refuse the filler under it."""
        if is_behaviour(key, value):
            setting, dot, container = key.removeprefix(PREFIX).partition(".")
            return PREFIX + setting + dot + self.name(container), value
        if key == PADDING:
            return key, filler(value)
        return self.name(key), value if self._anonymiser.chosen(key) else filler(value)

    def _field_path(self, path: str) -> str:
        if keyed := _KEYED_FIELD.fullmatch(path):
            return f"metadata.{keyed[1]}['{(self.key if keyed[1] == 'labels' else self.name)(keyed[2])}']"
        return path if _PLAIN_FIELD.fullmatch(path) else "metadata.name"

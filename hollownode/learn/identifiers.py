"""Finds the names and IDs of a dump's nodes, clusters and accounts, so that keys that contain them can be hidden."""

import re
from collections.abc import Iterable, Iterator

from hollownode.kube.objects import Json

_OWNER_KEY = re.compile(r"cluster|project|account|subscription|resourcegroup|tenant", re.IGNORECASE)
_ID = re.compile(r"[0-9]{9}|(?=[a-f]*[0-9])[0-9a-f]{12}|[0-9]{1,3}([-._][0-9]{1,3}){3}")
_WORD = re.compile(r"[a-z0-9]+")
_SHORTEST, _LONGEST_KEY = 4, 317


class Identifiers:
    def __init__(self, nodes: Iterable[Json] = ()) -> None:
        self._known = {text.lower() for node in nodes for text in _of(node) if len(text) >= _SHORTEST}

    def within(self, text: str) -> Iterator[str]:
        """Yield the known identifiers that appear as whole words, or the whole text if it may hold an ID or address."""
        text = text.lower()
        if len(text) > _LONGEST_KEY or _ID.search(text):
            yield text
            return
        words = list(_WORD.finditer(text))
        spans = (text[first.start() : last.end()] for at, first in enumerate(words) for last in words[at:])
        yield from filter(self._known.__contains__, spans)


def _of(node: Json) -> Iterator[str]:
    metadata = node["metadata"]
    for name in (metadata.get("name", ""), *(each.get("address", "") for each in node["status"].get("addresses", ()))):
        yield from (name, name.partition(".")[0])
    yield from node["spec"].get("providerID", "").split("/")[1:]
    for section in ("labels", "annotations"):
        yield from (value for key, value in metadata.get(section, {}).items() if _OWNER_KEY.search(key))

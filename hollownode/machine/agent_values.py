"""Filling in the placeholders of an agent's requests."""

from collections.abc import Callable, Mapping
from typing import Any

from hollownode.machine.placeholders import NodeValues
from hollownode.profile.templates import AGENT_COLLECTIONS, AGENT_FACTS, FILTERS, Placeholder, parse_template

Facts = Callable[[str], Any]
"""Gives the value of one of AGENT_FACTS: text, a map of labels or annotations, or None."""
MERGE_KEY = "<<"


class LackingFactError(Exception):
    """A placeholder has no value on this node."""


class RequestValues:
    """The values for one agent on one node, or for one of that node's pods. `key` seeds what is random in them."""

    __slots__ = ("_facts", "_key", "_node")

    def __init__(self, node: NodeValues, key: str, facts: Facts) -> None:
        self._node, self._key, self._facts = node, key, facts

    def text(self, template: str) -> str:
        if "${" not in template:
            return template
        return "".join(part if isinstance(part, str) else self._text(part) for part in parse_template(template))

    def body(self, value: Any) -> Any:
        """A copy with its placeholders filled in, less the entries that need a value which the node lacks."""
        if isinstance(value, str):
            return self._scalar(value)
        if isinstance(value, dict):
            return self._map(value)
        return self._list(value) if isinstance(value, list) else value

    def _map(self, values: Mapping[str, Any]) -> dict[str, Any]:
        filled: dict[str, Any] = {}
        for key, value in values.items():
            try:
                key, value = self.text(key), self.body(value)
            except LackingFactError:
                continue
            filled = value | filled if key == MERGE_KEY and isinstance(value, dict) else filled | {key: value}
        return filled

    def _list(self, values: list[Any]) -> list[Any]:
        filled = []
        for value in values:
            try:
                item = self.body(value)
            except LackingFactError:
                continue
            filled += item if isinstance(item, list) and isinstance(value, str) else [item]
        return filled

    def _scalar(self, template: str) -> Any:
        parts = parse_template(template) if "${" in template else ()
        if len(parts) != 1 or not isinstance(whole := parts[0], Placeholder):
            return self.text(template)
        if whole.name in AGENT_COLLECTIONS:
            pairs = sorted((whole.argument + key, value) for key, value in self._facts(whole.name).items())
            return [f"{key}={value}" for key, value in pairs] if whole.name.endswith("Pairs") else dict(pairs)
        text = self._text(whole)
        return int(text) if whole.filters[-1:] == ("int",) and text.isdecimal() and len(text) < 19 else text

    def _text(self, placeholder: Placeholder) -> str:
        if placeholder.name not in AGENT_FACTS:
            text = self._node.placeholder(self._key, placeholder)
        elif text := self._facts(placeholder.name) or None:
            for change in placeholder.filters:
                text = FILTERS[change](text)
        if text is None:
            raise LackingFactError(placeholder.name)
        return str(text)

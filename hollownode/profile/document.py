"""Reading a profile's YAML. Every scalar stays text, so `1.30` and `true` keep their spelling; the schema converts."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson
import yaml

from hollownode.errors import InputError

DATA = Path(__file__).parent / "data"
MAX_BYTES = 16 * 2**20
MAX_VALUES = 500_000
MAX_DEPTH = 32

KeyPath = tuple[str | int, ...]
TEXT_MAPS = frozenset({"labels", "annotations", "variables", "env", "topology", "cases"})
_BLANK = object()
_JSON_SCALAR = re.compile(r"true|false|-?(0|[1-9][0-9]{0,17})(\.[0-9]{1,17})?")


@dataclass(frozen=True)
class Document:
    source: str
    values: dict[str, Any]
    lines: dict[KeyPath, int] = field(default_factory=dict)
    at: KeyPath = ()
    """Where in the file the values lie, if they are only a part of it."""

    @property
    def is_flag(self) -> bool:
        return not self.lines


def read_table(name: str) -> Iterator[dict[str, str]]:
    """The rows of a tab-separated file in data/, by the names in its first line that is no comment."""
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t")


def read_document(data: bytes, source: str, what: str = "profile") -> Document:
    values, lines = read_value(data, source, what=what)
    if not isinstance(values, dict):
        raise InputError(f"{source}: a {what} is a YAML map that starts with `version: 1`")
    return Document(source, values, lines)


def read_value(data: bytes, source: str, path: KeyPath = (), what: str = "profile") -> tuple[Any, dict[KeyPath, int]]:
    """The one YAML document in `data`, and the line of each key."""
    if len(data) > MAX_BYTES:
        raise InputError(f"{source}: a {what} may have at most {MAX_BYTES >> 20} MiB")
    reader = _ValueBuilder(yaml.parse(data, getattr(yaml, "CBaseLoader", yaml.BaseLoader)), source)
    try:
        found = [reader.value(event, path) for event in reader.events if isinstance(event, yaml.NodeEvent)]
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{source}{line}: not valid YAML: {yaml_problem(error)}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{source}: not UTF-8 or UTF-16 text: {str(error).splitlines()[0]}") from None
    found = [value for value in found if value is not _BLANK]
    if len(found) > 1:
        raise InputError(f"{source}: holds {len(found)} YAML documents, and a {what} is one")
    return (found[0] if found else None), reader.lines


def yaml_problem(error: yaml.MarkedYAMLError) -> str:
    if "cannot start any token" in str(error.problem):
        return "found a tab, or one of ` @ %; indent with spaces, quote such text, and remove any ``` lines"
    return f"{error.problem} {error.context or ''}".strip()


class _ValueBuilder:
    """Builds values from the parser's events, which lets it stop at a limit before the work is done."""

    def __init__(self, events: Iterator[yaml.Event], source: str) -> None:
        self.events = events
        self.lines: dict[KeyPath, int] = {}
        self._source = source
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # the value, how many values it holds, and how deep
        self._count = 0
        self._deepest = 0

    def value(self, event: Any, path: KeyPath) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, f"*{event.anchor} is not defined; quote a value that starts with *")
            value, count, height = self._anchors[event.anchor]
            self._spend(event, count, len(path) + height)
            return value
        before, deepest, self._deepest = self._count, self._deepest, 0
        self._spend(event, 1, len(path))
        if isinstance(event, yaml.MappingStartEvent):
            value = self._map(path)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(path)
        else:
            self._spend(event, len(event.value) // 64, len(path))
            special = {"": _BLANK, "~": None, "null": None}
            value = special.get(event.value, event.value) if event.implicit[0] else event.value
            if event.implicit[0] and _in_request_body(path) and _JSON_SCALAR.fullmatch(event.value):
                value = orjson.loads(event.value)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._count - before, self._deepest - len(path))
        self._deepest = max(deepest, self._deepest)
        return value

    def _map(self, path: KeyPath) -> dict[str, Any]:
        values: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        seen = set()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a key must be text; quote a value that starts with { or [")
            key = event.value
            if key in seen:
                raise self._error(event, f"{dotted((*path, key))}: the key is given twice")
            seen.add(key)
            self.lines[(*path, key)] = _line(event)
            value = self.value(next(self.events), (*path, key))
            if key == "<<" and isinstance(value, dict | list):
                for other in value if isinstance(value, list) else [value]:
                    if not isinstance(other, dict):
                        raise self._error(event, "<< takes maps")
                    inherited = other | inherited
            elif value is not _BLANK:
                values[key] = value
            elif path and path[-1] in TEXT_MAPS:
                values[key] = ""
            elif path == ("pools",) or _within_pool(path) == ("agents",):
                values[key] = {}
        return inherited | values

    def _list(self, path: KeyPath) -> list[Any]:
        values: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            self.lines[(*path, len(values))] = _line(event)
            if (value := self.value(event, (*path, len(values)))) is not _BLANK:
                values.append(value)
        return values

    def _spend(self, event: yaml.Event, count: int, depth: int) -> None:
        self._count += count
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise self._error(event, f"nested more than {MAX_DEPTH} levels deep")
        if self._count > MAX_VALUES:
            raise self._error(event, f"holds more than {MAX_VALUES:,} values, counting what aliases repeat")

    def _error(self, event: yaml.Event, message: str) -> InputError:
        return InputError(f"{self._source}:{_line(event)}: {message}")


def _within_pool(path: KeyPath) -> KeyPath:
    return path[2:] if path[:1] == ("pools",) else path


def _in_request_body(path: KeyPath) -> bool:
    """No schema says what types a body has, so there they go by YAML's quoting, but labels are always text."""
    return "body" in path[4:] and _within_pool(path)[0] == "agents" and path[-2] not in ("labels", "annotations")


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0


def dotted(path: KeyPath) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).removeprefix(".")

"""JSON that is too large to hold, or spread over many lines, cut into the small records that it wraps."""

from collections.abc import Iterator
from typing import Any

import ijson  # type: ignore[import-untyped]

from hollownode.learn.agents.events import FIELDS, WRAPPERS

MAX_DEPTH = 200
MAX_TEXT = 16 * 2**20
_MAX_FIELD_TEXT = 16 * 2**10
_MAX_FIELD_VALUES = 1000


class OverLimitError(Exception):
    """The message completes a sentence that begins with the file's name."""


class RecordParser:
    """Is fed pieces of text. It keeps of each object only the fields of an audit event, and never a body."""

    def __init__(self) -> None:
        self._tokens = ijson.sendable_list()
        self._parser = ijson.basic_parse_coro(self._tokens, multiple_values=True, use_float=True)
        self._open: list[tuple[dict[str, Any] | None, str]] = []  # each wrapper's fields, and the key that it is under
        self._key = "items"
        self._inner_depth = self._field_values = self._since_token = 0
        self._field: Any = None
        self.failed = False

    @property
    def unfinished(self) -> bool:
        return bool(self._open)

    def feed(self, text: str) -> Iterator[Any]:
        """Yield the objects that end in this piece, and the texts that may hold an event."""
        try:
            self._parser.send(text.encode())
        except (ijson.JSONError, ValueError):
            self.failed = True
        self._since_token = 0 if self._tokens else self._since_token + len(text)
        if self._since_token > MAX_TEXT:
            raise OverLimitError(f"has a single value over the limit of {MAX_TEXT >> 20} MiB")
        for kind, value in self._tokens:
            if self._inner_depth:
                self._within_field(kind, value)
            elif kind == "map_key":
                self._key = value
            elif kind in ("start_map", "start_array"):
                self._enter(kind)
            elif kind in ("end_map", "end_array"):
                fields, self._key = self._open.pop()
                if fields:
                    yield fields
            elif self._key in WRAPPERS:
                yield value
            elif self._key in FIELDS:
                self._keep(value[:_MAX_FIELD_TEXT] if kind == "string" else value)
        self._tokens.clear()

    def _enter(self, kind: str) -> None:
        if self._key in WRAPPERS:
            self._open.append(({} if kind == "start_map" else None, self._key))
            self._check_depth()
        else:
            self._field, self._field_values = ijson.ObjectBuilder() if self._key in FIELDS else None, 0
            self._within_field(kind, None)

    def _within_field(self, kind: str, value: Any) -> None:
        if kind in ("start_map", "start_array"):
            self._inner_depth += 1
            self._check_depth()
        elif kind in ("end_map", "end_array"):
            self._inner_depth -= 1
        if self._field is None:
            return
        self._field_values += 1 + (len(value) // 1000 if isinstance(value, str) else 0)
        if self._field_values <= _MAX_FIELD_VALUES:
            self._field.event(kind, value)
        if not self._inner_depth:
            self._keep(self._field.value)

    def _keep(self, value: Any) -> None:
        # An event is never deep within wrappers, and fields kept at every level would add up.
        if 0 < len(self._open) <= 8 and (fields := self._open[-1][0]) is not None:
            fields[self._key] = value

    def _check_depth(self) -> None:
        if len(self._open) + self._inner_depth > MAX_DEPTH:
            raise OverLimitError(f"nests deeper than the limit of {MAX_DEPTH} levels, as no audit log does")

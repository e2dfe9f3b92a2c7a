"""The API objects of a dump of any size, one at a time, so that memory does not grow with the file."""

import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any, TextIO

from hollownode.errors import InputError
from hollownode.inventory.documents import (
    FOR_PEOPLE,
    display_name,
    explained_failures,
    with_stars_quoted,
    yaml_documents,
)
from hollownode.inventory.dumps import objects_in
from hollownode.kube.objects import Json

MAX_OBJECT = 64 * 2**20
_CHUNK = 2**20
_SPACE = re.compile(r"\s*")
# What `kubectl cluster-info dump` and `cat` leave between documents.
_LOG_START, _LOG_END = "==== START logs for ", "==== END logs for "
_REMARK = re.compile(r"---|\ufeff|(Cluster info dumped|Warning: |No resources found).*")


def stream_objects(path: str) -> Iterator[tuple[str, Json]]:
    """Yield each object with its kind. `-` is standard input, and the file may be gzipped."""
    name = display_name(path)
    with explained_failures(name), ExitStack() as stack:
        raw: Any = sys.stdin.buffer if path == "-" else stack.enter_context(open(path, "rb"))
        try:
            if raw.peek(2).startswith(b"\x1f\x8b"):
                raw = gzip.GzipFile(fileobj=raw)
            file = io.TextIOWrapper(raw, json.detect_encoding(raw.peek(4)[:4]))
            head = file.read(_CHUNK)
            if FOR_PEOPLE.match(head):
                raise InputError(f"{name} is what kubectl prints for people to read; save it with -o json")
            if re.match(r"\s*(Warning: .*\s*)*[{\[]", head):
                documents = _JsonStream(head, file).documents()
            else:
                documents = yaml_documents(_YamlLines(head, file), split_lists=True)
            for document in documents:
                yield from objects_in([document])
        except (EOFError, zlib.error):
            raise InputError(f"{name} is a damaged or cut gzip file") from None


class _YamlLines:
    def __init__(self, head: str, file: TextIO) -> None:
        self._head, self._file = head, file

    def read(self, size: int) -> str:
        text, self._head = self._head or self._file.read(size), ""
        return with_stars_quoted(text + self._file.readline(MAX_OBJECT))


class _JsonStream:
    """Steps through the outermost object or array itself, and leaves each item to the standard decoder.

    Building the items from a streaming parser's events takes several times as long.
    """

    def __init__(self, head: str, file: TextIO) -> None:
        self._file, self._text, self._at, self._lines = file, head, 0, 1
        self._decode = json.JSONDecoder().raw_decode

    def documents(self) -> Iterator[Any]:
        while first := self._peek():
            if first == "[":
                yield from (self._value() for _ in self._members("[", "]"))
            elif first == "{":
                yield from self._object()
            elif self._text.startswith(_LOG_START, self._at):
                self._skip_log()
            elif remark := _REMARK.match(self._text, self._at):
                self._at = remark.end()
            else:
                raise self._mistake("expected an object", self._at)

    def _object(self) -> Iterator[Any]:
        fields: Json = {}
        for _ in self._members("{", "}"):
            key = str(self._value())
            self._expect(":")
            if key != "items" or self._peek() != "[":
                fields[key] = self._value()
                continue
            fields[key] = []
            for _ in self._members("[", "]"):
                item = self._value()
                if "kind" in fields or (isinstance(item, dict) and "kind" in item):
                    yield fields | {key: [item]}
                else:  # only the list's own kind, which is yet to come, says what it is
                    fields[key].append(item)
        yield fields

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        while self._peek() != closing:
            yield
            if self._peek() != closing:
                self._expect(",")
        self._at += 1

    def _expect(self, character: str) -> None:
        if (found := self._peek()) != character:
            raise self._mistake(f"expected {character!r}" if found else "the file is cut short", self._at)
        self._at += 1

    def _peek(self) -> str:
        while True:
            self._at = space.end() if (space := _SPACE.match(self._text, self._at)) else self._at
            if len(self._text) - self._at > 1000 or not self._read_on():
                return self._text[self._at : self._at + 1]

    def _value(self) -> Any:
        self._peek()
        while True:
            try:
                value, self._at = self._decode(self._text, self._at)
                return value
            except json.JSONDecodeError as error:
                if len(self._text) - self._at > MAX_OBJECT or not self._read_on():
                    raise self._mistake(error.msg, error.pos) from None

    def _skip_log(self) -> None:
        while not (end := re.compile(f"{_LOG_END}.*\n").search(self._text, self._at)):
            self._at = max(self._at, len(self._text) - 1000)
            if not self._read_on():
                self._at = len(self._text)
                return
        self._at = end.end()

    def _read_on(self) -> bool:
        if more := self._file.read(max(_CHUNK, len(self._text) - self._at)):
            self._lines += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def _mistake(self, problem: str, position: int) -> ValueError:
        line = self._lines + self._text.count("\n", 0, position)
        return ValueError(f"line {line}: {problem}")

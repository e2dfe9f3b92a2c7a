"""The JSON or YAML documents in a file of API objects, read within limits of size and nesting."""

import json
import os
import re
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import yaml

from hollownode.errors import InputError
from hollownode.profile.document import yaml_problem
from hollownode.reading import read_at_most

MAX_JSON_BYTES = 1024 * 2**20
MAX_YAML_BYTES = 256 * 2**20
MAX_DEPTH = 64
MAX_ALIASED_VALUES = 1_000_000
FOR_PEOPLE = re.compile(r"\s*(Name:|NAME\s|NAMESPACE\s)")
"""How the output of `kubectl describe` and a table of `kubectl get` begin."""

_GAP = re.compile(r"(?:\s|---)*")
_PLAIN = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_STARS = re.compile(r"(?<=[:-] )\*\*[^\s'\"]*(?=\r?$)", re.MULTILINE)


def _as_dumped(text: str) -> Any:
    """Only nulls, booleans and plain integers are typed, so `1.30`, `010` and timestamps keep their text."""
    return int(text) if _INTEGER.fullmatch(text) else _PLAIN.get(text, text)


def read_documents(path: str, unquoted: Callable[[str], Any] = _as_dumped) -> list[Any]:
    """`-` is standard input. `unquoted` gives the value of a YAML scalar that has no quotes."""
    name = display_name(path)
    with explained_failures(name):
        data = _read(path)
        text = data.decode(json.detect_encoding(data))
        del data
        if re.match(r"\s*[{\[]", text):
            return list(_json_documents(text))
        if len(text) > MAX_YAML_BYTES:
            raise InputError(f"{name} is over the limit of {MAX_YAML_BYTES >> 20} MiB for YAML; dump it with -o json")
        try:
            return list(yaml_documents(with_stars_quoted(text), unquoted))
        except (ValueError, yaml.YAMLError):
            # Such output may not parse as YAML. Return it as text, so that the caller can explain the mistake.
            if FOR_PEOPLE.match(text):
                return [text]
            raise


@contextmanager
def explained_failures(name: str) -> Iterator[None]:
    """Turn whatever goes wrong while a file is read and parsed into an InputError."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror or error}") from None
    except MemoryError:
        raise InputError(f"{name} does not fit in the memory that this process may use; see `ulimit -v`") from None
    except UnicodeError:
        raise InputError(f"{name} is not UTF-8 or UTF-16 text; unpack it if it is compressed") from None
    except RecursionError:
        raise InputError(f"{name} nests deeper than {MAX_DEPTH} levels, as no Node does") from None
    except (ValueError, yaml.YAMLError) as error:
        reason = str(error).partition("\n")[0]
        if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
            reason = f"line {error.problem_mark.line + 1}: {yaml_problem(error)}"
        raise InputError(f"cannot read {name} as JSON or YAML: {reason}") from None


def with_stars_quoted(text: str) -> str:
    """Redacting with sed leaves `address: ***`, which YAML would take for an alias."""
    return _STARS.sub(r"'\g<0>'", text) if "**" in text else text


def input_is_piped() -> bool:
    """Whether standard input is a pipe or a file, and not a terminal or /dev/null."""
    mode = os.fstat(sys.stdin.fileno()).st_mode if sys.stdin else 0
    return stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def display_name(path: str) -> str:
    return "standard input" if path == "-" else path


def _read(path: str) -> bytes:
    too_large = InputError(f"{display_name(path)} is over the limit of {MAX_JSON_BYTES >> 20} MiB; dump fewer nodes")
    if path == "-" and not sys.stdin:
        raise InputError("standard input is closed; name a file")
    if path != "-" and Path(path).stat().st_size > MAX_JSON_BYTES:
        raise too_large
    with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as file:
        data = read_at_most(file, MAX_JSON_BYTES + 1)
    if len(data) > MAX_JSON_BYTES:
        raise too_large
    return data


def _json_documents(text: str) -> Iterator[Any]:
    decoder, position = json.JSONDecoder(), 0
    while (gap := _GAP.match(text, position)) and gap.end() < len(text):
        document, position = decoder.raw_decode(text, gap.end())
        yield document


def yaml_documents(
    text: Any, unquoted: Callable[[str], Any] = _as_dumped, *, split_lists: bool = False
) -> Iterator[Any]:
    """Built from the parser's events, since libyaml's own composer has no limits and overflows the stack.

    `text` may be a file. With `split_lists`, each item of a List that names its kind comes as a document of its own.
    """
    stack: list[tuple[list[Any], str | None, int]] = [([], None, 0)]  # (children, anchor, values before it)
    anchors: dict[str | None, tuple[Any, int]] = {}
    values = aliased = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value, anchor, before = event.value, event.anchor, values
            if not event.style and event.tag != "tag:yaml.org,2002:str":
                value = unquoted(value)
            values += 1 + len(event.value) // 100
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append(([], event.anchor, values))
            if len(stack) > MAX_DEPTH:
                raise RecursionError
            continue
        elif isinstance(event, yaml.CollectionEndEvent):
            children, anchor, before = stack.pop()
            value = _mapping(children) if isinstance(event, yaml.MappingEndEvent) else children
            values += 1
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise ValueError(f"the alias *{event.anchor} has no anchor")
            (value, count), anchor = anchors[event.anchor], None
            values, aliased = values + count, aliased + count
            if aliased > MAX_ALIASED_VALUES:
                raise ValueError(f"its aliases expand past the limit of {MAX_ALIASED_VALUES:,} values")
        else:
            continue
        if anchor:
            anchors[anchor] = (value, values - before)
        is_object = split_lists and len(stack) == 3 and isinstance(value, dict) and "kind" in value
        if len(stack) == 1 or (is_object and stack[1][0][-1:] == ["items"]):
            yield value
        else:
            stack[-1][0].append(value)


def _mapping(children: list[Any]) -> dict[str, Any]:
    mapping = dict(zip(map(str, children[::2]), children[1::2], strict=True))
    if len(mapping) * 2 < len(children) and children[::2].count("apiVersion") > 1:
        raise ValueError("it joins several objects with no `---` line between them")
    merged = mapping.pop("<<", None)
    for source in merged if isinstance(merged, list) else [merged]:
        if isinstance(source, dict):
            mapping = source | mapping
    return mapping

"""The JSON or YAML documents in a file of API objects, read within limits of size and nesting."""

import json
import os
import re
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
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
    try:
        data = _read(path)
        text = data.decode(json.detect_encoding(data))
        del data
        if re.match(r"\s*[{\[]", text):
            return list(_json_documents(text))
        if len(text) > MAX_YAML_BYTES:
            raise InputError(f"{name} is over the limit of {MAX_YAML_BYTES >> 20} MiB for YAML; dump it with -o json")
        # Redacting with sed leaves `address: ***`, which YAML would take for an alias.
        return _yaml_documents(_STARS.sub(r"'\g<0>'", text), unquoted)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from None
    except MemoryError:
        raise InputError(f"{name} does not fit in the memory that this process may use; see `ulimit -v`") from None
    except UnicodeError:
        raise InputError(f"{name} is not UTF-8 or UTF-16 text; unpack it if it is compressed") from None
    except RecursionError:
        raise InputError(f"{name} nests deeper than {MAX_DEPTH} levels, as no Node does") from None
    except (ValueError, yaml.YAMLError) as error:
        # The output of `kubectl describe` or a `kubectl get` table may not parse as YAML. Return it as text, so that
        # the caller can explain the mistake.
        if re.match(r"\s*(Name:|NAME\s|NAMESPACE\s)", text):
            return [text]
        reason = str(error).partition("\n")[0]
        if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
            reason = f"line {error.problem_mark.line + 1}: {yaml_problem(error)}"
        raise InputError(f"cannot read {name} as JSON or YAML: {reason}") from None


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


def _yaml_documents(text: str, unquoted: Callable[[str], Any]) -> list[Any]:
    """Built from the parser's events, since libyaml's own composer has no limits and overflows the stack."""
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
        stack[-1][0].append(value)
    return stack[0][0]


def _mapping(children: list[Any]) -> dict[str, Any]:
    mapping = dict(zip(map(str, children[::2]), children[1::2], strict=True))
    if len(mapping) * 2 < len(children) and children[::2].count("apiVersion") > 1:
        raise ValueError("it joins several objects with no `---` line between them")
    merged = mapping.pop("<<", None)
    for source in merged if isinstance(merged, list) else [merged]:
        if isinstance(source, dict):
            mapping = source | mapping
    return mapping

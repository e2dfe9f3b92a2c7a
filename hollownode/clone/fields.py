"""Reads an object by the allow-list in fields.yaml, and gives each field the API's type."""

import re
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from hollownode.kube.objects import Json
from hollownode.kube.quantity import parse_quantity

_FILE = yaml.safe_load((files(__package__) / "fields.yaml").read_bytes())
PUBLIC_NAMES = frozenset(_FILE["publicNames"].split())
_WORDS = frozenset(_FILE["words"].split())
_BOOLEAN, _INTEGER = TypeAdapter(bool), TypeAdapter(int)
_SCHEDULE = re.compile(
    r"([-0-9*/,? ]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|sun|mon|tue|wed|thu|fri|sat)+"
    r"|@(yearly|annually|monthly|weekly|daily|midnight|hourly|every [0-9hms]+)",
    re.IGNORECASE,
)
# These mean something even when they are empty. Any other empty map or list is left out.
_MEANT_EMPTY = ("selector", "labelSelector", "namespaceSelector", "emptyDir")
_FIRST = ("replicas", "parallelism", "name")

Leaf = Callable[[str, str, Any, Json], Any]
"""Takes a field's rule, its default, its value and the map that holds it. Returns the new value, or None for none."""


class FieldError(ValueError):
    """The message is a field's path and what is wrong with it."""


def allowed(kind: str, obj: Json) -> Json:
    """The object's allowed fields, still undisguised."""
    return rewritten(
        kind, obj, lambda rule, default, value, holder: _READERS[rule](value) if rule in _READERS else _text(value)
    )


def rewritten(kind: str, obj: Json, leaf: Leaf) -> Json:
    result: Json = _walk(obj, _FILE["kinds"][kind], {}, leaf)
    return result


def _walk(value: Any, shape: Any, holder: Json, leaf: Leaf) -> Any:
    if isinstance(shape, str):
        rule, _, default = shape.partition("=")
        return leaf(rule, default, value, holder)
    if isinstance(shape, list):
        items = (_walk(item, shape[0], holder, leaf) for item in _list(value) if item is not None)
        return [item for item in items if item not in (None, {})]
    result, value = {}, _map(value)
    for key in sorted((key for key in shape if value.get(key) is not None), key=_place):
        try:
            inner = _walk(value[key], shape[key], value, leaf)
        except FieldError as error:
            raise FieldError(f"{key}{'' if str(error).startswith(' ') else '.'}{error}") from None
        if inner is not None and (inner not in ({}, []) or key in _MEANT_EMPTY):
            result[key] = inner
    return result


def _place(key: str) -> int:
    """What people look for comes first, and the long template last."""
    return -1 if key in _FIRST else key == "template"


def _map(value: Any) -> Json:
    if not isinstance(value, dict):
        raise FieldError(" should be a mapping")
    return value


def _list(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise FieldError(" should be a list")
    return value


def _text(value: Any) -> str:
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
        return f"[{value[0]}]"  # YAML's reading of an unquoted [REDACTED]
    if isinstance(value, list | dict):
        raise FieldError(" should be text")
    return value if isinstance(value, str) else "" if value is None else str(value).lower()


def integer(value: Any) -> int:
    if isinstance(value, str) and re.fullmatch("0o?[0-7]+", value):
        return int(value, 8)  # a file's mode in YAML
    try:
        return _INTEGER.validate_python(value)
    except ValidationError:
        raise FieldError(" should be a whole number") from None


def flag(value: Any) -> bool:
    try:
        return _BOOLEAN.validate_python(value)
    except ValidationError:
        raise FieldError(" should be true or false") from None


def _quantity(value: Any) -> str:
    try:
        parse_quantity(text := _text(value).strip())
    except ValueError:
        raise FieldError(" should be a quantity such as 500m or 4Gi") from None
    return text


def _each(read: Callable[[Any], Any], value: Any) -> Json:
    return {key: read(item) for key, item in _map(value).items() if item is not None or read is _text}


def _schedule(value: Any) -> str:
    if not _SCHEDULE.fullmatch(text := re.sub(r"^(CRON_)?TZ=\S+ ", "", _text(value).strip())):
        raise FieldError(" should be a cron schedule")
    return text


_READERS: dict[str, Callable[[Any], Any]] = {
    "int": integer,
    "bool": flag,
    "quantity": _quantity,
    "schedule": _schedule,
    "word": lambda value: text if (text := _text(value)) in _WORDS else None,
    "key": lambda value: _text(value) or None,
    "headless": lambda value: "None" if value == "None" else None,
    "port": lambda value: value if isinstance(value, str) and not value.isdigit() else integer(value),
    "share": lambda value: value if re.fullmatch("[0-9]{1,3}%", str(value)) else integer(value),
    "command": lambda value: [*map(_text, _list(value))],
    "resources": partial(_each, _quantity),
    **dict.fromkeys(("labels", "nodeLabels", "annotations", "emptyValues"), partial(_each, _text)),
}

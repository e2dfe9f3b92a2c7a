"""Turns messages.yaml into protobuf classes, with converters to and from the shapes that JSON has."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NamedTuple

import orjson
import yaml
from google.protobuf import descriptor_pb2, descriptor_pool, message_factory

from hollownode.kube.objects import Json

Convert = Callable[[Any], Any]

_Proto = descriptor_pb2.FieldDescriptorProto
_SCALARS = {
    "string": (_Proto.TYPE_STRING, ""),
    "bytes": (_Proto.TYPE_BYTES, b""),
    "bool": (_Proto.TYPE_BOOL, False),
    "int32": (_Proto.TYPE_INT32, 0),
    "int64": (_Proto.TYPE_INT64, 0),
}
_DECLARATION = re.compile(r"(\d+) (inline |unread )?(\[\]|map\[|\*)?(\w+)\]?(!)?")


class _Field(NamedTuple):
    name: str
    number: int
    mode: str  # "", "inline" or "unread"
    shape: str  # "", "*", "[]" or "map["
    type: str
    shown: bool


def _parse(name: str, declaration: str) -> _Field:
    match = _DECLARATION.fullmatch(declaration)
    assert match, declaration
    return _Field(name, int(match[1]), (match[2] or "").strip(), match[3] or "", match[4], bool(match[5]))


def _identifier(message: str) -> str:
    return re.sub(r"\W", "_", message)


def _load() -> dict[str, list[_Field]]:
    text = (files(__package__) / "messages.yaml").read_bytes()
    messages = {
        name: [_parse(*item) for item in fields.items()] for name, fields in yaml.load(text, yaml.CSafeLoader).items()
    }
    # On the wire a map is a list of entries.
    for value in {field.type for fields in messages.values() for field in fields if field.shape == "map["}:
        messages[f"{value}Entry"] = [_parse("key", "1 string"), _parse("value", f"2 {value}")]
    return messages


def _compile(messages: dict[str, list[_Field]]) -> dict[str, Any]:
    file = descriptor_pb2.FileDescriptorProto(name="hollownode.proto", syntax="proto2")
    for name, fields in messages.items():
        message = file.message_type.add(name=_identifier(name))
        for field in fields:
            label = _Proto.LABEL_REPEATED if field.shape in ("[]", "map[") else _Proto.LABEL_OPTIONAL
            declared = message.field.add(name=field.name, number=field.number, label=label)
            wire_type = f"{field.type}Entry" if field.shape == "map[" else field.type
            if wire_type in _SCALARS:
                declared.type = _SCALARS[wire_type][0]
            else:
                declared.type, declared.type_name = _Proto.TYPE_MESSAGE, f".{wire_type}"
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return {name: message_factory.GetMessageClass(pool.FindMessageTypeByName(_identifier(name))) for name in messages}


_MESSAGES = _load()
CLASSES = _compile(_MESSAGES)


@lru_cache(maxsize=1024)
def _format_time(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def _read_time(time: Any) -> str | None:
    return _format_time(time.seconds) if time.seconds else None


def _read_micro_time(time: Any) -> str | None:
    return f"{_format_time(time.seconds)[:-1]}.{time.nanos // 1000:06d}Z" if time.seconds else None


def _write_time(text: str) -> Json:
    moment = datetime.fromisoformat(text)
    return {"seconds": int(moment.timestamp()), "nanos": moment.microsecond * 1000}


def _write_int_or_string(value: int | str) -> Json:
    return {"type": 1, "strVal": value} if isinstance(value, str) else {"type": 0, "intVal": value}


# (read, write) for the messages that JSON shows as a plain value.
_PLAIN: dict[str, tuple[Convert, Convert]] = {
    "Time": (_read_time, _write_time),
    "MicroTime": (_read_micro_time, _write_time),
    "Quantity": (lambda message: message.string, lambda value: {"string": str(value)}),
    "IntOrString": (lambda message: message.strVal if message.type else message.intVal, _write_int_or_string),
    "FieldsV1": (lambda message: orjson.loads(message.raw), lambda value: {"raw": orjson.dumps(value)}),
    "Strings": (lambda message: list(message.items), lambda value: {"items": value}),
}


@cache
def reader(name: str) -> Convert:
    """A function from a protobuf message to what the same object is in JSON."""
    if name in _PLAIN:
        return _PLAIN[name][0]
    descriptors = CLASSES[name].DESCRIPTOR.fields_by_name
    plan = {
        descriptors[field.name]: (
            None if field.mode == "inline" else field.name,
            _field_reader(field),
            field.shown or field.shape == "*" or not (field.type in _SCALARS or field.type in _PLAIN),
        )
        for field in _MESSAGES[name]
        if field.mode != "unread"
    }

    def read(message: Any) -> Json:
        result: Json = {}
        for descriptor, value in message.ListFields():
            if step := plan.get(descriptor):
                key, convert, keep_zero = step
                if convert:
                    value = convert(value)
                if key is None:
                    result.update(value)
                elif value or keep_zero:
                    result[key] = value
        return result

    return read


def _field_reader(field: _Field) -> Convert | None:
    if field.type in _SCALARS:
        return list if field.shape == "[]" else read_string_map if field.shape == "map[" else None
    read = reader(field.type)
    if field.shape == "[]":
        return lambda items: [read(item) for item in items]
    if field.shape == "map[":
        return lambda entries: {entry.key: read(entry.value) for entry in entries}
    return read


def read_string_map(entries: Any) -> Json:
    return {entry.key: entry.value for entry in entries}


@cache
def writer(name: str) -> Convert:
    """A function from a JSON object to the arguments of its protobuf class."""
    if name in _PLAIN:
        return _PLAIN[name][1]
    fields = _MESSAGES[name]
    inline = [(field.name, writer(field.type)) for field in fields if field.mode == "inline"]
    plan = {field.name: _field_writer(field) for field in fields if field.mode != "inline"}
    # Go sends every field that is not a pointer, even when it is zero.
    zeros = {
        field.name: _SCALARS[field.type][1] if field.type in _SCALARS else {} for field in fields if not field.shape
    }

    def write(value: Json) -> Json:
        result: Json = zeros.copy()
        for key, item in value.items():
            if item is not None and key in plan:
                convert = plan[key]
                result[key] = convert(item) if convert else item
        for key, convert in inline:
            result[key] = convert(value)
        return result

    return write


def _field_writer(field: _Field) -> Convert | None:
    if field.type in _SCALARS and field.shape != "map[":
        return None
    write = str if field.type in _SCALARS else writer(field.type)
    if field.shape == "[]":
        return lambda items: [write(item) for item in items]
    if field.shape == "map[":
        return lambda mapping: [{"key": key, "value": write(value)} for key, value in sorted(mapping.items())]
    return write

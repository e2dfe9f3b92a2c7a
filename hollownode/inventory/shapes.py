"""Restores the API's type for each field of a saved Node, which a tool may have changed or redacted."""

import re
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter, ValidationError

from hollownode.kube.objects import Json
from hollownode.kube.quantity import parse_quantity

_TEXTS = {"*": str}
_FLAGS = {"*": bool}
_NODE = {
    "metadata": {
        "name": str,
        "uid": str,
        "resourceVersion": str,
        "generation": int,
        "labels": _TEXTS,
        "annotations": _TEXTS,
        "managedFields": [{"manager": str, "subresource": str, "fieldsV1": {}}],
    },
    "spec": {
        "providerID": str,
        "externalID": str,
        "podCIDR": str,
        "podCIDRs": [str],
        "taints": [_TEXTS],
        "unschedulable": bool,
    },
    "status": {
        "addresses": [_TEXTS],
        "capacity": _TEXTS,
        "allocatable": _TEXTS,
        "conditions": [_TEXTS],
        "images": [{"names": [str], "sizeBytes": int}],
        "runtimeHandlers": [{"name": str, "features": _FLAGS}],
        "features": _FLAGS,
        "declaredFeatures": [str],
        "daemonEndpoints": {"kubeletEndpoint": {"Port": int}},
        "nodeInfo": {"swap": {"capacity": int}, "runningInUserNamespace": bool, "*": str},
    },
}
_STATUSES = {status.lower(): status for status in ("True", "False", "Unknown")}
_BOOLEAN = TypeAdapter(bool)
# How JSON, Python, Go and PowerShell print a map that they were asked to turn into text.
_FLATTENED = re.compile(r"""\s*\[?\s*(\{\s*["']|map\[|@\{|System\.)""")


def conformed(node: Json) -> Json:
    """Raises ValueError, with the field's path, for a field that cannot be put right."""
    result: Json = _conform(node, _NODE, "")
    for condition in result.get("status", {}).get("conditions", ()):
        if status := _STATUSES.get(condition.get("status", "").lower()):  # YAML takes an unquoted True for a boolean
            condition["status"] = status
    return result


def _conform(value: Any, shape: Any, path: str) -> Any:
    """Nulls are dropped, and a part that was redacted whole becomes empty."""
    if shape is str:
        return _text(value, path)
    if shape is int:
        return _integer(value)
    if shape is bool:
        return _flag(value)
    if isinstance(value, str) and "." in path:
        if _FLATTENED.match(value):
            raise ValueError(f"{path} was saved as one piece of text; save the dump just as kubectl prints it")
        return value.split() if shape == [str] else type(shape)()
    if not isinstance(value, type(shape)):
        raise ValueError(f"{path} should be a {'list' if isinstance(shape, list) else 'mapping'}")
    if isinstance(shape, list):
        return [_conform(item, shape[0], path) for item in value if item is not None]
    result = {}
    for key, item in value.items():
        inner = shape.get(key, shape.get("*"))
        if item is not None or (shape is _TEXTS and path.startswith("metadata")):
            plain = inner is None or type(item) is inner
            result[key] = item if plain else _conform(item, inner, f"{path}.{key}".lstrip("."))
    return result


def _text(value: Any, path: str) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
        return f"[{value[0]}]"  # YAML's reading of an unquoted [REDACTED]
    if isinstance(value, list | dict):
        raise ValueError(f"{path} should be text")
    return "" if value is None else str(value).lower()


def _integer(value: Any) -> Any:
    """Convert to an integer if possible. Anything else is left as it is, since it may have been redacted."""
    with suppress(ValueError):
        if (number := parse_quantity(str(value))).denominator == 1 and abs(number) < 2**63:
            return int(number)
    return value


def _flag(value: Any) -> Any:
    try:
        return _BOOLEAN.validate_python(value)
    except ValidationError:
        return value

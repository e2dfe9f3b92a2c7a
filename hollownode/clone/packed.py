"""Keeps an object in a twentieth of the memory that it takes when decoded."""

import zlib
from typing import Any

import orjson

from hollownode.kube.objects import Json


def pack(obj: Json) -> bytes:
    """managedFields is dropped, as the twin's apiserver writes its own."""
    return zlib.compress(orjson.dumps(obj | {"metadata": obj["metadata"] | {"managedFields": None}}), 1)


def unpack(packed: bytes) -> Json:
    """Nulls are dropped, which Helm's templates often leave."""
    obj: Json = _without_nulls(orjson.loads(zlib.decompress(packed)))
    return obj


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(item) for key, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value if item is not None] if isinstance(value, list) else value

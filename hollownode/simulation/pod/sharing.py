"""Values that many pods have in common are kept once."""

from functools import lru_cache
from typing import TypeVar

import orjson

from hollownode.kube.objects import dumps_to_keep

T = TypeVar("T")
MAX_BYTES = 2048

_loaded = lru_cache(maxsize=1024)(orjson.loads)


def shared(value: T) -> T:
    """An equal JSON value that other pods may hold too, so it must never be changed."""
    text = dumps_to_keep(value)
    return _loaded(text) if len(text) <= MAX_BYTES else value

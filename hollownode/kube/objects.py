"""An API object, or a part of one, as its JSON decodes."""

from typing import Any

import orjson

Json = dict[str, Any]


def dumps_to_keep(value: object, option: int | None = None) -> bytes:
    """As `orjson.dumps`, without the spare kilobyte or more that its answer has room for."""
    return bytes(memoryview(orjson.dumps(value, option=option)))

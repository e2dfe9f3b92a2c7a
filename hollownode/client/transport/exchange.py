"""One request and its answer, as both HTTP versions carry them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

Headers = tuple[tuple[str, str], ...]

OnData = Callable[[bytes], None]
"""Takes a 200 answer's body piece by piece, as it arrives. What it raises ends the request."""


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes

"""Reading a file of unknown size."""

from io import BytesIO
from typing import BinaryIO

_CHUNK = 2**20


def read_at_most(file: BinaryIO, limit: int) -> bytes:
    """`file.read(limit)` would reserve memory for all of the limit, however small the file."""
    data = BytesIO()
    while chunk := file.read(min(_CHUNK, limit - data.tell())):
        data.write(chunk)
    return data.getvalue()

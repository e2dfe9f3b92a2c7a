"""The files that a command leaves: a page, and a measurement or a result as JSON."""

import os
from collections.abc import Iterable
from pathlib import Path

from pydantic import BaseModel

from hollownode.errors import HollownodeError, InputError
from hollownode.files import is_stream, write_file


def check_outputs(*outputs: Path | None, inputs: Iterable[Path] = (), inputs_are: str = "the inputs") -> None:
    """Call it before the work starts, so that a long run does not end with nowhere to go."""
    named, inputs = [path for path in outputs if path], list(inputs)
    for index, path in enumerate(named):
        if not _is_writable(path):
            raise InputError(f"cannot write {path}; name a file in a directory that exists")
        if any(_is_same(path, other) for other in inputs):
            raise InputError(f"{path} is one of {inputs_are}; name another file")
        if any(_is_same(path, other) for other in named[:index]):
            raise InputError(f"{path} is named for both the JSON and the page; name a file for each")


def save_json(path: Path | None, record: BaseModel) -> None:
    """With no path it goes to stdout. So it does if the write fails, since it may have taken hours to gather."""
    text = record.model_dump_json(indent=2)
    if not path:
        print(text, flush=True)
        return
    try:
        write_file(path, text + "\n")
    except OSError as error:
        print(text, flush=True)
        raise HollownodeError(f"cannot write {path}: {error.strerror}; printed it instead") from None


def save_page(path: Path, page: str) -> None:
    try:
        write_file(path, page)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def _is_writable(path: Path) -> bool:
    if os.path.exists(path):
        return not os.path.isdir(path) and os.access(path, os.W_OK)
    return os.path.isdir(path.parent) and os.access(path.parent, os.W_OK)


def _is_same(path: Path, other: Path) -> bool:
    if os.path.exists(path) and os.path.exists(other):
        return path.samefile(other) and not (is_stream(path) and not path.is_file())  # such as /dev/null
    return os.path.realpath(path) == os.path.realpath(other)

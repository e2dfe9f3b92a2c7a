"""Printing objects as a v1 List, one at a time, so that memory does not grow with their number."""

import re
import sys
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

import orjson
import yaml


class Format(StrEnum):
    JSON = "json"
    YAML = "yaml"


class _ObjectDumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


# kubectl's parser takes these for numbers or booleans where PyYAML does not, so they need quotes too.
_ObjectDumper.add_implicit_resolver(
    "tag:yaml.org,2002:float",
    re.compile(r"(?:[-+]?(?:[\d_]*\.?[\d_]*(?:[eE][-+]?[\d_]+)?|0[oOxXbB][\da-fA-F_]+)|[yYnN])$"),
    list("-+.0123456789yYnN"),
)


def print_list(items: Iterable[dict[str, Any]], output: Format) -> None:
    write = sys.stdout.buffer.write
    empty = True
    if output is Format.JSON:
        write(b'{\n  "apiVersion": "v1",\n  "kind": "List",\n  "items": [')
        for item in items:
            text = orjson.dumps(item, option=orjson.OPT_INDENT_2 | orjson.OPT_SORT_KEYS)
            write((b"\n" if empty else b",\n") + b"    " + text.replace(b"\n", b"\n    "))
            empty = False
        write(b"]\n}\n" if empty else b"\n  ]\n}\n")
    else:
        write(b"apiVersion: v1\nkind: List\nitems:")
        for item in items:
            write(
                b"\n" * empty
                + yaml.dump([item], Dumper=_ObjectDumper, encoding="utf-8", allow_unicode=True, width=2**20)
            )
            empty = False
        write(b" []\n" * empty)
    sys.stdout.buffer.flush()

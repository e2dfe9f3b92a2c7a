"""Printing objects as a v1 List, one at a time, so that memory does not grow with their number."""

import sys
from collections.abc import Iterable
from enum import StrEnum
from typing import Any

import orjson

from hollownode.kube.yaml_text import as_yaml


class Format(StrEnum):
    JSON = "json"
    YAML = "yaml"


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
            write(b"\n" * empty + as_yaml([item]))
            empty = False
        write(b" []\n" * empty)
    sys.stdout.buffer.flush()

"""One kubeconfig file's YAML or JSON, read within limits. As in kubectl, only its first document counts."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from hollownode.errors import InputError
from hollownode.reading import read_at_most

MAX_BYTES = 32 * 2**20
MAX_VALUES = 500_000
MAX_NESTING = 100

_TAG = "tag:yaml.org,2002:"


@dataclass(frozen=True, slots=True, repr=False)
class KubeconfigFile:
    path: Path
    data: bytes
    values: dict[str, Any]
    root: yaml.Node | None
    """The YAML node tree, which has each value's position in the text."""


def read_file(path: Path) -> KubeconfigFile:
    try:
        with path.open("rb") as file:
            data = read_at_most(file, MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read the kubeconfig {path}: {error.strerror}; check the path") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} is over {MAX_BYTES >> 20} MiB, which is too large for a kubeconfig; check the path")
    return parse(data, path)


def parse(data: bytes, path: Path) -> KubeconfigFile:
    loader = _JsonTypesLoader(data)
    try:
        _check_limits(data, path)
        root = loader.get_node() if loader.check_node() else None
        values = loader.construct_document(root) if root else None
    except yaml.MarkedYAMLError as error:
        raise invalid(str(path), f" (line {error.problem_mark.line + 1})" if error.problem_mark else "") from None
    except (yaml.YAMLError, AttributeError, LookupError, ValueError):  # the last three from a tag such as `!!int x`
        raise invalid(str(path)) from None
    if not isinstance(values, dict | None):
        raise invalid(str(path))
    return KubeconfigFile(path, data, values or {}, root)


def named_items(file: KubeconfigFile, kind: str) -> list[tuple[str, Any]]:
    """The name and the values of each "cluster", "user" or "context"."""
    items = file.values.get(f"{kind}s") or []
    if not isinstance(items, list) or not all(isinstance(item, dict | None) for item in items):
        raise invalid(str(file.path), f" ({kind}s is not a list of maps)")
    return [(str(item.get("name", "")), item.get(kind) or {}) for item in (item or {} for item in items)]


def invalid(where: str, place: str = "") -> InputError:
    # The parser's own message is never used: it quotes the file, and so may quote a credential.
    return InputError(f"{where} is not a valid kubeconfig{place}; check it with `kubectl config view`")


class _JsonTypesLoader(yaml.CSafeLoader):
    """Dates, `12:30` and `=` stay text, as they do in Go."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        tag: str = super().resolve(kind, value, implicit)
        return f"{_TAG}str" if tag in (f"{_TAG}timestamp", f"{_TAG}value") or ":" in (value or "") else tag


def _check_limits(data: bytes, path: Path) -> None:
    """Check size and depth on the parser's events, since libyaml's composer has no limits and overflows the stack.

    An alias counts as everything that it repeats. An alias inside its own anchor counts as endless.
    """
    anchors: dict[str | None, tuple[int, int]] = {}  # how many values each holds, and in how many levels
    opened: list[tuple[str | None, int]] = []  # each open collection's anchor, and the count before it
    # `heights` has the deepest nesting so far in the document, and then in each open collection.
    heights, count = [0], 0
    for event in yaml.parse(data, yaml.CSafeLoader):
        height = 0
        if isinstance(event, yaml.DocumentEndEvent):
            return
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
            heights.append(0)
            anchors[event.anchor], count = (MAX_VALUES, 0), count + 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), height = opened.pop(), heights.pop() + 1
            anchors[anchor] = count - before, height
        elif isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 256
            anchors[event.anchor], count = (size, 0), count + size
        elif isinstance(event, yaml.AliasEvent):
            size, height = anchors.get(event.anchor, (0, 0))
            count += size
        heights[-1] = max(heights[-1], height)
        if len(opened) + height > MAX_NESTING:
            raise InputError(f"{path} nests deeper than {MAX_NESTING} levels, as no kubeconfig does; check the path")
        if count > MAX_VALUES:
            raise InputError(
                f"{path} holds over {MAX_VALUES:,} values, counting what aliases repeat, which is too many for a "
                "kubeconfig; check the path"
            )

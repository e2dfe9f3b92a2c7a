"""API objects as YAML that kubectl reads back as they were."""

import re

import yaml


class _ObjectDumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


# kubectl's parser takes these for numbers or booleans where PyYAML does not, so they need quotes too.
_ObjectDumper.add_implicit_resolver(
    "tag:yaml.org,2002:float",
    re.compile(r"(?:[-+]?(?:[\d_]*\.?[\d_]*(?:[eE][-+]?[\d_]+)?|0[oOxXbB][\da-fA-F_]+)|[yYnN])$"),
    list("-+.0123456789yYnN"),
)


def as_yaml(value: object, *, sort_keys: bool = True) -> bytes:
    text: bytes = yaml.dump(
        value, Dumper=_ObjectDumper, encoding="utf-8", allow_unicode=True, width=2**20, sort_keys=sort_keys
    )
    return text

"""Checks of what Python code passes, which the command line's parser makes for a shell."""

import json
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from hollownode.errors import InputError

E = TypeVar("E", bound=StrEnum)


def check_number(name: str, value: float, kind: type[int | float], *, above_zero: bool = False) -> None:
    is_number = isinstance(value, int | kind) and not isinstance(value, bool)
    if not (is_number and (value > 0 if above_zero else value >= 0)):
        number = "a whole number" if kind is int else "a number"
        raise InputError(f"{name} must be {number} {'above 0' if above_zero else 'from 0 up'}, not {value!r}")


def member(name: str, value: str, choices: type[E]) -> E:
    try:
        return choices(value)
    except ValueError:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {value!r}") from None


def as_overrides(values: Mapping[str, object]) -> list[str]:
    """Each entry as a value of `--set`."""
    try:
        return [f"{key}={value if isinstance(value, str) else json.dumps(value)}" for key, value in values.items()]
    except (AttributeError, TypeError, ValueError):
        raise InputError('overrides must map keys to plain values, as in {"machine.maxPods": 30}') from None

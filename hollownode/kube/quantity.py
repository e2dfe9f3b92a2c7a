"""Kubernetes quantities (`100m`, `2Gi`) and Go durations (`1m30s`)."""

import math
import re
from fractions import Fraction
from functools import lru_cache

PAGE = 4096  # the bytes in a page of memory
_BINARY = {suffix: 1024 ** (power + 1) for power, suffix in enumerate(["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"])}
_DECIMAL = {suffix: Fraction(1000) ** (power - 3) for power, suffix in enumerate([*"num", "", *"kMGTPE"])}
_NUMBER = r"\d{1,30}(?:\.\d{0,30})?|\.\d{1,30}"
_QUANTITY = re.compile(rf"([+-]?(?:{_NUMBER}))(?:[eE]([+-]?\d{{1,10}}))?([KMGTPE]i|[numkMGTPE])?")
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400}
_DURATION_PART = re.compile(rf"({_NUMBER})(ms|[smhd])")


@lru_cache(maxsize=4096)
def parse_quantity(text: str) -> Fraction:
    match = _QUANTITY.fullmatch(text.strip())
    if not match:
        raise ValueError(f"{text!r} is not a quantity such as 500m, 2 or 4Gi")
    exponent, suffix = max(-99, min(99, int(match[2] or 0))), match[3] or ""  # a pod may ask for 1e999999
    return Fraction(match[1]) * Fraction(10) ** exponent * (_BINARY.get(suffix) or _DECIMAL[suffix])


@lru_cache(maxsize=4096)
def amount(resource: str, text: str) -> int:
    """A quantity in the unit that Kubernetes counts the resource in: millicores for CPU, else whole units."""
    return math.ceil(parse_quantity(text) * (1000 if resource == "cpu" else 1))


def is_extended(resource: str) -> bool:
    return "/" in resource and "kubernetes.io/" not in resource


def format_cpu(millicores: int) -> str:
    return f"{millicores}m" if millicores % 1000 else str(millicores // 1000)


def format_bytes(count: int) -> str:
    """The canonical form that the apiserver stores: the largest binary suffix that divides the count."""
    for suffix, unit in reversed(_BINARY.items()):
        if count and count % unit == 0:
            return f"{count // unit}{suffix}"
    return str(count)


def format_decimal(count: int) -> str:
    """The canonical form of a quantity that has no binary suffix: 2000000 is `2M`."""
    suffixes = iter("kMGTPE")
    suffix = ""
    while count and count % 1000 == 0 and suffix != "E":
        count, suffix = count // 1000, next(suffixes)
    return f"{count}{suffix}"


def format_amount(resource: str, count: int) -> str:
    return format_cpu(count) if resource == "cpu" else format_bytes(count)


def canonical(text: str) -> str:
    """Spell a quantity as the apiserver stores it, so that a status never differs by spelling alone."""
    thousandths = amount("cpu", text)
    if thousandths % 1000:
        return f"{thousandths}m"
    return format_bytes(thousandths // 1000) if text.strip().endswith("i") else format_decimal(thousandths // 1000)


def add_quantities(first: str, second: str) -> str:
    """As Go adds them: the sum has a binary suffix if the first that is not zero has."""
    if not parse_quantity(first):
        return second
    total = min(parse_quantity(first) + parse_quantity(second), Fraction(2**63 - 1))
    if total.denominator > 1:
        return f"{math.ceil(total * 1000)}m"
    return format_bytes(int(total)) if first.endswith("i") else format_decimal(int(total))


def parse_duration(text: str) -> float:
    """Seconds in a duration. A bare number is seconds."""
    text = text.strip()
    if re.fullmatch(_NUMBER, text):
        return float(text)
    if not text or _DURATION_PART.sub("", text):
        raise ValueError(f"{text!r} is not a duration such as 500ms, 30s or 1h30m")
    return sum(float(number) * _SECONDS[unit] for number, unit in _DURATION_PART.findall(text))


def format_duration(seconds: float) -> str:
    """As Go prints a duration that was cut to milliseconds: `73ms`, `1.5s`, `5m0s`."""
    milliseconds = round(seconds * 1000)
    if 0 < milliseconds < 1000:
        return f"{milliseconds}ms"
    minutes, milliseconds = divmod(milliseconds, 60_000)
    hours, minutes = divmod(minutes, 60)
    return (f"{hours}h" if hours else "") + (f"{minutes}m" if hours or minutes else "") + f"{milliseconds / 1000:g}s"

"""How much CPU or memory something uses over time, as profiles and annotations spell it."""

import math
import re
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, Self

from pydantic import AfterValidator, PlainSerializer, PlainValidator

from hollownode.kube.quantity import parse_duration, parse_quantity
from hollownode.profile.values import TEXT_OR_NUMBER, Quantity, Section

_FORMS = "250m, 40%, A for 5m, A..B over 10m, A..B every 1h, repeat, noise 10%, shared"
_LEASE = re.compile(r"([a-z0-9][a-z0-9-]{0,62}/)?[a-z0-9][a-z0-9.-]{0,252}")


class Level(NamedTuple):
    amount: float
    """Cores or bytes, or a share of the request."""
    is_share: bool


class Step(NamedTuple):
    """A straight line."""

    seconds: float
    first: Level
    last: Level


@dataclass(frozen=True, slots=True)
class Curve:
    """Steps and then options, between commas: `100m for 1m, 100m..2 over 5m, repeat, noise 10%`."""

    text: str
    steps: tuple[Step, ...] = field(compare=False)
    """Unless they repeat, the last lasts for ever."""
    repeats: bool = field(compare=False)
    noise: float = field(compare=False)
    shared: bool = field(compare=False)
    """It is the total of a workload's ready replicas."""

    @classmethod
    def parse(cls, value: object, memory: bool = False) -> Self:
        text, noise, repeats, shared = str(value), 0.0, False, False
        steps: list[Step] = []
        for part in text.split(","):
            match part.replace("..", " .. ").split():
                case ["repeat"]:
                    repeats = True
                case ["shared"]:
                    shared = True
                case ["noise", share]:
                    noise, is_share = _level(share, False)
                    if not is_share or noise > 1:
                        raise ValueError(f"noise is a percentage up to 100%, and {share!r} is not")
                case [level]:
                    steps.append(Step(math.inf, _level(level, memory), _level(level, memory)))
                case [level, "for", time]:
                    steps.append(Step(_seconds(time), _level(level, memory), _level(level, memory)))
                case [first, "..", last, "over", time]:
                    steps.append(Step(_seconds(time), _level(first, memory), _level(last, memory)))
                case [first, "..", last, "every", time]:
                    half, low, high = _seconds(time) / 2, _level(first, memory), _level(last, memory)
                    steps += [Step(half, low, high), Step(half, high, low)]
                    repeats = True
                case _:
                    raise ValueError(f"{part.strip()!r} is not one of: {_FORMS}")
        if not steps:
            raise ValueError(f"{text!r} has no level, such as 250m, 1Gi or 40%")
        if any(step.seconds == math.inf for step in (steps if repeats else steps[:-1])):
            raise ValueError(f"in {text!r}, a level that something follows needs a time, as in '250m for 5m'")
        if not repeats and steps[-1].seconds < math.inf:
            steps.append(Step(math.inf, steps[-1].last, steps[-1].last))
        return cls(text, tuple(steps), repeats, noise, shared)


def _level(text: str, memory: bool) -> Level:
    is_share = text.endswith("%")
    try:
        amount = float(parse_quantity(text.removesuffix("%")))
    except ValueError:
        raise ValueError(f"{text!r} is not a quantity or a share of the request, such as 250m, 1Gi or 40%") from None
    if amount < 0:
        raise ValueError("usage cannot be negative")
    if memory and text.endswith("m"):
        raise ValueError(f"{text!r} is thousandths of a byte; write {text[:-1]}Mi")
    return Level(amount / 100 if is_share else amount, is_share)


def _seconds(text: str) -> float:
    if (seconds := parse_duration(text)) < 1:
        raise ValueError(f"a step lasts at least 1s, not {text}")
    return seconds


def _lease(text: str) -> str:
    if not _LEASE.fullmatch(text):
        raise ValueError(f"{text!r} is not a Lease's NAME or NAMESPACE/NAME")
    return text


_AS_TEXT = PlainSerializer(lambda curve: curve.text)
CpuUsage = Annotated[Curve, PlainValidator(lambda value: Curve.parse(value)), _AS_TEXT, TEXT_OR_NUMBER]
MemoryUsage = Annotated[Curve, PlainValidator(lambda value: Curve.parse(value, True)), _AS_TEXT, TEXT_OR_NUMBER]
LeaseName = Annotated[str, AfterValidator(_lease)]


class SystemUsage(Section):
    """What a node uses outside its pods: the kernel, the kubelet and the runtime."""

    cpu: Quantity = "40m"
    memory: Quantity = "300Mi"

"""Assigns values to nodes by index alone: in exact proportion, without repeats, and in constant time."""

import hashlib
import math
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

_MAX_CYCLE = 20_000  # weights that sum to more are rounded


def stable_hash(*parts: object) -> int:
    """256 bits that are the same in every process and release."""
    return int.from_bytes(hashlib.sha256("\0".join(map(str, parts)).encode(errors="replace")).digest())


@lru_cache(maxsize=8192)
def _affine(key: str, size: int) -> tuple[int, int]:
    step = stable_hash(key, "step") % size
    while math.gcd(step, size) != 1:
        step += 1
    return step, stable_hash(key, "start") % size


def permute(key: str, position: int, size: int) -> int:
    """Map a position to a random-looking number below `size`. No two positions below `size` get the same number."""
    step, start = _affine(key, size)
    return (start + step * position) % size


def position_of(key: str, number: int, size: int) -> int:
    """The position from which `permute` gives this number."""
    step, start = _affine(key, size)
    return (number - start) * _inverse(step, size) % size


@lru_cache(maxsize=1024)
def _inverse(step: int, size: int) -> int:
    return pow(step, -1, size)


def included(key: str, position: int, share: float) -> bool:
    """True for `share` of any run of positions, give or take one."""
    phase = 0.05 + 0.9 * _affine(key, 1009)[1] / 1009
    return math.floor((position + 1) * share + phase) > math.floor(position * share + phase)


class WeightedRoundRobin:
    """Takes turns by weight. Each cycle has the exact proportions, and any part of a cycle comes close."""

    def __init__(self, weights: Sequence[float]) -> None:
        self._counts = _whole_numbers(weights)
        turns = ((which, turn) for which, count in enumerate(self._counts) for turn in range(count))
        self._cycle = sorted(turns, key=lambda item: (item[1] + 0.5) / self._counts[item[0]])

    def at(self, position: int) -> tuple[int, int]:
        """Return the option whose turn falls at this position, and how many turns it has had before."""
        cycles, place = divmod(position, len(self._cycle))
        which, turn = self._cycle[place]
        return which, cycles * self._counts[which] + turn

    def pick(self, key: str, position: int) -> int:
        """Pick an option. Each key shifts each cycle by its own offset, so that two choices are not correlated."""
        return self._cycle[(position + stable_hash(key, position // len(self._cycle))) % len(self._cycle)][0]


@lru_cache(maxsize=1024)
def round_robin(weights: tuple[float, ...]) -> WeightedRoundRobin:
    return WeightedRoundRobin(weights)


def _whole_numbers(weights: Sequence[float]) -> list[int]:
    exact = [Fraction(str(weight)) for weight in weights]
    unit = Fraction(math.gcd(*(w.numerator for w in exact)), math.lcm(*(w.denominator for w in exact)))
    unit = max(unit, sum(exact, Fraction()) / _MAX_CYCLE)
    return [math.ceil(weight / unit) for weight in exact]

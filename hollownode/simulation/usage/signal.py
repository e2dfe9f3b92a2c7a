"""A usage curve in cores or bytes. It is piecewise linear, so integrals and crossings are computed without polling."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from hollownode.profile.usage import Curve, Level

Line = tuple[float, float, float, float]  # from age, to age, from value, to value
# Noise is the sum of two sine waves, whose periods line up with neither each other nor a usual scrape interval.
_SLOW, _FAST = math.tau / 173, math.tau / 41


class CurveShape:
    """A usage curve with its percentages resolved against one request, as a function of age in seconds."""

    __slots__ = ("_lines", "_period", "constant")

    def __init__(self, curve: Curve, request: float) -> None:
        def value(level: Level) -> float:
            return level.amount * request if level.is_share else level.amount

        age = 0.0
        self._lines: list[Line] = []
        for step in curve.steps:
            self._lines.append((age, age + step.seconds, value(step.first), value(step.last)))
            age += step.seconds
        self._period = age
        self.constant = self._lines[0][2] if self._lines[0][1] == math.inf else None

    def at(self, age: float) -> float:
        return next(self._between(age, math.inf))[2]

    def area(self, begin: float, end: float, cap: float) -> float:
        """The integral of the value, where it counts for no more than `cap`."""
        cycles, rest = divmod(end - begin, self._period)
        area = sum(_capped_area(line, cap) for line in self._between(begin, begin + rest))
        return area + cycles * sum(_capped_area(line, cap) for line in self._lines) if cycles else area

    def peak(self, begin: float, end: float) -> float:
        return max(max(line[2:]) for line in self._between(begin, end))

    def passes(self, level: float, after: float) -> float:
        """The first age from `after` at which the value is above a level."""
        for begin, end, first, last in self._between(after, math.inf):
            if first > level:
                return begin
            if last > level:
                return begin + (end - begin) * (level - first) / (last - first)
        return math.inf

    def _between(self, begin: float, end: float) -> Iterator[Line]:
        """Yield the line segments clipped to the span from `begin` to `end`, covering at most one period."""
        begin = max(begin, 0)
        end = max(begin, min(end, begin + self._period))
        offset = begin - begin % self._period
        for shift in (offset, offset + self._period):
            for start, stop, first, last in self._lines:
                start, stop = start + shift, stop + shift
                if start > end or start == math.inf:
                    return
                if stop > begin:
                    low, high = max(start, begin), min(stop, end)
                    if first == last:
                        yield low, high, first, last
                    else:
                        slope = (last - first) / (stop - start)
                        yield low, high, first + slope * (low - start), first + slope * (high - start)


shape_of = lru_cache(maxsize=1024)(CurveShape)


def _capped_area(line: Line, cap: float) -> float:
    seconds, low, high = line[1] - line[0], min(line[2:]), max(line[2:])
    if high <= cap:
        return seconds * (low + high) / 2
    below = (cap - low) / (high - low) if low < cap else 0
    return seconds * (below * (low + cap) / 2 + (1 - below) * cap)


@dataclass(slots=True)
class Signal:
    """One container's demand for one resource, as a function of clock time."""

    curve: Curve
    shape: CurveShape
    origin: float
    scale: float
    limit: float
    phase: float

    def wanted(self, now: float) -> float:
        shape, phase = self.shape, self.phase
        value = shape.at(now - self.origin) if shape.constant is None else shape.constant
        wave = 0.6 * math.sin(_SLOW * now + phase) + 0.4 * math.sin(_FAST * now + 7 * phase)
        return value * self.scale * (1 + self.curve.noise * wave)

    def at(self, now: float) -> float:
        return min(self.wanted(now), self.limit)

    def area(self, begin: float, end: float) -> float:
        seconds, scale, phase = end - begin, self.scale, self.phase
        if seconds <= 0 or not scale:
            return 0
        if noise := self.curve.noise:
            # The mean of a wave over a span is its value in the middle, damped by the span's length.
            middle, slow, fast = begin + seconds / 2, _SLOW * seconds / 2, _FAST * seconds / 2
            wave = 0.6 * math.sin(_SLOW * middle + phase) * math.sin(slow) / slow
            wave += 0.4 * math.sin(_FAST * middle + 7 * phase) * math.sin(fast) / fast
            scale *= max(1 + noise * wave, 1e-9)
        if self.shape.constant is not None:
            return seconds * min(self.shape.constant * scale, self.limit)
        return scale * self.shape.area(begin - self.origin, end - self.origin, self.limit / scale)

    def peak(self, begin: float, end: float) -> float:
        """Return an upper bound on the usage between two times, noise included."""
        top = self.shape.peak(begin - self.origin, end - self.origin)
        return min(top * self.scale * (1 + self.curve.noise), self.limit)

    def may_pass(self, level: float, after: float) -> float:
        """Return the earliest time from `after` at which demand could exceed `level`, noise included."""
        if not self.scale:
            return math.inf
        return self.origin + self.shape.passes(level / self.scale / (1 + self.curve.noise), after - self.origin)

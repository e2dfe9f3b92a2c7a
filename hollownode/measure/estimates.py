"""Means, percentiles and their noise."""

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hollownode.measure.measurement import Timing


@dataclass(slots=True)
class BatchedMean:
    """A mean that arrives in batches of (total, weight), such as the seconds and the calls between two scrapes.

    Calls close in time are correlated, so the spread between batches estimates noise better than that between calls.
    """

    batches: int = 0
    total: float = 0
    weight: float = 0
    _total_squares: float = 0
    _products: float = 0
    _weight_squares: float = 0

    def add(self, total: float, weight: float) -> None:
        if weight > 0 and total >= 0:
            self.batches += 1
            self.total += total
            self.weight += weight
            self._total_squares += total * total
            self._products += total * weight
            self._weight_squares += weight * weight

    @property
    def mean(self) -> float:
        return self.total / self.weight

    @property
    def error(self) -> float:
        """The standard error of a ratio estimator. With one batch, the samples are assumed to be exponential."""
        if self.batches < 2:
            return self.mean / math.sqrt(self.weight) if self.batches else 0
        residuals = self._total_squares - 2 * self.mean * self._products + self.mean**2 * self._weight_squares
        return math.sqrt(max(0, residuals) * self.batches / (self.batches - 1)) / self.weight


def timing(samples: Sequence[float]) -> Timing:
    """Summarise one or more samples, which must be in the order in which they were taken."""
    ordered, count = sorted(samples), len(samples)
    size = math.ceil(count / 10)
    parts = [samples[start : start + size] for start in range(0, count, size)]
    means, medians = BatchedMean(), BatchedMean()
    for part in parts:
        means.add(sum(part), len(part))
        medians.add(statistics.median(part) * len(part), len(part))
    p50, p90, p99 = (ordered[math.ceil(count * percent / 100) - 1] for percent in (50, 90, 99))
    return Timing(
        count=count, mean=means.mean, mean_error=means.error, p50=p50, p90=p90, p99=p99, p50_error=medians.error
    )


def percentile(buckets: Mapping[float, float], percent: int) -> float | None:
    """Interpolate a percentile in a cumulative histogram. None in the first or last bucket, which lack a bound."""
    rank = buckets.get(math.inf, 0) * percent / 100
    lower, below = None, 0.0
    for upper, count in sorted(buckets.items()):
        if count >= rank:
            if lower is None or upper == math.inf:
                return None
            return lower + (upper - lower) * (rank - below) / (count - below)
        lower, below = upper, count
    return None

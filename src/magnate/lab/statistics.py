"""Estimates with 95% intervals, from whole-number sums that add up exactly in any order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from operator import mul
from statistics import NormalDist

from magnate.wire import TypedDict

Z_95 = NormalDist().inv_cdf(0.975)


class Estimate(TypedDict):
    """A figure and the ends of its 95% interval."""

    value: float
    low: float
    high: float


def wilson(hits: int, trials: int) -> Estimate:
    """The share of hits, with Wilson's score interval, which stays honest near 0 and 1."""
    if trials == 0:
        return {"value": 0.0, "low": 0.0, "high": 1.0}
    share = hits / trials
    pull = Z_95**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    margin = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return {
        "value": share,
        "low": centre - margin if hits > 0 else 0.0,
        "high": centre + margin if hits < trials else 1.0,
    }


def around(value: float, standard_error: float) -> Estimate:
    margin = Z_95 * standard_error
    return {"value": value, "low": value - margin, "high": value + margin}


@dataclass
class Sample:
    """Whole numbers seen so far. Given the differences within pairs, its interval is paired."""

    count: int = 0
    total: int = 0
    squares: int = 0

    @classmethod
    def of(cls, histogram: Mapping[int, int]) -> "Sample":
        return cls(
            sum(histogram.values()),
            sum(value * count for value, count in histogram.items()),
            sum(value * value * count for value, count in histogram.items()),
        )

    def add(self, values: Sequence[int]) -> None:
        self.count += len(values)
        self.total += sum(values)
        self.squares += sum(map(mul, values, values))

    def mean(self) -> Estimate:
        if self.count < 2:
            return around(float(self.total), 0.0)
        spread = self.count * self.squares - self.total**2
        return around(self.total / self.count, sqrt(spread / (self.count - 1)) / self.count)


def quantile(counts: Mapping[int, int], share: float) -> int:
    """The least value that at least this share of a histogram does not exceed; 0 if it is empty."""
    wanted = share * sum(counts.values())
    seen = 0
    for value in sorted(counts):
        seen += counts[value]
        if seen >= wanted:
            return value
    return 0

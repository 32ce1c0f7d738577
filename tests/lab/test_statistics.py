import math
import random
import statistics
from collections import Counter
from itertools import combinations

import pytest

from magnate.lab.ratings import rate
from magnate.lab.statistics import Sample, quantile, wilson


@pytest.mark.parametrize(
    ("hits", "trials", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718), (20, 20, 0.8389, 1)],
)
def test_wilson_intervals(hits, trials, low, high):
    expected = {"value": hits / trials, "low": low, "high": high}
    assert wilson(hits, trials) == pytest.approx(expected, abs=1e-4)


def test_a_mean_and_its_interval_do_not_depend_on_how_values_arrive():
    values = [3, -1, 4, 1, 5, -9, 2, 6, 5]
    sample = Sample()
    sample.add(values[:4])
    sample.add(values[4:])
    margin = 1.959964 * statistics.stdev(values) / 3
    assert sample == Sample.of(Counter(values))
    assert sample.mean()["high"] == pytest.approx(statistics.mean(values) + margin)


def test_quantiles_of_a_histogram():
    assert [quantile({10: 1, 20: 7, 90: 2}, share) for share in (0.1, 0.5, 0.9)] == [10, 20, 90]


def test_ten_times_the_wins_is_400_points():
    strong, weak = rate(2, {((0, 1), 0): 100_000, ((0, 1), 1): 10_000})
    assert strong["value"] - weak["value"] == pytest.approx(400, abs=0.1)


def test_a_bot_that_never_wins_has_a_finite_rating():
    strong, weak = rate(2, {((0, 1), 0): 50})
    assert -math.inf < weak["low"] < weak["high"] < strong["low"]


def test_about_95_in_100_rating_intervals_hold_the_truth():
    chance, strengths, held = random.Random(1), [1, 2, 2, 4, 8], 0
    truth = [1500 + 400 * math.log10(each / statistics.mean(strengths)) for each in strengths]
    for _ in range(100):
        results = Counter(
            (table, winner)
            for table in combinations(range(5), 3)
            for winner in chance.choices(table, [strengths[bot] for bot in table], k=40)
        )
        rated = zip(rate(5, results), truth, strict=True)
        held += sum(rating["low"] < true < rating["high"] for rating, true in rated)
    assert 0.92 < held / 500 < 0.98

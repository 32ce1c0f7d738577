"""Ratings from games of several players, by Luce's model.

Each bot has a strength, and wins a game with its share of the strength at the table. On the Elo
scale used here, 400 points more means ten times as many wins at the same table.
"""

from collections.abc import Mapping
from math import exp, log, sqrt

from magnate.lab.statistics import Estimate, around

MEAN_RATING = 1500.0
_POINTS = 400 / log(10)
_PRIOR_WINS = 0.5  # and as many losses, against strength 1: a bot that never wins stays finite
_MAX_STEPS = 100
_CLOSE_ENOUGH = 1e-7

Results = Mapping[tuple[tuple[int, ...], int], int]
"""(the bots at a table, the winner) -> games."""


def rate(bots: int, results: Results) -> list[Estimate]:
    """Each bot's rating. The mean strength is the yardstick, since a hopeless bot, whose own
    rating is very uncertain, hardly moves that."""
    strengths = _fit_strengths(bots, results)
    covariance = _invert(_information(strengths, results))
    total = sum(strengths)
    ratings = []
    for bot, strength in enumerate(strengths):
        slopes = [(other == bot) - each / total for other, each in enumerate(strengths)]
        variance = _dot(slopes, [_dot(row, slopes) for row in covariance])
        rating = MEAN_RATING + _POINTS * log(strength * bots / total)
        ratings.append(around(rating, _POINTS * sqrt(max(0.0, variance))))
    return ratings


def _dot(left: list[float], right: list[float]) -> float:
    return sum(a * b for a, b in zip(left, right, strict=True))


def _fit_strengths(bots: int, results: Results) -> list[float]:
    """The most likely strengths, by Newton's method on their logarithms."""
    strengths = [1.0] * bots
    for _ in range(_MAX_STEPS):
        surplus = [_PRIOR_WINS * (1 - strength) / (1 + strength) for strength in strengths]
        for (table, winner), games in results.items():
            surplus[winner] += games
            total = sum(strengths[bot] for bot in table)
            for bot in table:
                surplus[bot] -= games * strengths[bot] / total
        inverse = _invert(_information(strengths, results))
        steps = [_dot(row, surplus) for row in inverse]
        longest = max(map(abs, steps))
        if longest < _CLOSE_ENOUGH:
            break
        damping = max(1.0, longest)
        strengths = [old * exp(step / damping) for old, step in zip(strengths, steps, strict=True)]
    return strengths


def _information(strengths: list[float], results: Results) -> list[list[float]]:
    """Fisher's information about the logarithms of the strengths."""
    matrix = [[0.0] * len(strengths) for _ in strengths]
    for bot, strength in enumerate(strengths):
        matrix[bot][bot] = 2 * _PRIOR_WINS * strength / (strength + 1) ** 2
    for (table, _), games in results.items():
        total = sum(strengths[bot] for bot in table)
        for bot in table:
            chance = strengths[bot] / total
            matrix[bot][bot] += games * chance
            for other in table:
                matrix[bot][other] -= games * chance * strengths[other] / total
    return matrix


def _invert(matrix: list[list[float]]) -> list[list[float]]:
    """Gauss-Jordan, so that ratings need no extra. A positive definite matrix needs no pivoting."""
    size = len(matrix)
    rows = [row + [float(i == j) for j in range(size)] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [cell / rows[i][i] for cell in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]

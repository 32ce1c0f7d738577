"""Ratings from games of several players, by Luce's model.

Each bot has a strength, and wins a game with its share of the strength at the table. On the Elo
scale used here, 400 points more means ten times as many wins at the same table.
"""

from collections.abc import Mapping
from math import exp, log, sqrt
from operator import mul

from magnate.lab.statistics import Estimate, around

MEAN_RATING = 1500.0
_POINTS = 400 / log(10)
_PRIOR_WINS = 0.5  # and as many losses, against strength 1: a bot that never wins stays finite
_MAX_STEPS = 100
_CLOSE_ENOUGH = 1e-7

Results = Mapping[tuple[tuple[int, ...], int], int]
"""(the bots at a table, the winner) -> games."""


def rate(bots: int, results: Results) -> list[Estimate]:
    """Each bot's rating; the interval is that of its distance from the mean of the field."""
    strengths = _fit_strengths(bots, results)
    covariance = _invert(_information(strengths, results))
    logs = [log(strength) for strength in strengths]
    mean_log = sum(logs) / bots
    mean_covariance = sum(map(sum, covariance)) / bots**2
    return [
        around(
            MEAN_RATING + _POINTS * (logs[bot] - mean_log),
            _POINTS * sqrt(max(0.0, row[bot] - 2 * sum(row) / bots + mean_covariance)),
        )
        for bot, row in enumerate(covariance)
    ]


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
        steps = [sum(map(mul, row, surplus)) for row in inverse]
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

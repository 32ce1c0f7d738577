"""Rates bots: every table that they can make plays, with its seats rotated."""

from magnate.lab.experiment import Experiment
from magnate.lab.ratings import rate
from magnate.lab.results import Standing, Standings
from magnate.lab.runner import Run, Runner
from magnate.lab.statistics import wilson
from magnate.lab.tally import Tally
from magnate.rules.edition import NONE


def run_tournament(experiment: Experiment, run: Run) -> Standings:
    tally = Tally(experiment)
    runner = Runner([experiment], run)
    for (batch,) in runner:
        tally.add(batch)
    results = tally.by_table()
    finished = {key: games for key, games in results.items() if key[1] != NONE}
    ratings = rate(len(experiment.bots), finished)
    standings: list[Standing] = []
    for bot, name in enumerate(experiment.bot_names()):
        games = sum(count for (table, _), count in results.items() if bot in table)
        wins = sum(count for (_, winner), count in results.items() if winner == bot)
        standings.append(
            {
                "bot": name,
                "rating": ratings[bot],
                "games": games,
                "wins": wins,
                "win_share": wilson(wins, games),
            }
        )
    standings.sort(key=lambda standing: -standing["rating"]["value"])
    return {
        **tally.played(runner.seconds, run.games),
        "players": experiment.players,
        "ratings": standings,
    }

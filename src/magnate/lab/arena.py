"""Plays an experiment's games by number, in this process."""

import time
from collections.abc import Sequence

from magnate.bots.census import Census
from magnate.bots.driver import MAX_ROUNDS, seat_bots
from magnate.lab.batch import Batch
from magnate.lab.entrants import make_strategy
from magnate.lab.errors import LabError
from magnate.lab.experiment import Experiment
from magnate.rules.options import Options
from magnate.rules.turns.state import new_play
from magnate.version import __version__


def play_batches(experiments: Sequence[Experiment], numbers: range) -> list[Batch]:
    return [_play(experiment, numbers) for experiment in experiments]


def _play(experiment: Experiment, numbers: range) -> Batch:
    if experiment.version != __version__:
        raise LabError(f"A worker has Magnate {__version__}, not {experiment.version}.")
    edition = experiment.box().edition
    options = Options(edition, experiment.players, experiment.options)
    bots = [make_strategy(bot) for bot in experiment.bots]
    lineups = experiment.lineups()
    census = Census(edition)
    batch = Batch(numbers.start)
    started = time.perf_counter()
    for number in numbers:
        play = new_play(edition, options)
        play.ledger.listener = census
        seated = [bots[bot] for bot in lineups[number % len(lineups)]]
        seat_bots(play, seated, experiment.seed, number).run(MAX_ROUNDS)
        batch.winners.append(play.ledger.winner)
        batch.starters.append(play.starter)
        batch.turns.append(play.turns)
        batch.rounds.append(play.rounds + 1)
    batch.seconds = time.perf_counter() - started
    batch.rent = [counts.rent for counts in census.squares]
    batch.outlay = [counts.outlay for counts in census.squares]
    batch.landings = [counts.landings for counts in census.squares]
    batch.in_jail = census.jail.landings
    return batch

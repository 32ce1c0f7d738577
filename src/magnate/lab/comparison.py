"""What a change does to the game: variants played on the same seeds, with paired intervals."""

from collections.abc import Mapping, Sequence
from operator import sub

from magnate.lab.batch import Batch
from magnate.lab.errors import LabError
from magnate.lab.experiment import Experiment
from magnate.lab.results import FORMAT, Comparison, Differences
from magnate.lab.runner import Run, Runner
from magnate.lab.statistics import Sample
from magnate.lab.tally import Tally
from magnate.rules.edition import NONE
from magnate.version import __version__

MAX_VARIANTS = 50


def run_comparison(variants: Mapping[str, Experiment], run: Run) -> Comparison:
    """Each variant against the first. They must share their seed, bots and seating."""
    if not 2 <= len(variants) <= MAX_VARIANTS:
        raise LabError(f"A comparison takes 2 to {MAX_VARIANTS} different variants.")
    experiments = list(variants.values())
    tallies = [Tally(experiment) for experiment in experiments]
    pairs = [_Pairs(experiments[0]) for _ in experiments]
    seconds = [0.0] * len(experiments)
    runner = Runner(experiments, run)
    for batches in runner:
        for index, batch in enumerate(batches):
            tallies[index].add(batch)
            pairs[index].add(batch, batches[0])
            seconds[index] += batch.seconds
    return {
        "format": FORMAT,
        "version": __version__,
        "seed": experiments[0].seed,
        "games": runner.games,
        "variants": [
            {
                "name": name,
                "summary": tallies[index].summary(seconds[index], run.games),
                "differences": pairs[index].differences() if index else None,
            }
            for index, name in enumerate(variants)
        ],
    }


class _Pairs:
    """The differences, game by game, between one variant and the first."""

    def __init__(self, experiment: Experiment) -> None:
        self._lineups = experiment.lineups()
        self._bots = len(experiment.bots)
        self._samples = [Sample() for _ in range(4 + self._bots)]

    def add(self, batch: Batch, base: Batch) -> None:
        columns = zip(self._samples, self._columns(batch), self._columns(base), strict=True)
        for sample, changed, unchanged in columns:
            sample.add(list(map(sub, changed, unchanged)))

    def differences(self) -> Differences:
        turns, rounds, unfinished, first_mover, *wins = (each.mean() for each in self._samples)
        return {
            "turns": turns,
            "rounds": rounds,
            "unfinished_share": unfinished,
            "first_mover_share": first_mover,
            "win_shares": wins,
        }

    def _columns(self, batch: Batch) -> list[Sequence[int]]:
        winning_bots = batch.winning_bots(self._lineups)
        return [
            batch.turns,
            batch.rounds,
            [winner == NONE for winner in batch.winners],
            [won == began for won, began in zip(batch.winners, batch.starters, strict=True)],
            *([winner == bot for winner in winning_bots] for bot in range(self._bots)),
        ]

"""Whatever the checker accepts can be played, under any options, by people and by bots."""

import random

import pytest

from magnate import Banker, Game
from magnate.bots.driver import seat_bots
from magnate.bots.registry import bot_names, make_bot
from magnate.records.options import game_options
from magnate.rules.phases import Phase
from magnate.rules.turns.state import new_play
from tests.support.editions import generated_box, generated_options
from tests.support.random_play import play_randomly


def table(seed, *, wild):
    box = generated_box(seed, wild=wild)
    players = random.Random(seed).randint(2, box.edition.settings.max_players)
    return box, players, generated_options(seed, box, players)


def bots_play(box, bots, options, seed, rounds):
    play = new_play(box.edition, game_options(box, len(bots), options))
    seat_bots(play, [make_bot(name) for name in bots], seed, 0).run(rounds)
    return play


@pytest.mark.parametrize("seed", range(16))
def test_random_play_keeps_every_invariant(seed):
    box, players, options = table(seed, wild=seed % 2 == 1)
    seen = play_randomly(Game(box, players, options=options, seed=seed), seed, actions=200)
    assert seen["event.rolled"] > 0


@pytest.mark.parametrize("seed", range(4))
def test_the_bankers_ledger_keeps_them_too(seed):
    box, players, _ = table(seed, wild=True)
    assert play_randomly(Banker(box, players), seed, actions=100)["event.paid"] > 0


@pytest.mark.parametrize("seed", range(12))
def test_every_bot_plays_legally_on_an_extreme_edition(seed):
    box, players, options = table(seed, wild=True)
    quick = [name for name in bot_names() if name != "expert"]
    play = bots_play(box, random.Random(seed).choices(quick, k=players), options, seed, rounds=15)
    assert play.phase is Phase.OVER or play.rounds == 15


def test_bots_finish_games_without_a_limit_on_rounds():
    """With next to no houses in the bank, rents can stay under the salary for ever."""
    tables = [table(seed, wild=False) for seed in range(40)]
    games = [
        bots_play(box, ["normal"] * players, options | {"max_rounds": 0}, seed, rounds=400)
        for seed, (box, players, options) in enumerate(tables)
        if box.edition.settings.houses >= 32
    ]
    assert len(games) >= 15
    assert sum(play.phase is Phase.OVER for play in games) >= 0.9 * len(games)

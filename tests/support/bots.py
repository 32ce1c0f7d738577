"""Positions to put to a bot, and games to watch it in."""

import json

from magnate.bots.base import Strategy
from magnate.bots.driver import seat_bots
from magnate.bots.registry import make_bot
from magnate.editions import load_box
from magnate.records.notation import read_action, write_action
from magnate.records.setting_up import read_position, referee_of
from magnate.rules.chance import seeded
from magnate.rules.options import Options
from magnate.rules.seats import seat_number
from magnate.rules.turns.play import apply
from magnate.rules.turns.state import new_play


class Scene:
    """A position in a scenario's keys, on which lines can be played and bots asked."""

    def __init__(self, *steps, edition="boutique", players=4, **keys):
        self.box = load_box(edition)
        referee = referee_of(read_position({"players": players, **keys}, self.box), seeded(1))
        self.play, self.chance = referee.play, referee.chance
        self.do(*steps)

    def read(self, line):
        return read_action(line, self.box.edition, len(self.play.pawns))

    def do(self, *lines):
        for line in lines:
            refusal = apply(self.play, self.read(line), self.chance)
            assert refusal is None, f"{line}: {refusal}"

    def ask(self, bot, seat):
        """The line that a bot, or a new one of that name, chooses."""
        bot = make_bot(bot) if isinstance(bot, str) else bot
        action = bot.choose(self.play, seat_number(seat))
        return action and write_action(action, self.box.edition)

    def let(self, bot, seat):
        line = self.ask(bot, seat)
        self.do(line)
        return line

    def end_turn(self, bot, seat):
        """All that a bot does at the end of its turn, when every offer is rejected."""
        lines = [self.let(bot, seat)]
        while lines[-1] != f"{seat} end":
            if " offer " in lines[-1]:
                self.do(f"{lines[-1].split()[2]} reject {seat}")
            lines.append(self.let(bot, seat))
        return lines


class Restarting(Strategy):
    """A bot as a table keeps it: made anew for every choice, from a memory that has been JSON."""

    def __init__(self, name):
        super().__init__()
        self.name = name
        self.memory = "{}"

    def choose(self, play, seat):
        bot = make_bot(self.name, self.seed)
        bot.recall(json.loads(self.memory))
        action = bot.choose(play, seat)
        self.memory = json.dumps(bot.remember())
        return action


def start_game(bots, edition="boutique", options=None, seed=1):
    """A driver. `bots` are names or bots, and `edition` is a name or a box."""
    rules = (load_box(edition) if isinstance(edition, str) else edition).edition
    play = new_play(rules, Options(rules, len(bots), options or {}))
    seated = [make_bot(bot) if isinstance(bot, str) else bot for bot in bots]
    return seat_bots(play, seated, seed, 0)


def record(driver):
    """A list that gets every action from now on."""
    actions = []
    driver.recorder = actions.append
    return actions


def lines_until(driver, rounds):
    actions = record(driver)
    driver.run(rounds)
    return [write_action(action, driver.play.edition) for action in actions]

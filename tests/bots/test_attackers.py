"""How often the attackers win is measured in benchmarks/bots. Here each must play its trick."""

import pytest

from benchmarks.bots.attackers import AUCTION_MODE
from benchmarks.bots.tricks import ATTACKERS
from magnate.rules.actions import Verb
from tests.support.bots import record, start_game


@pytest.mark.parametrize("name", ATTACKERS)
def test_an_attacker_plays_its_trick_legally(name):
    attacker = ATTACKERS[name]("hard")
    options = AUCTION_MODE if name == "bidder-up" else {"deal": 6, "deal_free": True}
    answers = []
    for seed in range(4):
        driver = start_game([attacker, "hard", "hard", "hard"], options=options, seed=seed)
        actions = record(driver)
        driver.run(8)
        answers += [action.verb for action in actions if action.other == 0]
    assert attacker.tricks_played > 0
    assert name == "bidder-up" or Verb.ACCEPT in answers

"""Before the first turn: who starts, dealt deeds and the opening auction (S1 to S3)."""

from mypy_extensions import i64

from magnate.rules.chance import Chance
from magnate.rules.edition import NONE
from magnate.rules.ledger.parts import Contest
from magnate.rules.listener import DeedChange, Purpose
from magnate.rules.seats import BANK
from magnate.rules.turns.state import Play, Step


def throw_for_first_turn(play: Play, order: Contest, chance: Chance) -> None:
    first, second = play.first_die, play.second_die
    play.ledger.listener.rolled(order.next_seat(), first, second, Purpose.ORDER)
    play.starter = order.record(first + second)
    if play.starter != NONE:
        play.order = None
        if play.options.deal > 0:
            _deal(play, chance)
        _offer_next_deed(play, chance)


def _deal(play: Play, chance: Chance) -> None:
    ledger = play.ledger
    counts = [0 if account.out else int(play.options.deal) for account in ledger.accounts]
    dealt = chance.deal(ledger.deeds_of(BANK), counts)
    for seat in [int(play.starter), *ledger.others_in(play.starter)]:
        for square in dealt[seat]:
            ledger.listener.deed_changed(seat, square, DeedChange.DEALT)
            if play.options.deal_free:
                ledger.set_owner(square, seat)
            else:
                play.dealing.append((seat, square))


def dealt_deed_settled(play: Play, chance: Chance) -> None:
    play.dealing.pop(0)
    _offer_next_deed(play, chance)


def _offer_next_deed(play: Play, chance: Chance) -> None:
    if play.dealing:
        play.step = Step.DEAL
        play.on_offer = play.dealing[0][1]
        return
    play.step = Step.FIRST_TURN
    play.on_offer = NONE
    owner = play.ledger.owner
    lots = play.options.opening_squares
    count: i64 = play.options.opening_count
    if count > 0:
        lots = chance.choose_lots([s for s in play.edition.streets if owner[s] == BANK], count)
    play.ledger.lots = [square for square in lots if owner[square] == BANK]

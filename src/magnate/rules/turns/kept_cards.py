"""Using a card that was kept: out of jail (J3, J4), or a purchase of one's choice (C5)."""

from magnate.rules.actions import Action
from magnate.rules.chance import Chance
from magnate.rules.edition import NONE, Effect
from magnate.rules.ledger.deeds import buy, check_buy, check_holder
from magnate.rules.listener import Cause
from magnate.rules.phases import Phase, not_now
from magnate.rules.refusal import Refusal
from magnate.rules.turns.jail import owes_bail, release
from magnate.rules.turns.movement import leave_jail
from magnate.rules.turns.state import Play


def check_use(play: Play, action: Action) -> Refusal | None:
    refusal = check_holder(play.ledger, action.seat, action.card)
    if refusal is not None:
        return refusal
    if play.edition.cards[action.card].effect is Effect.JAIL_FREE:
        return _check_jail_card(play, action)
    if action.seat != play.decider or (
        play.phase is not Phase.ROLL and play.phase is not Phase.END
    ):
        return not_now(play.phase, play.waiting())
    if action.square == NONE:
        return Refusal("card_needs_square")
    if not play.may_buy(action.seat):
        return Refusal("first_lap")
    return check_buy(play.ledger, action.seat, action.square)


def _check_jail_card(play: Play, action: Action) -> Refusal | None:
    if action.square != NONE:
        return Refusal("card_names_no_square")
    if not play.pawns[action.seat].jailed:
        return Refusal("not_in_jail")
    if owes_bail(play.ledger, action.seat):
        replaces = play.ledger.settings.card_replaces_forced_bail
        return None if replaces else Refusal("card_too_late")
    if action.seat != play.decider or play.phase is not Phase.ROLL:
        return Refusal("card_before_roll")
    return None


def use_card(play: Play, action: Action, chance: Chance) -> None:
    ledger = play.ledger
    ledger.set_holder(action.card, NONE)
    put_cards_back(play, chance)
    ledger.listener.used_card(action.seat, action.card)
    if action.square != NONE:
        buy(ledger, action.seat, action.square)
    elif ledger.debt is None:
        release(play, Cause.CARD)
    else:
        ledger.debt = None
        leave_jail(play, Cause.CARD, chance)


def put_cards_back(play: Play, chance: Chance) -> None:
    returned = play.ledger.returned_cards
    while returned:
        chance.put_under(play.edition.cards[returned.pop(0)])

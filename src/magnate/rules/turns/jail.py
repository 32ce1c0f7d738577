"""Going to jail and getting out (J1 to J4)."""

from typing import Final

from mypy_extensions import i64

from magnate.rules.edition import NONE, Effect
from magnate.rules.ledger.dues import bail_payment
from magnate.rules.ledger.parts import Why
from magnate.rules.ledger.payments import charge, make_payment
from magnate.rules.ledger.state import Ledger
from magnate.rules.listener import Cause
from magnate.rules.refusal import Refusal, check_cash
from magnate.rules.turns.state import Play, Step

TRIES: Final = 3


def send_to_jail(play: Play, cause: Cause) -> None:
    pawn = play.pawns[play.turn]
    pawn.at = play.edition.jail
    pawn.jailed = True
    play.rolls_again = False
    play.step = Step.END
    play.ledger.listener.jailed(play.turn, pawn.at, cause)


def release(play: Play, cause: Cause) -> None:
    pawn = play.pawns[play.turn]
    pawn.jailed = False
    pawn.tries = 0
    play.ledger.listener.freed(play.turn, cause)


def jail_card_of(ledger: Ledger, seat: i64) -> i64:
    """A card of this player's that gets them out of jail, or NONE."""
    for card in ledger.edition.kept_cards:
        if ledger.holder[card] == seat and ledger.edition.cards[card].effect is Effect.JAIL_FREE:
            return card
    return NONE


def has_card_for_forced_bail(ledger: Ledger, seat: i64) -> bool:
    return ledger.settings.card_replaces_forced_bail and jail_card_of(ledger, seat) != NONE


def owes_bail(ledger: Ledger, seat: i64) -> bool:
    return ledger.debt is not None and ledger.debt.payer == seat and ledger.debt.why is Why.BAIL


def fail_try(play: Play) -> None:
    ledger, seat = play.ledger, play.turn
    pawn = play.pawns[seat]
    pawn.tries += 1
    ledger.listener.stayed_in_jail(seat, pawn.tries)
    if pawn.tries < TRIES:
        play.step = Step.END
        return
    play.step = Step.LEAVE_JAIL
    bail = bail_payment(ledger, seat)
    bail.on_request = has_card_for_forced_bail(ledger, seat)
    charge(ledger, bail)


def check_bail(play: Play) -> Refusal | None:
    """For the turn's owner in phase `roll`."""
    pawn, settings = play.pawns[play.turn], play.ledger.settings
    if not pawn.jailed:
        return Refusal("not_in_jail")
    if not settings.bail_before_roll:
        tries_needed: i64 = 1 if play.options.early_bail else TRIES
        if pawn.tries < tries_needed:
            return Refusal("bail_too_early", {"count": tries_needed})
    return check_cash(play.ledger.cash(play.turn), settings.bail)


def pay_bail(play: Play) -> None:
    make_payment(play.ledger, bail_payment(play.ledger, play.turn))
    release(play, Cause.BAIL)

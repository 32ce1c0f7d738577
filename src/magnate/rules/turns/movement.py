"""Throwing, moving, and settling the square reached, with the card drawn there (T, C1 to C3)."""

from typing import Final

from mypy_extensions import i64

from magnate.rules.chance import Chance
from magnate.rules.edition import NONE, START, Card, Effect, Kind, Square
from magnate.rules.ledger.claims import earn_salary, lapse_rent, owe_rent
from magnate.rules.ledger.dues import take_card, visit
from magnate.rules.ledger.mortgages import close_redeem_window
from magnate.rules.ledger.parts import Why
from magnate.rules.ledger.payments import pay_now
from magnate.rules.ledger.rent import is_rent_due, rent_payment, thrown_rent_payment
from magnate.rules.listener import Cause, Purpose
from magnate.rules.seats import BANK
from magnate.rules.turns.jail import fail_try, release, send_to_jail
from magnate.rules.turns.state import Play, Step

DOUBLES_TO_JAIL: Final = 3


def throw_to_move(play: Play, chance: Chance) -> None:
    """The roll of phase `roll`, with the dice already in `play`."""
    ledger, seat = play.ledger, play.turn
    first, second = play.first_die, play.second_die
    jailed = play.pawns[seat].jailed
    ledger.listener.rolled(seat, first, second, Purpose.JAIL if jailed else Purpose.MOVE)
    lapse_rent(ledger, play.turns)
    close_redeem_window(ledger, seat)
    if first + second == 2:
        pay_now(ledger, BANK, seat, play.options.double_ones_bonus, Why.BONUS, NONE)
    if jailed:
        if first == second:
            leave_jail(play, Cause.DOUBLES, chance)
        else:
            fail_try(play)
        return
    play.rolls_again = first == second
    if first == second:
        play.doubles += 1
        if play.doubles == DOUBLES_TO_JAIL:
            send_to_jail(play, Cause.DOUBLES)
            return
    _move(play, first + second, None, chance)


def leave_jail(play: Play, cause: Cause, chance: Chance) -> None:
    """By the roll just made, and with no further one (J2, J3)."""
    release(play, cause)
    _move(play, play.first_die + play.second_die, None, chance)


def throw_for_rent(play: Play) -> None:
    ledger, seat = play.ledger, play.turn
    ledger.listener.rolled(seat, play.first_die, play.second_die, Purpose.RENT)
    dice = play.first_die + play.second_die
    play.square_settled()
    rent = thrown_rent_payment(ledger, seat, play.pawns[seat].at, dice, play.rent_factor)
    owe_rent(ledger, rent, play.turns)


def _move(play: Play, steps: i64, card: Card | None, chance: Chance) -> None:
    """Backwards if `steps` is negative. `card` is what sent the pawn, unless the dice did."""
    seat, size = play.turn, play.edition.size
    pawn = play.pawns[seat]
    origin = pawn.at
    target = origin + steps
    passes_start = target >= size
    if passes_start or target < 0:
        target %= size
    pawn.at = target
    cause = Cause.DICE if card is None else Cause.CARD
    play.ledger.listener.moved(seat, origin, target, steps, cause)
    if passes_start:
        pawn.lapped = True
        doubled = target == START and play.options.double_salary_on_start
        earn_salary(play.ledger, seat, play.options.salary * (2 if doubled else 1), play.turns)

    play.square_settled()
    square = play.edition.squares[target]
    if square.is_deed:
        _land_on_deed(play, square, card)
    elif square.kind is Kind.CARD:
        _draw(play, square.deck, chance)
    elif square.kind is Kind.GO_TO_JAIL:
        send_to_jail(play, Cause.SQUARE)
    else:
        visit(play.ledger, seat, square)


def _land_on_deed(play: Play, deed: Square, card: Card | None) -> None:
    ledger, seat = play.ledger, play.turn
    owner: i64 = ledger.owner[deed.number]
    if owner == BANK:
        if play.may_buy(seat):
            play.step = Step.BUY
            play.on_offer = deed.number
        return
    if not is_rent_due(ledger, seat, deed.number):
        return
    if play.options.no_rent_in_jail and play.pawns[owner].jailed:
        return
    if card is not None and card.effect is Effect.NEXT_UTILITY:
        play.step = Step.RENT_ROLL
        play.rent_factor = card.value
        return
    times = card.value if card is not None and card.effect is Effect.NEXT_STATION else i64(1)
    dice = play.first_die + play.second_die
    owe_rent(ledger, rent_payment(ledger, seat, deed, dice, times), play.turns)


def _draw(play: Play, deck: i64, chance: Chance) -> None:
    ledger, seat, edition = play.ledger, play.turn, play.edition
    number = chance.draw(deck)
    if number == NONE:
        return
    card = edition.cards[number]
    if not card.is_kept:
        chance.put_under(card)
    take_card(ledger, seat, card)
    effect, at = card.effect, play.pawns[seat].at
    if effect is Effect.GO:
        _advance_to(play, card.value, card, chance)
    elif effect is Effect.NEXT_STATION:
        _advance_to(play, edition.next_of_kind(at, Kind.STATION), card, chance)
    elif effect is Effect.NEXT_UTILITY:
        _advance_to(play, edition.next_of_kind(at, Kind.UTILITY), card, chance)
    elif effect is Effect.BACK:
        _move(play, -card.value, card, chance)
    elif effect is Effect.JAIL:
        send_to_jail(play, Cause.CARD)


def _advance_to(play: Play, target: i64, card: Card, chance: Chance) -> None:
    steps = target - play.pawns[play.turn].at
    _move(play, steps if steps > 0 else steps + play.edition.size, card, chance)

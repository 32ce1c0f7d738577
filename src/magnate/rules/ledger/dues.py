"""What squares and cards without a deed take or pay (T5, C4), and the house rules' pot."""

from mypy_extensions import i64

from magnate.rules.edition import HOTEL, NONE, Card, Effect, Kind, Square
from magnate.rules.ledger.parts import Payment, Why
from magnate.rules.ledger.payments import charge, pay_now
from magnate.rules.ledger.state import Ledger
from magnate.rules.seats import BANK, POT


def fine(ledger: Ledger, seat: i64, amount: i64, why: Why, subject: i64) -> Payment:
    """Taxes, bail and cards' payments feed the pot, where there is one."""
    return Payment(seat, ledger.fines_go_to(), amount, why, subject)


def bail_payment(ledger: Ledger, seat: i64) -> Payment:
    return fine(ledger, seat, ledger.settings.bail, Why.BAIL, NONE)


def visit(ledger: Ledger, seat: i64, square: Square) -> None:
    if square.kind is Kind.TAX:
        charge(ledger, fine(ledger, seat, square.amount, Why.TAX, square.number))
    elif square.kind is Kind.REFUND:
        pay_now(ledger, BANK, seat, square.amount, Why.REFUND, square.number)
    elif square.kind is Kind.REST and ledger.options.pot:
        pay_now(ledger, POT, seat, ledger.pot, Why.POT, square.number)
        pay_now(ledger, BANK, POT, ledger.options.pot_start, Why.POT, square.number)


def take_card(ledger: Ledger, seat: i64, card: Card) -> None:
    """Keeps a drawn card or settles its sum. Moving a pawn is left to the caller."""
    ledger.listener.drew(seat, card.number)
    effect = card.effect
    if card.is_kept:
        ledger.set_holder(card.number, seat)
    elif effect is Effect.GET:
        pay_now(ledger, BANK, seat, card.value, Why.CARD, card.number)
    elif effect is Effect.PAY:
        charge(ledger, fine(ledger, seat, card.value, Why.CARD, card.number))
    elif effect is Effect.EACH_PAYS:
        collect_from_each(ledger, seat, card.value, Why.CARD, card.number)
    elif effect is Effect.PAY_EACH:
        pay_each(ledger, seat, card.value, Why.CARD, card.number)
    elif effect is Effect.REPAIRS:
        charge(ledger, fine(ledger, seat, repairs_cost(ledger, seat, card), Why.CARD, card.number))


def collect_from_each(ledger: Ledger, seat: i64, amount: i64, why: Why, subject: i64) -> None:
    for other in ledger.others_in(seat):
        charge(ledger, Payment(other, seat, amount, why, subject))


def pay_each(ledger: Ledger, seat: i64, amount: i64, why: Why, subject: i64) -> None:
    for other in ledger.others_in(seat):
        charge(ledger, Payment(seat, other, amount, why, subject))


def repairs_cost(ledger: Ledger, seat: i64, card: Card) -> i64:
    cost: i64 = 0
    for square in ledger.edition.streets:
        if ledger.owner[square] == seat:
            level: i64 = ledger.level[square]
            cost += card.hotel_value if level == HOTEL else card.value * level
    return cost

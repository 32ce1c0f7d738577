"""Mortgaging and redeeming (M1, M2)."""

from mypy_extensions import i64

from magnate.rules.ledger.deeds import check_bare, check_buildings_sold_first, check_owner
from magnate.rules.ledger.parts import Why
from magnate.rules.ledger.payments import pay_now
from magnate.rules.ledger.state import Ledger
from magnate.rules.listener import DeedChange
from magnate.rules.refusal import Refusal, check_cash
from magnate.rules.seats import BANK


def interest(ledger: Ledger, square: i64) -> i64:
    return (ledger.edition.squares[square].mortgage * ledger.settings.interest_percent + 99) // 100


def redeem_cost(ledger: Ledger, square: i64) -> i64:
    value = ledger.edition.squares[square].mortgage
    if ledger.interest_paid and int(square) in ledger.interest_paid:
        return value
    return value + interest(ledger, square)


def check_mortgage(ledger: Ledger, seat: i64, square: i64) -> Refusal | None:
    refusal = check_owner(ledger, seat, square)
    if refusal is not None:
        return refusal
    if ledger.mortgaged[square]:
        return Refusal("already_mortgaged", {"square": square})
    return check_buildings_sold_first(ledger, seat) or check_bare(ledger, square)


def mortgage(ledger: Ledger, seat: i64, square: i64) -> None:
    ledger.set_mortgaged(square, True)
    ledger.listener.deed_changed(seat, square, DeedChange.MORTGAGED)
    pay_now(ledger, BANK, seat, ledger.edition.squares[square].mortgage, Why.MORTGAGE, square)


def check_redeem(ledger: Ledger, seat: i64, square: i64) -> Refusal | None:
    refusal = check_owner(ledger, seat, square)
    if refusal is not None:
        return refusal
    if not ledger.mortgaged[square]:
        return Refusal("not_mortgaged", {"square": square})
    return check_cash(ledger.cash(seat), redeem_cost(ledger, square))


def redeem(ledger: Ledger, seat: i64, square: i64) -> None:
    cost = redeem_cost(ledger, square)
    ledger.set_mortgaged(square, False)
    ledger.listener.deed_changed(seat, square, DeedChange.REDEEMED)
    pay_now(ledger, seat, BANK, cost, Why.REDEEM, square)


def transfer_fees(ledger: Ledger, deeds: list[int]) -> i64:
    """What whoever receives these deeds owes the bank (M2)."""
    fees: i64 = 0
    if ledger.settings.mortgage_transfer_fee:
        for square in deeds:
            if ledger.mortgaged[square]:
                fees += interest(ledger, square)
    return fees


def hand_over(ledger: Ledger, deeds: list[int], receiver: i64) -> None:
    """Deeds pass between players as they are. The caller sees to `transfer_fees`."""
    for square in deeds:
        ledger.set_owner(square, receiver)
        if ledger.mortgaged[square] and ledger.settings.mortgage_transfer_fee:
            ledger.interest_paid.append(square)


def close_redeem_window(ledger: Ledger, seat: i64) -> None:
    """From now on this player pays the interest again on deeds received mortgaged (M2)."""
    if ledger.interest_paid:
        ledger.interest_paid = [s for s in ledger.interest_paid if ledger.owner[s] != seat]

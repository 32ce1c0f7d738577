"""Buying a deed from the bank, and the conditions that many actions on a deed share."""

from mypy_extensions import i64

from magnate.rules.ledger.parts import Why
from magnate.rules.ledger.payments import pay_now
from magnate.rules.ledger.state import Ledger
from magnate.rules.refusal import Refusal, check_cash
from magnate.rules.seats import BANK, seat_name


def check_deed(ledger: Ledger, square: i64) -> Refusal | None:
    if square < 0 or square >= ledger.edition.size:
        return Refusal("no_such_square", {"number": square, "last": ledger.edition.size - 1})
    if not ledger.edition.squares[square].is_deed:
        return Refusal("not_a_deed", {"square": square})
    return None


def check_owner(ledger: Ledger, seat: i64, square: i64) -> Refusal | None:
    if 0 <= square < ledger.edition.size and ledger.owner[square] == seat:
        return None
    return check_deed(ledger, square) or Refusal(
        "not_owner", {"seat": seat_name(seat), "square": square}
    )


def check_unowned(ledger: Ledger, square: i64) -> Refusal | None:
    refusal = check_deed(ledger, square)
    if refusal is None and ledger.owner[square] != BANK:
        return Refusal(
            "already_owned", {"owner": seat_name(ledger.owner[square]), "square": square}
        )
    return refusal


def check_holder(ledger: Ledger, seat: i64, card: i64) -> Refusal | None:
    if card < 0 or card >= len(ledger.holder):
        return Refusal("unknown_card", {"word": str(card)})
    if ledger.holder[card] != seat:
        return Refusal(
            "not_holder", {"seat": seat_name(seat), "card": ledger.edition.cards[card].id}
        )
    return None


def is_bare(ledger: Ledger, square: i64) -> bool:
    """Whether buildings allow a deed to be traded or mortgaged."""
    deed = ledger.edition.squares[square]
    must_be_bare = deed.group_bits if ledger.settings.whole_group_bare else deed.bit
    return not ledger.built_bits & must_be_bare


def check_bare(ledger: Ledger, square: i64) -> Refusal | None:
    if is_bare(ledger, square):
        return None
    code = "group_not_bare" if ledger.settings.whole_group_bare else "street_not_bare"
    return Refusal(code, {"square": square})


def check_buildings_sold_first(ledger: Ledger, seat: i64) -> Refusal | None:
    """D3."""
    if (
        ledger.settings.debtor_sells_buildings_first
        and ledger.is_debtor(seat)
        and ledger.built_bits & ledger.accounts[seat].deed_bits
    ):
        return Refusal("sell_buildings_first", {"seat": seat_name(seat)})
    return None


def check_buy(ledger: Ledger, seat: i64, square: i64) -> Refusal | None:
    return check_unowned(ledger, square) or check_cash(
        ledger.cash(seat), ledger.edition.squares[square].price
    )


def buy(ledger: Ledger, seat: i64, square: i64) -> None:
    price = ledger.edition.squares[square].price
    ledger.set_owner(square, seat)
    ledger.listener.bought(seat, square, price)
    pay_now(ledger, seat, BANK, price, Why.PURCHASE, square)

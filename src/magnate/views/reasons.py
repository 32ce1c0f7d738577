"""The working of a payment, as a message."""

from magnate.rules.edition import HOTEL, NONE, Edition, Effect, Kind
from magnate.rules.ledger.parts import Payment, Why
from magnate.wire import Message, message


def payment_square(payment: Payment) -> int | None:
    return None if payment.why is Why.CARD or payment.subject == NONE else payment.subject


def payment_reason(payment: Payment, edition: Edition) -> Message:
    if payment.why is Why.RENT:
        return message("why.rent", square=payment.subject, working=_rent_working(payment, edition))
    if payment.why is Why.CARD:
        card = edition.cards[payment.subject]
        if card.effect is Effect.REPAIRS:
            return message("why.repairs", value=card.value, hotel_value=card.hotel_value)
        return message("why.card", card=card.id)
    if payment.why is Why.REDEEM:
        value = edition.squares[payment.subject].mortgage
        key = "why.redeem" if payment.amount > value else "why.redeem_without_interest"
        return message(key, square=payment.subject, value=value, interest=payment.amount - value)
    if payment.why is Why.FEE:
        return message("why.fee", percent=edition.settings.interest_percent)
    return message(f"why.{payment.why.name.lower()}", square=payment_square(payment))


def _rent_working(rent: Payment, edition: Edition) -> Message:
    printed = rent.amount // rent.times // (rent.dice or 1)
    kind = edition.squares[rent.subject].kind
    if rent.dice:
        key = "rent.dice" if rent.times == 1 else "rent.dice_all_companies"
        return message(key, dice=rent.dice, factor=printed)
    if kind is Kind.STATION:
        key = "rent.station" if rent.times == 1 else "rent.station_by_card"
        return message(key, count=rent.step + 1, rent=printed, times=rent.times)
    if rent.step == HOTEL:
        return message("rent.hotel")
    if rent.step > 0:
        return message("rent.houses", count=rent.step)
    return message("rent.bare" if rent.times == 1 else "rent.whole_group", rent=printed)

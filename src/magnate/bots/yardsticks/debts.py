"""How every yardstick deals with a debt."""

from mypy_extensions import i64

from magnate.bots.yardsticks.layout import Layout
from magnate.rules.actions import Action, Verb
from magnate.rules.ledger.buildings import check_sell
from magnate.rules.ledger.deeds import check_buildings_sold_first, is_bare
from magnate.rules.ledger.parts import Payment
from magnate.rules.ledger.state import Ledger
from magnate.rules.ledger.worth import can_raise
from magnate.rules.turns.jail import has_card_for_forced_bail, jail_card_of, owes_bail


def meet_debt(ledger: Ledger, layout: Layout, debt: Payment) -> Action:
    seat = debt.payer
    if owes_bail(ledger, seat) and has_card_for_forced_bail(ledger, seat):
        return Action(seat, Verb.USE, card=jail_card_of(ledger, seat))
    if ledger.cash(seat) >= debt.amount:
        return Action(seat, Verb.PAY)
    if can_raise(ledger, seat) < debt.amount:
        return Action(seat, Verb.BANKRUPT)
    return _raise_cash(ledger, layout, seat)


def _raise_cash(ledger: Ledger, layout: Layout, seat: i64) -> Action:
    """The first legal step of: mortgage, sell a building, surrender; cheapest deed first."""
    deeds = [deed for deed in layout.cheapest_first if ledger.owner[deed.number] == seat]
    if check_buildings_sold_first(ledger, seat) is None:
        for deed in deeds:
            if not ledger.mortgaged[deed.number] and is_bare(ledger, deed.number):
                return Action(seat, Verb.MORTGAGE, deed.number)
    for deed in deeds:
        if ledger.level[deed.number] != 0 and check_sell(ledger, seat, deed.number) is None:
            return Action(seat, Verb.SELL, deed.number)
    return Action(seat, Verb.SURRENDER, deeds[0].number)

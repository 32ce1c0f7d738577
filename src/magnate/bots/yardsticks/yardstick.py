"""What all four yardsticks do. Each kind fills in how it buys, bids, builds and trades."""

from typing import Any

from mypy_extensions import i64

from magnate.bots.base import Strategy
from magnate.bots.yardsticks.debts import meet_debt
from magnate.bots.yardsticks.groups import is_in_whole_group
from magnate.bots.yardsticks.layout import Layout, layout_of
from magnate.rules.actions import Action, Verb
from magnate.rules.edition import NONE, Square
from magnate.rules.ledger.buildings import check_site, next_level
from magnate.rules.ledger.claims import claimable
from magnate.rules.ledger.dealings import is_in_phase
from magnate.rules.ledger.mortgages import redeem_cost
from magnate.rules.ledger.parts import Auction, Lot, Offer
from magnate.rules.ledger.rent import rent_of
from magnate.rules.ledger.state import Ledger
from magnate.rules.ledger.trades import check_trade
from magnate.rules.phases import Phase
from magnate.rules.seats import BANK
from magnate.rules.turns.jail import check_bail, jail_card_of
from magnate.rules.turns.state import Play


class Yardstick(Strategy):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._layout: Layout | None = None
        self.trading_turn: i64 = NONE  # the last turn in which it made an offer

    def wants(self, ledger: Ledger, seat: i64, deed: Square) -> bool:
        """Whether it buys a deed that it has the cash for."""
        raise NotImplementedError

    def shuns(self, deed: Square) -> bool:
        return False

    def bid_for(self, ledger: Ledger, seat: i64, deed: Square, high_bid: i64) -> i64:
        """It passes unless this raises the high bid."""
        raise NotImplementedError

    def leaves_jail(self, ledger: Ledger, seat: i64) -> bool:
        raise NotImplementedError

    def building_budget(self, ledger: Ledger, seat: i64) -> i64:
        raise NotImplementedError

    def building_merit(self, rent_gained: i64, cost: i64) -> i64:
        raise NotImplementedError

    def accepts(self, ledger: Ledger, offer: Offer) -> bool:
        raise NotImplementedError

    def next_offer(self, play: Play, seat: i64) -> Action | None:
        raise NotImplementedError

    def reset(self, seed: int) -> None:
        self.seed = seed
        self.trading_turn = NONE

    def remember(self) -> dict[str, Any]:
        return {"trading_turn": self.trading_turn}

    def recall(self, memory: dict[str, Any]) -> None:
        self.trading_turn = memory.get("trading_turn", NONE)

    def layout(self, ledger: Ledger) -> Layout:
        layout = self._layout
        if layout is None or layout.edition is not ledger.edition:
            layout = self._layout = layout_of(ledger.edition)
        return layout

    def choose(self, play: Play, seat: i64) -> Action | None:
        ledger, phase = play.ledger, play.phase
        if ledger.offers or play.options.claim_rent or play.options.claim_salary:
            response = self._respond(ledger, phase, seat)
            if response is not None:
                return response
        if seat != play.decider:
            auction = ledger.auction
            if auction is None or not auction.waits_for(seat):
                return None
            return self._bid(ledger, auction, seat)
        if phase is Phase.END:
            return self._end_turn(play, seat)
        if phase is Phase.ROLL and play.pawns[seat].jailed:
            return self._from_jail(play, seat)
        if phase is Phase.BUY:
            deed = play.edition.squares[play.on_offer]
            buys = ledger.cash(seat) >= deed.price and self.wants(ledger, seat, deed)
            return Action(seat, Verb.BUY if buys and not self.shuns(deed) else Verb.DECLINE)
        if ledger.debt is not None:
            return meet_debt(ledger, self.layout(ledger), ledger.debt)
        return Action(seat, Verb.ROLL)

    def _respond(self, ledger: Ledger, phase: Phase, seat: i64) -> Action | None:
        for offer in ledger.offers:
            if offer.addressee == seat and is_in_phase(ledger, phase, seat, Verb.REJECT):
                agrees = (
                    not offer.get.cards
                    and self.accepts(ledger, offer)
                    and check_trade(ledger, offer.sender, seat, offer.give, offer.get) is None
                )
                return Action(seat, Verb.ACCEPT if agrees else Verb.REJECT, other=offer.sender)
        if claimable(ledger, seat) > 0 and is_in_phase(ledger, phase, seat, Verb.CLAIM):
            return Action(seat, Verb.CLAIM)
        return None

    def _bid(self, ledger: Ledger, auction: Auction, seat: i64) -> Action:
        deed = ledger.edition.squares[auction.square]
        if auction.lot is Lot.DEED and not self.shuns(deed):
            amount = self.bid_for(ledger, seat, deed, auction.high_bid)
            if auction.high_bid < amount <= ledger.cash(seat):
                return Action(seat, Verb.BID, NONE, amount)
        return Action(seat, Verb.PASS)

    def _from_jail(self, play: Play, seat: i64) -> Action:
        if self.leaves_jail(play.ledger, seat):
            card = jail_card_of(play.ledger, seat)
            if card != NONE:
                return Action(seat, Verb.USE, card=card)
            if check_bail(play) is None:
                return Action(seat, Verb.BAIL)
        return Action(seat, Verb.ROLL)

    def _end_turn(self, play: Play, seat: i64) -> Action:
        ledger = play.ledger
        return (
            self._free_purchase(play, seat)
            or self.next_offer(play, seat)
            or self._redeem(ledger, seat, True)
            or self._build(ledger, seat)
            or self._redeem(ledger, seat, False)
            or Action(seat, Verb.END)
        )

    def _free_purchase(self, play: Play, seat: i64) -> Action | None:
        ledger = play.ledger
        layout = self.layout(ledger)
        for card in layout.free_purchases:
            if ledger.holder[card.number] == seat and play.may_buy(seat):
                for deed in layout.dearest_first:
                    if (
                        ledger.owner[deed.number] == BANK
                        and deed.price <= spare_cash(ledger, seat)
                        and not self.shuns(deed)
                    ):
                        return Action(seat, Verb.USE, deed.number, card=card.number)
        return None

    def _redeem(self, ledger: Ledger, seat: i64, whole_groups_only: bool) -> Action | None:
        spare = spare_cash(ledger, seat)
        for deed in self.layout(ledger).cheapest_first:
            if (
                ledger.mortgaged[deed.number]
                and ledger.owner[deed.number] == seat
                and redeem_cost(ledger, deed.number) <= spare
                and (not whole_groups_only or is_in_whole_group(ledger, seat, deed))
            ):
                return Action(seat, Verb.REDEEM, deed.number)
        return None

    def _build(self, ledger: Ledger, seat: i64) -> Action | None:
        budget = self.building_budget(ledger, seat)
        best: i64 = NONE
        best_merit: i64 = 0
        for group in self.layout(ledger).dearest_groups:
            if not ledger.has_whole_group(seat, group.number):
                continue
            for square in group.squares:
                street = ledger.edition.squares[square]
                if street.house > budget or check_site(ledger, seat, square) is not None:
                    continue
                gain = street.rents[next_level(ledger, square)] - rent_of(ledger, street, 0)
                merit = self.building_merit(gain, street.house)
                if best == NONE or merit > best_merit or (merit == best_merit and square < best):
                    best, best_merit = square, merit
        return None if best == NONE else Action(seat, Verb.BUILD, best)


def spare_cash(ledger: Ledger, seat: i64) -> i64:
    """What a player can spend and still hold one salary."""
    return ledger.cash(seat) - ledger.options.salary

"""What all four yardsticks do. Each kind fills in how it buys, bids, builds and trades."""

from typing import Any

from mypy_extensions import i64

from magnate.bots.base import Strategy
from magnate.bots.yardsticks.debts import is_hopeless, raise_cash, settle_debt
from magnate.bots.yardsticks.layout import Colour, Layout, cheapest, layout_of
from magnate.rules.actions import Action, Verb
from magnate.rules.edition import HOTEL, NONE, Square, lowest_square
from magnate.rules.ledger.buildings import next_building, next_level, stock_of
from magnate.rules.ledger.claims import claimable
from magnate.rules.ledger.dealings import is_in_phase
from magnate.rules.ledger.mortgages import redeem_cost
from magnate.rules.ledger.parts import Auction, Lot, Offer, Payment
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
        # Worked out again only when they may have changed.
        self._surveyed: Ledger | None = None
        self._surveyed_changes: i64 = 0
        self._whole_groups = 0
        self._colours: list[Colour] = []
        self._bearable_debt: Payment | None = None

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

    def survey(self, ledger: Ledger, seat: i64) -> None:
        """Called in its `end` phase, if a deed has changed hands since the last call."""
        deeds = ledger.accounts[seat].deed_bits
        whole = 0
        for group in self.layout(ledger).dearest_groups:
            if deeds & group.bits == group.bits:
                whole |= group.bits
        if whole != self._whole_groups:
            self._colours = [each for each in self.layout(ledger).colours if each.bits & whole]
        self._whole_groups = whole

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
            self._whole_groups, self._colours = 0, []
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
            return self._meet_debt(ledger, ledger.debt)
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

    def _meet_debt(self, ledger: Ledger, debt: Payment) -> Action:
        action = settle_debt(ledger, debt)
        if action is not None:
            return action
        # What it can raise does not change as it raises it.
        if debt is not self._bearable_debt and is_hopeless(ledger, debt):
            return Action(debt.payer, Verb.BANKRUPT)
        self._bearable_debt = debt
        return raise_cash(ledger, debt.payer)

    def _end_turn(self, play: Play, seat: i64) -> Action:
        ledger = play.ledger
        if ledger is not self._surveyed or ledger.owner_changes != self._surveyed_changes:
            self._surveyed, self._surveyed_changes = ledger, ledger.owner_changes
            self.survey(ledger, seat)
        action = self._free_purchase(play, seat) or self.next_offer(play, seat)
        if action is not None:
            return action
        mortgaged = ledger.accounts[seat].deed_bits & ledger.mortgaged_bits
        return (
            _redeem(ledger, seat, mortgaged & self._whole_groups)
            or self._build(ledger, seat)
            or _redeem(ledger, seat, mortgaged & ~self._whole_groups)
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

    def _build(self, ledger: Ledger, seat: i64) -> Action | None:
        if not self._whole_groups:
            return None
        budget = self.building_budget(ledger, seat)
        best: i64 = NONE
        best_merit: i64 = 0
        for colour in self._colours:
            if colour.cheapest_house > budget or colour.bits & ledger.mortgaged_bits:
                continue
            highest = _highest_level_to_build_on(ledger, colour)
            for street in colour.streets:
                square = street.number
                if street.house > budget or ledger.level[square] > highest:
                    continue
                next_rent: i64 = street.rents[next_level(ledger, square)]
                merit = self.building_merit(next_rent - rent_of(ledger, street, 0), street.house)
                is_better = merit > best_merit or (merit == best_merit and square < best)
                if (best == NONE or is_better) and _is_in_stock(ledger, square):
                    best, best_merit = square, merit
        return None if best == NONE else Action(seat, Verb.BUILD, best)


def _highest_level_to_build_on(ledger: Ledger, colour: Colour) -> i64:
    """Asking the rules about each street would make a refusal for most, which is slow."""
    highest: i64 = HOTEL - 1
    if ledger.options.build_evenly:
        for street in colour.streets:
            level: i64 = ledger.level[street.number]
            if level < highest:
                highest = level
    return highest


def _is_in_stock(ledger: Ledger, square: i64) -> bool:
    return stock_of(ledger, next_building(ledger, square)) > 0 or ledger.options.unlimited_buildings


def _redeem(ledger: Ledger, seat: i64, deeds: int) -> Action | None:
    """The cheapest of these mortgaged deeds that leaves a salary."""
    if not deeds:
        return None
    spare, affordable = spare_cash(ledger, seat), 0
    while deeds and spare >= 0:
        if redeem_cost(ledger, lowest_square(deeds)) <= spare:
            affordable |= deeds & -deeds
        deeds &= deeds - 1
    return Action(seat, Verb.REDEEM, cheapest(ledger.edition, affordable)) if affordable else None


def spare_cash(ledger: Ledger, seat: i64) -> i64:
    """What a player can spend and still hold one salary."""
    return ledger.cash(seat) - ledger.options.salary

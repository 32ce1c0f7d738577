"""`sensible`: keeps a salary in hand, and trades boldly enough for games to end."""

from typing import Any

from mypy_extensions import i64

from magnate.bots.yardsticks.groups import (
    breaks_a_group,
    completes_a_group,
    completes_for_anybody,
    count_in,
)
from magnate.bots.yardsticks.layout import Layout
from magnate.bots.yardsticks.yardstick import Yardstick, spare_cash
from magnate.rules.actions import Action, Bundle, offer_action
from magnate.rules.edition import NONE, Group, Square
from magnate.rules.ledger.mortgages import interest
from magnate.rules.ledger.parts import Offer
from magnate.rules.ledger.state import Ledger
from magnate.rules.ledger.trades import cash_change, check_trade
from magnate.rules.seats import BANK
from magnate.rules.turns.state import Play


class Proposal:
    """The streets of an offer. Without streets to give, it is a purchase."""

    def __init__(self, other: i64, give: list[int], get: list[int]) -> None:
        self.other = other
        self.give = give
        self.get = get


class Sensible(Yardstick):
    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        self._tried: i64 = 0  # proposals so far in `trading_turn`
        self._asked_for: i64 = NONE  # a street of the last offer, to see whether it was accepted
        self._proposals: list[Proposal] = []
        self._proposals_ledger: Ledger | None = None
        self._proposals_changes: i64 = 0

    def remember(self) -> dict[str, Any]:
        return super().remember() | {"tried": self._tried, "asked_for": self._asked_for}

    def recall(self, memory: dict[str, Any]) -> None:
        super().recall(memory)
        self._tried = memory.get("tried", 0)
        self._asked_for = memory.get("asked_for", NONE)

    def wants(self, ledger: Ledger, seat: i64, deed: Square) -> bool:
        return deed.price <= spare_cash(ledger, seat)

    def bid_for(self, ledger: Ledger, seat: i64, deed: Square, high_bid: i64) -> i64:
        amount = high_bid + ledger.options.salary // 20
        if amount > deed.price:
            cap = _and_a_half(deed.price) if completes_for_anybody(ledger, deed) else deed.price
            amount = min(amount, cap)
        return amount if amount <= spare_cash(ledger, seat) else 0

    def leaves_jail(self, ledger: Ledger, seat: i64) -> bool:
        return any(ledger.owner[square] == BANK for square in ledger.edition.deeds)

    def building_budget(self, ledger: Ledger, seat: i64) -> i64:
        return spare_cash(ledger, seat)

    def building_merit(self, rent_gained: i64, cost: i64) -> i64:
        return rent_gained

    def accepts(self, ledger: Ledger, offer: Offer) -> bool:
        seat, gives, gets = offer.addressee, offer.get, offer.give
        if breaks_a_group(ledger, seat, gives) or not _can_afford(ledger, seat, gives, gets):
            return False
        given, got = (
            _value(ledger, gives.deeds) + gives.cash,
            _value(ledger, gets.deeds) + gets.cash,
        )
        if not completes_a_group(ledger, offer.sender, gets, gives):
            return got >= _and_a_half(given)
        is_swap = (
            _is_one_group(ledger, gives)
            and _is_one_group(ledger, gets)
            and completes_a_group(ledger, seat, gives, gets)
        )
        return is_swap and got >= given

    def next_offer(self, play: Play, seat: i64) -> Action | None:
        ledger = play.ledger
        if self.trading_turn != play.turns:
            self._tried = 0
        elif ledger.owner[self._asked_for] == seat:
            return None
        if ledger is not self._proposals_ledger or ledger.owner_changes != self._proposals_changes:
            self._proposals = _list_proposals(ledger, self.layout(ledger), seat)
            self._proposals_ledger = ledger
            self._proposals_changes = ledger.owner_changes
        while self._tried < len(self._proposals):
            proposal = self._proposals[self._tried]
            self._tried += 1
            offer = _put_a_price_on(ledger, seat, proposal)
            if offer is not None:
                self.trading_turn = play.turns
                self._asked_for = proposal.get[0]
                return offer
        return None


def _and_a_half(amount: i64) -> i64:
    return amount * 3 // 2


def _price(ledger: Ledger, deeds: list[int]) -> i64:
    total: i64 = 0
    for square in deeds:
        total += ledger.edition.squares[square].price
    return total


def _value(ledger: Ledger, deeds: list[int]) -> i64:
    """The price, less the full cost of redeeming what is mortgaged."""
    total = _price(ledger, deeds)
    for square in deeds:
        if ledger.mortgaged[square]:
            total -= ledger.edition.squares[square].mortgage + interest(ledger, square)
    return total


def _can_afford(ledger: Ledger, seat: i64, gives: Bundle, gets: Bundle) -> bool:
    change = cash_change(ledger, gives, gets)
    return change >= 0 or spare_cash(ledger, seat) + change >= 0


def _is_one_group(ledger: Ledger, bundle: Bundle) -> bool:
    if bundle.cards or not bundle.deeds:
        return False
    group = ledger.edition.squares[bundle.deeds[0]].group
    return count_in(ledger, bundle, group) == len(bundle.deeds)


def _put_a_price_on(ledger: Ledger, seat: i64, proposal: Proposal) -> Action | None:
    """The offer, if it is legal and leaves a salary."""
    if proposal.give:
        pays = _value(ledger, proposal.get) - _value(ledger, proposal.give)
    else:
        pays = _and_a_half(_price(ledger, proposal.get))
    if pays > 0 and pays > spare_cash(ledger, seat):
        return None
    give = Bundle(proposal.give, [], pays if pays > 0 else 0)
    get = Bundle(proposal.get, [], -pays if pays < 0 else 0)
    if (
        not _can_afford(ledger, seat, give, get)
        or check_trade(ledger, seat, proposal.other, give, get) is not None
    ):
        return None
    return offer_action(seat, proposal.other, give, get)


def _list_proposals(ledger: Ledger, layout: Layout, seat: i64) -> list[Proposal]:
    """Swaps, then the rest of each shared group, then a second street where three hold one."""
    shared: list[Proposal] = []
    second_streets: list[Proposal] = []
    for group in layout.dearest_groups:
        held = ledger.held(seat, group.number)
        if held == 0 or held == group.size:
            continue
        first = _first_street_of_another(ledger, group, seat)
        if first == NONE:
            continue
        other: i64 = ledger.owner[first]
        if held + ledger.held(other, group.number) == group.size:
            shared.append(Proposal(other, [], _streets_of(ledger, group, other)))
        elif held == 1 and _is_held_singly_by_three(ledger, group):
            second_streets.append(Proposal(other, [], [first]))
    if len(shared) < 2:
        return shared + second_streets
    return _swaps(ledger, seat, shared) + shared + second_streets


def _swaps(ledger: Ledger, seat: i64, shared: list[Proposal]) -> list[Proposal]:
    edition = ledger.edition
    swaps: list[Proposal] = []
    for step in range(1, ledger.seats):
        other = (seat + step) % ledger.seats
        for wanted in shared:
            if wanted.other != other:
                continue
            for yielded in shared:
                if yielded.other == other and yielded is not wanted:
                    group = edition.groups[edition.squares[yielded.get[0]].group]
                    swaps.append(Proposal(other, _streets_of(ledger, group, seat), wanted.get))
    return swaps


def _first_street_of_another(ledger: Ledger, group: Group, seat: i64) -> i64:
    for square in group.squares:
        owner: i64 = ledger.owner[square]
        if owner != seat and owner != BANK:
            return square
    return NONE


def _streets_of(ledger: Ledger, group: Group, seat: i64) -> list[int]:
    return [square for square in group.squares if ledger.owner[square] == seat]


def _is_held_singly_by_three(ledger: Ledger, group: Group) -> bool:
    holders: i64 = 0
    for seat in range(ledger.seats):
        held = ledger.held(seat, group.number)
        if held > 1:
            return False
        holders += held
    return holders == 3

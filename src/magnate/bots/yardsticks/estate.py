"""One player's whole groups, and what it could build and redeem on them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from magnate.bots.yardsticks.layout import Colour, Layout, cheapest
from magnate.rules.edition import HOTEL, NONE, lowest_square
from magnate.rules.ledger.buildings import next_building, next_level, stock_of
from magnate.rules.ledger.mortgages import redeem_cost
from magnate.rules.ledger.rent import rent_of
from magnate.rules.ledger.state import Ledger


@mypyc_attr(acyclic=True)
class Estate:
    """For one seat of one ledger. `refresh` it before asking anything."""

    def __init__(self, ledger: Ledger, seat: i64, layout: Layout) -> None:
        self.ledger: Final = ledger
        self.seat = seat
        self.account: Final = ledger.accounts[seat]
        self.layout: Final = layout
        self.whole_groups = 0
        self._colours: list[Colour] = []
        self._deeds = 0
        self._owner_changes: i64 = NONE

    def refresh(self) -> bool:
        """Whether any deed has changed hands since the last time."""
        if self._owner_changes == self.ledger.owner_changes:
            return False
        self._owner_changes = self.ledger.owner_changes
        deeds = self.account.deed_bits
        if deeds != self._deeds:
            self._deeds = deeds
            self._colours = [each for each in self.layout.colours if not each.bits & ~deeds]
            self.whole_groups = 0
            for colour in self._colours:
                self.whole_groups |= colour.bits
        return True

    def cheapest_to_redeem(self, deeds: int, budget: i64) -> i64:
        """Of these mortgaged deeds; NONE if the budget allows none."""
        affordable = 0
        while deeds:
            if redeem_cost(self.ledger, lowest_square(deeds)) <= budget:
                affordable |= deeds & -deeds
            deeds &= deeds - 1
        return cheapest(self.ledger.edition, affordable)

    def best_site(self, budget: i64, less_cost: bool) -> i64:
        """Where a building gains the most rent, less its cost or not; NONE if none can go up.

        It looks for legal sites itself, since the rules' refusals take long to make.
        """
        ledger = self.ledger
        best: i64 = NONE
        best_merit: i64 = 0
        for colour in self._colours:
            if colour.cheapest_house > budget or colour.bits & ledger.mortgaged_bits:
                continue
            highest = self._highest_level_to_build_on(colour)
            for street in colour.streets:
                square = street.number
                if street.house > budget or ledger.level[square] > highest:
                    continue
                merit: i64 = street.rents[next_level(ledger, square)]
                merit -= rent_of(ledger, street, 0)
                if less_cost:
                    merit -= street.house
                is_better = merit > best_merit or (merit == best_merit and square < best)
                if (best == NONE or is_better) and self._is_in_stock(square):
                    best, best_merit = square, merit
        return best

    def _highest_level_to_build_on(self, colour: Colour) -> i64:
        highest: i64 = HOTEL - 1
        if self.ledger.options.build_evenly:
            for street in colour.streets:
                level: i64 = self.ledger.level[street.number]
                if level < highest:
                    highest = level
        return highest

    def _is_in_stock(self, square: i64) -> bool:
        ledger = self.ledger
        building = next_building(ledger, square)
        return stock_of(ledger, building) > 0 or ledger.options.unlimited_buildings

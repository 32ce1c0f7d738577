"""An edition's deeds and groups in the orders that the yardsticks go by."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from magnate.rules.edition import NONE, Edition, Effect, Group, lowest_square


class Colour:
    """A group of streets, ready for building."""

    def __init__(self, edition: Edition, group: Group) -> None:
        self.bits = group.bits
        self.streets: Final = [edition.squares[square] for square in group.squares]
        self.cheapest_house = min([street.house for street in self.streets])


class Layout:
    """A group is dearest by total price. Ties go to the lowest square."""

    def __init__(self, edition: Edition) -> None:
        deeds = [edition.squares[square] for square in edition.deeds]
        colours = [group for group in edition.groups if group.is_streets]
        self.edition: Final = edition
        self.dearest_first: Final = sorted(deeds, key=lambda deed: -deed.price)
        self.dearest_groups: Final = sorted(
            colours, key=lambda group: -sum([edition.squares[s].price for s in group.squares])
        )
        self.colours: Final = [Colour(edition, group) for group in colours]
        self.free_purchases: Final = [
            card for card in edition.cards if card.effect is Effect.FREE_PURCHASE
        ]


@lru_cache(maxsize=32)
def layout_of(edition: Edition) -> Layout:
    return Layout(edition)


def cheapest(edition: Edition, deeds: int) -> i64:
    """The square with the lowest price in a set of deeds, or NONE if it is empty."""
    best: i64 = NONE
    best_price: i64 = 0
    while deeds:
        square = lowest_square(deeds)
        price = edition.squares[square].price
        if best == NONE or price < best_price:
            best, best_price = square, price
        deeds &= deeds - 1
    return best

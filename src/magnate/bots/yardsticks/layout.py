"""An edition's deeds and groups in the orders that the yardsticks go by."""

from functools import lru_cache

from magnate.rules.edition import Edition, Effect, Group, Square


class Layout:
    """Cheapest is by price, and a group is dearest by total price. Ties go to the lowest square."""

    def __init__(self, edition: Edition) -> None:
        deeds = [edition.squares[square] for square in edition.deeds]
        colours = [group for group in edition.groups if group.is_streets]
        self.edition = edition
        self.cheapest_first: list[Square] = sorted(deeds, key=lambda deed: deed.price)
        self.dearest_first: list[Square] = sorted(deeds, key=lambda deed: -deed.price)
        self.dearest_groups: list[Group] = sorted(
            colours, key=lambda group: -sum([edition.squares[s].price for s in group.squares])
        )
        self.free_purchases = [
            card for card in edition.cards if card.effect is Effect.FREE_PURCHASE
        ]


@lru_cache(maxsize=32)
def layout_of(edition: Edition) -> Layout:
    return Layout(edition)

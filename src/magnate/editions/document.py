"""A checked edition as JSON, with every default filled in: what a game keeps and a page draws."""

from typing import Final, Literal

from magnate.wire import TypedDict

FORMAT: Final = 1

Text = dict[str, str]
"""One text by language. A reader whose language is missing gets the edition's own language."""

Look = Literal["plain", "boutique", "banco"]
SquareKind = Literal[
    "start",
    "street",
    "station",
    "utility",
    "company",
    "card",
    "tax",
    "refund",
    "jail",
    "go-to-jail",
    "rest",
]
CardEffect = Literal[
    "go",
    "back",
    "next-station",
    "next-utility",
    "jail",
    "jail-free",
    "free-purchase",
    "get",
    "pay",
    "each-pays",
    "pay-each",
    "repairs",
]


class EditionCurrency(TypedDict):
    symbol: str
    position: Literal["before", "after"]


class EditionNote(TypedDict):
    """Each player starts with `count` paper notes of `value`."""

    value: int
    count: int


class EditionSettings(TypedDict):
    """The fields of `magnate.rules.edition.Settings`."""

    min_players: int
    max_players: int
    starting_cash: int
    salary: int
    bail: int
    auction_declined: bool
    double_bare_rent: bool
    build_out_of_turn: bool
    houses: int
    hotels: int
    stacked_hotels: bool
    auction_last_buildings: int
    sell_evenly: bool
    whole_group_bare: bool
    interest_percent: int
    mortgage_transfer_fee: bool
    bail_before_roll: bool
    card_replaces_forced_bail: bool
    debtor_sells_buildings_first: bool
    debtor_may_surrender: bool
    creditor_takes_deeds: bool
    score_by_selling: bool
    forget_rent: bool
    forget_salary: bool


class EditionGroup(TypedDict):
    """A colour group or a deck. The groups "station", "utility" and "company" hold those deeds."""

    id: str
    name: Text
    colour: str  # always "#rrggbb"
    icon: str


class EditionSquare(TypedDict):
    """`group` is a deed's group or a card square's deck. What a kind does not use is 0 or empty."""

    kind: SquareKind
    name: Text
    icon: str  # one of the page's drawings; empty for the usual one of its kind
    group: str
    price: int
    rents: list[int]
    house: int
    mortgage: int
    amount: int


class EditionCard(TypedDict):
    """A card shows its `text`, a story without figures, and then an instruction from its effect.

    The instruction is the message `card.<effect>` with the figures `value`, `hotel_value` and
    `count` (the value again), so it cannot disagree with what the card does.
    """

    id: str
    deck: str
    effect: CardEffect
    value: int
    hotel_value: int
    title: Text  # the short name of a card that is kept; otherwise empty
    text: Text  # may be empty


class EditionDocument(TypedDict):
    format: int
    id: str
    name: Text
    description: Text
    language: str
    look: Look
    currency: EditionCurrency
    settings: EditionSettings
    options: dict[str, bool | int | str | list[int]]  # defaults for a new game
    notes: list[EditionNote]
    words: dict[str, Text]  # a language that is missing here takes the catalogue's word
    groups: list[EditionGroup]
    decks: list[EditionGroup]
    squares: list[EditionSquare]
    cards: list[EditionCard]

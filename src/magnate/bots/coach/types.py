"""What the coach says, as JSON. Chances run from 0 to 1 and are given by seat letter."""

from magnate.wire import Message, TypedDict


class Advice(TypedDict):
    action: str  # a line of the notation
    reason: Message
    chance: float  # of winning, as things stand


class TradeChances(TypedDict):
    before: dict[str, float]
    after: dict[str, float]


class ChancePoint(TypedDict):
    index: int  # how many actions had been played
    round: int
    chances: dict[str, float]


class Mistake(TypedDict):
    index: int  # how many actions had been played before it
    round: int
    seat: str
    action: str
    better: str
    cost: float  # the chance of winning that it gave away
    reason: Message


class Review(TypedDict):
    points: list[ChancePoint]  # the start of each turn, and the last position
    mistakes: list[Mistake]  # each seat's three costliest decisions, costliest first

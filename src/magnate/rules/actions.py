"""What a player can say. `magnate.records.notation` reads and writes these as lines."""

from enum import IntEnum
from typing import Final

from mypy_extensions import i64, mypyc_attr

from magnate.rules.edition import NONE


class Verb(IntEnum):
    ROLL = 0
    END = 1
    BUY = 2
    DECLINE = 3
    BAIL = 4
    USE = 5
    # From here to RESIGN, a played game and the banker share them.
    BID = 6
    PASS = 7
    PAY = 8
    BANKRUPT = 9
    FINISH = 10
    BUILD = 11
    SELL = 12
    MORTGAGE = 13
    REDEEM = 14
    SURRENDER = 15
    OFFER = 16
    ACCEPT = 17
    REJECT = 18
    WITHDRAW = 19
    CLAIM = 20
    RESIGN = 21
    # The banker's alone.
    SALARY = 22
    RENT = 23
    TRANSFER = 24
    AUCTION = 25
    VISIT = 26
    FINE = 27
    DRAW = 28
    RETURN = 29
    UNDO = 30


@mypyc_attr(acyclic=True)
class Bundle:
    """One side of a trade. Never changed once made."""

    def __init__(self, deeds: list[int], cards: list[int], cash: i64) -> None:
        self.deeds: Final = deeds
        self.cards: Final = cards
        self.cash = cash


@mypyc_attr(acyclic=True, free_list_len=1)
class Action:
    """Never changed once made, so a bot may keep and reuse one.

    `seat` is TABLE for `table …`; `other` is the other side of a trade or a transfer. `amount` is
    a bid, a sum, the dice total of a banker's `rent`, or how many actions to undo.
    """

    def __init__(
        self,
        seat: i64,
        verb: Verb,
        square: i64 = NONE,
        amount: i64 = 0,
        other: i64 = NONE,
        card: i64 = NONE,
    ) -> None:
        self.seat = seat
        self.verb = verb
        self.square = square
        self.amount = amount
        self.other = other
        self.card = card
        # Named dice, or 0 for a throw that is left to chance.
        self.first_die: i64 = 0
        self.second_die: i64 = 0
        self.give: Bundle | None = None
        self.get: Bundle | None = None


def roll_action(seat: i64, first_die: i64, second_die: i64) -> Action:
    action = Action(seat, Verb.ROLL)
    action.first_die = first_die
    action.second_die = second_die
    return action


def offer_action(seat: i64, other: i64, give: Bundle, get: Bundle) -> Action:
    action = Action(seat, Verb.OFFER, NONE, 0, other, NONE)
    action.give = give
    action.get = get
    return action

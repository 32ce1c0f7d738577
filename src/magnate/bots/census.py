"""Counts, over many games, where rolls end and what each deed costs and earns."""

from typing import Final

from mypy_extensions import i64

from magnate.rules.edition import Edition
from magnate.rules.ledger.parts import Payment, Why
from magnate.rules.listener import Cause, Listener, Purpose


class Counts:
    def __init__(self) -> None:
        self.landings: i64 = 0
        # Plain ints, since many games of the largest sums would overflow a machine word.
        self.rent: int = 0
        self.outlay: int = 0


class Census(Listener):
    def __init__(self, edition: Edition) -> None:
        self.squares: Final = [Counts() for _ in edition.squares]
        self.jail: Final = Counts()
        self._roll_ends = self.jail

    def rolled(self, seat: i64, first: i64, second: i64, purpose: Purpose) -> None:
        # A roll that moves nobody ends in jail.
        if purpose is Purpose.MOVE or purpose is Purpose.JAIL:
            self._roll_ends = self.jail
            self.jail.landings += 1

    def moved(self, seat: i64, origin: i64, square: i64, steps: i64, cause: Cause) -> None:
        self._end_roll_on(self.squares[square])

    def jailed(self, seat: i64, square: i64, cause: Cause) -> None:
        self._end_roll_on(self.jail)

    def paid(self, payment: Payment) -> None:
        why = payment.why
        if why is Why.RENT:
            self.squares[payment.subject].rent += int(payment.amount)
        elif why is Why.BUILD or why is Why.PURCHASE or why is Why.AUCTION:
            self.squares[payment.subject].outlay += int(payment.amount)

    def _end_roll_on(self, counts: Counts) -> None:
        self._roll_ends.landings -= 1
        counts.landings += 1
        self._roll_ends = counts

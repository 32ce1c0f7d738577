"""The bank of a game that is played on a real board."""

from collections.abc import Mapping
from typing import Any, Self

from magnate.desk import (
    Desk,
    EditionArgument,
    as_not_allowed,
    generator_for,
    open_box,
)
from magnate.editions import Box
from magnate.records.options import game_options
from magnate.records.snapshot import Json, read_ledger, write_ledger
from magnate.rules.ledger.state import Ledger, new_ledger
from magnate.rules.referee import BankReferee


class Banker(Desk):
    """Keeps cash, deeds and buildings by the edition's rules. It knows no turns, pawns or decks."""

    referee: BankReferee

    def __init__(
        self,
        edition: EditionArgument = "banco",
        players: int = 2,
        *,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        box = open_box(edition)
        with as_not_allowed(box):
            ledger = new_ledger(box.edition, game_options(box, players, options))
        super().__init__(box, BankReferee(ledger, generator_for(None)))

    @classmethod
    def around(cls, box: Box, ledger: Ledger) -> Self:
        """A banker on this very ledger, with nothing to undo yet."""
        banker = cls.__new__(cls)
        Desk.__init__(banker, box, BankReferee(ledger, generator_for(None)))
        return banker

    @classmethod
    def restore(cls, box: Box, snapshot: Json) -> Self:
        """The box may be a corrected one, as long as the snapshot's deeds are deeds in it."""
        return cls.around(box, read_ledger(snapshot, box.edition))

    def snapshot(self) -> Json:
        return write_ledger(self.referee.ledger)

"""Where the other kind of table, the banker, adds its messages to the protocol."""

from typing import Any, Literal

from magnate.tables.protocol.banker import (
    BankerCommand,
    BankerHand,
    BankerMatchView,
    BankerQuery,
    BankerResult,
)
from magnate.tables.protocol.game import GameHand, GameMatchView

TableKind = Literal["game", "banker"]

MatchSetup = dict[str, Any]
"""Empty for a game, and a `BankerSetup` for the banker."""

MatchView = GameMatchView | BankerMatchView
Hand = GameHand | BankerHand
OtherCommand = BankerCommand
OtherQuery = BankerQuery
OtherResult = BankerResult

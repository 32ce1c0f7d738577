"""Where the other kind of table, the banker, adds its messages to the protocol."""

from typing import Any, Literal

from magnate.tables.protocol.game import (
    GameCommand,
    GameHand,
    GameMatchView,
    GameQuery,
    GameResult,
)

TableKind = Literal["game", "banker"]

MatchSetup = dict[str, Any]
MatchView = GameMatchView
Hand = GameHand
OtherCommand = GameCommand
OtherQuery = GameQuery
OtherResult = GameResult

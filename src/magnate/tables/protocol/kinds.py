"""The two kinds of table, and the parts of a view that depend on the kind."""

from typing import Any, Literal

from magnate.tables.protocol.banker import (
    BankerHand,
    BankerMatchView,
)
from magnate.tables.protocol.game import GameHand, GameMatchView

TableKind = Literal["game", "banker"]

MatchSetup = dict[str, Any]
"""Empty for a game, and a `BankerSetup` for the banker."""

MatchView = GameMatchView | BankerMatchView
Hand = GameHand | BankerHand

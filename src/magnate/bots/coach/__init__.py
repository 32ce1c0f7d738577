"""The coach: advice, chances of winning and the review of a game. Nothing here changes a game."""

from magnate.bots.coach.advice import advise
from magnate.bots.coach.forecast import chances, trade_chances
from magnate.bots.coach.reviewing import review

__all__ = ["advise", "chances", "review", "trade_chances"]

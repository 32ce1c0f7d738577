"""Bots by name."""

from collections.abc import Callable
from functools import partial
from typing import Final

from magnate.bots.base import Strategy
from magnate.bots.levels import make_player
from magnate.bots.random_player import RandomPlayer
from magnate.bots.yardsticks.fixed import FixedA, FixedB, FixedC
from magnate.bots.yardsticks.sensible import Sensible

LEVELS: Final = ("easy", "normal", "hard", "expert")
"""The bots to offer people, weakest first."""

_MAKERS: Final[dict[str, Callable[[int], Strategy]]] = {
    "random": RandomPlayer,
    **{level: partial(make_player, level) for level in LEVELS},
    "sensible": Sensible,
    "fixed-a": FixedA,
    "fixed-b": FixedB,
    "fixed-c": FixedC,
}


class UnknownBot(ValueError):
    pass


def bot_names() -> list[str]:
    return list(_MAKERS)


def make_bot(name: str, seed: int = 0) -> Strategy:
    if name not in _MAKERS:
        raise UnknownBot(f"There is no bot called {name!r}. Choose from: {', '.join(_MAKERS)}.")
    return _MAKERS[name](seed)

"""Bots by name."""

from collections.abc import Callable
from typing import Final

from magnate.bots.base import Strategy

LEVELS: Final = ("easy", "normal", "hard", "expert")
"""The bots to offer people, weakest first."""

_MAKERS: Final[dict[str, Callable[[int], Strategy]]] = {}


class UnknownBot(ValueError):
    pass


def bot_names() -> list[str]:
    return list(_MAKERS)


def make_bot(name: str, seed: int = 0) -> Strategy:
    if name not in _MAKERS:
        raise UnknownBot(f"There is no bot called {name!r}. Choose from: {', '.join(_MAKERS)}.")
    return _MAKERS[name](seed)

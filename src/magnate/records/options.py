"""The options of a new game."""

from collections.abc import Mapping
from typing import Any

from magnate.editions import Box
from magnate.rules.options import Options


def game_options(box: Box, players: int, chosen: Mapping[str, Any] | None = None) -> Options:
    """The edition's own defaults, unless chosen otherwise. Raises `Refused`."""
    return Options(box.edition, players, {**box.document["options"], **(chosen or {})})

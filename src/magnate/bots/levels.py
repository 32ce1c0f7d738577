"""The four levels, made from the weights that ship with the package."""

import json
from functools import cache
from importlib import resources
from typing import Any

from magnate.bots.player import Player
from magnate.bots.thinking.weights import Judgement, Style


@cache
def shipped_weights() -> dict[str, Any]:
    text = (resources.files("magnate") / "bots" / "weights.json").read_text(encoding="utf-8")
    weights: dict[str, Any] = json.loads(text)
    return weights


def judgement() -> Judgement:
    return Judgement(**shipped_weights()["judgement"])


def style(level: str) -> Style:
    return Style(**shipped_weights()["styles"][level])


def make_player(level: str, seed: int = 0) -> Player:
    return Player(seed, judgement(), style(level))

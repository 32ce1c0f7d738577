"""Turns what a user asks for into a checked experiment, before any game is played."""

from collections.abc import Mapping, Sequence
from typing import Any

from magnate.editions import Box
from magnate.lab.entrants import Entrant, make_strategy
from magnate.lab.errors import LabError
from magnate.lab.experiment import Experiment
from magnate.rules.options import Options

MAX_BOTS = 16
USUAL_BOT = "sensible"
_USUAL_PLAYERS = 4


def usual_players(box: Box) -> int:
    settings = box.edition.settings
    return max(settings.min_players, min(_USUAL_PLAYERS, settings.max_players))


def usual_bots(box: Box) -> list[str]:
    return [USUAL_BOT] * usual_players(box)


def plan(
    box: Box,
    bots: Sequence[Entrant] | None,
    *,
    seed: int,
    options: Mapping[str, Any] | None = None,
    players: int | None = None,
    rotate: bool = True,
    keep_logs: bool = False,
) -> Experiment:
    """Raises `LabError`, or `Refused` for an option."""
    bots = usual_bots(box) if bots is None else bots
    players = len(bots) if players is None else players
    settings = box.edition.settings
    if not settings.min_players <= players <= settings.max_players:
        raise LabError(
            f"{box.name('en')} is for {settings.min_players} to {settings.max_players} players, "
            f"not {players}."
        )
    if not players <= len(bots) <= MAX_BOTS:
        raise LabError(f"Tables of {players} take {players} to {MAX_BOTS} bots, not {len(bots)}.")
    for bot in bots:
        make_strategy(bot)
    chosen = Options(box.edition, players, {**box.document["options"], **(options or {})}).chosen
    return Experiment(
        document=box.document,
        bots=tuple(bots),
        players=players,
        seed=seed,
        options=chosen,
        rotate=rotate,
        keep_logs=keep_logs,
    )

"""The phases of a game, and the reason given for acting outside the right one."""

from enum import IntEnum

from magnate.rules.refusal import Refusal
from magnate.rules.seats import seat_name


class Phase(IntEnum):
    ORDER = 0
    ROLL = 1
    BUY = 2
    RENT_ROLL = 3
    AUCTION = 4
    DEBT = 5
    END = 6
    TIEBREAK = 7
    OVER = 8
    OPEN = 9  # the banker's, when nothing is due


def phase_name(phase: Phase) -> str:
    return phase.name.lower().replace("_", "-")


def not_now(phase: Phase, waiting: list[int]) -> Refusal:
    """Says what the game is waiting for instead."""
    return Refusal(
        f"waiting_{phase.name.lower()}", {"waiting": [seat_name(seat) for seat in waiting]}
    )

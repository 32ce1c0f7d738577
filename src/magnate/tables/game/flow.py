"""What the table keeps about a game beside its position. Times are play time."""

from dataclasses import dataclass, field
from typing import Any, Literal

from magnate.tables.protocol.game import Motion
from magnate.wire import TypedDict

Cover = Literal["away", "slow", "leaving"]
"""Why a bot plays a person's seat: until they return, for this turn, or until they can resign."""


class Ballot(TypedDict):
    motion: Motion
    minutes: int
    device: str
    seat: str | None
    agreed: list[str]
    opened: float


class Undo(TypedDict):
    """The position before the last thing that a person did."""

    seat: str
    action: str
    steps: int
    position: dict[str, Any]


@dataclass
class Flow:
    """Copies share their dicts and lists: replace those, never change them."""

    steps: int = 0
    inherited: int = 0  # how many came from the export of a running game, without their secret
    asked: float = 0.0  # when the present question arose, or had its last bid
    calm: float = 0.0  # when people will have seen the last action
    bot_moves: int = 0  # on the present question
    memories: dict[str, dict[str, Any]] = field(default_factory=dict)  # of the bots
    offered: list[str] = field(default_factory=list)  # "BA": bot B to person A, in this turn
    ignoring: list[str] = field(default_factory=list)  # people who let a bot's offer lie
    covered: dict[str, Cover] = field(default_factory=dict)
    standing_bids: dict[str, int] = field(default_factory=dict)
    ballot: Ballot | None = None
    turned_down: list[str] = field(default_factory=list)  # devices outvoted on this question
    undo: Undo | None = None
    held: bool = False  # after a take-back, the turn does not end by itself
    lively_round: int = 0  # the last in which a deed or a building changed
    finishing: bool = False

    def copy(self) -> "Flow":
        return Flow(**vars(self))

    def uncover(self, seat: str) -> None:
        if self.covered.get(seat) in ("away", "slow"):
            self.covered = {other: why for other, why in self.covered.items() if other != seat}

"""The history of the books, which is kept in the table's rows and not in its snapshot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, NotRequired

from magnate.tables.change import Row
from magnate.tables.protocol.banker import Correction, Holdings
from magnate.wire import Message, TypedDict


class Start(TypedDict):
    type: Literal["start"]
    edition: NotRequired[dict[str, Any]]  # a file leaves it out if it was never corrected
    options: dict[str, Any]


class Actions(TypedDict):
    type: Literal["actions"]
    actions: list[str]


class Lots(TypedDict):
    type: Literal["lots"]
    squares: list[int]


class Position(TypedDict):
    type: Literal["position"]
    holdings: Holdings


class Rewind(TypedDict):
    type: Literal["undo"]
    count: int


class Corrected(Correction):
    type: Literal["correction"]


Cause = Start | Actions | Lots | Position | Rewind | Corrected
"""What was done. These alone make up an exported file, and give the rest again."""


class Step(TypedDict):
    time: float
    cause: Cause
    events: list[Message]
    before: dict[str, Any] | None  # of an entry: the parts of the books that it changed


class Payment(NamedTuple):
    payer: str
    payee: str
    amount: int
    reason: Message


@dataclass
class Line:
    number: int
    step: Step
    payments: list[Payment]  # those of an undo pay the entries back
    undone: bool = False


class Journal:
    def __init__(self, rows: Sequence[Row] = ()) -> None:
        self.lines: list[Line] = []
        self.standing: list[Line] = []  # the entries that have not been undone
        for row in rows:
            for step in row["steps"]:
                self.add(step)

    def add(self, step: Step) -> None:
        line = Line(len(self.lines) + 1, step, list(payments_in(step["events"])))
        self.lines.append(line)
        if step["before"] is not None:
            self.standing.append(line)
        elif step["cause"]["type"] == "undo":
            for _ in range(step["cause"]["count"]):
                entry = self.standing.pop()
                entry.undone = True
                line.payments += [
                    Payment(payee, payer, amount, reason)
                    for payer, payee, amount, reason in reversed(entry.payments)
                ]

    def earlier(self, count: int) -> dict[str, Any]:
        """The parts of the books that the last `count` entries changed, as they were."""
        parts: dict[str, Any] = {}
        for line in reversed(self.standing[-count:]):
            parts |= line.step["before"] or {}
        return parts


def payments_in(events: Sequence[Message]) -> Iterator[Payment]:
    for event in events:
        if event["key"] == "event.paid":
            yield Payment(*(event["figures"][field] for field in Payment._fields))


def parties_to(event: Message) -> dict[str, str]:
    """The seats and accounts that an event names, by their part in it."""
    figures = event["figures"]
    return {part: figures[part] for part in ("seat", "other", "payer", "payee") if part in figures}

"""What a table hands to its host."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from magnate.editions.document import EditionDocument
from magnate.tables.protocol import Reply
from magnate.wire import Message, TypedDict, message

if TYPE_CHECKING:
    from magnate.tables.table import Table


class TableError(Exception):
    """A refusal. It reaches the host only from calls that have no request to reply to."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


def say(key: str, /, **figures: object) -> Message:
    """A message from the table's own catalogue."""
    return message(f"table.{key}", **figures)


def refuse(key: str, /, **figures: object) -> TableError:
    return TableError(say(key, **figures))


class Row(TypedDict):
    """One row of history, a change. Store it whole, and hand it back: it is not for devices."""

    version: int
    time: float
    events: list[Message]
    steps: list[Any]  # what the match needs to play this change again
    undone: int  # how many earlier steps it takes back first


class Job(TypedDict):
    """Thinking, as JSON, for `magnate.tables.jobs.run_job(job)`, which never raises."""

    task: str
    quick: bool  # about a millisecond: run it in place. Otherwise use another process
    input: dict[str, Any]


@dataclass(frozen=True)
class Change:
    table: "Table"  # the next one
    row: Row
    edition: EditionDocument | None  # to be stored as well: set at creation and when it changes
    reply: Reply | None  # for the device that asked, once this is committed

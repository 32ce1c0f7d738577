"""What a table hands to its host."""

from typing import TYPE_CHECKING, Any

from magnate.editions.document import EditionDocument
from magnate.tables.protocol import Reply
from magnate.wire import Message, TypedDict

if TYPE_CHECKING:
    from magnate.tables.table import Table


class TableError(Exception):
    """A refusal, for a caller who has no request id to be replied to."""

    message: Message


class Row(TypedDict):
    """One row of history, a change. Store it whole, and hand it back: it is not for devices."""

    version: int
    time: float
    events: list[Message]
    steps: list[Any]
    undone: int


class Job(TypedDict):
    """Thinking, as JSON, for `magnate.tables.jobs.run_job(job)`, which never raises."""

    task: str
    quick: bool  # about a millisecond: run it in place. Otherwise use another process
    input: dict[str, Any]


class Change:
    table: "Table"  # the next one
    row: Row
    edition: EditionDocument | None  # to be stored as well: set at creation and when it changes
    reply: Reply | None  # for the device that asked, once this is committed

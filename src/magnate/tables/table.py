"""What a host, the server or the offline worker, calls.

A `Table` never changes. Whatever changes it returns a `Change` that holds the next table: commit
the change, and only then go on with `change.table` and send each device its `update`. After a
failed write, keep the table that you had. Time is epoch seconds, passed in.
"""

from collections.abc import Collection, Sequence
from typing import Any

from magnate.editions.document import EditionDocument
from magnate.tables.change import Change, Job, Row
from magnate.tables.protocol import Answer, Reply, Update
from magnate.tables.protocol.views import Summary, TableView
from magnate.tables.sources import Source


class Table:
    version: int
    history_start: int  # the present game's first version: queries need no older rows

    @staticmethod
    def create(request: object, now: float, source: Source) -> Change:
        """From a `CreateRequest`. The reply holds the host's token. Raises `TableError`."""
        raise NotImplementedError

    @staticmethod
    def import_game(request: object, now: float, source: Source) -> Change:
        """As `create`, from an `ImportRequest`. It replays the game, so it may take a second."""
        raise NotImplementedError

    @staticmethod
    def restore(snapshot: dict[str, Any], edition: EditionDocument, source: Source) -> "Table":
        raise NotImplementedError

    def snapshot(self) -> dict[str, Any]:
        """JSON of bounded size, without the edition. It holds the dice secret."""
        raise NotImplementedError

    def join(self, request: object, now: float) -> Change:
        """From a `JoinRequest`. The reply holds the new device's token. Raises `TableError`."""
        raise NotImplementedError

    def recover(self, now: float) -> Change:
        """A further token for the host's device. Only for whoever owns the stored games."""
        raise NotImplementedError

    def device(self, token: object) -> str | None:
        """The id of the device with this token. Show the table to nobody who has none."""
        raise NotImplementedError

    def has_device(self, device: str) -> bool:
        """False once it has been removed: close its connection."""
        raise NotImplementedError

    def handle(self, request: object, now: float) -> Change | Reply:
        """Any JSON that claims to be a `Request`. A bare reply is a refusal or a repeat."""
        raise NotImplementedError

    def presence(self, connected: Collection[str], now: float) -> Change | None:
        """These devices are connected now. Clocks and bots rest soon after the last has gone."""
        raise NotImplementedError

    def reopen(self, now: float) -> Change | None:
        """Call on loading a table that nobody was running, so that the gap is on nobody's clock."""
        raise NotImplementedError

    def deadline(self) -> float | None:
        """When to call `tick`; it may have passed. None: not before the next change."""
        raise NotImplementedError

    def tick(self, now: float) -> Change | Job | None:
        """Do one thing that is due. Run a job and `finish` it before ticking again."""
        raise NotImplementedError

    def finish(self, job: Job, result: object, now: float) -> Change | None:
        """On the latest table. None if the game has moved on. Pass None for a job that was lost."""
        raise NotImplementedError

    @staticmethod
    def needs_history(question: object) -> bool:
        """Whether `ask` needs the rows from `history_start` on."""
        raise NotImplementedError

    def ask(self, question: object, rows: Sequence[Row] = ()) -> Answer | Job:
        """Any JSON that claims to be a `Question`. A job's result is the `Answer`."""
        raise NotImplementedError

    def view(self) -> TableView:
        """Built once, and the same object in every device's update."""
        raise NotImplementedError

    def update(self, device: str, since: int, rows: Sequence[Row], now: float) -> Update:
        """For a device that has version `since`; 0 for one that has nothing.

        `rows` are those after `since`, of which the last `limits.CATCH_UP_ENTRIES` suffice.
        """
        raise NotImplementedError

    def summary(self) -> Summary:
        raise NotImplementedError

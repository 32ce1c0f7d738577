"""Hosts tables in a browser's worker, as the server does in its process: commit, then tell.

Other tabs have hosts of their own. The store accepts each version of a table once, so the tab that
comes second reads the table again and has another go.
"""

import json
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, Protocol

from magnate.tables.change import Change, Row, TableError
from magnate.tables.jobs import run_job
from magnate.tables.protocol import Update, limits
from magnate.tables.sources import Source
from magnate.tables.table import Table
from magnate.wire import message

_TRIES: Final = 20


class Store(Protocol):
    """IndexedDB, behind web/src/offline/store.ts. Everything passes as JSON text."""

    async def read(self, table_id: str) -> str:
        """The table's `token`, `snapshot` and `edition`, or null."""

    async def rows(self, table_id: str, after: int) -> str: ...

    async def write(self, change: str) -> str:
        """Gives "done", "behind" if another tab wrote that version first, or "failed"."""


@dataclass
class _OpenTable:
    table: Table
    token: str
    told: int = 0  # the version that the page has

    @property
    def device(self) -> str:
        return self.table.device(self.token) or ""


class Host:
    """Its methods are called one at a time, and raise `TableError` to refuse."""

    def __init__(self, store: Store, source: Source, now: Callable[[], float] = time.time) -> None:
        self._store = store
        self._source = source
        self._now = now
        self._tables: dict[str, _OpenTable] = {}
        self._last_rows: dict[str, Row] = {}

    async def create(self, request: object) -> str:
        return await self._keep_new(Table.create(request, self._now(), self._source))

    async def import_game(self, request: object) -> str:
        return await self._keep_new(Table.import_game(request, self._now(), self._source))

    async def open(self, table_id: str) -> None:
        """A table opens even when nothing can be written, so that it can still be exported."""
        self._tables.pop(table_id, None)
        await self.refresh(table_id, reopen=True)

    async def refresh(self, table_id: str, reopen: bool = False) -> None:
        """Reads what another tab has written. If that tab has left the table, this one stays."""
        await self._load(table_id)
        try:
            if reopen:
                await self._change(table_id, lambda table: table.reopen(self._now()))
            await self._attend(table_id)
        except TableError:
            if table_id not in self._tables:
                raise

    async def close(self, table_id: str) -> None:
        try:
            await self._change(table_id, lambda table: table.presence((), self._now()))
        finally:
            self._tables.pop(table_id, None)

    async def send(self, table_id: str, request: dict[str, Any]) -> Any:
        await self._attend(table_id)
        signed = request | {"token": self._opened(table_id).token}
        outcome = await self._change(table_id, lambda table: table.handle(signed, self._now()))
        return outcome.reply if isinstance(outcome, Change) else outcome

    async def ask(self, table_id: str, query: object) -> Any:
        """An answer, or a slow job whose result is the answer."""
        opened = self._opened(table_id)
        table, question = opened.table, {"id": "question", "token": opened.token, "query": query}
        rows = []
        if table.needs_history(question):
            rows = json.loads(await self._store.rows(table_id, table.history_start - 1))
        outcome: Any = table.ask(question, rows)
        return run_job(outcome) if outcome.get("quick") else outcome

    async def tick(self, table_id: str) -> None:
        await self._change(table_id, self._do_what_is_due)

    async def news(self, table_id: str) -> Update | None:
        """What the page has yet to hear of an open table."""
        opened = self._tables.get(table_id)
        if opened is None or opened.told == opened.table.version:
            return None
        table, since, last = opened.table, opened.told, self._last_rows.pop(table_id, None)
        if last is not None and last["version"] == since + 1 == table.version:
            rows = [last]
        else:
            after = max(since, table.version - limits.CATCH_UP_ENTRIES)
            stored = json.loads(await self._store.rows(table_id, after))
            rows = [row for row in stored if row["version"] <= table.version]
        opened.told = table.version
        return table.update(opened.device, since, rows, self._now())

    def deadline(self, table_id: str) -> float | None:
        opened = self._tables.get(table_id)
        return None if opened is None else opened.table.deadline()

    def _do_what_is_due(self, table: Table) -> Change | None:
        due = table.tick(self._now())
        if due is None or isinstance(due, Change):
            return due
        return table.finish(due, run_job(due), self._now())

    async def _attend(self, table_id: str) -> None:
        here = [self._opened(table_id).device]
        await self._change(table_id, lambda table: table.presence(here, self._now()))

    async def _change(self, table_id: str, attempt: Callable[[Table], Any]) -> Any:
        for _ in range(_TRIES):
            opened = self._opened(table_id)
            outcome = attempt(opened.table)
            if not isinstance(outcome, Change):
                return outcome
            if await self._write(table_id, opened.token, outcome):
                opened.table = outcome.table
                self._last_rows[table_id] = outcome.row
                return outcome
            await self._load(table_id)
        raise TableError(message("offline.other_tab"))

    async def _keep_new(self, change: Change) -> str:
        assert change.reply is not None
        table_id = secrets.token_hex(16)
        await self._write(table_id, change.reply["token"], change)
        return table_id

    async def _write(self, table_id: str, token: str, change: Change) -> bool:
        record = {
            "id": table_id,
            "token": token,
            "version": change.table.version,
            "summary": change.table.summary(),
            "snapshot": json.dumps(change.table.snapshot()),
        }
        edition = change.edition and json.dumps(change.edition)
        whole = {"table": record, "row": json.dumps(change.row), "edition": edition}
        outcome = await self._store.write(json.dumps(whole))
        if outcome == "failed":
            raise TableError(message("offline.storage_full"))
        return outcome == "done"

    async def _load(self, table_id: str) -> None:
        stored = json.loads(await self._store.read(table_id))
        known = self._tables.pop(table_id, None)
        if stored is None:
            raise TableError(message("offline.no_table"))
        snapshot, edition = json.loads(stored["snapshot"]), json.loads(stored["edition"])
        table = Table.restore(snapshot, edition, self._source)
        self._tables[table_id] = _OpenTable(table, stored["token"], known.told if known else 0)

    def _opened(self, table_id: str) -> _OpenTable:
        if table_id not in self._tables:
            raise TableError(message("offline.no_table"))
        return self._tables[table_id]

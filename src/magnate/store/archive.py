"""Saving and loading tables. Snapshots, editions and history entries are opaque text here."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import sqlalchemy as sa

from magnate.store import news
from magnate.store.database import Database, StoreError, Taken
from magnate.store.schema import editions, history, tables

# Old SQLite libraries take no more than 999 parameters in a statement.
_IDS_PER_QUERY = 900

_LOAD = sa.select(*tables.c["id", "code", "edition", "version", "snapshot", "owners"])
_ADD_HISTORY = history.insert()
_ADVANCE = tables.update().where(tables.c.id == sa.bindparam("table_id"))


@dataclass(frozen=True)
class EditionText:
    text: str

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Write:
    """A table's next version: the snapshot that replaces the last, and one history entry."""

    table_id: str
    version: int
    snapshot: str
    entry: str
    at: float
    due_at: float | None = None
    new_edition: EditionText | None = None


@dataclass(frozen=True, slots=True)
class Saved:
    """A table's newest version."""

    id: str
    code: str
    edition_digest: str
    version: int
    snapshot: str
    owners: bool


class Archive:
    """The tables in a database. `writer` names this process in the news of its writes."""

    def __init__(self, database: Database, writer: str) -> None:
        self._database = database
        self._writer = writer

    def create(self, first: Write, code: str, owners: bool = False) -> None:
        """Add a table, whose first write names its edition. Raises `Taken` for a used code."""
        edition = first.new_edition
        assert edition is not None
        names = {"id": first.table_id, "code": code, "edition": edition.digest}
        with self._database.writing() as connection:
            self._keep_edition(connection, edition)
            connection.execute(tables.insert(), {**names, "owners": owners, **_state(first)})
            connection.execute(_ADD_HISTORY, _entry(first))

    def commit(self, writes: Sequence[Write]) -> list[StoreError | None]:
        """Save many tables' next versions for the price of one flush, and say how each fared.

        `Taken` means that the version already exists: reload, and check the command again.
        """
        try:
            self._commit_together(writes)
        except Taken as error:
            if len(writes) == 1:
                return [error]
            return [self.commit([write])[0] for write in writes]
        except StoreError as error:
            return [error] * len(writes)
        return [None] * len(writes)

    def delete(self, table_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute(tables.delete().where(tables.c.id == table_id))
            self._announce(connection, [(table_id, news.GONE)])

    def load(self, table_id: str) -> Saved | None:
        with self._database.reading() as connection:
            row = connection.execute(_LOAD.where(tables.c.id == table_id)).first()
        return None if row is None else Saved(*row)

    def owners_tables(self, limit: int) -> list[Saved]:
        """Those made on the server's own machine, the latest played first."""
        query = _LOAD.where(tables.c.owners).order_by(tables.c.changed_at.desc()).limit(limit)
        with self._database.reading() as connection:
            return [Saved(*row) for row in connection.execute(query)]

    def edition(self, digest: str) -> EditionText:
        query = sa.select(editions.c.document).where(editions.c.digest == digest)
        with self._database.reading() as connection:
            return EditionText(connection.execute(query).scalar_one())

    def entries(self, table_id: str, after: int, through: int) -> list[str]:
        """The history entries of versions `after + 1` to `through`, oldest first."""
        query = (
            sa.select(history.c.entry)
            .where(history.c.table_id == table_id, history.c.version.between(after + 1, through))
            .order_by(history.c.version)
        )
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        ids = list(table_ids)
        found: dict[str, int] = {}
        with self._database.reading() as connection:
            for start in range(0, len(ids), _IDS_PER_QUERY):
                among = tables.c.id.in_(ids[start : start + _IDS_PER_QUERY])
                rows = connection.execute(sa.select(tables.c.id, tables.c.version).where(among))
                found.update((table_id, version) for table_id, version in rows)
        return found

    def find_code(self, code: str, changed_since: float) -> str | None:
        query = sa.select(tables.c.id).where(
            tables.c.code == code, tables.c.changed_at >= changed_since
        )
        with self._database.reading() as connection:
            table_id: str | None = connection.scalar(query)
        return table_id

    def count(self) -> int:
        with self._database.reading() as connection:
            return connection.execute(sa.select(sa.func.count()).select_from(tables)).scalar_one()

    def _commit_together(self, writes: Sequence[Write]) -> None:
        # Every process locks rows in the same order, so two batches cannot deadlock.
        writes = sorted(writes, key=lambda write: write.table_id)
        with self._database.writing() as connection:
            connection.execute(_ADD_HISTORY, [_entry(write) for write in writes])
            connection.execute(_ADVANCE, [{"table_id": w.table_id, **_state(w)} for w in writes])
            for write in writes:
                if write.new_edition is not None:
                    self._keep_edition(connection, write.new_edition)
                    change = {"table_id": write.table_id, "edition": write.new_edition.digest}
                    connection.execute(_ADVANCE, change)
            self._announce(connection, [(write.table_id, write.version) for write in writes])

    def _keep_edition(self, connection: sa.Connection, edition: EditionText) -> None:
        insert = self._database.upsert(editions).on_conflict_do_nothing()
        connection.execute(insert, {"digest": edition.digest, "document": edition.text})

    def _announce(self, connection: sa.Connection, versions: list[tuple[str, int]]) -> None:
        if self._database.is_postgres:
            news.announce(connection, self._writer, versions)


def _state(write: Write) -> dict[str, object]:
    return {
        "version": write.version,
        "snapshot": write.snapshot,
        "due_at": write.due_at,
        "changed_at": write.at,
    }


def _entry(write: Write) -> dict[str, object]:
    return {"table_id": write.table_id, "version": write.version, "entry": write.entry}

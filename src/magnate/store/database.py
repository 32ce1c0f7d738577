"""Opening a database: its address, its connections and transactions, and its migrations."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError

from magnate.extras import require_extra
from magnate.store.schema import REVISION
from magnate.user_data import data_folder

LOCK_WAIT_SECONDS = 5
# Any number will do, as long as every process takes the same one.
_MIGRATION_LOCK = 0x6D61676E
# Without these, a database that vanishes from the network blocks a thread for hours.
_POSTGRES_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
    "client_encoding": "utf8",
    "application_name": "magnate",
}


class StoreError(Exception):
    """The database could not be opened, read or written. The text names the cause."""


class Taken(StoreError):
    """Somebody else wrote that row first."""


def parse_address(address: str | Path | None) -> sa.URL:
    """Read a file's path, a `sqlite:///` URL or a `postgresql://` URL."""
    text = str(address or data_folder() / "magnate.db")
    if "://" not in text:
        return sa.URL.create("sqlite", database=str(Path(text).expanduser()))
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        raise StoreError("the database URL cannot be read") from None
    backend = url.get_backend_name().lower()
    if backend in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise StoreError(f"{backend} is not supported: use a file, sqlite:/// or postgresql://")
    if url.database in (None, "", ":memory:"):
        raise StoreError("an SQLite database needs a file, as in sqlite:///games.db")
    return url.set(drivername="sqlite")


class Database:
    """A database that is open and has today's layout."""

    def __init__(self, address: str | Path | None = None) -> None:
        url = parse_address(address)
        self.is_postgres = url.get_backend_name() == "postgresql"
        self.name = _public_name(url) if self.is_postgres else str(url.database)
        try:
            self.engine = _postgres_engine(url) if self.is_postgres else _sqlite_engine(url)
        except OSError as error:
            raise StoreError(f"cannot open {self.name}: {error.strerror}") from error
        try:
            self._migrate()
        except StoreError as error:
            self.close()
            raise StoreError(f"cannot open {self.name}: {error}") from error

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with _as_store_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction, on disk when the block ends."""
        with _as_store_errors(), self.engine.begin() as connection:
            if not self.is_postgres:
                # A transaction that starts by reading cannot wait for the write lock later.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def upsert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
        """An insert that takes an `on_conflict_…` clause."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    def _migrate(self) -> None:
        with self.reading() as connection:
            if _revision(connection) == REVISION:
                return
        # Imported late: it is slow, and most starts have nothing to migrate.
        from alembic import command, config, util

        settings = config.Config()
        settings.set_main_option("script_location", "magnate.store:migrations")
        with self.writing() as connection:
            if self.is_postgres:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            settings.attributes["connection"] = connection
            try:
                command.upgrade(settings, "head")
            except util.CommandError as error:
                raise StoreError("it was written by a newer Magnate, or another program") from error


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    return revision


def _public_name(url: sa.URL) -> str:
    return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)


@contextmanager
def _as_store_errors() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        # The driver's own first line: SQLAlchemy's text and later lines quote the data.
        cause = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
        raise (Taken if isinstance(error, IntegrityError) else StoreError)(cause) from error


def _postgres_engine(url: sa.URL) -> sa.Engine:
    require_extra("postgres", "PostgreSQL", StoreError)
    url = url.set(query={**_POSTGRES_DEFAULTS, **url.query})
    return sa.create_engine(url, hide_parameters=True, pool_pre_ping=True)


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    path = Path(str(url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It holds the secrets of running games.
        path.touch(mode=0o600)
    arguments = {"timeout": LOCK_WAIT_SECONDS, "isolation_level": None}
    engine = sa.create_engine(url, hide_parameters=True, connect_args=arguments)
    sa.event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    give_up_at = time.monotonic() + LOCK_WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            # Changing the journal does not always wait for a lock as other statements do.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain fsync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA foreign_keys=ON")

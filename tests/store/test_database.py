import subprocess
import sys

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from magnate.store import migrations, schema
from magnate.store.database import Database, StoreError, parse_address


def test_the_migrations_build_todays_schema(database):
    assert ScriptDirectory(migrations.__path__[0]).get_current_head() == schema.REVISION
    with database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_processes_that_start_together_migrate_once(database_url):
    program = "import sys; from magnate.store.database import Database; Database(sys.argv[1])"
    starts = [subprocess.Popen([sys.executable, "-c", program, database_url]) for _ in range(2)]
    assert [start.wait() for start in starts] == [0, 0]


def test_a_database_from_a_newer_release_is_refused(database, database_url):
    with database.writing() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(StoreError, match="newer Magnate"):
        Database(database_url)


def test_sqlite_flushes_every_commit(tmp_path):
    database = Database(tmp_path / "nieuwe map" / "100% é.db")
    with database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    database.close()
    assert (tmp_path / "nieuwe map" / "100% é.db").stat().st_size > 0


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    letter = tmp_path / "letter.txt"
    letter.write_bytes(b"Dear reader, " * 20)
    with pytest.raises(StoreError, match=r"letter\.txt: file is not a database"):
        Database(letter)
    assert letter.read_bytes() == b"Dear reader, " * 20


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("mysql://db/x", "not supported"),
        ("sqlite://", "needs a file"),
        ("a b://", "cannot be read"),
    ],
)
def test_an_unusable_address_says_why(address, cause):
    with pytest.raises(StoreError, match=cause):
        parse_address(address)


def test_a_failed_connection_does_not_show_the_password(postgres):
    url = postgres.url("missing").replace("magnate@", "magnate:hunter2@")
    with pytest.raises(StoreError, match="does not exist") as refusal:
        Database(url)
    assert "hunter2" not in str(refusal.value)


def test_postgres_without_its_driver_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"pip install \"\.\[postgres\]\""):
        Database("postgres://127.0.0.1/games")

import pytest

from magnate.store.database import Database
from tests.support.databases import database_url, postgres  # noqa: F401


@pytest.fixture
def database(database_url):  # noqa: F811
    database = Database(database_url)
    yield database
    database.close()

"""Fixtures that give a test an empty database of each kind."""

import os
from importlib.util import find_spec

import pytest

from tests.support.postgres import MISSING, Postgres, find_binaries


@pytest.fixture(scope="session")
def postgres():
    if find_binaries() is None or find_spec("psycopg") is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{MISSING}, or psycopg is not")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres").new_database()

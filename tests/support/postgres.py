"""A private PostgreSQL on loopback, started from the installed binaries."""

import contextlib
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

MISSING = "PostgreSQL's server is not installed (on Debian: apt-get install postgresql)"


def find_binaries():
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if on_path := shutil.which("initdb"):
        folders.insert(0, Path(on_path).parent)
    if shutil.which("pg_config"):
        asked = subprocess.run(["pg_config", "--bindir"], capture_output=True, text=True)
        folders.append(Path(asked.stdout.strip()))
    return next((folder for folder in folders if shutil.which("initdb", path=folder)), None)


class Postgres:
    """Use as a context manager. `durable=False` spares the tests' time on flushes."""

    def __init__(self, durable=False):
        self._binaries = find_binaries()
        if self._binaries is None:
            raise FileNotFoundError(MISSING)
        self._durable = durable
        self._numbers = itertools.count(1)
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="magnate-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._run("initdb", "-U", "magnate", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        settings = (
            f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n"
            f"fsync = {'on' if self._durable else 'off'}\n"
        )
        (self._folder / "data" / "postgresql.auto.conf").write_text(settings, encoding="ascii")
        self.start()
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        self._run("pg_ctl", "start", "-w", "-l", self._folder / "log")

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-m", "fast")

    @contextlib.contextmanager
    def stopped(self):
        """Yields a function that starts it again, which otherwise happens at the end."""
        self.stop()
        with contextlib.ExitStack() as afterwards:
            afterwards.callback(self.start)
            yield afterwards.close

    def url(self, database):
        return f"postgresql://magnate@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"games_{next(self._numbers)}"
        self.execute(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    @staticmethod
    def execute(url, statement):
        import psycopg

        with psycopg.connect(url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def _run(self, program, *arguments):
        command = [self._binaries / program, *arguments, "-D", self._folder / "data"]
        # To a file: the server inherits a pipe on Windows, and would keep it open.
        with tempfile.TemporaryFile() as output:
            done = subprocess.run(
                command, stdout=output, stderr=output, user=self._user, cwd=self._folder
            )
            output.seek(0)
            assert done.returncode == 0, output.read().decode(errors="replace")
